//! Makes a plan, then searches by it. While the plan is unfinished the two take turns, each twice as long as the
//! last, and the search begins again whenever the plan has got further.

use super::course::Course;
use super::features::Features;
use super::planner::Planner;
use super::style::{Planning, Taste};
use super::{Finding, Search};

/// The work of the planner's first turn.
const FIRST_TURN: u64 = 30_000_000;

pub struct Planned<const N: usize> {
    course: Course<N>,
    taste: Taste,
    /// Until it has no more to do.
    planner: Option<Planner<N>>,
    search: Option<Features<N>>,
    /// By the plan that the search follows.
    left_out: usize,
    /// The search's turn ends when both have done this much, and the planner's when it has alone.
    allowance: u64,
    /// The work of the planner and the searches that are over.
    spent: u64,
}

impl<const N: usize> Planned<N> {
    pub fn new(course: Course<N>, planning: Planning, taste: Taste) -> Option<Self> {
        let planner = Some(Planner::new(&course.way, course.back.as_ref()?, planning));
        Some(Self { course, taste, planner, search: None, left_out: 0, allowance: FIRST_TURN, spent: 0 })
    }
}

impl<const N: usize> Search for Planned<N> {
    fn step(&mut self) -> Option<Finding> {
        let is_planning = self.search.is_none() || self.work() > self.allowance;
        let Some(planner) = self.planner.as_mut().filter(|_| is_planning) else { return self.search.as_mut()?.step() };
        let is_over = !planner.step();
        if is_over || planner.work() > self.allowance {
            self.allowance *= 2;
            if self.search.is_none() || planner.left_out() < self.left_out {
                let old = self.search.replace(Features::new(&self.course, planner.plan(), self.taste));
                self.spent += old.map_or(0, |search| search.work());
                self.left_out = planner.left_out();
            }
        }
        self.spent += self.planner.take_if(|_| is_over).map_or(0, |planner| planner.work());
        None
    }

    fn work(&self) -> u64 {
        self.spent + self.planner.as_ref().map_or(0, Planner::work) + self.search.as_ref().map_or(0, Search::work)
    }

    fn memory(&self) -> usize {
        self.planner.as_ref().map_or(0, Planner::memory) + self.search.as_ref().map_or(0, Search::memory)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::search::share_solved;
    use crate::search::style::STYLES;

    #[test]
    fn a_plan_of_any_style_loses_no_solution() {
        for (planning, taste) in STYLES.iter().filter_map(|style| Some((style.planning?, style.taste))) {
            for motion in [Motion::Push, Motion::Pull] {
                assert_eq!(share_solved(|courses| Planned::new(courses.get(motion)?, planning, taste)), 1.0);
            }
        }
    }
}
