use super::controls::{Action, Controls, Nav, Press};
#[cfg(not(target_arch = "wasm32"))]
use super::picker::Picker;
use super::settings::Settings;
use super::sound::Sound;
use super::storage::{self, Storage, Stored};
use super::ui::Toasts;
use super::workshop::Workshop;
#[cfg(target_arch = "wasm32")]
use crate::web::picker::Picker;
use eframe::egui::{Context, Key, ViewportCommand};
use std::sync::mpsc::Sender;

/// How the game that is showing is left.
#[derive(Clone, Copy)]
pub struct WayOut {
    /// Its row in the game's menu.
    pub name: &'static str,
    /// Back leaves at once, in place of opening that menu.
    pub by_back: bool,
}

/// What the program offers to the screen that is showing.
pub struct Shell {
    pub controls: Controls,
    pub settings: Settings,
    pub storage: Box<dyn Storage>,
    pub toasts: Toasts,
    /// This frame's press, until something takes it.
    pub press: Option<Press>,
    /// The press is of something that has been held down.
    pub repeated: bool,
    pub shift: bool,
    /// The length of this frame, with any stall left out.
    pub seconds: f64,
    /// Set by a screen that is moving. If none sets it, no frame is drawn until there is input.
    pub animating: bool,
    pub picker: Picker,
    pub workshop: Workshop,
    pub way_out: WayOut,
    saved_settings: Settings,
    speaker: Sender<Sound>,
}

impl Shell {
    pub fn new(storage: Box<dyn Storage>, speaker: Sender<Sound>) -> Self {
        let mut toasts = Toasts::default();
        let settings: Settings = storage::load(&*storage, Settings::FILE, &mut |message| toasts.warn(message));
        Self {
            controls: Controls::default(),
            picker: Picker::default(),
            workshop: Workshop::default(),
            way_out: WayOut { name: "Quit to menu", by_back: false },
            saved_settings: settings.clone(),
            settings,
            storage,
            toasts,
            press: None,
            repeated: false,
            shift: false,
            seconds: 0.0,
            animating: false,
            speaker,
        }
    }

    pub fn nav(&self) -> Option<Nav> {
        let repeats = |nav: &Nav| matches!(nav, Nav::Up | Nav::Down | Nav::Left | Nav::Right);
        self.press?.nav(&self.settings.keys).filter(|nav| !self.repeated || repeats(nav))
    }

    /// Whether this frame's press means `nav`. If so, nothing else sees the press.
    pub fn take(&mut self, nav: Nav) -> bool {
        let taken = self.nav() == Some(nav);
        self.press.take_if(|_| taken);
        taken
    }

    /// The key that opens a game's menu.
    pub fn menu_key(&self) -> Key {
        if self.way_out.by_back { self.settings.keys.key(Action::Pause) } else { Key::Escape }
    }

    pub fn play(&self, sound: impl Into<Sound>) {
        let sound = sound.into();
        // Squared, so that each step of the setting sounds about as large as the last.
        let volume = (f32::from(self.settings.volume) / f32::from(Settings::FULL_VOLUME)).min(1.0).powi(2);
        if volume > 0.0 {
            // With no sound device, nobody is listening.
            let _ = self.speaker.send(Sound { gain: sound.gain * volume, ..sound });
        }
    }

    /// Applies and saves the settings, if they have changed.
    pub fn keep_settings(&mut self, context: &Context) {
        if self.settings == self.saved_settings {
            return;
        }
        let settings = self.settings.clone();
        if settings.full_screen != self.saved_settings.full_screen {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(settings.full_screen));
        }
        let before = self.saved_settings.clone();
        self.update(Settings::FILE, |stored: &mut Settings| stored.take_changes(&before, &settings));
        (self.saved_settings, self.animating) = (settings, true);
    }

    pub fn load<T: Stored>(&mut self, name: &str) -> T {
        storage::load(&*self.storage, name, &mut |message| self.toasts.warn(message))
    }

    pub fn update<T: Stored>(&mut self, name: &str, change: impl FnMut(&mut T)) {
        storage::update(&*self.storage, name, &mut |message| self.toasts.warn(message), change);
    }
}
