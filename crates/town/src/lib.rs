//! An overworld that walks on a grid. Its maps, people, dialogue and doors are all Tiled files.
//!
//! ```
//! use carom_town::{Adventure, Input, Town};
//!
//! let mut town = Town::new(Adventure::story().into(), None);
//! town.step(Input::default(), &mut |event| println!("{event:?}"));
//! assert!(town.speech().is_some());
//! ```
#![warn(missing_docs)]

mod adventure;
mod area;
mod game;
mod people;
mod roaming;
mod script;
mod talk;
pub mod tiled;

pub use adventure::Adventure;
pub use area::{Area, Ground, Kind, Thing};
pub use game::{Actor, Event, Input, Progress, Town};
pub use script::Challenge;
pub use talk::Speech;
