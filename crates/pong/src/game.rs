use crate::{Court, Event, Phase, Rules, Side, State};
use carom_core::ball::Ball;
use carom_core::rules::Tunable;
use carom_core::{DVec2, Game, Problem, Steer, ticks};
use serde::{Deserialize, Serialize};

/// A match of Pong.
///
/// ```
/// use carom_core::{Game, Steer, ticks};
/// use carom_pong::{Event, Pong, Rules};
///
/// let mut pong = Pong::new(Rules::default(), 7).unwrap();
/// let mut events = Vec::new();
/// for _ in 0..ticks(pong.rules().serve_pause) {
///     pong.step([Steer::axis(1.0), Steer::default()], &mut |event| events.push(event));
/// }
/// assert!(matches!(events[..], [Event::Serve { .. }]));
/// assert_eq!(pong.state().paddles, [pong.court().paddle_reach, 0.0]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Snapshot")]
pub struct Pong {
    pub(crate) rules: Rules,
    pub(crate) state: State,
    #[serde(skip)]
    pub(crate) court: Court,
}

/// A change to a match from outside play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Starts again, with this seed.
    NewMatch(u64),
    /// Plays on under other rules. Rules that are not valid change nothing.
    SetRules(Box<Rules>),
}

#[derive(Deserialize)]
struct Snapshot {
    rules: Rules,
    state: State,
}

impl TryFrom<Snapshot> for Pong {
    type Error = Problem;

    fn try_from(snapshot: Snapshot) -> Result<Self, Problem> {
        Self::resume(snapshot.rules, snapshot.state)
    }
}

impl Pong {
    /// A match that is waiting for its first serve.
    ///
    /// # Errors
    /// If the rules are not valid.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, Problem> {
        let state = State::new(&rules, seed);
        Self::resume(rules, state)
    }

    /// A match that goes on from `state`.
    ///
    /// # Errors
    /// If the rules are not valid, or the state does not fit them.
    pub fn resume(rules: Rules, state: State) -> Result<Self, Problem> {
        rules.validate()?;
        let court = Court::new(&rules);
        if !state.is_possible(&rules, &court) {
            return Err(Problem::error("the ball, a paddle or the score is beyond what the rules allow"));
        }
        Ok(Self { rules, state, court })
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The measurements that follow from the rules.
    #[inline]
    pub fn court(&self) -> &Court {
        &self.court
    }

    /// The ball, the paddles and the score.
    #[inline]
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Who has won, once the match is over.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        match self.state.phase {
            Phase::Won(side) => Some(side),
            _ => None,
        }
    }

    #[inline]
    fn speed_up_in_flight(&mut self) {
        let Self { rules, state, .. } = self;
        if rules.flight_speed_factor > 1.0 {
            state.coasted += 1;
            if state.coasted >= rules.flight_speed_interval {
                state.coasted = 0;
                state.ball.velocity = rules.lawful(state.ball.velocity * rules.flight_speed_factor);
            }
        }
    }

    fn serve(&mut self, toward: Side, emit: &mut impl FnMut(Event)) {
        let state = &mut self.state;
        let velocity = self.rules.serve_velocity(toward, state.score == [0, 0], &mut state.rng);
        state.ball = Ball { position: DVec2::ZERO, velocity };
        (state.phase, state.last_hit, state.rally, state.coasted) = (Phase::Rally, None, 0, 0);
        emit(Event::Serve { toward, ball: state.ball.position, velocity });
    }

    pub(crate) fn score(&mut self, side: Side, emit: &mut impl FnMut(Event)) {
        let state = &mut self.state;
        state.score[side as usize] += 1;
        let Ball { position, velocity } = std::mem::take(&mut state.ball);
        emit(Event::Point { side, ball: position, velocity, score: state.score });
        state.phase = if state.score[side as usize] >= self.rules.match_points {
            emit(Event::Win { side, score: state.score });
            Phase::Won(side)
        } else {
            let toward = self.rules.receiver_after(side, &mut state.rng);
            Phase::Serving { toward, wait: ticks(self.rules.serve_pause) }
        };
    }

    fn set_rules(&mut self, rules: &Rules) {
        self.rules = rules.clone();
        self.court = Court::new(rules);
        let Self { state, court, .. } = self;
        state.ball.velocity = rules.lawful(state.ball.velocity);
        state.ball.position.x = state.ball.position.x.clamp(-court.goal, court.goal);
        for side in Side::BOTH {
            let y = &mut state.paddles[side as usize];
            *y = y.clamp(-court.paddle_reach, court.paddle_reach);
            court.moving_paddle(side, *y, *y).move_clear(court.outline, &mut state.ball, 0.0);
        }
    }
}

impl Game for Pong {
    const NAME: &'static str = "pong";

    type Input = [Steer; 2];
    type Command = Command;
    type Event = Event;

    #[inline(always)]
    fn step(&mut self, input: [Steer; 2], emit: &mut impl FnMut(Event)) {
        let before = self.state.paddles;
        let moved = |seat: usize| self.court.steering.moved(before[seat], input[seat], self.court.paddle_reach);
        self.state.paddles = [moved(0), moved(1)];
        match &mut self.state.phase {
            Phase::Rally => {
                let ball = &mut self.state.ball;
                let next = ball.position + ball.motion();
                // Nearly every tick is spent in the open, with nothing to sweep against.
                if ball.position.x.abs() < self.court.open.x && next.abs().cmplt(self.court.open).all() {
                    ball.position = next;
                } else {
                    self.fly(before[0], before[1], emit);
                }
                self.speed_up_in_flight();
            }
            Phase::Serving { wait: wait @ 2.., .. } => *wait -= 1,
            &mut Phase::Serving { toward, .. } => self.serve(toward, emit),
            Phase::Won(_) => {}
        }
    }

    fn apply(&mut self, command: &Command) {
        match command {
            Command::NewMatch(seed) => self.state = State::new(&self.rules, *seed),
            Command::SetRules(rules) if rules.validate().is_ok() => self.set_rules(rules),
            Command::SetRules(_) => {}
        }
    }
}
