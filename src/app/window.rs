//! The desktop window, and the pace of its frames.

use super::storage::Folder;
use super::{App, Shell, ui};
use crate::screens::Screen;
use anyhow::anyhow;
use eframe::egui;
use std::sync::mpsc::channel;
use web_time::{Duration, Instant};

/// Opens the window on the menu, or on the screen that `opening` makes, until the player quits.
pub fn run(opening: impl FnOnce(&mut Shell) -> anyhow::Result<Option<Box<dyn Screen>>>) -> anyhow::Result<()> {
    let (speaker, sounds) = channel();
    let (pad_sender, pads) = channel();
    let mut shell = Shell::new(Box::new(Folder::home().swept()), speaker);
    let opening = opening(&mut shell)?;
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("carom")
        .with_icon(ui::logo::icon())
        .with_inner_size(ui::theme::STAGE)
        .with_min_inner_size([320.0, 300.0])
        .with_fullscreen(shell.settings.full_screen);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        ui::theme::install(&creation.egui_ctx);
        #[cfg(feature = "sound")]
        super::sound::speaker::play(sounds);
        #[cfg(feature = "gamepad")]
        super::controls::gilrs_pads::listen(pad_sender, {
            let context = creation.egui_ctx.clone();
            move || context.request_repaint()
        });
        #[cfg(not(feature = "sound"))]
        drop(sounds);
        #[cfg(not(feature = "gamepad"))]
        drop(pad_sender);
        Ok(Box::new(Window { app: App::new(shell, pads, opening), pace: Pace::new(), last_logic: Instant::now() }))
    });
    eframe::run_native("Carom", options, create).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => "there is no display to open a window on".into(),
            other => format!("cannot open a window: {other}"),
        };
        anyhow!("{cause}\ncommands such as carom sim, carom solve and carom check work without one; see carom help")
    })
}

struct Window {
    app: App,
    pace: Pace,
    last_logic: Instant,
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        let slept = self.pace.begin_frame();
        input.time = input.time.map(|time| time + slept.as_secs_f64());
    }

    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        let before = std::mem::replace(&mut self.last_logic, Instant::now());
        if context.input(|input| input.viewport().visible() == Some(false)) {
            self.app.hidden_frame((self.last_logic - before).as_secs_f64());
            if self.app.shell.animating {
                context.request_repaint_after(self.pace.until_next_frame(|| None));
            }
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.app.frame(ui);
        if self.app.shell.animating {
            let monitor = || frame.winit_window()?.current_monitor()?.refresh_rate_millihertz();
            ui.ctx().request_repaint_after(self.pace.until_next_frame(monitor));
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.app.background().to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close();
    }
}

/// Keeps frames to the monitor's rate where there is no vertical sync. It runs a little fast, so
/// that where there is one, the monitor sets the pace and this never waits.
struct Pace {
    period: Duration,
    period_checked: Option<Instant>,
    began: Instant,
    due: Instant,
}

impl Pace {
    const USUAL_MILLIHERTZ: u32 = 60_000;

    fn new() -> Self {
        Self { period: Duration::ZERO, period_checked: None, began: Instant::now(), due: Instant::now() }
    }

    /// Input asks for a frame at once. Spacing those keeps a fast mouse from using a whole core,
    /// and at 60 Hz it gives each frame a tick in which to show the input.
    fn begin_frame(&mut self) -> Duration {
        let early = (self.began + self.period.mul_f64(0.52)).saturating_duration_since(Instant::now());
        std::thread::sleep(early);
        self.began = Instant::now();
        early
    }

    fn until_next_frame(&mut self, monitor_millihertz: impl FnOnce() -> Option<u32>) -> Duration {
        // The window may move to another monitor, but asking is a round trip to the display server.
        if self.period_checked.is_none_or(|checked| checked.elapsed() > Duration::from_secs(2)) {
            let millihertz = monitor_millihertz().filter(|&rate| rate > 20_000).unwrap_or(Self::USUAL_MILLIHERTZ);
            self.period = Duration::from_secs_f64(990.0 / f64::from(millihertz));
            self.period_checked = Some(self.began);
        }
        self.due = (self.due + self.period).clamp(self.began, self.began + self.period);
        // egui takes a delay of zero as a request for two frames.
        self.due.saturating_duration_since(Instant::now()).max(Duration::from_micros(1))
    }
}
