//! The whole program but its window, through egui_kittest.

mod bricks;
mod editors;
mod endless;
mod fixtures;
mod hints;
mod input;
#[path = "../support/levels.rs"]
mod levels;
mod menus;
mod online;
#[path = "replays.rs"]
mod replay_screens;
mod saves;
mod sokoban;
mod storage;
mod touch;
mod town;
mod tuning;

use carom::app::controls::{Button, PadChange, PadEvent};
use carom::app::sound::Sound;
use carom::app::storage::{Folder, Storage, replays};
use carom::app::{App, Shell, ui};
use carom::screens::Screen;
use carom_core::Game;
use carom_core::replay::{Playback, Replay};
use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender, channel};
use tempfile::TempDir;

struct Carom {
    harness: Harness<'static, App>,
    home: Rc<TempDir>,
    pads: Sender<PadEvent>,
    sounds: Receiver<Sound>,
    time: f64,
}

impl Carom {
    fn new() -> Self {
        Self::start(Rc::new(tempfile::tempdir().unwrap()), None)
    }

    fn on(screen: impl Screen + 'static) -> Self {
        Self::start(Rc::new(tempfile::tempdir().unwrap()), Some(Box::new(screen)))
    }

    fn start(home: Rc<TempDir>, opening: Option<Box<dyn Screen>>) -> Self {
        let ((speaker, sounds), (pads, pad_events)) = (channel(), channel());
        let app = App::new(Shell::new(Box::new(Folder::at(home.path())), speaker), pad_events, opening);
        let harness = Harness::builder()
            .with_size(ui::theme::STAGE)
            .with_step_dt(0.0)
            .with_context_setup(ui::theme::install)
            .build_ui_state(|ui, app: &mut App| app.frame(ui), app);
        let mut carom = Self { harness, home, pads, sounds, time: 0.0 };
        carom.send(Event::WindowFocused(true));
        carom.frame(0.0);
        carom
    }

    /// Quits, and starts again with the same stored files.
    fn restart(mut self) -> Self {
        self.harness.state_mut().close();
        Self::start(self.home.clone(), None)
    }

    /// Drops a file on the window.
    fn drop_file(&mut self, name: &str, content: &str) {
        #[derive(Debug)]
        struct Dropped(std::path::PathBuf);
        impl eframe::egui::DroppedFile for Dropped {
            fn path(&self) -> &std::path::Path {
                &self.0
            }
            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        let path = self.home.path().join(name);
        std::fs::write(&path, content).unwrap();
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
        self.settle();
    }

    fn shell(&mut self) -> &mut Shell {
        &mut self.harness.state_mut().shell
    }

    fn frame(&mut self, seconds: f64) {
        self.time += seconds;
        self.harness.input_mut().time = Some(self.time);
        self.harness.step();
    }

    fn wait(&mut self, seconds: f64) {
        (0..(seconds * 20.0).round() as u32).for_each(|_| self.frame(0.05));
    }

    fn wait_for(&mut self, label: &str) {
        assert!((0..6000).any(|_| (self.frame(0.1), self.shows(label)).1), "{label} never came");
    }

    /// Two frames with no time in them: one to act, and one to show the result.
    fn settle(&mut self) {
        self.frame(0.0);
        self.frame(0.0);
    }

    /// Adds an event to the next frame.
    fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
    }

    fn set_key(&mut self, key: Key, pressed: bool) {
        self.send(Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE });
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.set_key(key, true);
            self.set_key(key, false);
            self.settle();
        }
    }

    fn pad(&mut self, id: usize, change: PadChange) {
        self.pads.send(PadEvent { id, change }).unwrap();
        self.settle();
    }

    fn tap(&mut self, button: Button) {
        [true, false].into_iter().for_each(|down| self.pad(0, PadChange::Button(button, down)));
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.step();
        self.settle();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.drag_with(PointerButton::Primary, from, to);
    }

    fn drag_with(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.send(Event::PointerMoved(pos));
            self.settle();
            self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
            self.settle();
        }
    }

    fn shows(&self, label: &str) -> bool {
        self.harness.query_all_by_label_contains(label).next().is_some()
    }

    /// Quits, and gives the end of the newest recording.
    fn recording<G: Game>(mut self) -> Playback<G> {
        self.harness.state_mut().close();
        let storage = &self.shell().storage;
        let replay = Replay::read(&storage.read(&replays::latest(&**storage).unwrap()).unwrap().unwrap()).unwrap();
        assert_eq!(replay.first_divergence(), None);
        let mut playback = Playback::new(replay);
        playback.seek(u64::MAX);
        playback
    }
}
