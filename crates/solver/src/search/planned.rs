//! Makes a plan, then searches by it.

use super::features::Features;
use super::planner::Planner;
use super::{Finding, Search};
use crate::way::Way;

/// After this much work, part of a plan has to do.
const PLANNING: u64 = 60_000_000;

pub enum Planned<const N: usize> {
    Planning(Box<Planner<N>>, Way<N>),
    Searching(Box<Features<N>>, u64),
}

impl<const N: usize> Planned<N> {
    pub fn new(forward: &Way<N>, backward: &Way<N>) -> Self {
        Self::Planning(Box::new(Planner::new(forward, backward)), forward.clone())
    }
}

impl<const N: usize> Search for Planned<N> {
    fn step(&mut self) -> Option<Finding> {
        match self {
            Self::Searching(search, _) => return search.step(),
            Self::Planning(planner, way) => {
                if !planner.step() || planner.work() > PLANNING {
                    *self = Self::Searching(Box::new(Features::new(way, planner.plan())), planner.work());
                }
            }
        }
        None
    }

    fn work(&self) -> u64 {
        match self {
            Self::Planning(planner, _) => planner.work(),
            Self::Searching(search, planning) => planning + search.work(),
        }
    }

    fn memory(&self) -> usize {
        match self {
            Self::Planning(planner, _) => planner.memory(),
            Self::Searching(search, _) => search.memory(),
        }
    }
}
