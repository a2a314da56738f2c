use crate::Side;
use carom_core::DVec2;
use serde::Serialize;

/// What happened in a tick. Positions are centres at that moment; a velocity is the one just after.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are described together")]
pub enum Event {
    /// The ball left the centre.
    Serve { toward: Side, ball: DVec2, velocity: DVec2 },
    /// The paddle of `side` struck the ball, for hit number `rally` of this point.
    Hit { side: Side, ball: DVec2, velocity: DVec2, paddle: DVec2, rally: u32 },
    /// The ball rebounded from the top or the bottom.
    Wall { ball: DVec2, velocity: DVec2 },
    /// `side` scored.
    Point { side: Side, ball: DVec2, velocity: DVec2, score: [u32; 2] },
    /// `side` won the match.
    Win { side: Side, score: [u32; 2] },
}
