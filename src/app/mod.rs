//! The window, and the services that every screen shares.

pub mod clock;
pub mod controls;
#[cfg(not(target_arch = "wasm32"))]
mod picker;
pub mod settings;
mod shell;
pub mod sound;
pub mod storage;
pub mod ui;
#[cfg(not(target_arch = "wasm32"))]
pub mod window;
pub mod workshop;

pub use shell::{Shell, WayOut};

use crate::document::Document;
use crate::screens::{self, Flow, Home, Panel, Screen};
use carom_core::Pacer;
use controls::{PadChange, PadEvent, Press};
use eframe::egui::{self, Color32, Key, ViewportCommand};
use std::path::Path;
use std::sync::mpsc::Receiver;
use ui::Canvas;

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

const FADE_IN_SECONDS: f32 = 0.15;

/// A stack of screens, of which the top one is shown. The menu is always at the bottom.
pub struct App {
    pub shell: Shell,
    screens: Vec<Box<dyn Screen>>,
    panel: Panel,
    pads: Receiver<PadEvent>,
    last_frame: Option<f64>,
    opacity: f32,
}

impl App {
    pub fn new(shell: Shell, pads: Receiver<PadEvent>, opening: Option<Box<dyn Screen>>) -> Self {
        let home: Box<dyn Screen> = Box::new(Home::new(&shell));
        let screens = std::iter::once(home).chain(opening).collect();
        Self { shell, screens, panel: Panel::default(), pads, last_frame: None, opacity: 1.0 }
    }

    pub fn background(&self) -> Color32 {
        self.screens.last().map_or(ui::theme::INK, |screen| screen.background())
    }

    pub fn frame(&mut self, ui: &egui::Ui) {
        let now = ui.input(|input| input.time);
        self.take_input(ui, now);
        self.opacity = (self.opacity + self.shell.seconds as f32 / FADE_IN_SECONDS).min(1.0);
        self.shell.animating = self.opacity < 1.0 || self.shell.controls.is_busy();

        let canvas = Canvas::new(ui).touched(self.shell.controls.on_touch);
        if let Some((screen, covered)) = self.screens.split_last_mut() {
            covered.iter_mut().for_each(|screen| screen.unseen(&mut self.shell));
            let flow = self.panel.frame(&mut **screen, &mut self.shell, &canvas.faded(self.opacity));
            if matches!(flow, Flow::Quit) {
                ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            }
            self.follow(flow);
        }
        self.shell.controls.interrupted = false;
        self.shell.keep_settings(ui.ctx());
        self.shell.toasts.show(&canvas, now);
    }

    /// Lets `seconds` pass in a window that is hidden. Only an online match goes on.
    pub fn hidden_frame(&mut self, seconds: f64) {
        (self.shell.seconds, self.shell.animating) = (Pacer::playable(seconds), false);
        self.shell.controls.interrupted = true;
        self.screens.iter_mut().for_each(|screen| screen.unseen(&mut self.shell));
    }

    /// Saves whatever is in progress, before the program ends.
    pub fn close(&mut self) {
        while let Some(mut screen) = self.screens.pop() {
            screen.leave(&mut self.shell);
        }
    }

    /// Saves and pauses, when the program may or may not go on.
    pub fn suspend(&mut self) {
        self.screens.iter_mut().rev().for_each(|screen| screen.leave(&mut self.shell));
        self.shell.controls.interrupted = true;
    }

    fn take_input(&mut self, ui: &egui::Ui, now: f64) {
        let shell = &mut self.shell;
        shell.seconds = Pacer::playable(now - self.last_frame.replace(now).unwrap_or(now));
        ui.input(|input| shell.controls.take_events(&input.events, shell.seconds));
        for event in self.pads.try_iter() {
            match event.change {
                PadChange::Connected => shell.toasts.tell("Gamepad connected"),
                PadChange::Disconnected => shell.toasts.tell("Gamepad disconnected"),
                _ => {}
            }
            shell.controls.take_pad_event(event, now);
        }
        let stroke = shell.controls.next_stroke(now);
        (shell.repeated, shell.shift) = stroke.map_or((false, false), |stroke| (stroke.repeated, stroke.shift));
        shell.press = stroke.map(|stroke| stroke.press);
        if shell.press.take_if(|press| *press == Press::Key(Key::F11)).is_some() && !shell.repeated {
            shell.settings.full_screen ^= true;
        }
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        // A page has to wait for the bytes of a file, and opens it then.
        if let Some(path) = dropped.filter(|_| !IN_BROWSER).or_else(|| shell.picker.take(&mut shell.toasts)) {
            self.open(&path);
        }
    }

    /// Opens a file, or says why it cannot.
    pub fn open(&mut self, path: &Path) {
        self.try_open(path).unwrap_or_else(|error| self.shell.toasts.warn(format!("{error:#}")));
    }

    pub fn try_open(&mut self, path: &Path) -> anyhow::Result<()> {
        let mut document = Some(Document::open(path)?);
        if let Some(screen) = self.screens.last_mut() {
            document = document.and_then(|document| self.panel.load(document, &mut **screen, &mut self.shell));
        }
        let Some(document) = document else { return Ok(()) };
        self.start(|shell| screens::open(document, path, shell))
    }

    /// Leaves what is being played for another screen.
    pub fn start(&mut self, screen: impl FnOnce(&mut Shell) -> anyhow::Result<Box<dyn Screen>>) -> anyhow::Result<()> {
        // The game in hand is saved first, as the new screen may load it.
        self.follow(Flow::Home);
        screen(&mut self.shell).map(|screen| self.follow(Flow::Push(screen)))
    }

    fn follow(&mut self, flow: Flow) {
        let depth = self.screens.len();
        let (keep, next) = match flow {
            Flow::Stay | Flow::Quit => return,
            Flow::Push(screen) => (depth, Some(screen)),
            Flow::Replace(screen) => (depth - 1, Some(screen)),
            Flow::Back => (depth - 1, None),
            Flow::Home => (1, None),
        };
        for mut screen in self.screens.drain(keep.max(1)..).rev() {
            screen.leave(&mut self.shell);
        }
        // The next level or a rematch keeps the panel. Leaving the game puts it away.
        if next.is_none() && self.screens.last().is_none_or(|screen| screen.rules(&self.shell).is_none()) {
            let workshop = &mut self.shell.workshop;
            (self.panel, workshop.open, workshop.overlays) = Default::default();
        }
        match next {
            Some(screen) => self.screens.push(screen),
            None => self.screens.last_mut().into_iter().for_each(|screen| screen.resume(&mut self.shell)),
        }
        (self.opacity, self.shell.animating) = (0.0, true);
        self.shell.controls.start_afresh();
    }
}
