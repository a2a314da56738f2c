//! Everyone but the player: standing, wandering, patrolling and spotting.

use crate::area::{Habit, Kind};
use crate::game::{Holder, Mode};
use crate::{Event, Town};
use carom_core::grid::{Advance, Cell, Direction, Stride, Wish};
use carom_core::ticks;

/// How long a rival stares before walking up.
const SURPRISE_SECONDS: f64 = 0.6;

/// The least and the most that a wanderer rests, and how long a patrol rests between steps.
const WANDER_REST_SECONDS: (f64, f64) = (0.8, 3.0);
const PATROL_REST_SECONDS: f64 = 0.2;

impl Town {
    /// Whether a rival sees the player, and so starts to walk up.
    pub(crate) fn look_out(&mut self, emit: &mut impl FnMut(Event)) -> bool {
        let (area, player) = (self.area(), self.player.cell());
        let spotter = self.actors.iter().position(|actor| {
            let (thing, facing) = (&area.things[actor.thing], actor.walker.facing());
            if thing.sight == 0 || actor.met || actor.walker.is_stepping() || self.flags.contains(&thing.until) {
                return false;
            }
            let onward = |&cell: &Cell| {
                Some(cell.next(facing))
                    .filter(|next| area.is_open(cell, facing) && (*next == player || self.is_free(*next)))
            };
            std::iter::successors(Some(actor.walker.cell()), onward)
                .take(thing.sight as usize + 1)
                .any(|cell| cell == player)
        });
        if let Some(index) = spotter {
            (self.mode, self.actors[index].met, self.actors[index].wait) =
                (Mode::Spotted(index), true, ticks(SURPRISE_SECONDS));
            self.stop_walking();
            emit(Event::Spotted);
        }
        spotter.is_some()
    }

    pub(crate) fn move_actors(&mut self, emit: &mut impl FnMut(Event)) {
        for index in 0..self.actors.len() {
            let actor = &mut self.actors[index];
            if actor.walker.is_stepping() {
                let left = actor.walker.cell().next(actor.walker.facing().opposite());
                let is_own = |holder: Option<&Holder>| holder == Some(&Holder::Actor(index));

                if actor.walker.tick(Wish::default(), &self.rules, |_, _| Advance::Blocked) == Some(Stride::Arrived)
                    && is_own(self.holders.get(&left))
                {
                    self.holders.remove(&left);
                }
            } else if actor.wait > 0 {
                actor.wait -= 1;
            } else if matches!(self.mode, Mode::Spotted(spotter) if spotter == index) {
                let (thing, facing) = (actor.thing, actor.walker.facing());
                if !self.try_step(index, facing) {
                    self.player.place(self.player.cell(), facing.opposite());
                    // Talking may change the cast, so the others wait for the next tick.
                    return self.begin_talk(thing, emit);
                }
            } else {
                self.pass_time(index);
            }
        }
    }

    fn try_step(&mut self, index: usize, direction: Direction) -> bool {
        let from = self.actors[index].walker.cell();
        let to = from.next(direction);
        let free = self.area().is_open(from, direction) && self.is_free(to);
        let wish = Wish { direction: Some(direction), ..Wish::default() };
        self.actors[index].walker.tick(wish, &self.rules, |_, _| if free { Advance::Walk } else { Advance::Blocked });
        self.holders.extend(free.then_some((to, Holder::Actor(index))));
        free
    }

    fn pass_time(&mut self, index: usize) {
        let (adventure, actor) = (self.adventure.clone(), &self.actors[index]);
        let (thing, cell, leg) = (&adventure.areas[self.area].things[actor.thing], actor.walker.cell(), actor.leg);
        let is_speaking = matches!(&self.mode, Mode::Talking(talk) if talk.thing == actor.thing);
        let mut rest = PATROL_REST_SECONDS;
        match &thing.habit {
            _ if thing.kind != Kind::Person || is_speaking => rest = 1.0,
            Habit::Wander(range) => {
                let direction = Direction::Up.turned(self.rng.below(4));
                let to = cell.next(direction);
                let distance = |cell: Cell| (cell.x - thing.cell.x).abs().max((cell.y - thing.cell.y).abs());
                if distance(to) <= distance(cell).max(*range) && self.underfoot(to, Kind::Door).is_none() {
                    self.try_step(index, direction);
                }
                rest = WANDER_REST_SECONDS.0 + self.rng.unit() * (WANDER_REST_SECONDS.1 - WANDER_REST_SECONDS.0);
            }
            Habit::Patrol(route) if !route.is_empty() => {
                self.actors[index].leg = (leg + usize::from(self.try_step(index, route[leg]))) % route.len()
            }
            // A rival who has walked up goes back, so as to block nothing.
            _ => match (thing.cell.x.cmp(&cell.x) as i32, thing.cell.y.cmp(&cell.y) as i32) {
                (0, 0) => {
                    self.actors[index].walker.place(cell, thing.facing.unwrap_or(Direction::Down));
                    rest = 1.0;
                }
                (0, down) => _ = self.try_step(index, if down > 0 { Direction::Down } else { Direction::Up }),
                (right, _) => _ = self.try_step(index, if right > 0 { Direction::Right } else { Direction::Left }),
            },
        }
        self.actors[index].wait = ticks(rest);
    }
}
