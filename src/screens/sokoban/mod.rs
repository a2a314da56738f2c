//! Sokoban's screens.

mod advice;
mod art;
mod camera;
mod choices;
mod coach;
mod craft;
mod demo;
mod endless;
mod hud;
mod menu;
mod packs;
mod play;
mod pointer;
mod records;
mod setup;
mod table;
mod triumph;
mod turning;
mod watch;

pub use art::{plain_box, plain_walker};
pub use choices::Choices;
pub use demo::showpiece;
pub use endless::Progress;
pub use play::{challenge, play};
pub use records::{Best, Position, add_best_solutions};
pub use setup::Setup;
