//! Advice for a player: which box to move next, or how far to undo.

mod inquiry;
mod plan;

pub use plan::Run;

use carom_core::grid::Direction;
use carom_sokoban::{Attempt, Board};
use inquiry::Inquiry;
use plan::Plans;

/// What one question may cost.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// For the present position. Looking for an earlier one may take as much again.
    pub work: u64,
    /// In bytes.
    pub memory: usize,
}

impl Default for Limits {
    /// A few seconds, and what a browser tab can spare.
    fn default() -> Self {
        Self { work: 3_000_000_000, memory: 256 << 20 }
    }
}

/// The answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// There is a plan from here: see [`Adviser::next_run`] and [`Adviser::solution`].
    Onward,
    /// No solution was found from here.
    Stuck {
        /// There is none. Otherwise the search gave up.
        proved: bool,
        /// The latest position of the attempt from which one was found.
        retreat: Option<Retreat>,
    },
    /// Even the start of the level is proved to have no solution.
    Impossible,
}

/// An earlier position of an attempt, just before one of its pushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retreat {
    /// The moves that had been made there.
    pub moves: usize,
    /// The pushes to take back.
    pub pushes: usize,
}

/// Answers questions about one level. It remembers its solutions, and searches only off them.
///
/// ```
/// use carom_core::grid::Direction::Right;
/// use carom_sokoban::{Attempt, Pack};
/// use carom_solver::hint::{Advice, Adviser};
///
/// let attempt = Attempt::new(Pack::read(b"######\n#@$ .#\n######").board(1).unwrap().clone());
/// let mut adviser = Adviser::default();
/// let mut advice = adviser.ask(&attempt);
/// while advice.is_none() {
///     advice = adviser.think(1_000_000);
/// }
/// assert_eq!(advice, Some(Advice::Onward));
/// assert_eq!(adviser.solution(attempt.board()), Some(vec![Right, Right]));
/// ```
#[derive(Default)]
pub struct Adviser {
    limits: Limits,
    plans: Plans,
    inquiry: Option<Inquiry>,
}

impl Adviser {
    /// With no plan yet.
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    /// Takes a known solution as a plan. Moves that do not solve `board` are ignored.
    pub fn learn(&mut self, board: &Board, lurd: &str) {
        self.plans.add(board, lurd);
    }

    /// Asks about the present position of an unsolved attempt. Unless a plan passes through it, the
    /// answer comes from [`Self::think`], and holds for as long as no box is moved.
    pub fn ask(&mut self, attempt: &Attempt) -> Option<Advice> {
        let known = self.plans.adopt(attempt.board());
        self.inquiry = (!known).then(|| Inquiry::new(attempt, self.limits));
        known.then_some(Advice::Onward)
    }

    /// Spends about this much [work](crate::Solver::run) on the question, if there is one.
    pub fn think(&mut self, work: u64) -> Option<Advice> {
        let advice = self.inquiry.as_mut()?.run(work, &mut self.plans)?;
        self.cancel();
        Some(advice)
    }

    /// Drops the question, and frees the memory of its search.
    pub fn cancel(&mut self) {
        self.inquiry = None;
    }

    /// What the plan does next, unless this position is off it.
    pub fn next_run(&self, board: &Board) -> Option<Run> {
        self.plans.current()?.next_run(board)
    }

    /// Every move from this position to the end of the plan, unless it is off it.
    pub fn solution(&self, board: &Board) -> Option<Vec<Direction>> {
        self.plans.current()?.moves_from(board)
    }
}
