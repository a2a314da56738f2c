/// How often a game steps.
pub const TICKS_PER_SECOND: u32 = 120;

/// The length of a tick, in seconds.
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// A duration in ticks: the nearest number, and at least one.
#[inline]
pub fn ticks(seconds: f64) -> u32 {
    // `round` is a library call on most processors.
    ((seconds * f64::from(TICKS_PER_SECOND) + 0.5) as u32).max(1)
}

/// Turns frames of any length into whole ticks.
///
/// ```
/// let mut pacer = carom_core::Pacer::default();
/// assert_eq!(pacer.advance(1.0 / 60.0), 2);
/// // A short frame plays nothing, and is drawn between two ticks.
/// assert_eq!((pacer.advance(1.0 / 240.0), pacer.blend()), (0, 0.5));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pacer {
    /// The part of a tick that has passed and is not yet played.
    owed: f64,
}

impl Pacer {
    /// A longer frame is a stall: nobody could see it, so playing it would lose the ball.
    const STALL_SECONDS: f64 = 0.2;

    /// How much of a frame's time counts as play: all of it, or one tick after a stall.
    pub fn playable(seconds: f64) -> f64 {
        if seconds > Self::STALL_SECONDS { TICK } else { seconds.max(0.0) }
    }

    /// The number of ticks to play in a frame that comes `seconds` after the last.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        self.owed += Self::playable(seconds) * f64::from(TICKS_PER_SECOND);
        // Without the allowance, rounding would deal steady 60 Hz frames 1 and 3 ticks.
        let due = (self.owed + 1e-6).floor();
        self.owed -= due;
        due as u32
    }

    /// How far to draw between the state before the last tick and the one after it, from 0 to 1.
    pub fn blend(&self) -> f64 {
        self.owed.max(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_round_to_the_nearest_tick_and_never_to_none() {
        assert_eq!([1.0, 0.18, 0.1, 0.001, 0.0].map(ticks), [120, 22, 12, 1, 1]);
    }

    #[test]
    fn every_frame_rate_plays_the_same_ticks() {
        for rate in [20, 30, 60, 144, 240] {
            let mut pacer = Pacer::default();
            let played: u32 = (0..rate * 10).map(|_| pacer.advance(1.0 / f64::from(rate))).sum();
            assert_eq!(played, 1200, "{rate} Hz");
        }
    }

    #[test]
    fn a_stall_is_dropped() {
        let mut pacer = Pacer::default();
        assert_eq!([5.0, 1.0 / 60.0].map(|seconds| pacer.advance(seconds)), [1, 2]);
    }

    #[test]
    fn a_frame_between_ticks_blends_them() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.advance(TICK * 1.25), 1);
        assert!((pacer.blend() - 0.25).abs() < 1e-9);
    }
}
