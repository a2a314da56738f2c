//! A Sokoban solver. It reads no clock, and starts no thread unless it is asked to: it does as much work as it is given.
//!
//! ```
//! use carom_sokoban::Pack;
//! use carom_solver::{Options, Solver, Verdict};
//!
//! let pack = Pack::read(b"######\n#@$ .#\n######");
//! let mut solver = Solver::new(pack.board(1).unwrap(), Options::default());
//! let verdict = loop {
//!     // About a millisecond. Draw a frame between calls, or look at the clock.
//!     if let Some(verdict) = solver.run(1_000_000) {
//!         break verdict;
//!     }
//! };
//! assert!(matches!(verdict, Verdict::Solved(solution) if solution.lurd == "RR"));
//! ```
#![warn(missing_docs)]

mod cells;
mod distances;
mod estimate;
mod generate;
pub mod hint;
mod layout;
mod level;
mod mover;
mod obstacles;
mod prune;
mod router;
mod search;
mod solver;
mod spell;
#[cfg(test)]
mod testing;
mod tree;
mod trim;
#[cfg(test)]
mod verdicts;
mod way;

pub use generate::{Generated, Generator, Grade, Recipe, RecipeError, likeness};
pub use solver::{Options, Solution, Solver, Verdict};
