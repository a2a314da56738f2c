//! Brick Breaker's screens.

mod art;
mod choices;
mod craft;
mod demo;
mod hud;
mod icons;
mod legend;
mod overlays;
mod play;
mod records;
mod sets;
mod setup;
mod yard;

pub use choices::Choices;
pub use demo::showpiece;
pub use play::{Play, challenge, play};
pub use records::{Saved, Scores};
pub use setup::Setup;
pub use yard::Yard;
