use crate::{Bonus, Cell, Effect, Field, Level, Rules};
use carom_core::ball::Ball;
use carom_core::rules::Choice;
use carom_core::{DVec2, Rng};
use serde::{Deserialize, Serialize};

/// More balls, bonuses or shots than this are not made.
pub(crate) const MOST_THINGS: usize = 512;

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// There are bricks and lives left.
    Playing,
    /// The level is done, and the game waits for another.
    Cleared,
    /// The last life is lost.
    Over,
}

/// A ball in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flyer {
    /// Its place and velocity. While it rides, the velocity is the one that it will leave with.
    pub ball: Ball,
    /// Its offset along the paddle, from −1 to 1, while it rides it.
    pub perch: Option<f64>,
    /// The paddle has hit it, and cannot again until it falls.
    pub spent: bool,
    /// The tick at which it last touched the paddle or a breakable brick.
    pub touched: u64,
}

/// A falling bonus.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drop {
    /// What it is.
    pub bonus: Bonus,
    /// Its centre.
    pub position: DVec2,
}

/// Everything in a game that changes. Times are the ticks at which things fall due.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// Where the game has got to.
    pub phase: Phase,
    /// The level, with the bricks that are left.
    pub level: Level,
    /// Ticks played in this level.
    pub tick: u64,
    /// The score of the whole game.
    pub score: u64,
    /// Lives left, with the one being played.
    pub lives: u32,
    /// The x of the paddle's centre.
    pub paddle: f64,
    /// The paddle's width.
    pub paddle_width: f64,
    /// When a ghost paddle vanishes, unless it moves.
    pub vanishes: u64,
    /// The balls.
    pub balls: Vec<Flyer>,
    /// The falling bonuses.
    pub drops: Vec<Drop>,
    /// The gun's shots.
    pub shots: Vec<DVec2>,
    /// When the gun may fire again.
    pub reloaded: u64,
    /// When each [`Effect`] ends; 0 for one that is off.
    pub effects: [u64; Effect::ALL.len()],
    /// When each broken bomb goes off.
    pub fuses: Vec<(u64, Cell)>,
    /// When each damaged mending brick regains a hit.
    pub mends: Vec<(u64, Cell)>,
    /// Ticks that the last few bricks have stood with a ball in flight.
    pub stood: u32,
    /// Decides random bonuses and rebounds.
    pub rng: Rng,
}

impl State {
    /// Whether a timed bonus is on.
    #[inline]
    pub fn has(&self, effect: Effect) -> bool {
        self.effects[effect as usize] != 0
    }

    /// The ticks left of a timed bonus.
    pub fn ticks_left(&self, effect: Effect) -> u64 {
        self.effects[effect as usize].saturating_sub(self.tick)
    }

    /// Whether the paddle is there. A ghost paddle at rest is not.
    #[inline]
    pub fn has_paddle(&self) -> bool {
        !self.has(Effect::Ghost) || self.tick < self.vanishes
    }

    /// Whether play could have led here. The margins are for rounding.
    pub(crate) fn is_possible(&self, rules: &Rules, field: &Field) -> bool {
        let inside = |point: DVec2| point.abs().cmple(field.half * 1.001).all();
        let is_ball = |flyer: &Flyer| {
            inside(flyer.ball.position)
                && (0.09..4.1).contains(&(flyer.ball.velocity.length() / rules.ball_speed))
                && flyer.perch.is_none_or(|offset| offset.abs() <= 1.0)
        };
        let counts = [self.balls.len(), self.drops.len(), self.shots.len(), self.mends.len(), self.fuses.len() / 8];
        let times = self.effects.iter().copied().chain(self.balls.iter().map(|flyer| flyer.touched));
        counts.iter().all(|&count| count <= MOST_THINGS)
            && times.chain([self.tick, self.score]).all(|number| number < 1 << 60)
            && self.balls.iter().all(is_ball)
            && (!self.balls.is_empty() || self.phase != Phase::Playing)
            && self.drops.iter().map(|drop| drop.position).chain(self.shots.iter().copied()).all(inside)
            && self.paddle_width > 0.0
            && self.paddle.abs() + self.paddle_width / 2.0 <= field.half.x * 1.001
    }
}
