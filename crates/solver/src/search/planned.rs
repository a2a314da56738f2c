//! Makes a plan, then searches by it.

use super::features::Features;
use super::planner::Planner;
use super::style::{Planning, Taste};
use super::{Finding, Search};
use crate::way::Way;

/// After this much work, part of a plan has to do.
const PLANNING: u64 = 60_000_000;

pub enum Planned<const N: usize> {
    Planning(Box<Planner<N>>, Way<N>, Taste),
    Searching(Box<Features<N>>, u64),
}

impl<const N: usize> Planned<N> {
    pub fn new(forward: &Way<N>, backward: &Way<N>, planning: Planning, taste: Taste) -> Self {
        Self::Planning(Box::new(Planner::new(forward, backward, planning)), forward.clone(), taste)
    }
}

impl<const N: usize> Search for Planned<N> {
    fn step(&mut self) -> Option<Finding> {
        match self {
            Self::Searching(search, _) => return search.step(),
            Self::Planning(planner, way, taste) => {
                if !planner.step() || planner.work() > PLANNING {
                    *self = Self::Searching(Box::new(Features::new(way, planner.plan(), *taste)), planner.work());
                }
            }
        }
        None
    }

    fn work(&self) -> u64 {
        match self {
            Self::Planning(planner, ..) => planner.work(),
            Self::Searching(search, planning) => planning + search.work(),
        }
    }

    fn memory(&self) -> usize {
        match self {
            Self::Planning(planner, ..) => planner.memory(),
            Self::Searching(search, _) => search.memory(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::share_solved;
    use crate::search::style::STYLES;

    #[test]
    fn a_plan_of_any_style_loses_no_solution() {
        for (planning, taste) in STYLES.iter().filter_map(|style| Some((style.planning?, style.taste))) {
            assert_eq!(share_solved(|forward, backward| Planned::new(forward, backward, planning, taste)), 1.0);
            assert_eq!(share_solved(|forward, backward| Planned::new(backward, forward, planning, taste)), 1.0);
        }
    }
}
