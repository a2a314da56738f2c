use crate::{Bonus, Brick, Cell};
use carom_core::DVec2;
use serde::Serialize;

/// What happened in a tick. Positions are centres at that moment; a velocity is the one just after.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the fields are described together")]
pub enum Event {
    /// A ball left the paddle that it was riding.
    Launch { ball: DVec2, velocity: DVec2, paddle: DVec2 },
    /// The paddle struck a ball.
    Hit { ball: DVec2, velocity: DVec2, paddle: DVec2, paddle_width: f64 },
    /// A ball rebounded from a side, the top or the floor.
    Wall { ball: DVec2, velocity: DVec2 },
    /// Something struck a brick, which was `brick` until then. A hit that scores nothing did nothing.
    Brick {
        cell: Cell,
        brick: Brick,
        broken: bool,
        points: u32,
        #[serde(flatten)]
        by: Cause,
    },
    /// A cell exploded.
    Blast { cell: Cell },
    /// A brick sprouted in a cell, or mended.
    Grow { cell: Cell },
    /// The paddle caught a bonus.
    Bonus { bonus: Bonus, at: DVec2 },
    /// The gun fired.
    Shot { at: DVec2 },
    /// A ball that was getting nowhere went back to the paddle.
    Return { ball: DVec2 },
    /// A ball left by the bottom. If it was the `last`, that cost a life.
    Lost { ball: DVec2, last: bool },
    /// Nothing breakable is left.
    Cleared { score: u64 },
    /// No life is left.
    Over { score: u64 },
}

/// What struck a brick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "by", rename_all = "lowercase")]
pub enum Cause {
    /// A ball.
    Ball {
        /// Where it was.
        ball: DVec2,
        /// How it left.
        velocity: DVec2,
    },
    /// A shot from the gun.
    Shot,
    /// An explosion next to it.
    Blast,
    /// The lightning that clears the last bricks.
    Help,
}
