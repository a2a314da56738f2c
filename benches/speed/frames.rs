//! Carom's own work in a frame: input, ticks, drawing and tessellation, with no graphics driver.

use crate::levels::brick_level;
use crate::{percentile, warehouse};
use carom::app::storage::Folder;
use carom::app::{App, Shell, ui};
use carom::document::AnyReplay;
use carom::screens::pong::{Match, Player};
use carom::screens::{self, Screen};
use carom_bricks::{Brick, Bricks, Cell, Computer, Effect, Flyer, LevelSet};
use carom_core::replay::Session;
use carom_pong::{Level, Rules};
use carom_sokoban::Pack;
use eframe::egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect};
use std::sync::mpsc::channel;
use std::time::Instant;

/// The program, with no window.
struct Rig {
    app: App,
    context: Context,
    time: f64,
    _home: tempfile::TempDir,
}

impl Rig {
    fn new(open: impl FnOnce(&mut Shell) -> Option<Box<dyn Screen>>) -> Self {
        let (home, context) = (tempfile::tempdir().unwrap(), Context::default());
        let mut shell = Shell::new(Box::new(Folder::at(home.path())), channel().0);
        let screen = open(&mut shell);
        ui::theme::install(&context);
        Self { app: App::new(shell, channel().1, screen), context, time: 0.0, _home: home }
    }

    /// The milliseconds that a frame with these events takes.
    fn frame(&mut self, events: Vec<Event>) -> f64 {
        self.time += 1.0 / 60.0;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, ui::theme::STAGE));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let start = Instant::now();
        let mut output = self.context.run_ui(input, |ui| self.app.frame(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
        start.elapsed().as_secs_f64() * 1e3
    }

    fn press(&mut self, key: Key) -> f64 {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                })
                .into(),
        )
    }

    fn click(&mut self, pos: Pos2) -> f64 {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        self.frame(vec![Event::PointerMoved(pos)]);
        self.frame(vec![button(true), button(false)])
    }
}

fn report(name: &str, times: impl Iterator<Item = f64>) {
    let times: Vec<_> = times.collect();
    println!("{name:<48} median {:.3} ms, 99th percentile {:.3} ms", percentile(&times, 0.5), percentile(&times, 0.99));
}

fn time(name: &str, seconds: u32, open: impl FnOnce(&mut Shell) -> Option<Box<dyn Screen>>) {
    let mut rig = Rig::new(open);
    report(name, (0..seconds * 60).map(|_| rig.frame(Vec::new())));
}

fn sokoban() {
    let open =
        |text: String| Rig::new(|shell| screens::sokoban::play(Pack::read(text.as_bytes()), None, Some(1), shell).ok());
    // The goal is moved to a corner, so that no push here ends the level.
    let large = warehouse(200).replacen("$.", "$ ", 1).replacen("#    ", "#.   ", 1);
    let name = |what| format!("Sokoban, {} boxes: {what}", large.matches('*').count() + 1);
    let mut rig = open(large.clone());
    rig.frame(Vec::new());
    report(&name("a push or its undo"), (0..400).map(|turn| rig.press([Key::ArrowRight, Key::Z][turn % 2])));
    (0..3).for_each(|_| _ = rig.press(Key::Minus));
    (0..120).for_each(|_| _ = rig.frame(Vec::new()));
    report(&name("all in view"), (0..200).map(|_| rig.frame(Vec::new())));
    // Zoomed out, a cell is 2 wide and the board's corner is here.
    let at = |x: f32, y: f32| Pos2::new(441.0 + 2.0 * x, 159.0 + 2.0 * y);
    let errands = (0..40).map(|_| {
        [
            rig.click(at(2.0, 2.0)),
            rig.click(at(196.0, 193.0)),
            rig.press(Key::R),
            rig.click(at(197.0, 198.0)),
            rig.press(Key::R),
        ]
    });
    let errands: Vec<_> = errands.collect();
    for (index, what) in [(0, "picking a box"), (1, "sending it across"), (3, "walking across")] {
        report(&name(what), errands.iter().map(|times| times[index]));
    }

    let mut rig = open((warehouse(18) + "\n").repeat(5000));
    [Key::Escape, Key::ArrowDown, Key::Enter].into_iter().for_each(|key| _ = (rig.press(key), rig.frame(Vec::new())));
    report("Sokoban, scrolling through 5000 levels", (0..900).map(|_| rig.press(Key::ArrowDown)));
}

/// From a slider's move to the last match of Pong's balance view, at 60 frames a second.
fn balance() {
    let pong = carom_pong::Pong::new(Rules::default(), 0).unwrap();
    let (mut balance, start) = (carom_pong::Balance::new(&pong), Instant::now());
    balance.play(u32::MAX);
    let work = start.elapsed().as_secs_f64() * 1e3;
    println!("Pong's balance view: {work:.0} ms of work, which is {:.2} s at 6 ms a frame", work / 6.0 / 60.0);
}

/// A frame with a click on the timeline, anywhere in an hour of play.
fn seeks() {
    const HOUR: u32 = 3600 * 120;
    let pong = carom_pong::Pong::new(Rules { match_points: 999, ..Rules::default() }, 1).unwrap();
    let mut session = Session::new(pong, Player::names([Player::Computer(Level::Hard); 2]));
    let mut players = carom_pong::Side::BOTH.map(|side| carom_pong::Computer::new(Level::Hard, side, 1));
    session.note_seed(1);
    (0..HOUR).for_each(|_| session.step(players.each_mut().map(|player| player.steer(session.game())), &mut |_| {}));
    let pong = session.to_bytes();

    let (campaign, mut player) = (LevelSet::campaign(), Computer::new(1));
    let mut levels = std::iter::repeat_with(|| campaign.levels().cloned()).flatten();
    let game = Bricks::new(carom_bricks::Rules::default().endless(), levels.next().unwrap(), 1).unwrap();
    let mut session = Session::new(game, Vec::new());
    for _ in 0..HOUR {
        if session.game().state().phase == carom_bricks::Phase::Cleared {
            session.apply(carom_bricks::Command::Load(Box::new(levels.next().unwrap())));
        }
        session.step(player.input(session.game()), &mut |_| {});
    }

    for (name, bytes) in [("Pong", pong), ("Brick Breaker", session.to_bytes())] {
        let start = Instant::now();
        let screen = screens::watch(AnyReplay::read(&bytes).unwrap());
        println!("{name}, an hour's replay: {:.0} ms to open", start.elapsed().as_secs_f64() * 1e3);
        let mut rig = Rig::new(|_| Some(screen));
        let timeline = |turn: u16| Pos2::new(160.0 + f32::from(turn * 61 % 920), 610.0);
        report(&format!("{name}, a seek in that hour"), (0..900).map(|turn| rig.click(timeline(turn))));
    }
}

pub fn run() {
    time("menu", 60, |_| None);
    let rules = Rules { match_points: 99, ..Rules::default() };
    time("Pong", 300, |_| Some(Box::new(Match::new(rules, [Player::Computer(Level::Normal); 2], 1))));
    time("Brick Breaker, a full wall", 30, |_| Some(bricks("dddddddddddddd", "", 1, 30)));
    time("Brick Breaker, 100 balls and 252 bombs", 4, |_| Some(bricks("**************", "0123+-bsm5p>j~", 100, 4)));
    balance();
    seeks();
    sokoban();
    town();
}

/// A map of 1,000 × 1,000 cells with 1,000 people, made of the story's tiles.
fn town() {
    let (folder, assets) = (tempfile::tempdir().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/crates/town/assets"));
    let layer = |name: &str, tile: fn(u32) -> u32| {
        let tiles: Vec<_> = (0..1_000_000).map(|index| tile(index).to_string()).collect();
        format!("<layer name='{name}'><data encoding='csv'>{}</data></layer>", tiles.join(","))
    };
    let person = |id: u32| {
        let (x, y) = ((485 + id % 32) * 16, (437 + id / 32 * 4) * 16);
        format!(
            "<object id='{id}' type='person' gid='13' x='{x}' y='{y}'><properties><property name='moves' value='wander'/></properties></object>"
        )
    };
    let map = format!(
        "<map orientation='orthogonal' width='1000' height='1000' tilewidth='16' tileheight='16'>\
         <tileset firstgid='1' source='{assets}/people.tsx'/><tileset firstgid='169' source='{assets}/outdoor.tsx'/>\
         {}{}<objectgroup>{}</objectgroup></map>",
        layer("Ground", |index| 169 + index % 3),
        layer("Above", |index| if index % 7 == 0 { 172 } else { 0 }),
        (0..1000).map(person).collect::<String>(),
    );
    let path = folder.path().join("large.tmx");
    std::fs::write(&path, map).unwrap();
    let start = Instant::now();
    let mut rig = Rig::new(|shell| Some(screens::town::play(screens::town::Source::load(&path).unwrap(), shell)));
    rig.frame(Vec::new());
    println!("Town, 1000 × 1000 with 1000 people: {:.0} ms to load and draw", start.elapsed().as_secs_f64() * 1e3);
    report(
        "Town, the same: walking",
        (0..1800).map(|turn| rig.press([Key::ArrowRight, Key::ArrowLeft][turn / 60 % 2])),
    );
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
