//! `carom generate`.

use crate::Scratch;
use carom_sokoban::Pack;
use std::collections::BTreeSet;

#[test]
fn it_prints_a_pack_of_different_levels_with_their_fewest_pushes() {
    let scratch = Scratch::new();
    let run = scratch.carom("generate --size 7x6 --boxes 2 --count 20 --seed 5");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    let pack = Pack::read(run.out.as_bytes());
    assert_eq!((pack.problems.len(), pack.levels[19].title.as_str()), (0, "Level 20"));
    assert_eq!(pack.levels.iter().map(|level| &level.rows).collect::<BTreeSet<_>>().len(), 20);
    for level in &pack.levels {
        assert!(level.rows.len() <= 6 && level.rows.iter().all(|row| row.len() <= 7));
        assert_eq!(level.rows.concat().matches(['$', '*']).count(), 2);
    }

    scratch.write("new.sok", &run.out);
    let [stored, fewest] = ["verify new.sok --json", "solve new.sok --optimal --json"].map(|words| {
        let run = scratch.carom(words);
        assert_eq!(run.status, 0, "{}", run.err);
        run.json().iter().map(|level| level["pushes"].as_u64().unwrap()).collect::<Vec<_>>()
    });
    assert_eq!((stored.len(), &stored), (20, &fewest));
}

#[test]
fn the_levels_depend_on_the_seed_and_not_on_the_threads() {
    let boards = |options: &str| {
        let run = Scratch::new().carom(&format!("generate --grade easy --size 6x5 --count 12 {options}"));
        Pack::read(run.out.as_bytes()).levels.into_iter().map(|level| level.rows).collect::<Vec<_>>()
    };
    let alone = boards("--threads 1");
    assert_eq!((alone.len(), &alone), (12, &boards("--threads 3")));
    assert_ne!(alone, boards("--seed 2"));
}

#[test]
fn a_size_that_runs_out_of_levels_gives_those_it_has() {
    let run = Scratch::new().carom("generate --size 5x3 --count 3");
    assert_eq!((run.status, Pack::read(run.out.as_bytes()).levels.len()), (1, 1));
    assert!(run.err.contains("only 1 of 3"), "{}", run.err);
}

#[test]
fn impossible_requests_are_refused_with_the_limit() {
    for (options, limit) in [
        ("--size 4x4", "5x3"),
        ("--size 0x9", "5x3"),
        ("--size 31x8", "30x30"),
        ("--size 9", "such as 9x8"),
        ("--size 6x6 --boxes 5", "1 to 4 boxes"),
        ("--boxes 0", "from 1 to"),
        ("--boxes 18446744073709551615", "1 to 16 boxes"),
        ("--count 0", "10000"),
    ] {
        let run = Scratch::new().carom(&format!("generate {options}"));
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(limit), "{options}: {}", run.err);
    }
}
