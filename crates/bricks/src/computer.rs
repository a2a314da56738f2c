use crate::{Bricks, Cell, Effect, Flyer, Input};
use carom_core::{Rng, Steer, Stream};

/// Ticks between two looks at the field.
const REACTION: u32 = 10;

/// The share of its shots that go anywhere. They find the ways round walls that aiming does not.
const WILD_SHOTS: f64 = 0.4;

/// The farthest from the paddle's centre that it dares to take the ball, in half paddles.
const BOLDEST_OFFSET: f64 = 0.9;

/// A player that steers as a person does with a stick, and aims at the bricks.
#[derive(Clone, Debug)]
pub struct Computer {
    rng: Rng,
    wait: u32,
    input: Input,
    /// The offset for the next hit, and the tick of the ball's last touch when it was chosen.
    aim: Option<(f64, u64)>,
}

impl Computer {
    /// A player for one game.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed, Stream::Computer(0)), wait: 0, input: Input::default(), aim: None }
    }

    /// Its input for the coming tick. Call this once a tick.
    #[inline(always)]
    pub fn input(&mut self, game: &Bricks) -> Input {
        if self.wait == 0 {
            self.wait = REACTION;
            self.decide(game);
        }
        self.wait -= 1;
        self.input
    }

    fn decide(&mut self, game: &Bricks) {
        let (state, field) = (game.state(), game.field());
        let urgency = |flyer: &Flyer| {
            let gone = flyer.ball.position.y < field.paddle_y;
            flyer.ball.position.y + if flyer.ball.velocity.y > 0.0 || gone { 2.0 * field.half.y } else { 0.0 }
        };
        let Some(flyer) = state.balls.iter().min_by(|a, b| urgency(a).total_cmp(&urgency(b))) else { return };
        let mut target = if flyer.ball.velocity.y < 0.0 {
            let (x, _) = game.landing(&flyer.ball);
            let offset = match self.aim {
                Some((offset, chosen_at)) if chosen_at == flyer.touched => offset,
                _ => self.choose_offset(game, x),
            };
            self.aim = Some((offset, flyer.touched));
            x - offset * state.paddle_width / 2.0
        } else {
            flyer.ball.position.x
        };
        if state.has(Effect::Ghost) {
            target += self.rng.within(0.1 * state.paddle_width);
        }
        let share = (target - state.paddle) / (field.steering.stride * f64::from(REACTION));
        self.input = Input { steer: Steer::axis(share), launch: true };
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
