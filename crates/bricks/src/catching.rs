//! Falling bonuses, and what each does when it is caught.

use crate::state::MOST_THINGS;
use crate::{Bonus, Bricks, Drop, Effect, Event, Worth};
use carom_core::ball::{Outline, sweep};
use carom_core::{DVec2, TICK, dvec2, ticks};

impl Bricks {
    pub(crate) fn move_drops(&mut self, paddle_from: f64, emit: &mut impl FnMut(Event)) {
        let paddle = self.moving_paddle(paddle_from);
        let (outline, pull) = (Outline::square(self.rules.bonus_size), self.rules.magnet_speed * TICK);
        let mut jokers = false;
        for index in (0..self.state.drops.len()).rev() {
            let Drop { bonus, position } = self.state.drops[index];
            let drawn = match bonus.worth() {
                Worth::Good => self.state.has(Effect::GoodMagnet),
                Worth::Bad => self.state.has(Effect::BadMagnet),
                Worth::Mixed => false,
            };
            let sideways = if drawn { (self.state.paddle - position.x).clamp(-pull, pull) } else { 0.0 };
            let motion = dvec2(sideways, -self.rules.bonus_speed * TICK);
            let touches = sweep(outline, position, motion - DVec2::X * paddle.travel, paddle.block).is_some()
                || outline.gap(position, paddle.block) < 0.0;
            if touches && self.state.has_paddle() {
                self.state.drops.remove(index);
                jokers |= self.catch(bonus, position, emit) == Bonus::Joker;
            } else if position.y + motion.y < -self.field.half.y {
                self.state.drops.remove(index);
            } else {
                self.state.drops[index].position += motion;
            }
        }
        if jokers {
            self.state.drops.retain(|drop| drop.bonus.worth() != Worth::Bad);
            while let Some(index) = self.state.drops.iter().position(|drop| drop.bonus.worth() == Worth::Good) {
                let Drop { bonus, position } = self.state.drops.remove(index);
                self.catch(bonus, position, emit);
            }
        }
    }

    /// Returns what the bonus turned out to be. A joker is left to the caller, which is going
    /// through the bonuses that it acts on.
    fn catch(&mut self, mut bonus: Bonus, at: DVec2, emit: &mut impl FnMut(Event)) -> Bonus {
        while bonus == Bonus::Random {
            bonus = Bonus::ALL[self.state.rng.below(Bonus::ALL.len())].0;
        }
        emit(Event::Bonus { bonus, at });
        let Self { rules, state, .. } = self;
        let mut width = state.paddle_width;
        match bonus {
            Bonus::Points(rank) => state.score += u64::from(rules.prize(rank)),
            Bonus::Wider => width = (width + rules.paddle_step).min(rules.paddle_max_width).max(width),
            Bonus::Narrower => width = (width - rules.paddle_step).max(rules.paddle_min_width).min(width),
            Bonus::Life => state.lives = state.lives.saturating_add(1),
            Bonus::Ball if state.balls.len() < MOST_THINGS => self.add_ball(emit),
            Bonus::Reset => state.effects = [0; _],
            Bonus::Extend => {
                state
                    .effects
                    .iter_mut()
                    .filter(|end| **end != 0)
                    .for_each(|end| *end += u64::from(ticks(rules.extend_by)));
            }
            Bonus::Timed(effect) => self.begin(effect),
            Bonus::Ball | Bonus::Joker | Bonus::Random => {}
        }
        self.alarm = 0;
        self.resize_paddle(width);
        bonus
    }

    fn add_ball(&mut self, emit: &mut impl FnMut(Event)) {
        let offset = self.state.rng.within(1.0);
        let mut flyer = self.fresh_ball();
        (flyer.perch, flyer.ball.velocity) = (None, self.rebound_velocity(offset));
        self.state.balls.push(flyer);
        emit(Event::Launch { ball: flyer.ball.position, velocity: flyer.ball.velocity, paddle: self.paddle().centre });
    }

    fn begin(&mut self, effect: Effect) {
        let end = self.set_alarm(self.rules.duration(effect));
        let state = &mut self.state;
        match effect {
            Effect::Fast => state.effects[Effect::Slow as usize] = 0,
            Effect::Slow => state.effects[Effect::Fast as usize] = 0,
            Effect::Ghost => state.vanishes = state.tick + u64::from(ticks(self.rules.ghost_after)),
            _ => {}
        }
        state.effects[effect as usize] = state.effects[effect as usize].max(end);
    }
}
