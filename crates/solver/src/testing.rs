//! Levels for the tests.

use crate::layout::Layout;
use crate::level::Level;
use crate::{Options, Solver, Verdict};
use carom_core::{Rng, Stream};
use carom_sokoban::{Board, Pack};
use std::sync::Arc;

pub fn board(text: &str) -> Board {
    Pack::read(text.as_bytes()).board(1).unwrap().clone()
}

pub fn level_of(board: &Board) -> Arc<Level<2>> {
    Arc::new(Level::new(&Layout::new(board)))
}

pub fn level(text: &str) -> Arc<Level<2>> {
    level_of(&board(text))
}

/// Small rooms with up to four boxes, solvable or not. Some have a spare goal, and some start solved.
pub fn random_boards(count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(7, Stream::Play);
    let attempt = move || {
        let (width, height, boxes) =
            (6 + rng.below(3), 5 + rng.below(4), 1 + rng.below(3) + usize::from(rng.below(10) == 0));
        let mut rows = vec![vec![b'#'; width]; height];
        for cell in rows[1..height - 1].iter_mut().flat_map(|row| &mut row[1..width - 1]) {
            *cell = if rng.below(7) == 0 { b'#' } else { b' ' };
        }
        let goals = boxes + usize::from(rng.below(8) == 0);
        for (count, margin, bare, on_goal) in [(goals, 1, b'.', b'.'), (boxes, 2, b'$', b'*'), (1, 1, b'@', b'+')] {
            for _ in 0..count {
                let margin = if rng.below(6) == 0 { 1 } else { margin };
                let cell = &mut rows[margin + rng.below(height - 2 * margin)][margin + rng.below(width - 2 * margin)];
                *cell = if *cell == b'.' { on_goal } else { bare };
            }
        }
        Pack::read(&rows.join(&b'\n')).board(1).cloned()
    };
    std::iter::repeat_with(attempt).flatten().take(count)
}

pub fn random_levels(count: usize) -> impl Iterator<Item = Arc<Level<2>>> {
    random_boards(count).map(|board| level_of(&board))
}

/// By the search for fewest pushes, which learns nothing and follows no plan.
pub fn is_solvable(board: &Board) -> bool {
    Solver::new(board, Options { optimal: true, ..Options::default() }).run(u64::MAX) != Some(Verdict::Unsolvable)
}
