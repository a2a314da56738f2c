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
    pub fn axis(share: f64) -> Self {
        Self::Axis((share.clamp(-1.0, 1.0) * f64::from(i8::MAX)).round() as i8)
    }

    /// Moves to `place` in a field that reaches `half_field` from its centre.
    pub fn to(place: f64, half_field: f64) -> Self {
        Self::To(((place / half_field).clamp(-1.0, 1.0) * f64::from(i16::MAX)).round() as i16)
    }

    /// How far a paddle at `place` wants to go in this tick, where `stride` is a tick at top speed.
    /// A pointer's wish may be longer than that.
    #[inline]
    pub fn wish(self, place: f64, stride: f64, half_field: f64) -> f64 {
        match self {
            Self::Axis(share) => f64::from(share.max(-i8::MAX)) * (stride / f64::from(i8::MAX)),
            Self::To(target) => f64::from(target) * (half_field / f64::from(i16::MAX)) - place,
        }
    }
}
