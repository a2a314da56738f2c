//! The solver and its rules against a plain breadth-first search, which shares no code with them.

use crate::layout::Layout;
use crate::level::{Level, Position};
use crate::prune::Pruner;
use crate::router::Motion;
use crate::testing::random_boards;
use crate::way::Way;
use crate::{Options, Solver, Verdict};
use carom_core::grid::Direction;
use carom_core::rules::Choice;
use carom_sokoban::{Board, Pack, moves};
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

fn fewest_pushes(start: &Board) -> Option<usize> {
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([(start.clone(), 0)]));
    while let Some((board, pushes)) = queue.pop_front() {
        if pushes > 0 && board.strays() == 0 {
            return Some(pushes);
        }
        let Layout { boxes, player, .. } = Layout::new(&board);
        if seen.insert((boxes, player)) {
            for &direction in Direction::ALL {
                let mut next = board.clone();
                match next.step(direction) {
                    Some(made) if made.push => queue.push_back((next, pushes + 1)),
                    Some(_) => queue.push_front((next, pushes)),
                    None => {}
                }
            }
        }
    }
    None
}

fn solve(board: &Board, optimal: bool) -> Verdict {
    Solver::new(board, Options { optimal, ..Options::default() }).run(u64::MAX).unwrap()
}

/// Panics if a rule rejects a position along a solution, from either end. Gives the number of positions.
fn follow<const N: usize>(board: &Board, lurd: &str) -> usize {
    let level = Arc::new(Level::<N>::new(&Layout::new(board)));
    let mut forward = Pruner::new(&Way::new(&level, Motion::Push));
    let mut backward = level.has_known_end().then(|| Pruner::new(&Way::new(&level, Motion::Pull)));
    let (mut board, mut positions) = (board.clone(), 0);
    for letter in lurd.bytes() {
        if board.step(moves::direction(letter).unwrap()).unwrap().push && board.strays() > 0 {
            let Layout { boxes, player, .. } = Layout::new(&board);
            let position: Position<N> = level.position(boxes.iter().copied().collect(), player);
            assert!(forward.examine(&position).is_some(), "{lurd} at {positions}");
            assert!(boxes.iter().all(|&spot| !forward.is_trapped(&position, spot)), "{lurd} at {positions}");
            let is_start = position.boxes == level.start.boxes;
            assert!(is_start || backward.as_mut().is_none_or(|pruner| pruner.examine(&position).is_some()));
            positions += 1;
        }
    }
    positions
}

#[test]
fn verdicts_and_fewest_pushes_agree_on_random_levels() {
    let (mut solvable, count) = (0, 3000);
    for board in random_boards(count) {
        match (fewest_pushes(&board), solve(&board, false), solve(&board, true)) {
            (Some(fewest), Verdict::Solved(any), Verdict::Solved(best)) => {
                assert_eq!(best.pushes, fewest, "{board:?}");
                for solution in [any, best] {
                    assert!(moves::replay(&board, &mut solution.lurd.clone().into_bytes()).solved);
                    follow::<2>(&board, &solution.lurd);
                }
                solvable += 1;
            }
            (None, Verdict::Unsolvable, Verdict::Unsolvable) => {}
            answers => panic!("{answers:?} for {board:?}"),
        }
    }
    assert!((count / 10..count * 9 / 10).contains(&solvable), "{solvable}");
}

fn follow_all(pack: &Pack) -> usize {
    let levels = pack.levels.iter().filter_map(|level| Some((level.board.as_ref()?, &level.solutions)));
    let solutions = levels.flat_map(|(board, solutions)| solutions.iter().map(move |solution| (board, solution)));
    let sound = solutions.filter(|(_, solution)| solution.outcome.is_some_and(|outcome| outcome.solved));
    sound.map(|(board, solution)| follow::<10>(board, &solution.moves)).sum()
}

#[test]
fn no_rule_rejects_a_position_on_a_built_in_solution() {
    assert!(follow_all(&Pack::first_steps()) > 50);
}

fn public(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/data/sokoban/{name}", std::env::var("CAROM_PUBLIC_FILES").unwrap())).unwrap()
}

#[test]
#[ignore = "needs the public files"]
fn public_solutions_pass_every_rule() {
    assert!(follow_all(&Pack::read(&public("text/Original_and_Extra.sok"))) > 1000);
}
