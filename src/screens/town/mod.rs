//! The town's screens.

mod challenge;
mod demo;
mod hud;
mod picture;
mod play;
mod setup;
mod source;

pub use demo::showpiece;
pub use play::play;
pub use setup::Setup;
pub use source::{Saved, Source};
