use super::{Advance, Cell, Direction, Rules};
use crate::ticks;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// What a walker is asked to do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    /// The direction that is held.
    pub direction: Option<Direction>,
    /// Whether the run button is held.
    pub run: bool,
    /// Whether, from rest, a tap in a new direction only turns the walker.
    pub turn_first: bool,
}

/// What a walker did in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// It faces a new way, and has not moved.
    Turned,
    /// It tried to step. Unless it was blocked, it is on its way.
    Tried(Advance),
    /// It reached the centre of a cell. No step begins in the same tick, so that whatever the cell
    /// triggers comes first.
    Arrived,
}

/// Something that stands on the centre of a cell, or is stepping to a neighbour.
///
/// Its place is a cell and a count of ticks, so there is nothing that could drift.
///
/// ```
/// use carom_core::grid::{Advance, Cell, Direction, Rules, Stride, Walker, Wish};
///
/// let (start, rules) = (Cell { x: 0, y: 0 }, Rules::default());
/// let mut walker = Walker::new(start);
/// let right = Wish { direction: Some(Direction::Right), ..Wish::default() };
/// walker.tick(right, &rules, |_, _| Advance::Walk);
/// assert!(walker.holds(start) && walker.holds(Cell { x: 1, y: 0 }));
///
/// // The key is let go, and the step still ends on a centre.
/// while walker.tick(Wish::default(), &rules, |_, _| Advance::Walk) != Some(Stride::Arrived) {}
/// assert_eq!(walker.position(1.0), carom_core::dvec2(1.5, 0.5));
/// assert!(!walker.holds(start));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walker {
    cell: Cell,
    facing: Direction,
    /// The ticks gone and the ticks in all of the step into `cell`.
    step: Option<(u32, u32)>,
    /// Ticks until a turn may become a step.
    turning: u32,
    /// It arrived in the last tick, so it needs no time to turn.
    flowing: bool,
    left_foot: bool,
}

impl Walker {
    /// At rest and facing down.
    pub fn new(cell: Cell) -> Self {
        Self { cell, facing: Direction::Down, step: None, turning: 0, flowing: false, left_foot: false }
    }

    /// Puts it at rest in a cell, giving up any step.
    pub fn place(&mut self, cell: Cell, facing: Direction) {
        *self = Self { facing, ..Self::new(cell) };
    }

    /// One that is a cell further on and keeps in step with it, as a pushed box does.
    pub fn beside(&self, direction: Direction) -> Self {
        Self { cell: self.cell.next(direction), ..self.clone() }
    }

    /// The cell that it stands on, or is stepping into.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The way that it faces.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// Whether it is between two cells.
    pub fn is_stepping(&self) -> bool {
        self.step.is_some()
    }

    /// Whether a cell is its own. During a step both are, so two walkers never share or swap cells.
    pub fn holds(&self, cell: Cell) -> bool {
        cell == self.cell || (self.is_stepping() && cell == self.cell.next(self.facing.opposite()))
    }

    /// The share of its step that is done, where `blend` is how much of the last tick to count.
    fn progress(&self, blend: f64) -> Option<f64> {
        self.step.map(|(gone, all)| (f64::from(gone) - 1.0 + blend).min(all.into()) / f64::from(all))
    }

    /// Its centre, where `blend` is how much of the last tick to count.
    pub fn position(&self, blend: f64) -> DVec2 {
        let from = self.cell.next(self.facing.opposite()).centre();
        self.progress(blend).map_or(self.cell.centre(), |progress| from.lerp(self.cell.centre(), progress))
    }

    /// Its frame of a four-frame walk that takes two steps: 0 and 2 stand, 1 and 3 have a foot out.
    pub fn frame(&self) -> usize {
        match self.progress(1.0) {
            Some(..=0.6) => 1 + 2 * usize::from(self.left_foot),
            Some(_) => 2 * usize::from(!self.left_foot),
            None => 0,
        }
    }

    /// Plays one tick. Before a step, `look` is asked what would come of it.
    pub fn tick(&mut self, wish: Wish, rules: &Rules, look: impl FnOnce(Cell, Direction) -> Advance) -> Option<Stride> {
        if let Some((gone, all)) = &mut self.step {
            *gone += 1;
            self.flowing = gone >= all;
            return self.step.take_if(|_| self.flowing).map(|_| Stride::Arrived);
        }
        let flowing = std::mem::take(&mut self.flowing);
        let Some(direction) = wish.direction else {
            self.turning = 0;
            return None;
        };
        if std::mem::replace(&mut self.facing, direction) != direction && wish.turn_first && !flowing {
            self.turning = ticks(rules.turn_time);
            return Some(Stride::Turned);
        }
        self.turning = self.turning.saturating_sub(1);
        if self.turning > 0 {
            return None;
        }
        let advance = look(self.cell, direction);
        if advance != Advance::Blocked {
            let all = ticks(rules.step_time * if wish.run { rules.run_share } else { 1.0 });
            (self.cell, self.step, self.left_foot) = (self.cell.next(direction), Some((1, all)), !self.left_foot);
        }
        Some(Stride::Tried(advance))
    }
}
