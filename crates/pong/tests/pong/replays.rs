//! Recording, verifying and seeking.

use crate::*;
use carom_core::replay::{Playback, Replay, Session};
use carom_pong::Command;

/// Twenty seconds with a change of rules, and the state after each tick.
fn record() -> (String, Vec<Pong>) {
    let mut session = Session::new(Pong::new(Rules::default(), 9).unwrap(), vec!["Hard".into(), "Expert".into()]);
    let mut players = computers([Level::Hard, Level::Expert], 9);
    let mut states = vec![session.game().clone()];
    for tick in 1..=2400 {
        session.step(players.each_mut().map(|player| player.steer(session.game())), &mut |_| {});
        if tick == 1000 {
            session.apply(Command::SetRules(Box::new(Rules::spin())));
        }
        states.push(session.game().clone());
    }
    (String::from_utf8(session.to_bytes()).unwrap(), states)
}

fn read(file: &str) -> Result<Replay<Pong>, String> {
    Replay::read(file.as_bytes()).map_err(|problem| problem.to_string())
}

#[test]
fn playback_and_seeking_give_the_recorded_states() {
    let (file, states) = record();
    let replay = read(&file).unwrap();
    assert_eq!((replay.ticks(), replay.first_divergence()), (2400, None));
    let mut playback = Playback::new(replay);
    for state in &states[1..] {
        assert!(!playback.is_over());
        playback.step(&mut |_| {});
        assert_eq!(playback.game(), state);
    }
    assert!(playback.is_over());
    for tick in [0, 1999, 600, 599, 1000, 2400, 1, 9999] {
        playback.seek(tick);
        assert_eq!(playback.game(), &states[tick.min(2400) as usize], "tick {tick}");
    }
}

#[test]
fn a_changed_input_is_named_by_the_next_snapshot_and_playback_recovers_there() {
    let (file, states) = record();
    let mut lines: Vec<String> = file.lines().map(Into::into).collect();
    lines[3] = lines[3].replace("\"axis\":127", "\"axis\":-127");
    let replay = read(&lines.join("\n")).unwrap();
    assert_eq!(replay.first_divergence(), Some(1800));
    let mut playback = Playback::new(replay);
    (0..1801).for_each(|_| playback.step(&mut |_| {}));
    assert_eq!(playback.game(), &states[1801]);
}

#[test]
fn a_replay_cut_anywhere_says_so() {
    let (file, _) = record();
    let line_ends = file.match_indices('\n').map(|(at, _)| at + 1);
    for length in (1..file.len()).step_by(7).chain(line_ends).filter(|length| *length < file.len() - 1) {
        let error = read(&file[..length]).err().unwrap();
        assert!(error.contains("cut off"), "{length}: {error}");
    }
}

#[test]
fn damage_is_refused_with_its_line() {
    let (file, _) = record();
    for (from, to, message) in [
        ("\"version\":1", "\"version\":2", "line 1: the replay is in format 2"),
        ("\"ball_size\":0.3", "\"ball_size\":300", "line 2: the replay is damaged: `ball_size` is 300"),
        ("\"paddles\":[0.0", "\"paddles\":[1e300", "line 2: the replay is damaged: the ball, a paddle"),
        ("\"tick\":600", "\"tick\":601", "line 3: the replay is damaged: it does not follow"),
        ("\"game\":\"pong\"", "\"game\":\"golf\"", "this is a replay of `golf`"),
    ] {
        let error = read(&file.replacen(from, to, 1)).err().unwrap();
        assert!(error.starts_with(message), "{error}");
    }
}
