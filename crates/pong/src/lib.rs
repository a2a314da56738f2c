//! Pong as a pure step. The origin is the centre of the field, and y points up.
//!
//! ```
//! use carom_core::Game;
//! use carom_pong::{Computer, Level, Pong, Rules, Side};
//!
//! let mut pong = Pong::new(Rules::default(), 7).unwrap();
//! let mut left = Computer::new(Level::Expert, Side::Left, 7);
//! let mut right = Computer::new(Level::Easy, Side::Right, 7);
//! while pong.winner().is_none() {
//!     pong.step([left.steer(&pong), right.steer(&pong)], &mut |event| println!("{event:?}"));
//! }
//! assert_eq!(pong.winner(), Some(Side::Left));
//! ```
#![warn(missing_docs)]

mod balance;
mod computer;
mod court;
mod event;
mod flight;
mod game;
pub mod rules;
mod side;
mod state;
mod velocity;

pub use balance::{Balance, Tally};
pub use computer::{Computer, Level};
pub use court::Court;
pub use event::Event;
pub use game::{Command, Pong};
pub use rules::Rules;
pub use side::Side;
pub use state::{Phase, State};
