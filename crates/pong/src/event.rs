use crate::Side;
use carom_core::DVec2;
use serde::Serialize;

/// What happened in a tick. Positions are centres at that moment; a velocity is the one just after.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// The ball left the centre.
    Serve {
        /// Who receives it.
        toward: Side,
        /// The ball's centre.
        ball: DVec2,
        /// The ball's velocity.
        velocity: DVec2,
    },
    /// The paddle of `side` struck the ball, for hit number `rally` of this point.
    Hit {
        /// Whose it was.
        side: Side,
        /// The ball's centre.
        ball: DVec2,
        /// The ball's velocity.
        velocity: DVec2,
        /// The paddle's centre.
        paddle: DVec2,
        /// Hits in this point, with this one.
        rally: u32,
    },
    /// The ball rebounded from the top or the bottom.
    Wall {
        /// The ball's centre.
        ball: DVec2,
        /// The ball's velocity.
        velocity: DVec2,
    },
    /// `side` scored.
    Point {
        /// Whose it was.
        side: Side,
        /// The ball's centre.
        ball: DVec2,
        /// The ball's velocity.
        velocity: DVec2,
        /// The left's points and the right's.
        score: [u32; 2],
    },
    /// `side` won the match.
    Win {
        /// Whose it was.
        side: Side,
        /// The left's points and the right's.
        score: [u32; 2],
    },
}
