use crate::{Pong, Rules, Side};
use carom_core::ball::fold;
use carom_core::{Rng, Steer, Stream, ticks};

carom_core::choice! {
    /// How well a [`Computer`] plays.
    pub enum Level {
        /// Chases the ball late and loosely.
        Easy = "easy",
        /// Chases the ball.
        Normal = "normal",
        /// Chases the ball promptly and closely.
        Hard = "hard",
        /// Foresees where the ball will arrive, and aims it away from its opponent.
        Expert = "expert",
    }
}

impl Level {
    /// The seconds between decisions, and the largest error in half paddles.
    #[inline]
    fn skill(self, rules: &Rules) -> (f64, f64) {
        match self {
            Self::Easy => (rules.easy_reaction, rules.easy_error),
            Self::Normal => (rules.normal_reaction, rules.normal_error),
            Self::Hard => (rules.hard_reaction, rules.hard_error),
            Self::Expert => (rules.expert_reaction, rules.expert_error),
        }
    }
}

/// A player that gives the same input as a person does, and can be beaten: it looks at the ball
/// only now and then, misjudges it, and drives at that stale target until it looks again.
///
/// ```
/// use carom_core::{Game, Steer};
/// use carom_pong::{Computer, Level, Pong, Rules, Side};
///
/// let mut pong = Pong::new(Rules::default(), 7).unwrap();
/// let mut computer = Computer::new(Level::Hard, Side::Right, 7);
/// while pong.winner().is_none() {
///     // The left player hides in a corner.
///     pong.step([Steer::axis(1.0), computer.steer(&pong)], &mut |_| {});
/// }
/// assert_eq!(pong.winner(), Some(Side::Right));
/// ```
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    side: Side,
    rng: Rng,
    target: f64,
    /// Ticks until the next decision.
    wait: u32,
    /// The value of `wait` at which the paddle has reached its target.
    arrival: u32,
    direction: i8,
    /// The expert's error on this approach, and the rally and score that tell the approach.
    misjudged: Option<(f64, (u32, [u32; 2]))>,
}

impl Computer {
    /// A player for one side of one match.
    pub fn new(level: Level, side: Side, seed: u64) -> Self {
        let rng = Rng::new(seed, Stream::Computer(side as u8));
        Self { level, side, rng, target: 0.0, wait: 0, arrival: 0, direction: 0, misjudged: None }
    }

    /// The height that it is driving toward.
    pub fn target(&self) -> f64 {
        self.target
    }

    /// The ticks until its next decision, and the ticks between two.
    pub fn next_decision(&self, pong: &Pong) -> (u32, u32) {
        (self.wait, ticks(self.level.skill(pong.rules()).0))
    }

    /// Its input for the coming tick. Call this once a tick.
    #[inline(always)]
    pub fn steer(&mut self, pong: &Pong) -> Steer {
        if self.wait == 0 {
            self.decide(pong);
        }
        self.wait -= 1;
        Steer::Axis(std::hint::select_unpredictable(self.wait >= self.arrival, self.direction, 0))
    }

    /// Picks a target and works out the ticks of travel to it, so that the other ticks cost nothing.
    fn decide(&mut self, pong: &Pong) {
        let (rules, court, state) = (pong.rules(), pong.court(), pong.state());
        let (reaction, error) = self.level.skill(rules);
        let half_paddle = court.paddle_half.y;
        self.target = if state.ball.velocity.x * self.side.sign() <= 0.0 {
            0.0
        } else if self.level == Level::Expert {
            self.aim(pong, error)
        } else {
            state.ball.position.y + self.rng.within(error) * half_paddle
        };

        let distance = self.target - state.paddles[self.side as usize];
        let strides = (distance.abs() - rules.computer_slack * half_paddle) / court.steering.stride;
        self.wait = ticks(reaction);
        // Rounding the rest down rounds the travel up, and is much cheaper than `ceil`.
        self.arrival = (f64::from(self.wait) - strides) as u32;
        self.direction = if distance < 0.0 { -i8::MAX } else { i8::MAX };
    }

    fn aim(&mut self, pong: &Pong, error: f64) -> f64 {
        let (court, state) = (pong.court(), pong.state());
        // An error drawn at each decision would average out, and the expert would never miss.
        let approach = (state.rally, state.score);
        let error = match self.misjudged {
            Some((error, drawn_for)) if drawn_for == approach => error,
            _ => self.misjudged.insert((self.rng.within(error), approach)).0,
        };
        let ball = state.ball;
        let run = (court.open.x - ball.position.x * self.side.sign()).max(0.0);
        let arrival = fold(ball.position.y + run * ball.velocity.y / ball.velocity.x.abs(), court.open.y);
        let opponent = state.paddles[self.side.other() as usize];
        let offset = pong.rules().expert_offset.copysign(arrival - opponent);
        arrival + (error - offset) * court.paddle_half.y
    }
}
