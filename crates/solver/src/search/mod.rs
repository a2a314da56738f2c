//! The searches.

mod buckets;
mod course;
mod features;
mod hindsight;
mod hotspots;
mod lanes;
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

use crate::layout::Haul;
pub use lanes::Lanes;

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

/// Runs a kind of search alone on small levels. What it finds must replay. Gives the share of the solvable ones
/// that it solved.
#[cfg(test)]
fn share_solved<S: Search>(make: impl Fn(&mut course::Courses<2>) -> Option<S>) -> f64 {
    use crate::{router::Motion, testing, way::Way};
    let (mut solvable, mut solved) = (0, 0);
    for board in testing::random_boards(1500) {
        let level = testing::level_of(&board);
        if !level.has_known_end() {
            continue;
        }
        let [forward, backward] = [Motion::Push, Motion::Pull].map(|motion| Way::new(&level, motion));
        let mut search = make(&mut course::Courses::new(forward, Some(backward))).unwrap();
        let is_solvable = testing::is_solvable(&board);
        solvable += u32::from(is_solvable);
        match (0..if is_solvable { 50_000 } else { 500 }).find_map(|_| search.step()) {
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
