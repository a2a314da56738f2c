use crate::field::Clearing;
use crate::state::MOST_THINGS;
use crate::{Effect, Event, Field, Flyer, Level, Phase, Rules, State};
use carom_core::ball::{Axis, Ball, Block, Paddle, keep_share};
use carom_core::rules::Tunable;
use carom_core::{DVec2, Game, Problem, Rng, Steer, Stream, dvec2, ticks};
use serde::{Deserialize, Serialize};

/// A game of Brick Breaker. It plays one level, and takes the next as a [`Command`].
///
/// ```
/// use carom_bricks::{Bricks, Input, LevelSet, Rules};
/// use carom_core::Game;
///
/// let level = LevelSet::campaign().level(1).unwrap().clone();
/// let mut game = Bricks::new(Rules::default(), level, 7).unwrap();
/// game.step(Input { launch: true, ..Input::default() }, &mut |_| {});
/// let velocity = game.state().balls[0].ball.velocity;
/// assert!(velocity.y > 0.0 && (velocity.length() - game.ball_speed()).abs() < 1e-9);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Snapshot")]
pub struct Bricks {
    pub(crate) rules: Rules,
    pub(crate) state: State,
    #[serde(skip)]
    pub(crate) field: Field,
    /// Nothing falls due before this tick, so the ticks until then need look at no timer.
    #[serde(skip)]
    pub(crate) alarm: u64,
    /// The open space around the ball that was swept last. A new brick makes it void.
    #[serde(skip)]
    pub(crate) clearing: Clearing,
}

impl PartialEq for Bricks {
    fn eq(&self, other: &Self) -> bool {
        self.rules == other.rules && self.state == other.state
    }
}

/// What the player does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// Where the paddle should go.
    pub steer: Steer,
    /// Launches any ball that is riding the paddle.
    pub launch: bool,
}

/// A change to a game from outside play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Goes on to a level, with the score and lives so far.
    Load(Box<Level>),
    /// Starts again on a level, with this seed.
    NewGame(Box<Level>, u64),
    /// Plays on under other rules. Rules that are not valid change nothing.
    SetRules(Box<Rules>),
}

#[derive(Deserialize)]
struct Snapshot {
    rules: Rules,
    state: State,
}

impl TryFrom<Snapshot> for Bricks {
    type Error = Problem;

    fn try_from(snapshot: Snapshot) -> Result<Self, Problem> {
        Self::resume(snapshot.rules, snapshot.state)
    }
}

impl Bricks {
    /// A game with the ball on the paddle.
    ///
    /// # Errors
    /// If the rules are not valid.
    pub fn new(rules: Rules, level: Level, seed: u64) -> Result<Self, Problem> {
        rules.validate()?;
        Ok(Self::start(rules, level, seed))
    }

    fn start(rules: Rules, level: Level, seed: u64) -> Self {
        // Room for everything is made now, so that no tick allocates.
        let state = State {
            phase: Phase::Playing,
            level,
            tick: 0,
            score: 0,
            lives: rules.lives,
            paddle: 0.0,
            paddle_width: rules.paddle_width,
            vanishes: 0,
            balls: Vec::with_capacity(MOST_THINGS),
            drops: Vec::with_capacity(MOST_THINGS),
            shots: Vec::with_capacity(MOST_THINGS),
            reloaded: 0,
            effects: [0; _],
            fuses: Vec::with_capacity(MOST_THINGS),
            mends: Vec::with_capacity(MOST_THINGS),
            stood: 0,
            rng: Rng::new(seed, Stream::Play),
        };
        let mut game = Self { field: Field::new(&rules), rules, state, alarm: 0, clearing: Clearing::default() };
        game.begin_life();
        game
    }

    /// A game that goes on from `state`.
    ///
    /// # Errors
    /// If the rules are not valid, or the state does not fit them.
    pub fn resume(rules: Rules, state: State) -> Result<Self, Problem> {
        rules.validate()?;
        let field = Field::new(&rules);
        if !state.is_possible(&rules, &field) {
            return Err(Problem::error("a ball, the paddle or a bonus is beyond what the rules allow"));
        }
        Ok(Self { rules, state, field, alarm: 0, clearing: Clearing::default() })
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The measurements that follow from the rules.
    #[inline]
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The bricks, balls, paddle and score.
    #[inline]
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Where the paddle is.
    #[inline]
    pub fn paddle(&self) -> Block {
        let half = dvec2(self.state.paddle_width, self.rules.paddle_height) / 2.0;
        Block { centre: dvec2(self.state.paddle, self.field.paddle_y), half }
    }

    /// The speed of every ball.
    #[inline]
    pub fn ball_speed(&self) -> f64 {
        let factor = |effect, factor| if self.state.has(effect) { factor } else { 1.0 };
        self.rules.ball_speed
            * factor(Effect::Fast, self.rules.fast_factor)
            * factor(Effect::Slow, self.rules.slow_factor)
    }

    /// The velocity of a ball that leaves the paddle at `offset`, from −1 to 1.
    pub fn rebound_velocity(&self, offset: f64) -> DVec2 {
        self.lawful(dvec2(offset * self.rules.rebound_slope, 1.0))
    }

    /// The velocity along `direction`, made steep enough.
    #[inline]
    pub(crate) fn lawful(&self, direction: DVec2) -> DVec2 {
        keep_share(direction.normalize() * self.ball_speed(), Axis::Y, self.rules.min_y_share)
    }

    /// The paddle in a tick in which it has come from `from`.
    #[inline]
    pub(crate) fn moving_paddle(&self, from: f64) -> Paddle {
        let block = Block { centre: dvec2(from, self.field.paddle_y), ..self.paddle() };
        Paddle { block, axis: Axis::X, travel: self.state.paddle - from, walls: self.field.half.x }
    }

    pub(crate) fn perch_position(&self, offset: f64) -> DVec2 {
        let x = self.state.paddle + offset * self.state.paddle_width / 2.0;
        dvec2(x.clamp(-self.field.room.x, self.field.room.x), self.field.paddle_y + self.rules.ride_height)
    }

    /// A ball on the middle of the paddle, ready to launch.
    pub(crate) fn fresh_ball(&self) -> Flyer {
        let ball =
            Ball { position: self.perch_position(0.0), velocity: self.lawful(dvec2(self.rules.launch_slope, 1.0)) };
        Flyer { ball, perch: Some(0.0), spent: true, touched: self.state.tick }
    }

    pub(crate) fn begin_life(&mut self) {
        self.state.effects = [0; _];
        self.state.balls.clear();
        self.state.drops.clear();
        self.state.shots.clear();
        self.resize_paddle(self.rules.paddle_width);
        let ball = self.fresh_ball();
        self.state.balls.push(ball);
    }

    pub(crate) fn resize_paddle(&mut self, width: f64) {
        self.state.paddle_width = width.min(self.rules.field_width);
        let reach = self.field.half.x - self.state.paddle_width / 2.0;
        self.state.paddle = self.state.paddle.clamp(-reach, reach);
        self.settle_balls(self.state.paddle);
    }

    /// Gives each ball its proper speed, and moves it clear of the paddle, which is at `paddle`.
    pub(crate) fn settle_balls(&mut self, paddle: f64) {
        let paddle = self.moving_paddle(paddle);
        for index in 0..self.state.balls.len() {
            let Flyer { mut ball, perch, .. } = self.state.balls[index];
            let velocity = self.lawful(ball.velocity);
            // Rounding must not change a velocity that is already right.
            if velocity.distance(ball.velocity) > 1e-9 * self.rules.ball_speed {
                ball.velocity = velocity;
            }
            match perch {
                Some(offset) => ball.position = self.perch_position(offset),
                None if self.state.has_paddle() => paddle.move_clear(self.field.outline, &mut ball, 0.0),
                None => {}
            }
            self.state.balls[index].ball = ball;
        }
    }

    #[inline(always)]
    fn move_paddle(&mut self, steer: Steer) {
        let before = self.state.paddle;
        if !self.state.has(Effect::Frozen) {
            self.state.paddle =
                self.field.steering.moved(before, steer, self.field.half.x - self.state.paddle_width / 2.0);
        }
        if self.state.has(Effect::Ghost) && self.state.paddle != before {
            self.state.vanishes = self.state.tick + u64::from(ticks(self.rules.ghost_after));
            self.settle_balls(before);
        }
    }

    fn ride(&mut self, index: usize, offset: f64, launch: bool, emit: &mut impl FnMut(Event)) {
        let (position, paddle, tick) = (self.perch_position(offset), self.paddle().centre, self.state.tick);
        let flyer = &mut self.state.balls[index];
        (flyer.ball.position, flyer.touched) = (position, tick);
        if launch {
            flyer.perch = None;
            emit(Event::Launch { ball: position, velocity: flyer.ball.velocity, paddle });
        }
    }

    fn load(&mut self, level: &Level) {
        let state = &mut self.state;
        (state.phase, state.tick, state.stood, state.reloaded) = (Phase::Playing, 0, 0, 0);
        state.level.clone_from(level);
        state.fuses.clear();
        state.mends.clear();
        self.begin_life();
    }

    fn set_rules(&mut self, rules: &Rules) {
        let width = self.state.paddle_width * (rules.paddle_width / self.rules.paddle_width);
        (self.rules, self.field) = (rules.clone(), Field::new(rules));
        let Self { state, field, .. } = self;
        for point in state.drops.iter_mut().map(|drop| &mut drop.position).chain(&mut state.shots) {
            *point = point.clamp(-field.half, field.half);
        }
        for Flyer { ball, perch, .. } in &mut state.balls {
            ball.position = ball.position.clamp(dvec2(-field.room.x, -field.half.y), field.room);
            // A ball that the bricks have moved onto has nowhere near to go, so it goes to the paddle.
            state.level.layout.each_in(&field.cells_along(ball.position, ball.position), |cell, _| {
                if field.outline.gap(ball.position, field.block(cell)) < -1e-9 * rules.ball_size {
                    (*perch, ball.velocity) = (Some(0.0), dvec2(rules.launch_slope, 1.0));
                }
            });
        }
        self.resize_paddle(width);
    }
}

impl Game for Bricks {
    const NAME: &'static str = "bricks";

    type Input = Input;
    type Command = Command;
    type Event = Event;

    #[inline(always)]
    fn step(&mut self, input: Input, emit: &mut impl FnMut(Event)) {
        let before = self.state.paddle;
        self.move_paddle(input.steer);
        if self.state.phase != Phase::Playing {
            return;
        }
        self.state.tick += 1;
        // Backward, so that a ball that is lost does not disturb those still to move.
        for index in (0..self.state.balls.len()).rev() {
            let Flyer { ball, perch, .. } = &mut self.state.balls[index];
            let next = ball.position + ball.motion();
            if let Some(offset) = *perch {
                self.ride(index, offset, input.launch, emit);
            } else if self.clearing.holds(ball.position) && self.clearing.holds(next) {
                // Nearly every tick is spent in the open, with nothing to sweep against.
                ball.position = next;
            } else {
                self.fly(index, before, emit);
            }
        }
        if !self.state.drops.is_empty() {
            self.move_drops(before, emit);
        }
        if !self.state.shots.is_empty() {
            self.move_shots(emit);
        }
        if self.state.tick >= self.alarm {
            self.ring_alarms(emit);
        }
        if self.state.level.layout.breakable() <= self.rules.help_bricks || self.state.balls.is_empty() {
            self.watch_ending(emit);
        }
    }

    fn apply(&mut self, command: &Command) {
        match command {
            Command::Load(_) if self.state.phase == Phase::Over => {}
            Command::Load(level) => self.load(level),
            Command::NewGame(level, seed) => *self = Self::start(self.rules.clone(), Level::clone(level), *seed),
            Command::SetRules(rules) if rules.validate().is_ok() => self.set_rules(rules),
            Command::SetRules(_) => {}
        }
        (self.alarm, self.clearing) = (0, Clearing::default());
    }
}
