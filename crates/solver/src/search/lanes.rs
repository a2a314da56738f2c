//! No one search is best on every level, so several take turns, each in a lane of its own.

use super::course::Courses;
use super::features::Features;
use super::meet::Meet;
use super::optimal::Optimal;
use super::planned::Planned;
use super::restarts::Restarts;
use super::style::{STYLES, Style};
use super::{Finding, Search};
use crate::Options;
use crate::level::Level;
use crate::router::Motion;
use crate::way::Way;
use std::sync::Arc;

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

#[derive(Clone, Copy)]
enum Recipe {
    Optimal,
    Meet,
    Styled(Style),
    Restarts,
}

impl Recipe {
    /// None if it needs the end of a level that has too many.
    fn make<const N: usize>(self, courses: &mut Courses<N>) -> Option<Box<dyn Search>> {
        Some(match self {
            Self::Optimal => Box::new(Optimal::new(&courses.forward)),
            Self::Meet => Box::new(Meet::new(&courses.forward, courses.backward.as_ref())),
            // This spares the largest boards a copy of code that they never run.
            _ if N > MAX_CELLS_TO_HAUL_IN / 64 => return None,
            Self::Styled(Style { motion, planning, taste, .. }) => match planning {
                Some(planning) => Box::new(Planned::new(courses.get(motion)?, planning, taste)?),
                None => Box::new(Features::unplanned(&courses.get(motion)?, taste)),
            },
            Self::Restarts => Box::new(Restarts::new(courses)?),
        })
    }
}

struct Lane {
    recipe: Recipe,
    /// Made at its first turn.
    search: Option<Box<dyn Search>>,
    /// Its part of the work, against the other lanes'.
    share: u64,
    work: u64,
    /// The turn of a lane comes when this is the least.
    debt: u64,
}

impl Lane {
    fn run(&mut self, turn: u64) -> Option<Finding> {
        let Some(search) = &mut self.search else { return Some(Finding::Nothing) };
        let mut finding = None;
        while finding.is_none() && search.work() - self.work < turn {
            finding = search.step();
        }
        self.debt += (search.work() - self.work) / self.share;
        self.work = search.work();
        finding
    }
}

pub struct Lanes<const N: usize> {
    courses: Courses<N>,
    lanes: Vec<Lane>,
    /// The work of the tables, and of the lanes that have closed.
    spent: u64,
}

impl<const N: usize> Lanes<N> {
    pub fn new(level: &Arc<Level<N>>, Options { optimal, memory_limit }: Options) -> Self {
        let forward = Way::new(level, Motion::Push);
        let backward = (!optimal && level.has_known_end()).then(|| Way::new(level, Motion::Pull));
        let columns = forward.distances.columns;
        let spent = 50 * (level.grid.len * (columns + 1)) as u64;
        let mut lanes = Self { courses: Courses::new(forward, backward), lanes: Vec::new(), spent };
        lanes.add(
            if level.floor.count() <= SMALL_FLOOR { 60 } else { 1 },
            if optimal { Recipe::Optimal } else { Recipe::Meet },
        );
        // The hauls of one position are listed within a step, where no check of the memory can stop them.
        let has_room = BYTES_PER_HAUL * level.start.boxes.count() * level.floor.count() <= memory_limit / 3;
        if !optimal && has_room && level.grid.len <= MAX_CELLS_TO_HAUL_IN && columns > 0 && !level.starts_solved() {
            STYLES.into_iter().for_each(|style| lanes.add(style.share, Recipe::Styled(style)));
            lanes.add(2, Recipe::Restarts);
        }
        lanes
    }

    pub fn work(&self) -> u64 {
        self.spent + self.courses.work() + self.lanes.iter().map(|lane| lane.work).sum::<u64>()
    }

    fn add(&mut self, share: u64, recipe: Recipe) {
        // Each starts later than the last, so that an easy level does not pay for making them all.
        let debt = self.lanes.first().map_or(0, |first| HEAD_START / first.share * self.lanes.len() as u64);
        self.lanes.push(Lane { recipe, search: None, share, work: 0, debt });
    }

    fn close(&mut self, index: usize) {
        self.spent += self.lanes.remove(index).work;
    }

    /// Closes the largest lane if they take too much memory between them, so that the rest can go on.
    fn keep_within(&mut self, memory: usize) {
        let size = |lane: &Lane| lane.search.as_ref().map_or(0, |search| search.memory());
        if self.courses.memory() + self.lanes.iter().map(size).sum::<usize>() > memory {
            let largest = (0..self.lanes.len()).max_by_key(|&index| size(&self.lanes[index]));
            largest.into_iter().for_each(|index| self.close(index));
        }
    }

    /// Gives a turn to the lane that is owed one, or to as many as there are threads.
    pub fn turn(&mut self, memory_limit: usize, threads: usize) -> Option<Finding> {
        // The margin is for the allocator, and for a table that holds its old self while it grows.
        self.keep_within(memory_limit / 3 * 2);
        self.lanes.sort_by_key(|lane| lane.debt);
        let count = if self.work() > SHARED_TURN { threads.max(1) } else { 1 }.min(self.lanes.len());
        for lane in self.lanes[..count].iter_mut().filter(|lane| lane.search.is_none()) {
            lane.search = lane.recipe.make(&mut self.courses);
        }
        let findings = match &mut self.lanes[..count] {
            [] => return Some(Finding::Nothing),
            [only] => vec![only.run(TURN)],
            [first, others @ ..] => std::thread::scope(|scope| {
                let started: Vec<_> = others.iter_mut().map(|lane| scope.spawn(|| lane.run(SHARED_TURN))).collect();
                let joined = started.into_iter().map(|thread| thread.join().expect("a search does not panic"));
                std::iter::once(first.run(SHARED_TURN)).chain(joined).collect()
            }),
        };
        for (index, finding) in findings.into_iter().enumerate().rev() {
            match finding {
                Some(Finding::Nothing) => self.close(index),
                Some(finding) => return Some(finding),
                None => {}
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    fn lanes() -> Lanes<2> {
        let rows = "#            #\n# $$ $$ $$ . #\n#   #  #  .. #\n# $ $$  # .. #\n#  #  #  ... #\n#@    #    . #";
        Lanes::new(&level(&format!("##############\n{rows}\n##############")), Options::default())
    }

    #[test]
    fn the_first_lane_has_a_head_start() {
        let mut lanes = lanes();
        lanes.turn(usize::MAX, 1);
        assert_eq!(lanes.lanes.len(), STYLES.len() + 2);
        assert_eq!(lanes.lanes.iter().filter(|lane| lane.search.is_some()).count(), 1);
    }

    #[test]
    fn with_no_memory_each_lane_is_closed_and_its_work_still_counts() {
        let (mut lanes, mut work) = (lanes(), 0);
        while lanes.turn(0, 1).is_none() {
            assert!(std::mem::replace(&mut work, lanes.work()) <= work);
        }
        assert!(lanes.lanes.is_empty());
    }
}
