//! Replays of both ball games: read, verified, played and sought.
#![no_main]

use carom_bricks::{Bricks, LevelSet};
use carom_core::replay::{Playback, Replay, Session};
use carom_core::rules::Tunable;
use carom_core::{Game, Steer};
use carom_pong::Pong;

/// A short recording that starts `ticks` into a game.
fn record<G: Game>(mut game: G, ticks: u32, input: G::Input, command: G::Command) -> Vec<u8> {
    (0..ticks).for_each(|_| game.step(input, &mut |_| {}));
    let mut session = Session::new(game, vec!["Player".into()]);
    (0..100).for_each(|_| session.step(input, &mut |_| {}));
    session.apply(command);
    (0..50).for_each(|_| session.step(G::Input::default(), &mut |_| {}));
    session.to_bytes()
}

fn seeds() -> Vec<Vec<u8>> {
    let (mut seeds, steer) = (Vec::new(), Steer::To(900));
    for ticks in [0, 200, 900] {
        for (_, rules) in carom_pong::Rules::PRESETS {
            let command = carom_pong::Command::SetRules(Box::default());
            seeds.push(record(Pong::new(rules(), 1).unwrap(), ticks, [steer, Steer::Axis(9)], command));
        }
        for ((_, rules), level) in carom_bricks::Rules::PRESETS.iter().zip(LevelSet::campaign().levels().skip(8)) {
            let (game, input) = (Bricks::new(rules(), level.clone(), 1), carom_bricks::Input { steer, launch: true });
            seeds.push(record(game.unwrap(), ticks, input, carom_bricks::Command::SetRules(Box::default())));
        }
    }
    seeds
}

fn check<G: Game>(bytes: &[u8]) {
    let Ok(replay) = Replay::<G>::read(bytes).map_err(|problem| carom_fuzz::check_problems(&[problem], bytes)) else {
        return;
    };
    let (ticks, is_true) = (replay.ticks(), replay.first_divergence().is_none());
    let (mut playback, mut halfway) = (Playback::new(replay), None);
    for tick in 1..=ticks {
        playback.step(&mut |_| {});
        assert_eq!(playback.tick(), tick);
        if tick == ticks / 2 {
            halfway = Some(playback.game().clone());
        }
    }
    assert!(playback.is_over());
    if let Some(halfway) = halfway.filter(|_| is_true) {
        playback.seek(ticks / 2);
        assert!(*playback.game() == halfway, "seeking and playing differ");
    }
}

libfuzzer_sys::fuzz_target!(init: carom_fuzz::sow(seeds()), |bytes: &[u8]| {
    check::<Pong>(bytes);
    check::<Bricks>(bytes);
});

libfuzzer_sys::fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    carom_fuzz::mutate_numbers(buffer, size, max_size, seed)
});
