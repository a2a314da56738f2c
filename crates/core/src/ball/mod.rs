//! Swept ball physics: when a ball first touches something, and how it leaves.
//!
//! Time within a tick runs from 0 to 1. A game finds the earliest contact, moves the ball there,
//! rebounds it and repeats with the time that is left, so no speed can carry a ball through a thing.

mod paddle;
mod rebound;
mod sweep;

pub use paddle::Paddle;
pub use rebound::{fold, keep_share, reflect};
pub use sweep::{Contact, reach, sweep};

use crate::TICK;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Where a ball is and where it is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    /// Its centre.
    pub position: DVec2,
    /// In units a second.
    pub velocity: DVec2,
}

impl Ball {
    /// Its travel in a whole tick.
    #[inline]
    pub fn motion(&self) -> DVec2 {
        self.velocity * TICK
    }
}

/// A ball's outline: a square with rounded corners, so that one sweep serves circles and squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// Half the length of the straight part of a side.
    flat: f64,
    radius: f64,
}

impl Outline {
    /// A circle this far across.
    pub fn circle(size: f64) -> Self {
        Self { flat: 0.0, radius: size / 2.0 }
    }

    /// An upright square this far across.
    pub fn square(size: f64) -> Self {
        Self { flat: size / 2.0, radius: 0.0 }
    }

    /// From the centre to the side.
    #[inline]
    pub fn half(self) -> f64 {
        self.flat + self.radius
    }

    /// The distance between a ball at `position` and `block`; negative where they overlap.
    pub fn gap(self, position: DVec2, block: Block) -> f64 {
        let beyond = (position - block.centre).abs() - block.half - self.flat;
        beyond.max(DVec2::ZERO).length() + beyond.max_element().min(0.0) - self.radius
    }
}

/// An upright rectangle: a paddle or a brick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    /// Its centre.
    pub centre: DVec2,
    /// Half its width and height.
    pub half: DVec2,
}

impl Block {
    /// The unit vector from its nearest point to a `position` outside it.
    pub fn normal_toward(self, position: DVec2) -> DVec2 {
        (position - position.clamp(self.centre - self.half, self.centre + self.half)).normalize_or_zero()
    }
}

/// Of the things that a ball may meet, the one that it meets first.
///
/// ```
/// let mut first = carom_core::ball::Earliest(None);
/// first.consider(Some(0.8), "wall");
/// first.consider(None, "paddle");
/// first.consider(Some(0.3), "brick");
/// assert_eq!(first.0, Some((0.3, "brick")));
/// ```
pub struct Earliest<T>(pub Option<(f64, T)>);

impl<T> Earliest<T> {
    /// Keeps `thing` if the ball meets it, and sooner than anything so far.
    #[inline(always)]
    pub fn consider(&mut self, time: Option<f64>, thing: T) {
        if let Some(time) = time
            && self.0.as_ref().is_none_or(|(earliest, _)| time < *earliest)
        {
            self.0 = Some((time, thing));
        }
    }
}

/// One of the field's two directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// To the right.
    X,
    /// Up.
    Y,
}

impl Axis {
    /// The indices, in a vector, of this axis and of the other one.
    #[inline]
    fn indices(self) -> (usize, usize) {
        match self {
            Self::X => (0, 1),
            Self::Y => (1, 0),
        }
    }
}
