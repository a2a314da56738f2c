use crate::{Court, Rules, Side};
use carom_core::ball::Ball;
use carom_core::{Rng, Stream, ticks};
use serde::{Deserialize, Serialize};

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The ball rests at the centre.
    Serving {
        /// Who will receive it.
        toward: Side,
        /// Ticks until it leaves.
        wait: u32,
    },
    /// The ball is in play.
    Rally,
    /// This side has won.
    Won(Side),
}

/// Everything in a match that changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// What the match is waiting for.
    pub phase: Phase,
    /// The ball.
    pub ball: Ball,
    /// The height of each paddle's centre.
    pub paddles: [f64; 2],
    /// Each side's points.
    pub score: [u32; 2],
    /// Who hit last in this point. That paddle cannot hit again until the other has.
    pub last_hit: Option<Side>,
    /// Hits in this point.
    pub rally: u32,
    /// The most hits in any point.
    pub longest_rally: u32,
    /// Ticks since the ball last sped up in flight.
    pub coasted: u32,
    /// Decides the serves.
    pub rng: Rng,
}

impl State {
    pub(crate) fn new(rules: &Rules, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::Play);
        Self {
            phase: Phase::Serving { toward: rules.first_receiver(&mut rng), wait: ticks(rules.serve_pause) },
            ball: Ball::default(),
            paddles: [0.0; 2],
            score: [0; 2],
            last_hit: None,
            rally: 0,
            longest_rally: 0,
            coasted: 0,
            rng,
        }
    }

    /// Whether play could have led here. The margins are for rounding.
    pub fn is_possible(&self, rules: &Rules, court: &Court) -> bool {
        let position = self.ball.position.abs();
        position.x <= court.goal + rules.ball_size + rules.paddle_width
            && position.y <= court.open.y * 1.001
            && self.ball.velocity.abs().cmple(carom_core::DVec2::splat(rules.top_speed * 1.5)).all()
            && self.paddles.iter().all(|y| y.abs() <= court.paddle_reach)
            && self.score.iter().all(|&points| points < 1_000_000)
            && self.coasted < 1_000_000
    }
}
