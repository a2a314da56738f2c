//! Pong's screens.

mod choices;
mod court;
mod demo;
mod intent;
#[cfg(not(target_arch = "wasm32"))]
pub mod online;
mod overlays;
mod play;
mod seats;
mod setup;

pub use choices::Choices;
pub use court::Court;
pub use demo::showpiece;
pub use intent::commentary;
pub use play::Match;
pub use seats::{Player, level_name};
pub use setup::Setup;

use crate::app::ui::theme::{CORAL, CYAN};
use eframe::egui::Color32;

/// Each side's colour.
const COLORS: [Color32; 2] = [CYAN, CORAL];
