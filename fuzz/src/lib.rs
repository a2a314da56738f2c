//! What the targets share.

use carom_core::{Problem, Rng, Stream, text};
use carom_sokoban::{MAX_SIDE, Pack, Revision, moves, revise};
use std::path::Path;

/// Puts the first inputs in the folder that `SEEDS` names, if it is set.
pub fn sow(seeds: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let Some(folder) = std::env::var_os("SEEDS") else { return };
    for (number, seed) in seeds.into_iter().enumerate() {
        std::fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).expect("the folder can be written");
    }
}

/// Each problem says something, about a line that the file has.
pub fn check_problems(problems: &[Problem], bytes: &[u8]) {
    let lines = text::lines(&text::decode(bytes)).count();
    for problem in problems {
        assert!(!problem.message.is_empty());
        assert!(problem.line.is_none_or(|line| (1..=lines + 1).contains(&line)), "{problem}");
    }
}

/// A level that cannot be played has an error to say why.
pub fn check_explained(problems: &[Problem], level: usize) {
    assert!(problems.iter().any(|problem| problem.is_error() && problem.level == Some(level)), "level {level}");
}

/// The built-in Sokoban levels, two to a pack.
pub fn small_packs() -> Vec<Pack> {
    let whole = Pack::first_steps();
    whole.levels.chunks(2).map(|levels| Pack { levels: levels.into(), ..whole.clone() }).collect()
}

/// What holds of a Sokoban file in either format.
pub fn check_pack(bytes: &[u8]) {
    let pack = Pack::read(bytes);
    check_problems(&pack.problems, bytes);
    assert!(!pack.levels.is_empty() || !pack.problems.is_empty());
    let mut size = 0;
    for (number, level) in (1..).zip(&pack.levels) {
        match &level.board {
            Some(board) => assert!(board.width() <= MAX_SIDE && board.height() <= MAX_SIDE),
            None => check_explained(&pack.problems, number),
        }
        assert!(level.solutions.iter().all(|solution| solution.moves.len() <= moves::MAX_MOVES));
        size += level.solutions.iter().map(|solution| solution.moves.len()).sum::<usize>();
    }
    // Writing millions of moves would leave no time for other inputs.
    if size > 100_000 || pack.levels.is_empty() {
        return;
    }
    if !pack.is_partial && pack.levels.iter().all(|level| level.board.is_some()) {
        for written in [pack.to_sok(), pack.to_slc()] {
            assert_eq!(play_of(&Pack::read(written.as_bytes())), play_of(&pack), "{written}");
        }
    }
    // `revise` reads its result back, so here it has only to end without a panic.
    let revisions = pack.levels.iter().enumerate().rev().map(|(origin, level)| Revision {
        origin: Some(origin),
        title: format!("Room {origin}"),
        rows: level.rows.iter().rev().cloned().collect(),
    });
    let _ = revise(&text::decode(bytes), &revisions.collect::<Vec<_>>());
}

/// Each level's rows, and the moves that solve it.
fn play_of(pack: &Pack) -> Vec<(&[String], Vec<&str>)> {
    let levels = pack.levels.iter().map(|level| {
        let solving = level.solutions.iter().filter(|solution| solution.outcome.is_some_and(|outcome| outcome.solved));
        (&level.rows[..], solving.map(|solution| solution.moves.as_str()).collect())
    });
    levels.collect()
}

/// A mutator for text that is full of numbers. One time in three it takes one of them to an extreme,
/// which changing bytes seldom does.
pub fn mutate_numbers(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    const EXTREMES: [&str; 12] = [
        "0",
        "-1",
        "0.5",
        "255",
        "2048",
        "65535",
        "2147483647",
        "-2147483648",
        "4294967295",
        "18446744073709551615",
        "1e308",
        "1e-308",
    ];
    let (text, mut rng) = (&buffer[..size], Rng::new(seed.into(), Stream::Play));
    let in_number = |at: &usize| text[*at].is_ascii_digit() || b"-.".contains(&text[*at]);
    let starts: Vec<_> = (1..size).filter(|at| in_number(at) && !in_number(&(at - 1))).collect();
    if starts.is_empty() || rng.below(3) > 0 {
        return libfuzzer_sys::fuzzer_mutate(buffer, size, max_size);
    }
    let start = starts[rng.below(starts.len())];
    let end = start + (start..size).take_while(in_number).count();
    let changed = [&text[..start], EXTREMES[rng.below(EXTREMES.len())].as_bytes(), &text[end..]].concat();
    let size = changed.len().min(max_size);
    buffer[..size].copy_from_slice(&changed[..size]);
    size
}
