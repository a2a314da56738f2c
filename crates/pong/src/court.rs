use crate::rules::{Part, Shape};
use crate::{Rules, Side};
use carom_core::ball::{Axis, Block, Outline, Paddle};
use carom_core::{DVec2, Steering, dvec2};

/// The measurements that follow from the [`Rules`], worked out once.
#[derive(Clone, Debug, PartialEq)]
pub struct Court {
    /// Half the field's width and height.
    pub half: DVec2,
    /// The ball's outline.
    pub outline: Outline,
    /// While the ball's centre is nearer the origin than this on both axes, it touches nothing.
    pub open: DVec2,
    /// A point is scored when the ball's centre is this far along x.
    pub goal: f64,
    /// Half a paddle's width and length.
    pub paddle_half: DVec2,
    /// How far along x the paddles' centres are.
    pub paddle_x: f64,
    /// How far a paddle's centre can go up or down.
    pub paddle_reach: f64,
    /// How the paddles answer their players.
    pub steering: Steering,
}

impl Court {
    pub(crate) fn new(rules: &Rules) -> Self {
        let half = dvec2(rules.field_width, rules.field_height) / 2.0;
        let outline = match rules.ball_shape {
            Shape::Circle => Outline::circle(rules.ball_size),
            Shape::Square => Outline::square(rules.ball_size),
        };
        let past_line = match rules.goal_part {
            Part::Front => -outline.half(),
            Part::Centre => 0.0,
            Part::Back => outline.half(),
        };
        let paddle_half = dvec2(rules.paddle_width, rules.paddle_length) / 2.0;
        let paddle_x = half.x - rules.paddle_inset;
        Self {
            half,
            outline,
            open: dvec2(paddle_x - paddle_half.x, half.y) - outline.half(),
            goal: half.x + rules.goal_depth + past_line,
            paddle_half,
            paddle_x,
            paddle_reach: half.y - paddle_half.y,
            steering: Steering::new(rules.paddle_speed, rules.paddle_speed, half.y),
        }
    }

    /// A side's paddle, with its centre at height `y`.
    #[inline]
    pub fn paddle_at(&self, side: Side, y: f64) -> Block {
        Block { centre: dvec2(self.paddle_x * side.sign(), y), half: self.paddle_half }
    }

    /// A side's paddle during a tick in which it moves between two heights.
    #[inline]
    pub(crate) fn moving_paddle(&self, side: Side, from: f64, to: f64) -> Paddle {
        Paddle { block: self.paddle_at(side, from), axis: Axis::Y, travel: to - from, walls: self.half.y }
    }
}
