//! Brick Breaker, through its public interface.

mod bonuses;
mod bricks;
mod invariants;
mod numbers;
mod sets;
mod situations;

use carom_bricks::*;
use carom_core::ball::Ball;
use carom_core::{DVec2, Game, Steer, dvec2};

const STILL: Input = Input { steer: Steer::Axis(0), launch: false };
const LAUNCH: Input = Input { launch: true, ..STILL };

fn cell(column: usize, row: usize) -> Cell {
    Cell::new(column, row).unwrap()
}

/// A level with these rows from row 8 down, and six spare bricks at the top left to keep it going.
fn level(rows: &[&str]) -> Level {
    let mut level = Level::default();
    (0..6).for_each(|column| level.layout.set_brick(cell(column, 0), Some(Brick::Plain(0))));
    for (row, text) in (8..).zip(rows) {
        for (column, symbol) in text.chars().enumerate() {
            level.layout.set_brick(cell(column, row), Brick::from_symbol(symbol));
        }
    }
    level
}

fn start(rows: &[&str]) -> Bricks {
    Bricks::new(Rules::default(), level(rows), 1).unwrap()
}

fn edit(game: &mut Bricks, change: impl FnOnce(&mut State)) {
    let mut state = game.state().clone();
    change(&mut state);
    *game = Bricks::resume(game.rules().clone(), state).unwrap();
}

/// Leaves one ball, in flight.
fn throw(game: &mut Bricks, position: DVec2, direction: DVec2) {
    let ball = Ball { position, velocity: direction.normalize() * game.ball_speed() };
    edit(game, |state| state.balls = vec![Flyer { ball, perch: None, spent: false, touched: state.tick }]);
}

/// Throws the ball up at a cell for one tick, and puts it back on the paddle.
fn strike(game: &mut Bricks, target: Cell) -> Vec<Event> {
    throw(game, game.field().block(target).centre - dvec2(0.0, 0.42), DVec2::Y);
    let events = play(game, STILL, 1);
    edit(game, |state| state.balls[0].perch = Some(0.0));
    events
}

/// Puts a bonus on the paddle, and plays the tick in which it is caught.
fn catch(game: &mut Bricks, symbol: char) -> Vec<Event> {
    let drop = Drop { bonus: Bonus::from_symbol(symbol).unwrap(), position: game.paddle().centre };
    edit(game, |state| state.drops.push(drop));
    play(game, STILL, 1)
}

fn play(game: &mut Bricks, input: Input, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.step(input, &mut |event| events.push(event)));
    events
}

/// The events of the next tick that has any, and the ticks that it took to come.
fn next_events(game: &mut Bricks) -> (Vec<Event>, u32) {
    (1..10_000).map(|tick| (play(game, STILL, 1), tick)).find(|(events, _)| !events.is_empty()).expect("an event")
}

fn names(events: &[Event]) -> Vec<String> {
    events.iter().map(|event| serde_json::to_value(event).unwrap()["event"].as_str().unwrap().to_owned()).collect()
}

/// The rows from row 8 down, as `level` takes them.
fn picture(game: &Bricks, rows: usize, columns: usize) -> Vec<String> {
    let symbol = |column, row| game.state().level.layout.brick(cell(column, row)).map_or('.', Brick::symbol);
    (8..8 + rows).map(|row| (0..columns).map(|column| symbol(column, row)).collect()).collect()
}

fn ball(game: &Bricks) -> Ball {
    game.state().balls[0].ball
}

#[track_caller]
fn assert_near(found: DVec2, expected: DVec2) {
    assert!(found.distance(expected) < 1e-9, "{found} is not {expected}");
}
