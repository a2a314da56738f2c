//! Brick Breaker's level sets: read, revised and played.
#![no_main]

use carom_bricks::{Bricks, Computer, LevelSet, Revision, Rules, revise};
use carom_core::{Game, text};
use carom_fuzz::{check_explained, check_problems, sow};

fn seeds() -> Vec<String> {
    let levels: Vec<_> = LevelSet::CAMPAIGN.split("Level:").skip(1).map(|level| format!("Level:{level}")).collect();
    levels.chunks(2).map(<[_]>::concat).collect()
}

libfuzzer_sys::fuzz_target!(init: sow(seeds()), |bytes: &[u8]| {
    let set = LevelSet::read(bytes);
    check_problems(&set.problems, bytes);
    check_problems(&set.unreachable_bricks().collect::<Vec<_>>(), bytes);
    (1..=set.entries.len()).filter(|&at| set.level(at).is_none()).for_each(|at| check_explained(&set.problems, at));
    let Some(first) = set.levels().next() else { return };

    let revision = |origin, title: &str| Revision { origin, title: title.into(), layout: first.layout.clone() };
    let written = revise("", &[revision(None, "Wall")]).unwrap();
    assert_eq!(LevelSet::read(written.as_bytes()).level(1).unwrap().layout, first.layout);
    // `revise` reads its result back, so here it has only to end without a panic.
    let revisions: Vec<_> = (0..set.entries.len()).rev().map(|origin| revision(Some(origin), "Wall")).collect();
    let _ = revise(&text::decode(bytes), &revisions);

    let mut game = Bricks::new(Rules::default(), first.clone(), 1).unwrap();
    let mut player = Computer::new(1);
    (0..300).for_each(|_| game.step(player.input(&game), &mut |_| {}));
    Bricks::resume(game.rules().clone(), game.state().clone()).unwrap();
});
