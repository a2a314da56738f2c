//! Gamepads, in Carom's own terms.

use super::held::Held;
use carom_core::grid::{self, Direction};
use eframe::egui::Vec2;

/// Sticks rest a little off centre.
const DEAD_ZONE: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    /// The bottom face button.
    Main,
    /// The right face button.
    Back,
    Start,
    /// The left face button.
    Third,
    /// The top face button.
    Fourth,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
}

impl Button {
    /// In the order of [`Direction`].
    const DIRECTIONS: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn direction(self) -> Option<Direction> {
        Self::DIRECTIONS.iter().position(|&button| button == self).map(|turns| Direction::Up.turned(turns))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadChange {
    Connected,
    Disconnected,
    Button(Button, bool),
    /// The left stick, from −1 to 1, positive to the right.
    StickX(f32),
    /// The left stick, from −1 to 1, positive up.
    StickY(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadEvent {
    pub id: usize,
    pub change: PadChange,
}

#[derive(Debug, Default)]
pub struct Pad {
    pub(super) id: usize,
    pub(super) buttons: Held<Button>,
    pub(super) stick: Vec2,
    /// The direction pad works the tuning panel, and not the game.
    pub(super) lent: bool,
    pub(super) rules: grid::Rules,
}

impl Pad {
    /// The stick and the direction pad together, each axis from −1 to 1, with y up.
    pub fn axes(&self) -> Vec2 {
        let axis = |stick: f32, less, more| {
            let analogue = ((stick.abs() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).max(0.0).copysign(stick);
            let held = |button| f32::from(!self.lent && self.buttons.contains(button));
            (analogue + held(more) - held(less)).clamp(-1.0, 1.0)
        };
        Vec2::new(axis(self.stick.x, Button::Left, Button::Right), axis(self.stick.y, Button::Down, Button::Up))
    }

    /// The one direction that is held, on the direction pad or else the stick.
    pub fn direction(&self) -> Option<Button> {
        let leaning = self.rules.stick_direction(carom_core::dvec2(self.stick.x.into(), self.stick.y.into()));
        self.buttons
            .newest_first()
            .find(|button| !self.lent && button.direction().is_some())
            .or(leaning.map(|way| Button::DIRECTIONS[way as usize]))
    }
}
