//! Sokoban's screens.

mod art;
mod camera;
mod choices;
mod demo;
mod hud;
mod menu;
mod packs;
mod play;
mod pointer;
mod records;
mod setup;
mod table;
mod watch;

pub use art::{plain_box, plain_walker};
pub use choices::Choices;
pub use demo::showpiece;
pub use play::{challenge, play};
pub use records::add_best_solutions;
pub use setup::Setup;
