//! The picture of a game, which follows the board at a walker's pace and never holds it up.

use crate::{Board, Move};
use carom_core::DVec2;
use carom_core::grid::{Advance, Cell, Direction, Rules, Stride, Walker, Wish};
use std::collections::VecDeque;

/// A move that is made, or taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// The move.
    pub made: Move,
    /// Whether it is being undone, so that the player walks backward and pulls.
    pub backward: bool,
}

/// Acts out motions one after another, and hurries when it falls behind.
#[derive(Clone, Debug)]
pub struct Puppet {
    board: Board,
    walker: Walker,
    acting: Option<Motion>,
    queue: VecDeque<Motion>,
    facing: Direction,
}

impl Puppet {
    /// At rest on a board.
    pub fn new(board: Board) -> Self {
        Self {
            walker: Walker::new(board.player()),
            board,
            acting: None,
            queue: VecDeque::new(),
            facing: Direction::Down,
        }
    }

    /// Shows a position at once.
    pub fn jump(&mut self, board: &Board) {
        *self = Self { facing: self.facing, ..Self::new(board.clone()) };
    }

    /// Adds a motion, which must follow from those before.
    pub fn act(&mut self, motion: Motion) {
        self.queue.push_back(motion);
    }

    /// Turns to face something, unless it is busy.
    pub fn face(&mut self, direction: Direction) {
        if self.is_idle() {
            self.facing = direction;
        }
    }

    /// Whether it has caught up.
    pub fn is_idle(&self) -> bool {
        self.acting.is_none() && self.queue.is_empty()
    }

    /// The position after the motion that is being acted.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The way that it faces, and its [frame](Walker::frame).
    pub fn pose(&self) -> (Direction, usize) {
        (self.facing, self.walker.frame())
    }

    /// What makes its steps.
    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    /// The player's centre.
    pub fn position(&self, blend: f64) -> DVec2 {
        self.walker.position(blend)
    }

    /// The cell on [`Self::board`] of a box that is sliding, and its centre.
    pub fn sliding_box(&self, blend: f64) -> Option<(Cell, DVec2)> {
        let player = self.walker.cell();
        let cell = player.next(self.acting.filter(|motion| motion.made.push)?.made.direction);
        Some((cell, cell.centre() + self.position(blend) - player.centre()))
    }

    /// Plays one tick, and one more for each motion that is waiting. Tells `began` of each new one.
    pub fn tick(&mut self, rules: &Rules, run: bool, mut began: impl FnMut(Motion, &Board)) {
        for _ in 0..=self.queue.len().saturating_sub(usize::from(self.acting.is_none())) {
            let next = self.queue.pop_front_if(|_| self.acting.is_none());
            let direction = next.map(|Motion { made, backward }| made.direction.turned(2 * usize::from(backward)));
            if let Some(motion) = next {
                if motion.backward {
                    self.board.unstep(motion.made)
                } else {
                    _ = self.board.step(motion.made.direction)
                }
                (self.acting, self.facing) = (next, motion.made.direction);
                began(motion, &self.board);
            }
            if self.walker.tick(Wish { direction, run, turn_first: false }, rules, |_, _| Advance::Walk)
                == Some(Stride::Arrived)
            {
                self.acting = None;
            }
        }
    }
}
