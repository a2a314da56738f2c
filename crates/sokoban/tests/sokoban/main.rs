//! Sokoban, through its public interface.

mod files;
mod limits;
mod play;
mod public;
mod revising;

use carom_core::grid::{Cell, Direction};
use carom_core::rules::Choice;
use carom_sokoban::*;

/// Rows are parted by `|`.
fn board(rows: &str) -> Board {
    let pack = Pack::read(rows.as_bytes());
    pack.board(1).unwrap_or_else(|| panic!("{:?}", pack.problems)).clone()
}

fn play(attempt: &mut Attempt, lurd: &str) {
    lurd.bytes().for_each(|letter| _ = attempt.step(moves::direction(letter).unwrap()));
}

fn problems(pack: &Pack) -> Vec<String> {
    pack.problems.iter().map(ToString::to_string).collect()
}

/// Plays each solution that solves its level, and asserts that no warning fires on the way.
fn assert_no_false_warning(pack: &Pack) -> usize {
    let mut played = 0;
    for level in pack.levels.iter().filter(|level| level.board.is_some()) {
        for solution in level.solutions.iter().filter(|solution| solution.outcome.is_some_and(|outcome| outcome.solved))
        {
            let mut board = level.board.clone().unwrap();
            let dead_ends = DeadEnds::new(&board);
            for letter in solution.moves.bytes() {
                if board.step(moves::direction(letter).unwrap()).unwrap().push {
                    assert_eq!(dead_ends.lost_boxes(&board), [], "{}", level.title);
                }
            }
            assert_eq!(board.strays(), 0);
            played += 1;
        }
    }
    played
}

/// Asserts that writing a pack in each format and reading it back keeps what matters.
fn assert_survives_conversion(pack: &Pack) {
    let essence = |pack: &Pack| {
        let of = |level: &Level| {
            let moves: Vec<_> = level.solutions.iter().map(|solution| solution.moves.clone()).collect();
            (level.rows.clone(), level.title.clone(), pack.author_of(level).to_owned(), moves)
        };
        pack.levels.iter().filter(|level| !level.rows.is_empty()).map(of).collect::<Vec<_>>()
    };
    let (sok, slc) = (Pack::read(pack.to_sok().as_bytes()), Pack::read(pack.to_slc().as_bytes()));
    for again in [Pack::read(sok.to_slc().as_bytes()), Pack::read(slc.to_sok().as_bytes())] {
        assert_eq!(essence(&again).len(), essence(pack).len());
        essence(&again).iter().zip(essence(pack)).for_each(|(found, expected)| assert_eq!(*found, expected));
    }
}
