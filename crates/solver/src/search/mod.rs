//! The searches. No one of them is best on every level, so several take turns, each in a lane of its own.

mod buckets;
mod features;
mod hotspots;
mod meet;
mod novelty;
mod optimal;
mod plan;
mod planned;
mod planner;
mod rating;
mod steps;
mod survey;

use crate::layout::Haul;
use crate::level::Level;
use crate::router::Motion;
use crate::way::Way;
use features::Features;
use plan::Plan;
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

/// The work of one turn.
const TURN: u64 = 100_000;
/// The work that the first lane has to itself, which is all that most small levels need.
const HEAD_START: u64 = 1_000_000;
/// With so few cells, single pushes from both ends nearly always win.
const SMALL_FLOOR: usize = 64;
/// On a larger board, listing the hauls of one position would take longer than a slice may.
const MAX_CELLS_TO_HAUL_IN: usize = 2560;

type Recipe = Box<dyn Fn() -> Box<dyn Search> + Send>;

pub struct Lane {
    recipe: Recipe,
    /// Made at its first turn.
    search: Option<Box<dyn Search>>,
    /// Its part of the work, against the other lanes'.
    share: u64,
    /// The turn of a lane comes when this is the least.
    debt: u64,
}

impl Lane {
    fn run(&mut self, work: &mut u64) -> Option<Finding> {
        let before = self.search.as_ref().map_or(0, |search| search.work());
        let (search, mut finding) = (self.search.get_or_insert_with(&self.recipe), None);
        while finding.is_none() && search.work() - before < TURN {
            finding = search.step();
        }
        *work += search.work() - before;
        self.debt += (search.work() - before) / self.share;
        finding
    }
}

pub struct Lanes {
    lanes: Vec<Lane>,
    pub work: u64,
}

impl Lanes {
    pub fn new<const N: usize>(level: &Arc<Level<N>>, optimal: bool) -> Self {
        let forward = Way::new(level, Motion::Push);
        let backward = (!optimal && level.has_known_end()).then(|| Way::new(level, Motion::Pull));
        let mut lanes =
            Self { lanes: Vec::new(), work: 50 * (level.grid.len * (forward.distances.columns + 1)) as u64 };
        if optimal {
            lanes.add(1, forward, optimal::Optimal::new);
            return lanes;
        }
        lanes.add(
            if level.floor.count() <= SMALL_FLOOR { 24 } else { 1 },
            (forward.clone(), backward.clone()),
            |(forward, backward)| meet::Meet::new(forward, backward.as_ref()),
        );
        if level.grid.len <= MAX_CELLS_TO_HAUL_IN && forward.distances.columns > 0 && !level.starts_solved() {
            if let Some(backward) = backward {
                lanes.add(6, (forward.clone(), backward.clone()), |(forward, backward)| {
                    planned::Planned::new(forward, backward)
                });
                lanes.add(1, backward, |way| Features::new(way, Plan::any_order(way)));
            }
            lanes.add(1, forward, |way| Features::new(way, Plan::any_order(way)));
        }
        lanes
    }

    fn add<T: Send + 'static, S: Search + 'static>(&mut self, share: u64, parts: T, make: fn(&T) -> S) {
        let debt = self.lanes.first().map_or(0, |first| HEAD_START / first.share);
        self.lanes.push(Lane { recipe: Box::new(move || Box::new(make(&parts))), search: None, share, debt });
    }

    /// Closes the largest lane if they take too much memory between them, so that the rest can go on.
    fn keep_within(&mut self, memory: usize) {
        let size = |lane: &Lane| lane.search.as_ref().map_or(0, |search| search.memory());
        if self.lanes.iter().map(size).sum::<usize>() > memory {
            let largest = (0..self.lanes.len()).max_by_key(|&index| size(&self.lanes[index]));
            self.lanes.remove(largest.unwrap_or_default());
        }
    }

    /// Gives a turn to the lane that is owed one.
    pub fn turn(&mut self, memory_limit: usize) -> Option<Finding> {
        // The margin is for the allocator, and for a table that holds its old self while it grows.
        self.keep_within(memory_limit / 3 * 2);
        let Some((index, lane)) = self.lanes.iter_mut().enumerate().min_by_key(|(_, lane)| lane.debt) else {
            return Some(Finding::Nothing);
        };
        match lane.run(&mut self.work)? {
            Finding::Nothing => drop(self.lanes.remove(index)),
            finding => return Some(finding),
        }
        None
    }
}
