//! Sokoban: a board that takes whole moves, and the files that levels come in.
//!
//! ```
//! use carom_core::grid::Direction;
//! use carom_sokoban::{Attempt, Pack};
//!
//! let pack = Pack::read(b"#####\n#@$.#\n#####");
//! let mut attempt = Attempt::new(pack.board(1).unwrap().clone());
//! attempt.step(Direction::Right);
//! assert!(attempt.is_solved());
//! assert_eq!(attempt.lurd(), "R");
//! ```
#![warn(missing_docs)]

mod allowance;
mod attempt;
mod board;
mod dead_ends;
pub mod moves;
mod pack;
mod puppet;
mod revise;
mod routes;
mod run_length;
mod slc;
mod text;

pub use attempt::Attempt;
pub use board::{Board, Square};
pub use dead_ends::DeadEnds;
pub use moves::Move;
pub use pack::{Level, Pack, Solution};
pub use puppet::{Motion, Puppet};
pub use revise::{Revision, revise};
pub use routes::{BoxRoutes, walk};

/// The most columns, and the most rows, that a board may have.
pub const MAX_SIDE: usize = 256;
