//! The solver and its rules against a plain breadth-first search, which shares no code with them.

use crate::layout::Layout;
use crate::level::{Level, Position};
use crate::prune::{Pruner, hold};
use crate::router::Motion;
use crate::testing::random_boards;
use crate::way::Way;
use crate::{Options, Solver, Verdict};
use carom_core::grid::Cell;
use carom_sokoban::{Board, Pack, Square, moves};
use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

fn fewest_pushes(board: &Board) -> Option<usize> {
    let cells = |wanted: fn(Square) -> bool| {
        (0..64).filter(|at| wanted(board.square(Cell { x: at % 8, y: at / 8 }))).fold(0u64, |bits, at| bits | 1 << at)
    };
    let (floor, goals) = (cells(Square::is_inside), cells(Square::is_goal));
    let start = (cells(Square::has_box) & floor, 1u64 << (board.player().y * 8 + board.player().x), 0);
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([start]));
    while let Some((boxes, player, pushes)) = queue.pop_front() {
        if pushes > 0 && boxes & !goals == 0 {
            return Some(pushes);
        }
        for step in [1, 8, 56, 63].into_iter().take(if seen.insert((boxes, player)) { 4 } else { 0 }) {
            let (ahead, behind) = (player.rotate_left(step), player.rotate_left(2 * step));
            if ahead & floor & !boxes != 0 {
                queue.push_front((boxes, ahead, pushes));
            } else if ahead & boxes != 0 && behind & floor & !boxes != 0 {
                queue.push_back((boxes ^ ahead | behind, ahead, pushes + 1));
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
            assert!(boxes.iter().all(|&spot| !forward.is_doomed(&position, spot)), "{lurd} at {positions}");
            assert_eq!(hold(&forward.way, position).len(), 0, "{lurd} at {positions}");
            if let Some(backward) = backward.as_mut().filter(|_| position.boxes != level.start.boxes) {
                assert!(backward.examine(&position).is_some() && !backward.is_doomed(&position, 0));
                assert_eq!(hold(&backward.way, position).len(), 0, "{lurd} at {positions}");
            }
            positions += 1;
        }
    }
    positions
}

#[test]
fn verdicts_and_fewest_pushes_agree_on_random_levels() {
    let (mut solvable, count) = (0, 5000);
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

#[test]
#[ignore = "needs the public files"]
fn public_fewest_pushes_agree() {
    let (pack, table) = (Pack::read(&public("text/Microban.txt")), public("microban_optimal_pushes.tsv"));
    let rows = std::str::from_utf8(&table).unwrap().lines().skip(1).map(|row| row.split_once('\t').unwrap());
    for (level, fewest) in rows {
        let board = pack.board(level.parse().unwrap()).unwrap();
        let Verdict::Solved(best) = solve(board, true) else { panic!("level {level}") };
        assert_eq!(best.pushes.to_string(), fewest, "level {level}");
        follow::<10>(board, &best.lurd);
    }
}

#[test]
fn each_built_in_par_is_found_and_slicing_changes_nothing() {
    for level in Pack::first_steps().levels {
        let (board, par) = (level.board.unwrap(), level.solutions[0].outcome.unwrap().pushes);
        assert!(matches!(solve(&board, true), Verdict::Solved(best) if best.pushes == par), "{}", level.title);
        let mut solver = Solver::new(&board, Options::default());
        assert_eq!(std::iter::repeat_with(|| solver.run(1)).flatten().next(), Some(solve(&board, false)));
    }
}

#[test]
fn threads_share_a_large_level() {
    let symbol = |x, y| match (x, y) {
        (0 | 23, _) | (_, 0 | 19) => '#',
        (1, 1) => '@',
        (..=21, ..=9) if x % 2 == 0 && y % 2 == 0 => '$',
        (8..=15, 12..=16) => '.',
        _ => ' ',
    };
    let text: String = (0..20).flat_map(|y| (0..24).map(move |x| symbol(x, y)).chain(['\n'])).collect();
    let mut solver = Solver::new(&crate::testing::board(&text), Options::default());
    solver.use_threads(3);
    assert!(matches!(solver.run(u64::MAX), Some(Verdict::Solved(_))));
    assert!(solver.work() > 12_000_000, "it was solved before any thread began");
}
