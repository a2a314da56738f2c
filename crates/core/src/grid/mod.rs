//! Walking on a grid: cells, the push rule, and a walker that is never off the grid.
//!
//! Rows count downward, as they do in level files.

mod walker;

pub use walker::{Stride, Walker, Wish};

use crate::rules::{Preset, Tunable};
use glam::DVec2;
use serde::{Deserialize, Serialize};

crate::rules! {
    /// The numbers of walking.
    pub struct Rules {
        /// How long a step takes.
        step_time: f64 = 0.18, 0..=5 "seconds";
        /// The share of that time which a step takes with the run button held.
        run_share: f64 = 0.5, 0.05..=1 "share";
        /// Where a tap only turns the walker, how long the key must stay down for a step.
        turn_time: f64 = 0.08, 0..=1 "seconds";
        /// A stick is ignored below this share of its travel.
        stick_threshold: f64 = 0.5, 0.05..=1 "share";
    }
}

impl Tunable for Rules {
    const PRESETS: &[Preset<Self>] = &[("grid", Self::default)];
}

impl Rules {
    /// The direction of a stick whose y is up. Its larger axis wins, and a tie is vertical.
    pub fn stick_direction(&self, stick: DVec2) -> Option<Direction> {
        (stick.length() >= self.stick_threshold).then(|| match stick.y.abs() >= stick.x.abs() {
            true if stick.y > 0.0 => Direction::Up,
            true => Direction::Down,
            false if stick.x > 0.0 => Direction::Right,
            false => Direction::Left,
        })
    }
}

crate::choice! {
    /// One of the four ways to face, clockwise.
    pub enum Direction {
        /// To the row before.
        Up = "up",
        /// To the next column.
        Right = "right",
        /// To the next row.
        Down = "down",
        /// To the column before.
        Left = "left",
    }
}

impl Direction {
    /// After this many quarter turns clockwise.
    #[inline]
    pub fn turned(self, quarters: usize) -> Self {
        [Self::Up, Self::Right, Self::Down, Self::Left][(self as usize + quarters) % 4]
    }

    /// The other way.
    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change of column and row in one step.
    #[inline]
    pub fn offset(self) -> [i32; 2] {
        [[0, -1], [1, 0], [0, 1], [-1, 0]][self as usize]
    }
}

/// A square of a grid. Its corners are at whole numbers, so its centre is at `x + 0.5`, `y + 0.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell that a point lies in.
    pub fn containing(point: DVec2) -> Self {
        Self { x: point.x.floor() as i32, y: point.y.floor() as i32 }
    }

    /// Its centre.
    pub fn centre(self) -> DVec2 {
        DVec2::new(self.x.into(), self.y.into()) + 0.5
    }

    /// Its neighbour.
    #[inline]
    pub fn next(self, direction: Direction) -> Self {
        let [x, y] = direction.offset();
        Self { x: self.x + x, y: self.y + y }
    }
}

/// What is in a cell, as far as walking goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing.
    Free,
    /// A box.
    Box,
    /// A wall, a person or a closed door.
    Solid,
}

/// What comes of trying to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    /// Nothing moves.
    Blocked,
    /// The walker moves.
    Walk,
    /// The walker moves, and so does the box ahead.
    Push,
}

/// The push rule: a box gives way only if the cell behind it is free.
///
/// ```
/// use carom_core::grid::{Advance, Content, advance};
///
/// assert_eq!(advance(Content::Free, || Content::Solid), Advance::Walk);
/// assert_eq!(advance(Content::Box, || Content::Free), Advance::Push);
/// assert_eq!(advance(Content::Box, || Content::Box), Advance::Blocked);
/// ```
#[inline(always)]
pub fn advance(ahead: Content, behind: impl FnOnce() -> Content) -> Advance {
    match ahead {
        Content::Free => Advance::Walk,
        Content::Box if behind() == Content::Free => Advance::Push,
        Content::Box | Content::Solid => Advance::Blocked,
    }
}

/// Visits each cell from which a lone box could be pushed to one of the goals. `visit` returns
/// whether the cell is new to it.
pub fn flood_from_goals(
    goals: impl Iterator<Item = Cell>,
    is_floor: impl Fn(Cell) -> bool,
    mut visit: impl FnMut(Cell) -> bool,
) {
    let mut frontier: Vec<_> = goals.filter(|&goal| visit(goal)).collect();
    while let Some(cell) = frontier.pop() {
        for direction in (0..4).map(|turns| Direction::Up.turned(turns)) {
            let from = cell.next(direction);
            if is_floor(from) && is_floor(from.next(direction)) && visit(from) {
                frontier.push(from);
            }
        }
    }
}
