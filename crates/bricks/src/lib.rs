//! Brick Breaker as a pure step. The origin is the centre of the field, and y points up.
//!
//! ```
//! use carom_bricks::{Bricks, Computer, LevelSet, Phase, Rules};
//! use carom_core::Game;
//!
//! let level = LevelSet::campaign().level(1).unwrap().clone();
//! let mut game = Bricks::new(Rules::default().endless(), level, 7).unwrap();
//! let mut player = Computer::new(7);
//! while game.state().phase == Phase::Playing {
//!     game.step(player.input(&game), &mut |event| println!("{event:?}"));
//! }
//! assert_eq!(game.state().phase, Phase::Cleared);
//! ```
#![warn(missing_docs)]

mod alarms;
mod bonus;
mod breaking;
mod brick;
mod catching;
mod computer;
mod event;
mod field;
mod flight;
mod game;
mod guide;
mod layout;
mod reach;
mod revise;
mod rules;
mod set;
mod state;

pub use bonus::{Bonus, Effect, Worth};
pub use brick::Brick;
pub use computer::Computer;
pub use event::{Cause, Event};
pub use field::Field;
pub use game::{Bricks, Command, Input};
pub use layout::{COLUMNS, Cell, Layout, ROWS};
pub use revise::{Revision, revise};
pub use rules::Rules;
pub use set::{Entry, Level, LevelSet};
pub use state::{Drop, Flyer, Phase, State};
