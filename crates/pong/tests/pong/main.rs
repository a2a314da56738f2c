//! Pong, through its public interface.

mod computer;
mod invariants;
mod numbers;
mod replays;
mod rules_files;
mod situations;

use carom_core::ball::Ball;
use carom_core::{DVec2, Game, Steer};
use carom_pong::{Computer, Event, Level, Phase, Pong, Rules, Side, State};

const STILL: [Steer; 2] = [Steer::Axis(0); 2];
const UP: Steer = Steer::Axis(127);
const DOWN: Steer = Steer::Axis(-127);

fn presets() -> [Rules; 3] {
    [Rules::default(), Rules::arcade(), Rules::spin()]
}

/// A match in the middle of a point.
fn rally(rules: Rules, position: DVec2, velocity: DVec2, paddles: [f64; 2]) -> Pong {
    let start = Pong::new(rules.clone(), 0).unwrap().state().clone();
    Pong::resume(rules, State { phase: Phase::Rally, ball: Ball { position, velocity }, paddles, ..start }).unwrap()
}

fn play(pong: &mut Pong, input: [Steer; 2], ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| pong.step(input, &mut |event| events.push(event)));
    events
}

/// The next event, and the ticks that it took to come.
fn next_event(pong: &mut Pong, input: [Steer; 2]) -> (Event, u32) {
    (1..10_000).find_map(|tick| play(pong, input, 1).first().map(|&event| (event, tick))).expect("an event")
}

fn computers(levels: [Level; 2], seed: u64) -> [Computer; 2] {
    Side::BOTH.map(|side| Computer::new(levels[side as usize], side, seed))
}

fn names(events: &[Event]) -> Vec<String> {
    events.iter().map(|event| serde_json::to_value(event).unwrap()["event"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs().max(1.0), "{found} is not {expected}");
}
