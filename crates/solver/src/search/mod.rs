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
mod restarts;
mod steps;
mod style;
mod survey;

use crate::Options;
use crate::layout::Haul;
use crate::level::Level;
use crate::router::Motion;
use crate::way::Way;
use features::Features;
use plan::Plan;
use std::sync::Arc;
use style::{STYLES, Style};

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
/// The work of a turn that is long enough to be worth a thread.
const SHARED_TURN: u64 = 4_000_000;
/// The work that the first lane has to itself, which is all that most small levels need.
const HEAD_START: u64 = 1_000_000;
/// With so few cells, single pushes from both ends nearly always win.
const SMALL_FLOOR: usize = 64;
/// On a larger board, listing the hauls of one position would take longer than a slice may.
const MAX_CELLS_TO_HAUL_IN: usize = 2560;
/// The most that one haul takes while it is listed and sorted.
const BYTES_PER_HAUL: usize = 128;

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
    /// Gives the work done, and what was found.
    fn run(&mut self, turn: u64) -> (u64, Option<Finding>) {
        let before = self.search.as_ref().map_or(0, |search| search.work());
        let (search, mut finding) = (self.search.get_or_insert_with(&self.recipe), None);
        while finding.is_none() && search.work() - before < turn {
            finding = search.step();
        }
        let work = search.work() - before;
        self.debt += work / self.share;
        (work, finding)
    }
}

pub struct Lanes {
    lanes: Vec<Lane>,
    pub work: u64,
}

impl Lanes {
    pub fn new<const N: usize>(level: &Arc<Level<N>>, Options { optimal, memory_limit }: Options) -> Self {
        let forward = Way::new(level, Motion::Push);
        let backward = (!optimal && level.has_known_end()).then(|| Way::new(level, Motion::Pull));
        let mut lanes =
            Self { lanes: Vec::new(), work: 50 * (level.grid.len * (forward.distances.columns + 1)) as u64 };
        if optimal {
            lanes.add(1, move || optimal::Optimal::new(&forward));
            return lanes;
        }
        let (pushing, pulling) = (forward.clone(), backward.clone());
        let share = if level.floor.count() <= SMALL_FLOOR { 60 } else { 1 };
        lanes.add(share, move || meet::Meet::new(&pushing, pulling.as_ref()));
        // The hauls of one position are listed within a step, where no check of the memory can stop them.
        let has_room = BYTES_PER_HAUL * level.start.boxes.count() * level.floor.count() <= memory_limit / 3;
        if !has_room || level.grid.len > MAX_CELLS_TO_HAUL_IN || forward.distances.columns == 0 || level.starts_solved()
        {
            return lanes;
        }
        for Style { motion, planning, taste, share } in STYLES {
            let ways = [Some(forward.clone()), backward.clone()];
            match (if motion == Motion::Push { ways } else { [backward.clone(), Some(forward.clone())] }, planning) {
                ([Some(way), Some(back)], Some(planning)) => {
                    lanes.add(share, move || planned::Planned::new(&way, &back, planning, taste));
                }
                ([Some(way), _], None) => lanes.add(share, move || Features::new(&way, Plan::any_order(&way), taste)),
                _ => {}
            }
        }
        if let Some(backward) = backward {
            lanes.add(3, move || restarts::Restarts::new(&forward, &backward));
        }
        lanes
    }

    fn add<S: Search + 'static>(&mut self, share: u64, make: impl Fn() -> S + Send + 'static) {
        // Each starts later than the last, so that an easy level does not pay for making them all.
        let debt = self.lanes.first().map_or(0, |first| HEAD_START / first.share * self.lanes.len() as u64);
        self.lanes.push(Lane { recipe: Box::new(move || Box::new(make())), search: None, share, debt });
    }

    /// Closes the largest lane if they take too much memory between them, so that the rest can go on.
    fn keep_within(&mut self, memory: usize) {
        let size = |lane: &Lane| lane.search.as_ref().map_or(0, |search| search.memory());
        if self.lanes.iter().map(size).sum::<usize>() > memory {
            let largest = (0..self.lanes.len()).max_by_key(|&index| size(&self.lanes[index]));
            self.lanes.remove(largest.unwrap_or_default());
        }
    }

    /// Gives a turn to the lane that is owed one, or to as many as there are threads.
    pub fn turn(&mut self, memory_limit: usize, threads: usize) -> Option<Finding> {
        // The margin is for the allocator, and for a table that holds its old self while it grows.
        self.keep_within(memory_limit / 3 * 2);
        self.lanes.sort_by_key(|lane| lane.debt);
        let Some((first, others)) = self.lanes.split_first_mut() else { return Some(Finding::Nothing) };
        let results = if threads > 1 && self.work > SHARED_TURN {
            std::thread::scope(|scope| {
                let others = others.iter_mut().take(threads - 1);
                let started: Vec<_> = others.map(|lane| scope.spawn(|| lane.run(SHARED_TURN))).collect();
                let joined = started.into_iter().map(|thread| thread.join().expect("a search does not panic"));
                std::iter::once(first.run(SHARED_TURN)).chain(joined).collect()
            })
        } else {
            vec![first.run(TURN)]
        };
        self.work += results.iter().map(|(work, _)| work).sum::<u64>();
        for (index, (_, finding)) in results.into_iter().enumerate().rev() {
            match finding {
                Some(Finding::Nothing) => drop(self.lanes.remove(index)),
                Some(finding) => return Some(finding),
                None => {}
            }
        }
        None
    }
}

/// Runs a kind of search alone on small levels. What it finds must replay. Gives the share of the solvable ones
/// that it solved.
#[cfg(test)]
fn share_solved<S: Search>(make: impl Fn(&Way<2>, &Way<2>) -> S) -> f64 {
    use crate::{Solver, Verdict, testing};
    let (mut solvable, mut solved) = (0, 0);
    for board in testing::random_boards(1500) {
        let level = testing::level_of(&board);
        if !level.has_known_end() {
            continue;
        }
        let mut search = make(&Way::new(&level, Motion::Push), &Way::new(&level, Motion::Pull));
        let is_solvable = Solver::new(&board, Options { optimal: true, ..Options::default() }).run(u64::MAX)
            != Some(Verdict::Unsolvable);
        solvable += u32::from(is_solvable);
        match (0..2000).find_map(|_| search.step()) {
            Some(Finding::Solution(hauls)) => {
                let mut speller = crate::spell::Speller::new(&level, &board, hauls);
                let end = std::iter::repeat_with(|| speller.step(&board)).find(std::task::Poll::is_ready);
                assert!(matches!(end, Some(std::task::Poll::Ready(Some(_)))));
                solved += 1;
            }
            Some(Finding::Unsolvable) => assert!(!is_solvable),
            _ => {}
        }
    }
    f64::from(solved) / f64::from(solvable)
}
