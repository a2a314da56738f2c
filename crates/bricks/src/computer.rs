use crate::{Bricks, Cell, Effect, Flyer, Input};
use carom_core::{DVec2, Rng, Steer, Stream};

/// Ticks between two looks at the field.
const REACTION: u32 = 12;

/// The share of its shots that go anywhere. They find the ways round walls that aiming does not.
const WILD_SHOTS: f64 = 0.4;

/// The farthest from the paddle's centre that it dares to take the ball, in half paddles.
const BOLDEST_OFFSET: f64 = 0.9;

/// A player that steers as a person does with a stick, and aims at the bricks.
///
/// ```
/// use carom_bricks::{Bricks, Computer, LevelSet, Rules};
/// use carom_core::{Game, ticks};
///
/// let level = LevelSet::campaign().level(1).unwrap().clone();
/// let mut game = Bricks::new(Rules::default(), level, 7).unwrap();
/// let mut computer = Computer::new(7);
/// for _ in 0..ticks(10.0) {
///     game.step(computer.input(&game), &mut |_| {});
/// }
/// assert!(game.state().score > 0);
/// ```
#[derive(Clone, Debug)]
pub struct Computer {
    rng: Rng,
    wait: u32,
    steer: Steer,
    plan: Option<Plan>,
}

/// Where to meet a falling ball. It holds for as long as the ball flies the same way.
#[derive(Clone, Copy, Debug)]
struct Plan {
    /// With `velocity`, this tells the ball and its flight.
    touched: u64,
    velocity: DVec2,
    offset: f64,
    landing: f64,
}

impl Computer {
    /// A player for one game.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, Stream::Computer(0)), wait: 0, steer: Steer::default(), plan: None }
    }

    /// Its input for the coming tick. Call this once a tick.
    #[inline(always)]
    pub fn input(&mut self, game: &Bricks) -> Input {
        if self.wait == 0 {
            self.wait = REACTION;
            self.steer = self.decide(game);
        }
        self.wait -= 1;
        Input { steer: self.steer, launch: true }
    }

    #[inline(always)]
    fn decide(&mut self, game: &Bricks) -> Steer {
        let (state, field) = (game.state(), game.field());
        let urgency = |flyer: &Flyer| {
            let gone = flyer.ball.position.y < field.paddle_y;
            flyer.ball.position.y + if flyer.ball.velocity.y > 0.0 || gone { 2.0 * field.half.y } else { 0.0 }
        };
        let nearest = state.balls.iter().reduce(|a, b| if urgency(b) < urgency(a) { b } else { a });
        let mut target = match nearest {
            None => 0.0,
            Some(flyer) if flyer.ball.velocity.y > 0.0 => flyer.ball.position.x,
            Some(flyer) => {
                let plan =
                    self.plan.filter(|plan| (plan.touched, plan.velocity) == (flyer.touched, flyer.ball.velocity));
                let plan = plan.unwrap_or_else(|| self.make_plan(game, flyer));
                plan.landing - plan.offset * state.paddle_width / 2.0
            }
        };
        if state.has(Effect::Ghost) {
            target += self.rng.within(0.1 * state.paddle_width);
        }
        Steer::axis((target - state.paddle) * (field.steering.stride * f64::from(REACTION)).recip())
    }

    fn make_plan(&mut self, game: &Bricks, flyer: &Flyer) -> Plan {
        let (landing, _) = game.landing(&flyer.ball);
        let offset = self.choose_offset(game, landing);
        *self.plan.insert(Plan { touched: flyer.touched, velocity: flyer.ball.velocity, offset, landing })
    }

    fn choose_offset(&mut self, game: &Bricks, from: f64) -> f64 {
        let (layout, field) = (&game.state().level.layout, game.field());
        let wild = self.rng.within(BOLDEST_OFFSET);
        if self.rng.chance(WILD_SHOTS) {
            return wild;
        }
        let column = self.rng.below(crate::COLUMNS);
        let lowest_in = |column| {
            let cells = (0..crate::ROWS).rev().filter_map(move |row| Cell::new(column % crate::COLUMNS, row));
            cells.into_iter().find(|&cell| layout.brick(cell).is_some_and(crate::Brick::is_breakable))
        };
        let Some(cell) = (column..column + crate::COLUMNS).find_map(lowest_in) else { return wild };
        let brick = field.block(cell).centre;
        let offset = (brick.x - from) / (brick.y - field.landing) / game.rules().rebound_slope;
        if offset.abs() <= BOLDEST_OFFSET { offset + wild / 20.0 } else { wild }
    }
}
