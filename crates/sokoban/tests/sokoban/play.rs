//! Moves, history, warnings and routes.

use crate::*;
use carom_core::grid::{Content, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const ROOM: &str = "7#|#5-#|#-@$-.#|#5-#|7#";

#[test]
fn the_first_pack_has_sixty_levels_that_their_solutions_solve() {
    let pack = Pack::first_steps();
    assert_eq!((problems(&pack), pack.levels.len(), assert_no_false_warning(&pack)), (vec![], 60, 60));
    let eighth = pack.board(8).unwrap();
    assert_eq!(
        (eighth.width(), eighth.height(), eighth.strays(), pack.levels[7].rows.concat().matches('.').count()),
        (8, 6, 3, 3)
    );
}

#[test]
fn spare_goals_are_allowed_and_a_level_that_starts_solved_needs_a_push() {
    let mut spare = Attempt::new(board("6#|#@$..#|6#"));
    play(&mut spare, "rr");
    assert!(spare.is_solved() && spare.lurd() == "R", "a solved level takes no more moves");

    let mut solved = Attempt::new(board("7#|#5-#|#-@*--#|#5-#|7#"));
    let states = ["ud", "r", "urrdl"].map(|moves| (play(&mut solved, moves), solved.is_solved()).1);
    assert_eq!(states, [false, false, true]);
}

#[test]
fn undo_and_redo_go_by_move_or_by_push() {
    let mut attempt = Attempt::new(board(ROOM));
    play(&mut attempt, "rudrl");
    assert!(attempt.is_solved());
    attempt.seek(attempt.before_last_push());
    assert_eq!((attempt.lurd(), attempt.pushes()), ("Rud".into(), 1));
    attempt.seek(0);
    attempt.seek(attempt.after_next_push());
    play(&mut attempt, "u");
    assert_eq!(attempt.history().len(), 4, "the same move keeps what could be redone");
    play(&mut attempt, "l");
    assert_eq!((attempt.lurd(), attempt.redo()), ("Rul".into(), None));
}

#[test]
fn a_restart_can_be_undone_even_after_other_moves() {
    let mut attempt = Attempt::new(board(ROOM));
    play(&mut attempt, "ru");
    attempt.restart();
    play(&mut attempt, "d");
    assert!(!attempt.undo_restart());
    attempt.undo();
    assert!(attempt.undo_restart() && attempt.lurd() == "Ru");
}

#[test]
fn warnings_name_boxes_on_dead_cells_and_frozen_ones() {
    let lost = |rows| DeadEnds::new(&board(rows)).lost_boxes(&board(rows)).len();
    assert_eq!(lost(ROOM), 0);
    assert_eq!(lost("7#|#--$--#|#--@--#|#--.--#|7#"), 1);
    assert_eq!(lost("8#|#6-#|#-$$-..#|#-$*-.-#|#@5-#|8#"), 3);
    assert_eq!(lost("8#|#-$$-..#|#@5-#|8#"), 2);
    assert_eq!(lost("8#|#-**---#|#@5-#|8#"), 0);
}

#[test]
fn the_puppet_walks_at_its_pace_hurries_when_behind_and_slides_the_box() {
    let ticks_to_act = |moves: usize| {
        let mut board = board("60#|#@$55-.#|60#");
        let mut puppet = Puppet::new(board.clone());
        (0..moves).for_each(|_| puppet.act(Motion { made: board.step(Direction::Right).unwrap(), backward: false }));
        let mut ticks = 0;
        while !puppet.is_idle() {
            puppet.tick(&Rules::default(), false, |_, _| {});
            assert!(puppet.sliding_box(0.5).is_none_or(|(_, at)| (at.x - puppet.position(0.5).x - 1.0).abs() < 1e-9));
            ticks += 1;
        }
        assert_eq!(puppet.board(), &board);
        ticks
    };
    assert_eq!(ticks_to_act(1), 22);
    assert!(ticks_to_act(50) < 5 * 22);
}

/// A walled room of 5 × 4 with the player, some walls and up to three boxes.
fn tiny_level() -> impl Strategy<Value = Board> {
    let cells = (1..=3_usize, 0..5_usize).prop_flat_map(|(boxes, walls)| {
        let things = ["@", &"$.".repeat(boxes), &"#".repeat(walls)].concat();
        Just(format!("{things:-<20}").into_bytes()).prop_shuffle()
    });
    cells.prop_filter_map("not playable", |cells| {
        let rows: String = cells.chunks(5).map(|row| format!("#{}#|", String::from_utf8_lossy(row))).collect();
        Pack::read(format!("7#|{rows}7#").as_bytes()).board(1).cloned()
    })
}

fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let (width, height) = (board.width() as i32, board.height() as i32);
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell { x, y }))
}

fn boxes(board: &Board) -> Vec<Cell> {
    cells(board).filter(|&cell| board.square(cell).content() == Content::Box).collect()
}

/// Every position that the allowed moves lead to, with the fewest pushes that do.
fn explore(start: &Board, allowed: impl Fn(&Board) -> bool) -> Vec<(Board, usize)> {
    let (mut seen, mut found, mut frontier) = (BTreeSet::new(), Vec::new(), VecDeque::from([(start.clone(), 0)]));
    while let Some((board, pushes)) = frontier.pop_front() {
        if seen.insert((board.player(), boxes(&board))) {
            for &direction in Direction::ALL {
                let mut next = board.clone();
                match next.step(direction).filter(|_| allowed(&next)) {
                    Some(Move { push: true, .. }) => frontier.push_back((next, pushes + 1)),
                    Some(_) => frontier.push_front((next, pushes)),
                    None => {}
                }
            }
            found.push((board, pushes));
        }
    }
    found
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn undo_restores_every_position_exactly(start in tiny_level(), ways in prop::collection::vec(0..4_usize, 0..80)) {
        let mut attempt = Attempt::new(start.clone());
        let mut positions = vec![start];
        for way in ways {
            positions.extend(attempt.step(Direction::ALL[way]).map(|_| attempt.board().clone()));
        }
        for position in positions.iter().rev() {
            prop_assert_eq!(attempt.board(), position);
            attempt.undo();
        }
        attempt.seek(usize::MAX);
        prop_assert_eq!(Some(attempt.board()), positions.last());
    }

    #[test]
    fn a_warning_is_never_wrong(start in tiny_level()) {
        let warned = !DeadEnds::new(&start).lost_boxes(&start).is_empty();
        prop_assert!(!warned || explore(&start, |_| true).iter().all(|(board, _)| board.strays() > 0));
    }

    #[test]
    fn a_box_reaches_what_a_plain_search_finds_in_as_few_pushes(start in tiny_level()) {
        let (chosen, others) = (boxes(&start)[0], &boxes(&start)[1..]);
        let mut fewest = BTreeMap::new();
        for (board, pushes) in explore(&start, |board| others.iter().all(|&other| board.square(other).has_box())) {
            fewest.entry(boxes(&board).into_iter().find(|cell| !others.contains(cell)).unwrap()).or_insert(pushes);
        }
        fewest.remove(&chosen);
        let routes = BoxRoutes::new(&start, chosen).unwrap();
        for cell in cells(&start) {
            let pushes = routes.route(cell).map(|route| {
                let mut board = start.clone();
                let pushes = route.iter().filter(|&&way| board.step(way).unwrap().push).count();
                assert!(board.square(cell).has_box());
                pushes
            });
            prop_assert_eq!((routes.reaches(cell), pushes.as_ref()), (fewest.contains_key(&cell), fewest.get(&cell)));
        }
    }

    #[test]
    fn a_walk_goes_wherever_no_push_is_needed(start in tiny_level()) {
        let open: Vec<_> = explore(&start, |board| boxes(board) == boxes(&start)).iter().map(|(board, _)| board.player()).collect();
        for cell in cells(&start) {
            let end = walk(&start, cell).map(|path| path.iter().fold(start.player(), |at, &way| at.next(way)));
            prop_assert_eq!(end, open.contains(&cell).then_some(cell));
        }
    }
}
