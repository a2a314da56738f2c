//! Turns hauls into the player's moves, with a shortest walk before each push.

use crate::Solution;
use crate::layout::{Haul, opposite};
use crate::level::{Level, Position};
use crate::mover::Mover;
use carom_core::grid::Direction;
use carom_core::rules::Choice;
use carom_sokoban::{Board, moves, walk};
use std::sync::Arc;
use std::task::Poll;

pub struct Speller<const N: usize> {
    mover: Mover<N>,
    hauls: std::vec::IntoIter<Haul>,
    position: Position<N>,
    board: Board,
    letters: Vec<u8>,
    work: u64,
}

impl<const N: usize> Speller<N> {
    pub fn new(level: &Arc<Level<N>>, start: &Board, hauls: Vec<Haul>) -> Self {
        let (mover, hauls) = (Mover::new(level), hauls.into_iter());
        Self { mover, hauls, position: level.start, board: start.clone(), letters: Vec::new(), work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.mover.work()
    }

    /// Spells one push. The end is a solution only if the game's own rules, replaying it from `start`, agree.
    pub fn step(&mut self, start: &Board) -> Poll<Option<Solution>> {
        if self.advance().is_some() && self.letters.len() <= moves::MAX_MOVES {
            return Poll::Pending;
        }
        let outcome = moves::replay(start, &mut self.letters);
        debug_assert!(outcome.solved || self.letters.len() > moves::MAX_MOVES);
        let lurd = self.letters.iter().map(|&letter| char::from(letter)).collect();
        Poll::Ready(outcome.solved.then_some(Solution { lurd, pushes: outcome.pushes }))
    }

    fn advance(&mut self) -> Option<()> {
        let Some((to, side)) = self.mover.pushes.pop() else {
            self.position = self.mover.haul(&self.position, self.hauls.next()?)?;
            return Some(());
        };
        let grid = self.mover.level.grid;
        let stand = grid.cell(grid.beside(grid.beside(to, side), side));
        let mut path = if stand == self.board.player() { Vec::new() } else { walk(&self.board, stand)? };
        self.work += 50 + (grid.len * path.len().min(10)) as u64;
        path.push(Direction::ALL[usize::from(opposite(side))]);
        for direction in path {
            self.letters.push(self.board.step(direction)?.letter());
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{board, level_of};

    #[test]
    fn the_player_walks_the_shortest_way_to_each_push() {
        let board = board("########\n#  @   #\n# $  . #\n#      #\n########");
        let level = level_of(&board);
        let from = level.start.boxes.first().unwrap();
        let mut speller = Speller::new(&level, &board, vec![Haul { from, to: from + 3, side: 3 }]);
        let end = std::iter::repeat_with(|| speller.step(&board)).find(Poll::is_ready);
        assert_eq!(end, Some(Poll::Ready(Some(Solution { lurd: "lldRRR".into(), pushes: 3 }))));
    }
}
