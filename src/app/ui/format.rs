use super::theme::STAGE;
use eframe::egui::{Vec2, vec2};

/// A window lower than this, in points, would make the desktop's text too small to read.
const LEAST_DESKTOP_HEIGHT: f32 = 480.0;

/// The kinds of window that screens are laid out for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Desktop,
    /// A phone on its side: about as wide a stage as the desktop's, but lower.
    Sideways,
    /// A phone held upright: one column.
    Upright,
}

impl Format {
    pub fn of(window: Vec2) -> Self {
        if window.y > window.x {
            Self::Upright
        } else if window.y < LEAST_DESKTOP_HEIGHT {
            Self::Sideways
        } else {
            Self::Desktop
        }
    }

    /// The size, in stage units, that always fits the window.
    pub fn stage(self) -> Vec2 {
        match self {
            Self::Desktop => STAGE,
            Self::Sideways => vec2(1260.0, 560.0),
            Self::Upright => vec2(580.0, 900.0),
        }
    }
}
