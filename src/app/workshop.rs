//! What the tuning panel has set that is not one game's own: the pace, the overlays and walking.

use carom_core::{TICK, grid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Shapes,
    Path,
    Fan,
    Target,
    Cells,
}

impl Overlay {
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Shapes => ("Collision shapes", "The outlines that the ball is swept against, at the last tick."),
            Self::Path => ("Coming path", "Where the ball goes if no paddle moves. A ring marks each contact."),
            Self::Fan => ("Fan of angles", "The way that the ball would leave each part of the paddle."),
            Self::Target => ("Computer's target", "Where the computer is heading, and the time to its next decision."),
            Self::Cells => ("Held cells", "A walker holds one cell at rest, and two during a step."),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Overlays([bool; 5]);

impl Overlays {
    pub fn shows(self, overlay: Overlay) -> bool {
        self.0[overlay as usize]
    }

    pub fn toggle(&mut self, overlay: Overlay) {
        self.0[overlay as usize] ^= true;
    }
}

/// How fast a game's time goes.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// The speed is 2 to this power.
    pub doublings: i32,
    pub frozen: bool,
    /// One tick is to be played, though it is frozen.
    pub stepping: bool,
}

impl Pace {
    pub const SLOWEST: i32 = -3;

    pub fn step(&mut self) {
        (self.frozen, self.stepping) = (true, true);
    }

    /// The next speed down. After the slowest comes `fastest`.
    pub fn cycle(&mut self, fastest: i32) {
        self.doublings = if self.doublings > Self::SLOWEST { self.doublings - 1 } else { fastest };
    }

    pub fn is_usual(self) -> bool {
        self.doublings == 0 && !self.frozen
    }

    /// The game's time in a frame of this length.
    pub fn scale(self, seconds: f64) -> f64 {
        if self.frozen { TICK * f64::from(self.stepping) } else { seconds * 2_f64.powi(self.doublings) }
    }

    pub fn speed(self) -> String {
        format!("{}{}×", if self.doublings < 0 { "1/" } else { "" }, 1 << self.doublings.abs())
    }
}

#[derive(Default)]
pub struct Workshop {
    /// The panel is beside the game, unless a menu is over that.
    pub open: bool,
    pub pace: Pace,
    pub overlays: Overlays,
    /// Sokoban and the town walk by these until Carom ends.
    pub grid: grid::Rules,
}
