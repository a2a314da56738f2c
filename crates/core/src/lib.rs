//! What Carom's games share: the [`Game`] step, its clock, replays, tunable rules, ball physics and
//! walking on a grid.
//!
//! Nothing here touches a device, a file or the clock, so the same inputs give the same game
//! everywhere.
#![warn(missing_docs)]

pub mod ball;
mod game;
pub mod grid;
mod problem;
mod random;
pub mod replay;
pub mod rules;
mod steer;
pub mod text;
mod time;

pub use game::Game;
pub use glam::{DVec2, dvec2};
pub use problem::{Problem, Severity};
pub use random::{Rng, Stream};
pub use steer::{Steer, Steering};
pub use time::{Pacer, TICK, TICKS_PER_SECOND, ticks};

/// The largest file that Carom reads or writes.
pub const MAX_FILE_BYTES: usize = 64 << 20;
