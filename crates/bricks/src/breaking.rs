//! What becomes of a brick that is struck.

use crate::field::Clearing;
use crate::state::MOST_THINGS;
use crate::{Bonus, Brick, Bricks, Cause, Cell, Drop, Effect, Event};
use carom_core::ball::{Earliest, reach};
use carom_core::{DVec2, TICK, ticks};

/// What a plain brick drops in a shower of gold: 1000 points.
const GOLD: Bonus = Bonus::Points(2);

/// The colour of the bricks that a seed grows: green.
const SPROUT: Brick = Brick::Plain(3);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Force {
    Nothing,
    OneHit,
    /// All the hits that it has left.
    Outright,
}

impl Bricks {
    pub(crate) fn strike_with_ball(&mut self, index: usize, cell: Cell, emit: &mut impl FnMut(Event)) {
        let state = &mut self.state;
        let Some(brick) = state.level.layout.brick(cell) else { return };
        let energised = state.has(Effect::Energy) && brick != Brick::Steel;
        let force = if energised {
            Force::Outright
        } else if !brick.is_breakable() || (state.has(Effect::Weak) && state.rng.chance(self.rules.weak_share)) {
            Force::Nothing
        } else {
            Force::OneHit
        };
        let flyer = &mut state.balls[index];
        if energised || brick.is_breakable() {
            flyer.touched = state.tick;
        }
        let by = Cause::Ball { ball: flyer.ball.position, velocity: flyer.ball.velocity };
        self.strike(cell, force, by, emit);
    }

    pub(crate) fn strike(&mut self, cell: Cell, force: Force, by: Cause, emit: &mut impl FnMut(Event)) {
        let Some(brick) = self.state.level.layout.brick(cell) else { return };
        let (hits, left) = match force {
            Force::Nothing => (0, Some(brick)),
            Force::OneHit => (1, brick.damaged()),
            Force::Outright => (brick.hits(), None),
        };
        let points = hits * self.rules.score_for_hit(brick);
        self.state.score += u64::from(points);
        self.state.level.layout.set_brick(cell, left);
        emit(Event::Brick { cell, brick, broken: left.is_none(), points, by });

        if hits > 0 && matches!(brick, Brick::Mending(_)) {
            self.state.mends.retain(|(_, mending)| *mending != cell);
            if left.is_some() {
                let due = self.set_alarm(self.rules.mend_after);
                self.state.mends.push((due, cell));
            }
        }
        if left.is_none() {
            self.release_bonus(cell, brick);
            if brick == Brick::Bomb || (matches!(by, Cause::Ball { .. }) && self.state.has(Effect::Explosive)) {
                let due = self.set_alarm(self.rules.blast_delay);
                self.state.fuses.push((due, cell));
            }
            if brick == Brick::Seed {
                self.sprout(cell, emit);
            }
        }
    }

    fn release_bonus(&mut self, cell: Cell, brick: Brick) {
        let state = &mut self.state;
        let gold = state.has(Effect::Gold) && matches!(brick, Brick::Plain(_));
        let bonus = state.level.layout.set_bonus(cell, None).or(gold.then_some(GOLD));
        if let Some(bonus) = bonus.filter(|_| state.drops.len() < MOST_THINGS) {
            state.drops.push(Drop { bonus, position: self.field.block(cell).centre });
        }
    }

    fn sprout(&mut self, seed: Cell, emit: &mut impl FnMut(Event)) {
        self.clearing = Clearing::default();
        let Self { state, field, .. } = self;
        for cell in seed.neighbours() {
            let clear = state.balls.iter().all(|flyer| field.outline.gap(flyer.ball.position, field.block(cell)) > 0.0);
            if clear && state.level.layout.brick(cell).is_none() {
                state.level.layout.set_brick(cell, Some(SPROUT));
                state.level.layout.set_bonus(cell, None);
                state.stood = 0;
                emit(Event::Grow { cell });
            }
        }
    }

    pub(crate) fn blast(&mut self, centre: Cell, emit: &mut impl FnMut(Event)) {
        emit(Event::Blast { cell: centre });
        // Chosen first, so that the blast spares what its own seeds sprout.
        let mut neighbours = centre.neighbours();
        let breakable = |cell: &Cell| self.state.level.layout.brick(*cell).is_some_and(Brick::is_breakable);
        let victims = [(); 8].map(|()| neighbours.next().filter(breakable));
        victims.into_iter().flatten().for_each(|cell| self.strike(cell, Force::Outright, Cause::Blast, emit));
    }

    pub(crate) fn move_shots(&mut self, emit: &mut impl FnMut(Event)) {
        let rise = self.rules.shot_speed * TICK;
        for index in (0..self.state.shots.len()).rev() {
            let from = self.state.shots[index];
            let mut first = Earliest(None);
            first.consider(reach(from.y, rise, self.field.half.y), None);
            self.state.level.layout.each_in(&self.field.cells_along(from, from + DVec2::Y * rise), |cell, brick| {
                let block = self.field.block(cell);
                let below = block.centre.y - block.half.y - from.y;
                let in_the_way =
                    (from.x - block.centre.x).abs() <= block.half.x && (-2.0 * block.half.y..=rise).contains(&below);
                first.consider(in_the_way.then_some(below / rise), Some((cell, brick)));
            });
            match first.0 {
                None => self.state.shots[index].y += rise,
                Some((_, struck)) => {
                    self.state.shots.remove(index);
                    if let Some((cell, brick)) = struck {
                        self.strike(
                            cell,
                            if brick.is_breakable() { Force::OneHit } else { Force::Nothing },
                            Cause::Shot,
                            emit,
                        );
                    }
                }
            }
        }
    }

    /// The tick that is this many seconds away, at which the alarms will now be looked at.
    pub(crate) fn set_alarm(&mut self, seconds: f64) -> u64 {
        let due = self.state.tick + u64::from(ticks(seconds));
        self.alarm = self.alarm.min(due);
        due
    }
}
