//! Carom's own work in a frame: input, ticks, drawing and tessellation, with no graphics driver.

use crate::percentile;
use carom::app::storage::Folder;
use carom::app::{App, Shell, ui};
use carom::screens::Screen;
use carom::screens::pong::{Match, Player};
use carom_pong::{Level, Rules};
use eframe::egui::{Context, Pos2, RawInput, Rect};
use std::sync::mpsc::channel;
use std::time::Instant;

fn time(name: &str, seconds: u32, screen: Option<Box<dyn Screen>>) {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::new(Shell::new(Box::new(Folder::at(home.path())), channel().0), channel().1, screen);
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
    time("menu", 60, None);
    let rules = Rules { match_points: 99, ..Rules::default() };
    time("Pong", 300, Some(Box::new(Match::new(rules, [Player::Computer(Level::Normal); 2], 1))));
}
