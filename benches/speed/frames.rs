//! Carom's own work in a frame: input, ticks, drawing and tessellation, with no graphics driver.

use crate::levels::brick_level;
use crate::percentile;
use carom::app::storage::Folder;
use carom::app::{App, Shell, ui};
use carom::document::AnyReplay;
use carom::screens::pong::{Match, Player};
use carom::screens::{self, Screen};
use carom_bricks::{Brick, Bricks, Cell, Computer, Effect, Flyer, LevelSet};
use carom_core::replay::Session;
use carom_pong::{Level, Rules};
use eframe::egui::{Context, Pos2, RawInput, Rect};
use std::sync::mpsc::channel;
use std::time::Instant;

fn time(name: &str, seconds: u32, open: impl FnOnce(&mut Shell) -> Option<Box<dyn Screen>>) {
    let home = tempfile::tempdir().unwrap();
    let mut shell = Shell::new(Box::new(Folder::at(home.path())), channel().0);
    let screen = open(&mut shell);
    let mut app = App::new(shell, channel().1, screen);
    let context = Context::default();
    ui::theme::install(&context);
    let frame = |number: u32| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, ui::theme::STAGE));
        let input = RawInput { screen_rect, time: Some(f64::from(number) / 60.0), ..RawInput::default() };
        let start = Instant::now();
        let mut output = context.run_ui(input, |ui| app.frame(ui));
        output.textures_delta.clear();
        std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
        start.elapsed().as_secs_f64() * 1e3
    };
    let times: Vec<_> = (0..seconds * 60).map(frame).collect();
    println!("{name:<40} median {:.3} ms, 99th percentile {:.3} ms", percentile(&times, 0.5), percentile(&times, 0.99));
}

pub fn run() {
    time("menu", 60, |_| None);
    let rules = Rules { match_points: 99, ..Rules::default() };
    time("Pong", 300, |_| Some(Box::new(Match::new(rules, [Player::Computer(Level::Normal); 2], 1))));
    time("Brick Breaker, a full wall", 30, |_| Some(bricks("dddddddddddddd", "", 1, 30)));
    time("Brick Breaker, 100 balls and 252 bombs", 4, |_| Some(bricks("**************", "0123+-bsm5p>j~", 100, 4)));
}

/// A replay, so that the play is the same in every run.
fn bricks(row: &str, bonuses: &str, balls: u32, seconds: u32) -> Box<dyn Screen> {
    let mut level = LevelSet::read(brick_level("", &[row; 18], &[bonuses; 18]).as_bytes()).level(1).unwrap().clone();
    // Bricks that outlast the blasts keep the level going.
    Cell::all().take(28).filter(|_| balls > 1).for_each(|cell| level.layout.set_brick(cell, Some(Brick::Mending(3))));
    let game = Bricks::new(carom_bricks::Rules::default().endless(), level, 1).unwrap();
    let mut state = game.state().clone();
    let spread = |ball: u32| {
        let offset = f64::from(ball) / 50.0 - 1.0;
        let mut flyer = Flyer { perch: Some(offset), ..state.balls[0] };
        flyer.ball.velocity = game.rebound_velocity(offset);
        flyer
    };
    state.balls = (0..balls).map(spread).collect();
    state.effects[Effect::Floor as usize] = u64::from(seconds) * 120;
    let mut session = Session::new(Bricks::resume(game.rules().clone(), state).unwrap(), Vec::new());
    let mut player = Computer::new(1);
    (0..seconds * 120).for_each(|_| session.step(player.input(session.game()), &mut |_| {}));
    screens::watch(AnyReplay::read(&session.to_bytes()).unwrap())
}
