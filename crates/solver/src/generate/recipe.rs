//! What kind of level to make, and how hard to try.

use std::fmt;

/// The most columns, and the most rows, walls included.
const MAX_SIDE: usize = 30;
const MAX_BOXES: usize = 16;
/// Any fewer cells for each box leave no room to move it.
const CELLS_A_BOX: usize = 4;
const FEWEST_TRIALS: usize = 100;

carom_core::choice! {
    /// How hard a new level is to be.
    pub enum Grade {
        /// Two boxes.
        Easy = "easy",
        /// Three boxes.
        Medium = "medium",
        /// Four boxes, as tangled as a short search can make them.
        Hard = "hard",
    }
}

impl Grade {
    /// The levels of this grade.
    pub fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe { width: 8, height: 7, boxes: 2, aim: 12, positions: 1000, trials: 300 },
            Self::Medium => Recipe { width: 9, height: 8, boxes: 3, aim: 20, positions: 3000, trials: 500 },
            Self::Hard => Recipe { width: 10, height: 9, boxes: 4, aim: 50, positions: 6000, trials: 600 },
        }
    }
}

/// A request for a level, which can always be met. It starts as [`Grade::recipe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) boxes: usize,
    /// The merit for each box at which a level is good enough.
    pub(super) aim: i32,
    /// The most positions to visit in one room.
    pub(super) positions: usize,
    /// The changes to try with each number of boxes.
    pub(super) trials: usize,
}

/// Why there is no such recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeError {
    /// There is no room for one push.
    TooSmall,
    /// A side is past the limit.
    TooLarge,
    /// There are no boxes, or too many.
    Boxes {
        /// The most that the size allows.
        most: usize,
    },
}

impl fmt::Display for RecipeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::TooSmall => write!(out, "the size is too small: with its walls, one push needs 5x3 or 3x5"),
            Self::TooLarge => write!(out, "the size is over the limit of {MAX_SIDE}x{MAX_SIDE}"),
            Self::Boxes { most: 1 } => write!(out, "a level of this size takes exactly 1 box"),
            Self::Boxes { most: MAX_BOXES } => write!(out, "a generated level takes from 1 to {MAX_BOXES} boxes"),
            Self::Boxes { most } => write!(out, "a level of this size takes from 1 to {most} boxes"),
        }
    }
}

impl std::error::Error for RecipeError {}

impl Recipe {
    /// The same grade with another greatest width and height, walls included, or another number of
    /// boxes. Where only one is given, the other gives way to it.
    pub fn with(self, size: Option<[usize; 2]>, boxes: Option<usize>) -> Result<Self, RecipeError> {
        let growth = boxes.unwrap_or(0).min(MAX_BOXES).saturating_sub(self.boxes).div_ceil(2);
        let [width, height] = size.unwrap_or([self.width + growth, self.height + growth]);
        let (short, long) = (width.min(height), width.max(height));
        if long > MAX_SIDE {
            return Err(RecipeError::TooLarge);
        } else if short < 3 || long < 5 {
            return Err(RecipeError::TooSmall);
        }
        let most = if short == 3 { 1 } else { ((short - 2) * (long - 2) / CELLS_A_BOX).min(MAX_BOXES) };
        let boxes = boxes.unwrap_or(self.boxes.min(most));
        if !(1..=most).contains(&boxes) {
            return Err(RecipeError::Boxes { most });
        }
        // More boxes need more positions and more rounds of trials, so each round must be shorter.
        let load = boxes.max(self.boxes);
        let (positions, trials) = (self.positions * load / self.boxes, self.trials * self.boxes / load);
        Ok(Self { width, height, boxes, positions, trials: trials.max(FEWEST_TRIALS), ..self })
    }

    /// A room on its way to more boxes is held to fewer positions, so that the rest will fit.
    pub(super) fn positions_with(&self, boxes: usize) -> usize {
        (self.positions * boxes.pow(3) / self.boxes.pow(3)).max(100)
    }
}
