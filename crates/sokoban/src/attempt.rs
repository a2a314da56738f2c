use crate::{Board, Move};
use carom_core::grid::Direction;

/// A level being played, with all of its history.
///
/// ```
/// use carom_core::grid::Direction;
/// use carom_sokoban::{Attempt, Pack};
///
/// let pack = Pack::read(b"######\n#@$ .#\n######");
/// let mut attempt = Attempt::new(pack.board(1).unwrap().clone());
/// assert_eq!(attempt.step(Direction::Up), None);
/// attempt.step(Direction::Right);
/// attempt.undo();
/// assert_eq!(attempt.pushes(), 0);
/// attempt.redo();
/// attempt.step(Direction::Right);
/// assert!(attempt.is_solved());
/// ```
#[derive(Clone, Debug)]
pub struct Attempt {
    board: Board,
    /// The moves made, and then those undone.
    history: Vec<Move>,
    made: usize,
    pushes: usize,
    /// What each restart put aside: a history, and the number of its moves that were made.
    set_aside: Vec<(Vec<Move>, usize)>,
}

impl Attempt {
    /// At the start of a level.
    pub fn new(board: Board) -> Self {
        Self { board, history: Vec::new(), made: 0, pushes: 0, set_aside: Vec::new() }
    }

    /// The present position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves made, and then those that can be redone.
    pub fn history(&self) -> &[Move] {
        &self.history
    }

    /// The number of moves made.
    pub fn moves(&self) -> usize {
        self.made
    }

    /// The number of pushes made.
    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// The moves made, as LURD text.
    pub fn lurd(&self) -> String {
        self.history[..self.made].iter().map(|made| char::from(made.letter())).collect()
    }

    /// Whether every box is on a goal. A level that starts so needs a push first.
    pub fn is_solved(&self) -> bool {
        self.board.strays() == 0 && self.pushes > 0
    }

    /// Makes a move, unless it is blocked or the level is solved. What could be redone is kept if
    /// this is its first move.
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        if self.is_solved() {
            return None;
        }
        let made = self.board.step(direction)?;
        if self.history.get(self.made) != Some(&made) {
            self.history.truncate(self.made);
            self.history.push(made);
        }
        self.made += 1;
        self.pushes += usize::from(made.push);
        Some(made)
    }

    /// Takes back one move.
    pub fn undo(&mut self) -> Option<Move> {
        self.made = self.made.checked_sub(1)?;
        let last = self.history[self.made];
        self.board.unstep(last);
        self.pushes -= usize::from(last.push);
        Some(last)
    }

    /// Makes the move that was last taken back.
    pub fn redo(&mut self) -> Option<Move> {
        self.step(self.history.get(self.made)?.direction)
    }

    /// The number of moves before the last push, or 0.
    pub fn before_last_push(&self) -> usize {
        self.history[..self.made].iter().rposition(|made| made.push).unwrap_or(0)
    }

    /// The number of moves after the next push that can be redone, or all of them.
    pub fn after_next_push(&self) -> usize {
        self.history[self.made..].iter().position(|next| next.push).map_or(self.history.len(), |at| self.made + at + 1)
    }

    /// Undoes or redoes until this many moves are made.
    pub fn seek(&mut self, moves: usize) {
        while self.made > moves && self.undo().is_some() {}
        while self.made < moves && self.redo().is_some() {}
    }

    /// Goes back to the start, in a way that [`Self::undo_restart`] takes back.
    pub fn restart(&mut self) {
        if self.made > 0 {
            self.set_aside.push((self.history.clone(), self.made));
            self.seek(0);
        }
    }

    /// At the start of the level, returns to where the last restart was made. False if there is none.
    pub fn undo_restart(&mut self) -> bool {
        let Some((history, made)) = self.set_aside.pop_if(|_| self.made == 0) else { return false };
        self.history = history;
        self.seek(made);
        true
    }
}
