use crate::layout::Patch;
use crate::{COLUMNS, Cell, Layout, ROWS, Rules};
use carom_core::ball::{Block, Outline};
use carom_core::{DVec2, Steering, dvec2};

/// A ball is taken for this much larger when looking for what it may touch, to allow for rounding.
const MARGIN: f64 = 1.001;

/// A rectangle in which a ball's centre can be with the ball touching nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clearing {
    low: DVec2,
    high: DVec2,
}

impl Clearing {
    #[inline(always)]
    pub fn holds(&self, point: DVec2) -> bool {
        (point.cmpgt(self.low) & point.cmplt(self.high)).all()
    }
}

/// The measurements that follow from the [`Rules`], worked out once.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Half the field's width and height.
    pub half: DVec2,
    /// The ball's outline.
    pub outline: Outline,
    /// How far the ball's centre can go to either side, and up.
    pub room: DVec2,
    /// The height of the paddle's centre.
    pub paddle_y: f64,
    /// The height of a ball's centre as it lands on the paddle.
    pub landing: f64,
    /// The height of a ball's centre as it lands on the floor. The floor is level with the paddle's
    /// underside, so that no ball can rise into the paddle from below.
    pub floor: f64,
    /// How the paddle answers its player.
    pub steering: Steering,
    brick_half: DVec2,
    cells_per_unit: DVec2,
}

impl Field {
    /// The field that some rules make.
    pub fn new(rules: &Rules) -> Self {
        let half = dvec2(rules.field_width, rules.field_height) / 2.0;
        let brick = dvec2(rules.field_width / COLUMNS as f64, rules.brick_height);
        let (outline, paddle_y) = (Outline::circle(rules.ball_size), rules.paddle_rise - half.y);
        Self {
            half,
            outline,
            room: half - outline.half(),
            paddle_y,
            landing: paddle_y + rules.paddle_height / 2.0 + outline.half(),
            floor: paddle_y - rules.paddle_height / 2.0 + outline.half(),
            steering: Steering::new(rules.paddle_speed, f64::INFINITY, half.x),
            brick_half: brick / 2.0,
            cells_per_unit: brick.recip(),
        }
    }

    /// Where a cell is.
    #[inline]
    pub fn block(&self, cell: Cell) -> Block {
        let from_corner = (dvec2(cell.column() as f64, cell.row() as f64) * 2.0 + 1.0) * self.brick_half;
        Block { centre: dvec2(from_corner.x - self.half.x, self.half.y - from_corner.y), half: self.brick_half }
    }

    /// Open space around a ball at `position`, or none if it is close to a brick.
    #[inline]
    pub(crate) fn clearing(&self, layout: &Layout, position: DVec2) -> Clearing {
        let Some([columns, rows]) = layout.clearing_around(&self.cells_along(position, position)) else {
            return Clearing::default();
        };
        let corner = |column: usize, row: usize| {
            (dvec2(column as f64, row as f64) * 2.0 * self.brick_half - self.half) * dvec2(1.0, -1.0)
        };
        let margin = self.outline.half() * MARGIN;
        let mut low = corner(columns.start, rows.end) + margin;
        if rows.end == ROWS {
            low.y = self.landing + margin - self.outline.half();
        }
        Clearing { low, high: corner(columns.end, rows.start) - margin }
    }

    /// The cells that a ball may touch on its way between two points.
    #[inline]
    pub(crate) fn cells_along(&self, from: DVec2, to: DVec2) -> Patch {
        let margin = self.outline.half() * MARGIN;
        let on_grid = |point: DVec2| (dvec2(point.x, -point.y) + self.half) * self.cells_per_unit;
        let (from, to, margin) = (on_grid(from), on_grid(to), self.cells_per_unit * margin);
        // A cast to an unsigned number turns what is beyond the top or the left into 0.
        let (first, last) = (from.min(to) - margin, from.max(to) + margin);
        let column = |x: f64| (x as u8).min(COLUMNS as u8 - 1);
        let row = |y: f64| usize::from(y as u8).min(ROWS);
        Patch { columns: (2 << column(last.x)) - (1 << column(first.x)), rows: row(first.y)..row(last.y + 1.0) }
    }
}
