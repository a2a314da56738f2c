//! The searches. No one of them is best on every level, so several take turns, each in a lane of its own.

mod meet;
mod optimal;
mod steps;

use crate::cells::NARROW;
use crate::layout::Haul;
use crate::level::Level;
use crate::router::Motion;
use crate::way::Way;
use std::sync::Arc;

/// How a search ends.
pub enum Finding {
    Solution(Vec<Haul>),
    Unsolvable,
    /// It has nothing left to try, which proves nothing.
    Nothing,
}

pub trait Search: Send {
    /// Does a little, such as looking at one position.
    fn step(&mut self) -> Option<Finding>;
    fn work(&self) -> u64;
    fn memory(&self) -> usize;
}

pub struct Lane {
    search: Box<dyn Search>,
    /// Its part of the work, against the other lanes'.
    share: u64,
    /// The turn of a lane comes when this is the least.
    debt: u64,
    finding: Option<Finding>,
}

impl Lane {
    fn new(search: impl Search + 'static, share: u64) -> Self {
        Self { search: Box::new(search), share, debt: 0, finding: None }
    }

    fn run(&mut self, work: u64) -> u64 {
        let before = self.search.work();
        while self.finding.is_none() && self.search.work() - before < work {
            self.finding = self.search.step();
        }
        let done = self.search.work() - before;
        self.debt += done / self.share;
        done
    }
}

pub struct Lanes<const N: usize> {
    lanes: Vec<Lane>,
    pub work: u64,
}

/// The work of one turn.
const TURN: u64 = 200_000;

impl<const N: usize> Lanes<N> {
    pub fn new(level: &Arc<Level<N>>, optimal: bool) -> Self {
        let forward = Way::new(level, Motion::Push);
        let backward = level.has_known_end().then(|| Way::new(level, Motion::Pull));
        let lane = if optimal {
            Lane::new(optimal::Optimal::new(&forward), 1)
        } else {
            Lane::new(meet::Meet::new(&forward, backward.as_ref()), 1)
        };
        let _ = NARROW;
        Self { lanes: vec![lane], work: 100 * (level.grid.len * (forward.distances.columns + 1)) as u64 }
    }

    pub fn memory(&self) -> usize {
        self.lanes.iter().map(|lane| lane.search.memory()).sum()
    }

    /// Gives a turn to the lane that is owed one.
    pub fn turn(&mut self) -> Option<Finding> {
        let Some((index, lane)) = self.lanes.iter_mut().enumerate().min_by_key(|(_, lane)| lane.debt) else {
            return Some(Finding::Nothing);
        };
        self.work += lane.run(TURN);
        match lane.finding.take()? {
            Finding::Nothing => drop(self.lanes.remove(index)),
            finding => return Some(finding),
        }
        None
    }
}
