//! Makes new levels. A small room gains one box at a time, and between boxes its walls and goals are
//! changed at random, keeping each change that leaves the boxes about as much in each other's way, or more.

mod finish;
mod recipe;
mod room;
mod survey;
#[cfg(test)]
mod tests;

pub use finish::{Generated, likeness};
pub use recipe::{Grade, Recipe, RecipeError};

use carom_core::{Rng, Stream};
use room::Room;
use survey::{Start, Survey};

/// The places tried for each new goal.
const PLACINGS: usize = 24;
/// How far under the best merit the climb may wander, to get off a small peak.
const SLACK: i32 = 3;
/// After this many climbs, a poor level will have to do: a cramped size may allow no better.
const CLIMBS: usize = 3;
/// The work of preparing and judging a survey, for each cell of the space.
const WORK_A_CELL: u64 = 300;

#[derive(Clone)]
struct Draft {
    room: Room,
    start: Start,
}

impl Draft {
    fn rank(&self) -> (usize, i32) {
        (self.start.boxes.len(), self.start.merit)
    }
}

/// Makes levels in slices of work. They depend on the recipe and the seed alone.
///
/// ```
/// use carom_solver::{Generator, Grade};
///
/// let mut generator = Generator::new(Grade::Easy.recipe(), 7);
/// let level = std::iter::repeat_with(|| generator.run(1_000_000)).flatten().next().unwrap();
/// assert!(level.solution.pushes > 1);
/// ```
pub struct Generator {
    recipe: Recipe,
    random: Rng,
    /// The room being surveyed.
    trial: Option<(Room, Box<dyn Survey>)>,
    /// The rooms tried with the present number of boxes.
    trials: usize,
    /// The room that the next trial changes.
    current: Option<Room>,
    /// The best of this climb.
    peak: Option<Draft>,
    /// The best of the climbs that fell short, and their number.
    reserve: Option<Draft>,
    climbs: usize,
}

impl Generator {
    /// Does no work yet.
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        let random = Rng::new(seed, Stream::Play);
        Self { recipe, random, trial: None, trials: 0, current: None, peak: None, reserve: None, climbs: 0 }
    }

    /// Does about this much work, a unit to a nanosecond, or less if that finishes a level. The next
    /// call then begins another.
    pub fn run(&mut self, work: u64) -> Option<Generated> {
        let mut done = 0;
        while done < work {
            if let Some(step) = self.trial.as_mut().and_then(|(_, survey)| survey.step()) {
                done += step;
                continue;
            }
            done += WORK_A_CELL * (self.recipe.width * self.recipe.height) as u64;
            self.judge_trial();
            if let Some(level) = self.conclude() {
                return Some(level);
            }
            self.begin_trial();
        }
        None
    }

    fn begin_trial(&mut self) {
        self.trials += 1;
        let mut room = self.current.clone().unwrap_or_else(|| Room::new(&self.recipe, &mut self.random));
        if self.is_placing() {
            room.add_goal(&mut self.random);
        } else {
            room.vary(&mut self.random);
        }
        let limit = self.recipe.positions_with(room.goals());
        self.trial = room.solved(&mut self.random).map(|board| (room, survey::begin(&board, limit)));
    }

    fn is_placing(&self) -> bool {
        self.trials > self.recipe.trials
    }

    fn judge_trial(&mut self) {
        let Some((room, Some(start))) = self.trial.take().map(|(room, survey)| (room, survey.best())) else { return };
        let draft = Draft { room, start };
        let (boxes, merit) = self.peak.as_ref().map_or((0, 0), Draft::rank);
        if draft.rank() >= (boxes, merit - SLACK) && !self.is_placing() {
            self.current = Some(draft.room.clone());
        }
        if draft.rank() > (boxes, merit) {
            self.peak = Some(draft);
        }
    }

    /// Moves on to the next box, the next climb or the finished level, when it is time to.
    fn conclude(&mut self) -> Option<Generated> {
        let Some(peak) = &self.peak else {
            self.trials = 0;
            return None;
        };
        let (boxes, merit) = peak.rank();
        let aim = self.recipe.aim * boxes as i32;
        if self.trials >= self.recipe.trials + PLACINGS {
            (self.trials, self.current) = (0, Some(peak.room.clone()));
            return None;
        } else if self.is_placing() || (self.trials < self.recipe.trials && merit < aim && boxes > 1) {
            return None;
        } else if boxes < self.recipe.boxes {
            (self.trials, self.current) = (self.recipe.trials, Some(peak.room.clone()));
            return None;
        } else if self.trials < self.recipe.trials && merit < aim {
            return None;
        }
        let is_good = peak.start.idle == 0 && merit >= aim / 3;
        (self.trials, self.current, self.climbs) = (0, None, self.climbs + 1);
        self.reserve = self.reserve.take().into_iter().chain(self.peak.take()).max_by_key(Draft::rank);
        let Draft { room, start } = self.reserve.take_if(|_| is_good || self.climbs >= CLIMBS)?;
        self.climbs = 0;
        Generated::new(room, &start, &mut self.random)
    }
}
