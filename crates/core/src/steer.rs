use crate::TICK;
use serde::{Deserialize, Serialize};

/// One player's wish for a paddle during one tick. Positive is up or right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Steer {
    /// Keys or a stick: a share of top speed, in 127ths.
    Axis(i8),
    /// A pointer: a place between the field's centre and its edge, in 32,767ths.
    To(i16),
}

impl Default for Steer {
    fn default() -> Self {
        Self::Axis(0)
    }
}

impl Steer {
    /// Moves at a share of top speed, from −1 to 1.
    #[inline]
    pub fn axis(share: f64) -> Self {
        Self::Axis((share.clamp(-1.0, 1.0) * f64::from(i8::MAX) + 0.5_f64.copysign(share)) as i8)
    }

    /// Moves to `place` in a field that reaches `half_field` from its centre.
    pub fn to(place: f64, half_field: f64) -> Self {
        Self::To(((place / half_field).clamp(-1.0, 1.0) * f64::from(i16::MAX)).round() as i16)
    }
}

/// How a paddle answers a [`Steer`].
///
/// ```
/// use carom_core::{Steer, Steering};
///
/// let steering = Steering::new(120.0, f64::INFINITY, 10.0);
/// assert_eq!(steering.moved(0.0, Steer::axis(1.0), 8.0), 1.0);
/// assert_eq!(steering.moved(0.0, Steer::to(-10.0, 10.0), 8.0), -8.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Steering {
    /// How far the paddle goes in a tick at top speed.
    pub stride: f64,
    /// The most that it follows a pointer in a tick.
    pointer_stride: f64,
    /// What one step of each kind of input is worth.
    per_axis_step: f64,
    per_pointer_step: f64,
}

impl Steering {
    /// For these speeds, in a field that reaches `half_field` from its centre. The speed at which a
    /// pointer is followed may be infinite.
    pub fn new(speed: f64, pointer_speed: f64, half_field: f64) -> Self {
        Self {
            stride: speed * TICK,
            pointer_stride: pointer_speed * TICK,
            per_axis_step: speed * TICK / f64::from(i8::MAX),
            per_pointer_step: half_field / f64::from(i16::MAX),
        }
    }

    /// Where a paddle at `place` is after one tick, if its centre has to stay within `±reach`.
    #[inline(always)]
    pub fn moved(&self, place: f64, steer: Steer, reach: f64) -> f64 {
        let place = match steer {
            Steer::Axis(share) => place + f64::from(share.max(-i8::MAX)) * self.per_axis_step,
            Steer::To(target) => {
                let target = f64::from(target) * self.per_pointer_step;
                target.clamp(place - self.pointer_stride, place + self.pointer_stride)
            }
        };
        if place.abs() > reach {
            // As a branch that is rarely taken, the limit does not delay the next tick.
            std::hint::cold_path();
            return reach.copysign(place);
        }
        place
    }
}
