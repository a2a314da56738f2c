use crate::{Bonus, Brick, Cell};
use carom_core::DVec2;
use serde::Serialize;

/// What happened in a tick. Positions are centres at that moment; a velocity is the one just after.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// A ball left the paddle that it was riding.
    Launch {
        /// The ball's centre.
        ball: DVec2,
        /// The ball's velocity.
        velocity: DVec2,
        /// The paddle's centre.
        paddle: DVec2,
    },
    /// The paddle struck a ball.
    Hit {
        /// The ball's centre.
        ball: DVec2,
        /// The ball's velocity.
        velocity: DVec2,
        /// The paddle's centre.
        paddle: DVec2,
        /// How wide the paddle was.
        paddle_width: f64,
    },
    /// A ball rebounded from a side, the top or the floor.
    Wall {
        /// The ball's centre.
        ball: DVec2,
        /// The ball's velocity.
        velocity: DVec2,
    },
    /// Something struck a brick, which was `brick` until then. A hit that scores nothing did nothing.
    Brick {
        /// Which cell.
        cell: Cell,
        /// What was there.
        brick: Brick,
        /// Whether it is gone.
        broken: bool,
        /// What the hit scored.
        points: u32,
        /// What struck it.
        #[serde(flatten)]
        by: Cause,
    },
    /// A cell exploded.
    Blast {
        /// Which cell.
        cell: Cell,
    },
    /// A brick sprouted in a cell, or mended.
    Grow {
        /// Which cell.
        cell: Cell,
    },
    /// The paddle caught a bonus.
    Bonus {
        /// Which bonus.
        bonus: Bonus,
        /// Where it was.
        at: DVec2,
    },
    /// The gun fired.
    Shot {
        /// Where it was.
        at: DVec2,
    },
    /// A ball that was getting nowhere went back to the paddle.
    Return {
        /// The ball's centre.
        ball: DVec2,
    },
    /// A ball left by the bottom. If it was the `last`, that cost a life.
    Lost {
        /// The ball's centre.
        ball: DVec2,
        /// Whether it was the only one in play.
        last: bool,
    },
    /// Nothing breakable is left.
    Cleared {
        /// The score by then.
        score: u64,
    },
    /// No life is left.
    Over {
        /// The score by then.
        score: u64,
    },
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
