use super::{Axis, Ball, Block, Outline, reach, sweep};
use glam::DVec2;

/// A paddle during one tick, in which it slides steadily along its own length.
///
/// ```
/// use carom_core::ball::{Axis, Ball, Block, Outline, Paddle};
/// use carom_core::dvec2;
///
/// let block = Block { centre: dvec2(0.0, 0.0), half: dvec2(2.0, 0.5) };
/// let paddle = Paddle { block, axis: Axis::X, travel: 4.0, walls: 10.0 };
/// // It falls 4 in a tick, and would miss a paddle that stood still.
/// let ball = Ball { position: dvec2(3.0, 3.0), velocity: dvec2(0.0, -480.0) };
///
/// let time = paddle.meets(Outline::circle(1.0), &ball, 0.0).unwrap();
/// assert_eq!(time, 0.5);
/// assert_eq!(paddle.offset(ball.position + ball.motion() * time, time), 0.5);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Paddle {
    /// Where it is at the start of the tick.
    pub block: Block,
    /// The way that it lies and moves.
    pub axis: Axis,
    /// How far it moves in the tick.
    pub travel: f64,
    /// How far from the field's centre are the two walls that its ends face.
    pub walls: f64,
}

impl Paddle {
    #[inline]
    fn motion(&self) -> DVec2 {
        let mut motion = DVec2::ZERO;
        motion[self.axis.indices().0] = self.travel;
        motion
    }

    /// Where it is at a time within the tick.
    #[inline]
    pub fn at(&self, time: f64) -> Block {
        Block { centre: self.block.centre + self.motion() * time, ..self.block }
    }

    /// The share of the rest of the tick, from `now`, after which it and the ball meet.
    #[inline(always)]
    pub fn meets(&self, outline: Outline, ball: &Ball, now: f64) -> Option<f64> {
        // Most of the time the ball is not even in the paddle's lane.
        let (_, across) = self.axis.indices();
        let from = ball.position[across] - self.block.centre[across];
        let to = from + ball.motion()[across] * (1.0 - now);
        let lane = self.block.half[across] + outline.half();
        if (from > lane && to > lane) || (from < -lane && to < -lane) {
            return None;
        }
        let closing = (ball.motion() - self.motion()) * (1.0 - now);
        sweep(outline, ball.position, closing, self.at(now)).map(|contact| contact.time)
    }

    /// Where a ball at `position` strikes it: from −1 at one end, through 0, to 1 at the other.
    #[inline]
    pub fn offset(&self, position: DVec2, now: f64) -> f64 {
        let (along, _) = self.axis.indices();
        ((position - self.at(now).centre)[along] / self.block.half[along]).clamp(-1.0, 1.0)
    }

    /// Answers a second contact after one hit. The ball keeps its velocity, but rides on the
    /// paddle's end until it slips off or the tick ends. Returns that time; the two cannot meet
    /// again in this tick.
    pub fn carry(&self, outline: Outline, ball: &mut Ball, now: f64) -> f64 {
        let (along, across) = self.axis.indices();
        let left = 1.0 - now;
        let mut motion = ball.motion() * left;
        motion[along] = self.travel * left;
        let from = (ball.position - self.block.centre)[across];
        let share = reach(from, motion[across], self.block.half[across] + outline.half()).unwrap_or(1.0);
        ball.position += motion * share;
        let until = now + left * share;
        self.move_clear(outline, ball, until);
        until
    }

    /// Puts the ball between the walls and outside the paddle, and leaves its velocity alone: past
    /// the nearer end or, where a wall leaves no room, to the side that the ball is heading for.
    pub fn move_clear(&self, outline: Outline, ball: &mut Ball, now: f64) {
        let (along, across) = self.axis.indices();
        let block = self.at(now);
        let room = self.walls - outline.half();
        ball.position[along] = ball.position[along].clamp(-room, room);
        // A ball that only touches may seem to overlap by a rounding error.
        if outline.gap(ball.position, block) >= -1e-9 * outline.half() {
            return;
        }
        let apart = ball.position - block.centre;
        let straight = block.half + outline.flat;
        let clearance = |axis: usize, other: usize| {
            let round_corner = (apart[other].abs() - straight[other]).max(0.0);
            let rise = outline.radius * outline.radius - round_corner * round_corner;
            straight[axis] + rise.max(0.0).sqrt()
        };
        let past_end = block.centre[along] + clearance(along, across).copysign(apart[along]);
        if past_end.abs() <= room {
            ball.position[along] = past_end;
        } else {
            let past_side = clearance(across, along).copysign(ball.velocity[across]);
            ball.position[across] = block.centre[across] + past_side;
        }
    }
}
