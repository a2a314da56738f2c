//! What is kept for each board, whatever pack it is in: its best solutions and its position.

use crate::app::storage::{self, Storage, Stored};
use carom_sokoban::moves::{self, Outcome};
use carom_sokoban::{Attempt, Board, Pack, Solution};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const SOLVED: &str = "sokoban/solved";

pub fn key(board: &Board) -> String {
    format!("{:032x}", xxhash_rust::xxh3::xxh3_128(&board.identity()))
}

pub fn best_file(key: &str) -> String {
    format!("{SOLVED}/{key}.json")
}

pub fn position_file(key: &str) -> String {
    format!("sokoban/positions/{key}.json")
}

/// The names of the files of every solved board.
pub fn solved_files(storage: &dyn Storage) -> BTreeSet<String> {
    storage.list(SOLVED).unwrap_or_default().into_iter().collect()
}

/// The best solutions, as LURD text. Each is empty until the level is solved.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub by_moves: String,
    pub by_pushes: String,
}

impl Stored for Best {
    const VERSION: u32 = 1;

    fn absorb(&mut self, imported: Self) {
        imported.solutions().into_iter().for_each(|(_, lurd)| self.offer(lurd));
    }
}

/// The moves and the pushes of LURD text.
pub fn counts(lurd: &str) -> (usize, usize) {
    (lurd.len(), lurd.bytes().filter(u8::is_ascii_uppercase).count())
}

impl Best {
    /// Keeps a solution if it is better in either way.
    pub fn offer(&mut self, lurd: &str) {
        let pushes_first = |(moves, pushes)| (pushes, moves);
        if self.by_moves.is_empty() || counts(lurd) < counts(&self.by_moves) {
            self.by_moves = lurd.into();
        }
        if self.by_pushes.is_empty() || pushes_first(counts(lurd)) < pushes_first(counts(&self.by_pushes)) {
            self.by_pushes = lurd.into();
        }
    }

    /// Each different solution, with what it is best in.
    pub fn solutions(&self) -> Vec<(&'static str, &str)> {
        match (self.by_moves.as_str(), self.by_pushes.as_str()) {
            ("", _) => Vec::new(),
            (moves, pushes) if moves == pushes => vec![("best", moves)],
            (moves, pushes) => vec![("fewest moves", moves), ("fewest pushes", pushes)],
        }
    }
}

/// A level in progress.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Position {
    /// The moves made, and then those that can be redone.
    history: String,
    made: usize,
}

impl Stored for Position {
    const VERSION: u32 = 1;
}

impl Position {
    pub fn of(attempt: &Attempt) -> Self {
        // A solved level opens at its start, with the solution there to redo.
        let made = if attempt.is_solved() { 0 } else { attempt.moves() };
        Self { history: attempt.history().iter().map(|made| char::from(made.letter())).collect(), made }
    }

    /// With so many moves of `lurd` made, and the rest ready to be redone.
    pub fn within(lurd: &str, made: usize) -> Self {
        Self { history: lurd.into(), made }
    }

    pub fn restore(&self, board: &Board) -> Attempt {
        let mut attempt = Attempt::new(board.clone());
        self.history.bytes().map_while(moves::direction).all(|direction| attempt.step(direction).is_some());
        attempt.seek(self.made);
        attempt
    }
}

/// Adds the player's best solutions to a pack that does not have them yet.
pub fn add_best_solutions(pack: &mut Pack, storage: &dyn Storage, tell: &mut dyn FnMut(String)) {
    let solved = solved_files(storage);
    for level in &mut pack.levels {
        let Some(file) = level.board.as_ref().map(|board| best_file(&key(board))).filter(|file| solved.contains(file))
        else {
            continue;
        };
        for (kind, lurd) in storage::load::<Best>(storage, &file, tell).solutions() {
            if level.solutions.iter().all(|known| known.moves != lurd) {
                let (moves, pushes) = counts(lurd);
                let outcome = Some(Outcome { solved: true, moves, pushes, illegal: None });
                level.solutions.push(Solution {
                    title: format!("Solution {moves}/{pushes} ({kind})"),
                    moves: lurd.into(),
                    outcome,
                    notes: Vec::new(),
                });
            }
        }
    }
}
