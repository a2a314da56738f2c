//! Carom in a browser. The page in `web/` makes a [`Page`], and tells it of files, links and being hidden.

pub mod files;
pub mod host;
pub mod picker;
mod storage;

use crate::app::controls::PadEvent;
use crate::app::sound::{SAMPLE_RATE, Sound};
use crate::app::{App, Shell, ui};
use crate::document::{AnyReplay, Kind};
use crate::link::Link;
use eframe::egui;
use std::sync::mpsc::{Receiver, Sender, channel};
use wasm_bindgen::prelude::*;

struct Tab {
    app: App,
    context: egui::Context,
    sounds: Receiver<Sound>,
    is_full_screen: bool,
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.app.frame(ui);
        let shell = &self.app.shell;
        self.sounds.try_iter().for_each(|sound| host::play(&sound.render(), SAMPLE_RATE, sound.pan));
        if std::mem::replace(&mut self.is_full_screen, shell.settings.full_screen) != self.is_full_screen {
            host::set_full_screen(self.is_full_screen);
        }
        if shell.animating {
            ui.ctx().request_repaint();
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.app.background().to_normalized_gamma_f32()
    }
}

#[wasm_bindgen]
pub struct Page {
    runner: eframe::WebRunner,
    pads: Sender<PadEvent>,
    #[cfg(feature = "gamepad")]
    gilrs: Option<gilrs::Gilrs>,
}

#[wasm_bindgen]
impl Page {
    pub async fn start(canvas: eframe::web_sys::HtmlCanvasElement) -> Result<Page, JsValue> {
        let ((speaker, sounds), (pads, pad_events)) = (channel(), channel());
        let create: eframe::AppCreator = Box::new(move |creation| {
            ui::theme::install(&creation.egui_ctx);
            let mut shell = Shell::new(Box::new(storage::Local), speaker);
            // A page can go full screen only when the player asks.
            shell.settings.full_screen = false;
            if storage::is_blocked() {
                shell.toasts.warn("This browser blocks storage, so progress lasts only until the page is closed.");
            }
            let (app, context) = (App::new(shell, pad_events, None), creation.egui_ctx.clone());
            Ok(Box::new(Tab { app, context, sounds, is_full_screen: false }))
        });
        let runner = eframe::WebRunner::new();
        runner.start(canvas, eframe::WebOptions { dithering: false, ..Default::default() }, create).await?;
        Ok(Self {
            runner,
            pads,
            #[cfg(feature = "gamepad")]
            gilrs: gilrs::Gilrs::new().ok(),
        })
    }

    /// Keeps a file that the player has handed over. A map's tiles and neighbours come with it.
    pub fn keep(&self, name: &str, bytes: Vec<u8>) {
        files::keep(name, bytes);
    }

    /// Opens the first of some kept files that is of a kind that opens.
    pub fn open(&self, names: Vec<String>) {
        let mut paths = names.iter().map(std::path::Path::new);
        let opens = paths.clone().find(|path| files::read(path).is_ok_and(|bytes| Kind::of(&bytes).is_ok()));
        opens.or(paths.next()).into_iter().for_each(|path| self.with(|app| app.open(path)));
    }

    pub fn follow(&self, fragment: &str) {
        self.with(|app| {
            let followed = Link::read(fragment).and_then(|link| match link {
                None => Ok(()),
                Some(Link::Game(game)) => app.start(|shell| game.screen(None, shell)),
                Some(Link::Level(game, number)) => app.start(|shell| game.screen(Some(number), shell)),
                Some(Link::File(bytes)) => {
                    let name = format!("Link {:08x}", xxhash_rust::xxh3::xxh3_64(&bytes) as u32);
                    app.try_open(&files::keep(&name, bytes))
                }
            });
            followed.unwrap_or_else(|error| app.shell.toasts.warn(format!("This link is damaged: {error:#}.")));
        });
    }

    pub fn warn(&self, message: &str) {
        self.with(|app| app.shell.toasts.warn(message));
    }

    /// Saves and pauses. A hidden page may be closed without another word.
    pub fn hide(&self) {
        self.with(App::suspend);
    }

    #[wasm_bindgen(js_name = leftFullScreen)]
    pub fn left_full_screen(&self) {
        self.with(|app| app.shell.settings.full_screen = false);
    }

    /// Browsers do not report a gamepad's buttons: they have to be asked.
    #[wasm_bindgen(js_name = pollGamepads)]
    pub fn poll_gamepads(&mut self) {
        #[cfg(feature = "gamepad")]
        while let Some(event) = self.gilrs.as_mut().and_then(gilrs::Gilrs::next_event) {
            if crate::app::controls::gilrs_pads::translate(event).is_some_and(|event| self.pads.send(event).is_ok()) {
                self.with(|_| {});
            }
        }
    }

    fn with(&self, act: impl FnOnce(&mut App)) {
        if let Some(mut tab) = self.runner.app_mut::<Tab>() {
            act(&mut tab.app);
            tab.context.request_repaint();
        }
    }
}

/// As `carom replay --verify`: the number of ticks, or an error if they do not lead to each snapshot, bit for bit.
#[wasm_bindgen(js_name = verifyReplay)]
pub fn verify_replay(bytes: &[u8]) -> Result<f64, JsError> {
    match AnyReplay::read(bytes).map_err(|problem| JsError::new(&problem.to_string()))?.verify() {
        (ticks, None) => Ok(ticks as f64),
        (_, Some(tick)) => Err(JsError::new(&format!("it diverges at tick {tick}"))),
    }
}

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    carom_core::MAX_FILE_BYTES
}
