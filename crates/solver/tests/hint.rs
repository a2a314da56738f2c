//! Advice, with no window.

use carom_core::grid::{Cell, Direction};
use carom_core::{Rng, Stream};
use carom_sokoban::{Attempt, Board, Pack, moves};
use carom_solver::hint::{Advice, Adviser, Limits, Retreat};
use carom_solver::{Options, Solver, Verdict};

const TWO_BOXES: &str = "########\n#      #\n#@$  . #\n# $  . #\n#      #\n########";
const SLICE: u64 = 20_000;

fn play(level: &str, lurd: &str) -> Attempt {
    let mut attempt = Attempt::new(Pack::read(level.as_bytes()).board(1).unwrap().clone());
    lurd.bytes().for_each(|letter| _ = attempt.step(moves::direction(letter).unwrap()).unwrap());
    attempt
}

fn advice(adviser: &mut Adviser, attempt: &Attempt) -> Advice {
    adviser.ask(attempt).or_else(|| (0..1_000_000).find_map(|_| adviser.think(SLICE))).expect("an answer comes")
}

fn is_solvable(board: &Board) -> bool {
    let mut solver = Solver::new(board, Options::default());
    matches!(std::iter::repeat_with(|| solver.run(SLICE)).flatten().next(), Some(Verdict::Solved(_)))
}

#[test]
fn a_hint_is_the_whole_run_of_one_box_from_wherever_the_player_stands() {
    let mut adviser = Adviser::default();
    adviser.learn(play(TWO_BOXES, "").board(), "RRRllldRRR");
    let row = |y, columns: std::ops::RangeInclusive<i32>| columns.map(|x| Cell { x, y }).collect::<Vec<_>>();
    for (made, path, after) in
        [("", row(2, 2..=5), 3), ("urrrr", row(2, 2..=5), 3), ("Rur", row(2, 3..=5), 3), ("RRR", row(3, 2..=5), 0)]
    {
        let attempt = play(TWO_BOXES, made);
        assert_eq!(adviser.ask(&attempt), Some(Advice::Onward), "no search is needed after {made}");
        let run = adviser.next_run(attempt.board()).unwrap();
        assert_eq!((run.path, run.pushes_after), (path, after));
    }
    assert_eq!(adviser.ask(&play(TWO_BOXES, "dR")), None, "this is off the plan");
}

#[test]
fn one_search_serves_the_whole_way_there_and_back() {
    for level in Pack::first_steps().levels.iter().take(10) {
        let (mut adviser, mut attempt) = (Adviser::default(), Attempt::new(level.board.clone().unwrap()));
        assert_eq!(advice(&mut adviser, &attempt), Advice::Onward);
        let mut runs = Vec::new();
        for direction in adviser.solution(attempt.board()).unwrap() {
            assert_eq!(adviser.ask(&attempt), Some(Advice::Onward));
            runs.push(adviser.next_run(attempt.board()));
            attempt.step(direction).unwrap();
        }
        assert!(attempt.is_solved());
        while attempt.undo().is_some() {
            assert_eq!(adviser.ask(&attempt), Some(Advice::Onward));
            assert_eq!(Some(adviser.next_run(attempt.board())), runs.pop());
        }
    }
}

#[test]
fn the_same_boxes_with_the_player_shut_out_are_off_the_plan() {
    let mut adviser = Adviser::default();
    adviser.learn(play("#######\n#@ $ .#\n#######", "").board(), "rRR");
    assert_eq!(advice(&mut adviser, &play("#######\n#  $@.#\n#######", "")), Advice::Impossible);
}

#[test]
fn moves_that_solve_nothing_are_no_plan() {
    for lurd in ["", "RRR", "l", "R?"] {
        let (mut adviser, attempt) = (Adviser::default(), play(TWO_BOXES, ""));
        adviser.learn(attempt.board(), lurd);
        assert_eq!(adviser.ask(&attempt), None);
    }
}

#[test]
fn after_random_play_the_retreat_is_to_the_last_solvable_position() {
    let (mut random, mut retreats) = (Rng::new(6, Stream::Play), Vec::new());
    for level in Pack::first_steps().levels.iter().take(8).cycle().take(160) {
        let (mut adviser, mut attempt) = (Adviser::default(), Attempt::new(level.board.clone().unwrap()));
        (0..random.below(200)).for_each(|_| _ = attempt.step(Direction::Up.turned(random.below(4))));
        if attempt.is_solved() {
            continue;
        }
        match advice(&mut adviser, &attempt) {
            Advice::Onward => {}
            Advice::Stuck { proved: true, retreat: Some(Retreat { moves, pushes }) } => {
                let made = attempt.pushes();
                attempt.seek(moves + 1);
                assert!(!is_solvable(attempt.board()), "{} need not be undone", attempt.lurd());
                attempt.seek(moves);
                assert_eq!(made - attempt.pushes(), pushes);
                assert_eq!(adviser.ask(&attempt), Some(Advice::Onward));
                retreats.push(pushes);
            }
            other => panic!("{other:?} after {}", attempt.lurd()),
        }
        adviser.solution(attempt.board()).unwrap().into_iter().for_each(|way| _ = attempt.step(way).unwrap());
        assert!(attempt.is_solved());
    }
    assert!(retreats.len() > 40 && retreats.iter().any(|&pushes| pushes > 4), "{retreats:?}");
}

#[test]
fn out_of_work_it_gives_up_and_claims_no_proof() {
    let (mut adviser, attempt) = (Adviser::new(Limits { work: 0, ..Limits::default() }), play(TWO_BOXES, "dRR"));
    assert_eq!(advice(&mut adviser, &attempt), Advice::Stuck { proved: false, retreat: None });
    adviser.learn(play(TWO_BOXES, "").board(), "RRRllldRRR");
    let retreat = Some(Retreat { moves: 1, pushes: 2 });
    assert_eq!(advice(&mut adviser, &attempt), Advice::Stuck { proved: false, retreat });
}

#[test]
fn a_cancelled_question_gets_no_answer() {
    let mut adviser = Adviser::default();
    assert_eq!(adviser.ask(&play(TWO_BOXES, "")), None);
    adviser.cancel();
    assert_eq!(adviser.think(u64::MAX), None);
}
