//! The rules that spare a search from positions and moves. None of them loses a solution.

mod corral;
mod freeze;
mod inquest;
mod lessons;
mod shortage;
mod trap;
mod trial;

use crate::cells::{NARROW, Spot};
use crate::estimate::Estimate;
use crate::level::Position;
use crate::router::Motion;
use crate::way::{Moves, Way};
use freeze::Freeze;
pub use freeze::stuck;
pub use inquest::Inquest;
#[cfg(test)]
pub use inquest::hold;
pub use lessons::Lessons;
use shortage::Shortage;
use trap::Traps;

/// On a larger board the search of one corral would take longer than a slice may.
const MAX_WORDS_TO_TRAP_IN: usize = 64;

pub struct Pruner<const N: usize> {
    pub way: Way<N>,
    pub estimate: Estimate,
    freeze: Freeze<N>,
    traps: Traps<N>,
    /// Made when it is first wanted, as the searches by single pushes never do.
    shortage: Option<Shortage<N>>,
    work: u64,
}

impl<const N: usize> Pruner<N> {
    pub fn new(way: &Way<N>) -> Self {
        let estimate = Estimate::new(&way.distances, way.level.grid.len);
        Self { way: way.clone(), estimate, freeze: Freeze::new(), traps: Traps::new(), shortage: None, work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work
            + self.estimate.work
            + self.freeze.work
            + self.traps.work()
            + self.shortage.as_ref().map_or(0, Shortage::work)
    }

    pub fn memory(&self) -> usize {
        self.freeze.memory() + self.traps.memory() + self.shortage.as_ref().map_or(0, Shortage::memory)
    }

    /// The cheap test.
    pub fn is_frozen(&mut self, position: &Position<N>) -> bool {
        self.freeze.is_lost(&self.way, position)
    }

    /// The dear test, of the floor that is shut off beside the box that has just moved.
    pub fn is_trapped(&mut self, position: &Position<N>, moved: Spot) -> bool {
        N <= MAX_WORDS_TO_TRAP_IN && self.way.motion == Motion::Push && self.traps.is_lost(&self.way, position, moved)
    }

    /// That, and the dearest test, of what the stuck boxes cut off.
    pub fn is_doomed(&mut self, position: &Position<N>, moved: Spot) -> bool {
        self.is_trapped(position, moved)
            || N <= NARROW && self.shortage.get_or_insert_with(|| Shortage::new(&self.way)).is_lost(&self.way, position)
    }

    /// The moves worth trying, and the fewest pushes that could finish. None if the position is lost.
    pub fn examine(&mut self, position: &Position<N>) -> Option<(Moves<N>, u32)> {
        if self.is_frozen(position) {
            return None;
        }
        let moves = self.moves(position);
        if crate::way::movers(&moves).is_empty() {
            return None;
        }
        Some((moves, self.estimate.assess(position.boxes.iter())?))
    }

    pub fn moves(&mut self, position: &Position<N>) -> Moves<N> {
        corral::moves(&self.way, position, &self.way.level.wanted, &mut self.work)
    }
}
