//! One style after another, drawn by lot, each for a little longer than the last. Some levels yield only to a
//! rare plan, and then quickly.

use super::course::{Course, Courses};
use super::planned::Planned;
use super::style::Style;
use super::{Finding, Search};
use crate::router::Motion;
use carom_core::{Rng, Stream};

/// The work of the first attempt.
const FIRST: u64 = 30_000_000;

pub struct Restarts<const N: usize> {
    /// Forwards and backwards.
    courses: [Course<N>; 2],
    rng: Rng,
    attempt: Option<Planned<N>>,
    /// The work of the attempts that are over.
    spent: u64,
}

impl<const N: usize> Restarts<N> {
    pub fn new(courses: &mut Courses<N>) -> Option<Self> {
        let courses = [courses.get(Motion::Push)?, courses.get(Motion::Pull)?];
        Some(Self { courses, rng: Rng::new(0, Stream::Play), attempt: None, spent: 0 })
    }
}

impl<const N: usize> Search for Restarts<N> {
    fn step(&mut self) -> Option<Finding> {
        let Some(attempt) = &mut self.attempt else {
            let (motion, planning, taste) = Style::by_lot(&mut self.rng);
            self.attempt = Planned::new(self.courses[motion as usize].clone(), planning, taste);
            return self.attempt.is_none().then_some(Finding::Nothing);
        };
        match attempt.step() {
            None if attempt.work() < FIRST + self.spent / 30 => {}
            None | Some(Finding::Nothing) => (self.spent, self.attempt) = (self.work() + 1000, None),
            finding => return finding,
        }
        None
    }

    fn work(&self) -> u64 {
        self.spent + self.attempt.as_ref().map_or(0, Search::work)
    }

    fn memory(&self) -> usize {
        self.attempt.as_ref().map_or(0, Search::memory)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::share_solved;

    #[test]
    fn styles_drawn_by_lot_solve_small_levels() {
        assert_eq!(share_solved(Restarts::new), 1.0);
    }
}
