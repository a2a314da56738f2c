//! What the player sees: the menus, and a folder per game that draws its state and animates its events.

pub mod bricks;
mod browser;
pub mod editor;
mod guest;
mod home;
mod keys;
mod library;
mod linked;
mod live;
pub mod pong;
mod recent;
mod replay;
mod saves;
mod scene;
mod settings;
mod slices;
pub mod sokoban;
pub mod town;
mod tuning;

pub use home::Home;
pub use tuning::{AnyRules, Panel};

use crate::app::ui::{Canvas, theme};
use crate::app::{Shell, clock};
use crate::document::{AnyReplay, Document};
use carom_bricks::LevelSet;
use eframe::egui::Color32;
use std::path::Path;

pub trait Screen {
    /// Takes this frame's input and draws.
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow;

    /// Takes the place of a frame while the window is hidden, or another screen is over this one.
    fn unseen(&mut self, _: &mut Shell) {}

    /// The window is cleared to this, which costs far less than painting it.
    fn background(&self) -> Color32 {
        theme::INK
    }

    /// For a game that is played as a challenge: whether the player has won, once that is decided.
    fn verdict(&self) -> Option<bool> {
        None
    }

    /// For a game: the rules that the tuning panel shows.
    fn rules(&self, _: &Shell) -> Option<AnyRules> {
        None
    }

    /// Plays on under other rules, which are valid.
    fn retune(&mut self, _: AnyRules, _: &mut Shell) {}

    /// Whether a menu is over the game. The tuning panel gives way to it.
    fn has_menu(&self) -> bool {
        false
    }

    /// The screen above this one has gone.
    fn resume(&mut self, _: &mut Shell) {}

    /// This screen is going, or the program may be ending. It must still work afterwards.
    fn leave(&mut self, _: &mut Shell) {}
}

/// Where to go after a frame.
pub enum Flow {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Home,
    Quit,
}

impl Flow {
    /// This one, unless it is to stay.
    pub fn or(self, other: Self) -> Self {
        if matches!(self, Self::Stay) { other } else { self }
    }

    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }
}

/// The screen that a file belongs on.
pub fn open(document: Document, path: &Path, shell: &mut Shell) -> anyhow::Result<Box<dyn Screen>> {
    let seed = clock::fresh_seed();
    Ok(match document {
        Document::PongRules(rules) => Box::new(pong::Match::new(*rules, shell.settings.pong.players(), seed)),
        Document::BricksRules(rules) => bricks::play(LevelSet::campaign(), None, None, Some(*rules), shell)?,
        Document::Bricks(set) => bricks::play(set, Some(path), None, None, shell)?,
        Document::Sokoban(pack) => sokoban::play(pack, Some(path), None, shell)?,
        Document::GridRules(rules) => {
            (shell.workshop.grid, shell.workshop.open) = (rules, true);
            town::play(town::Source::story(), shell)
        }
        Document::Map(source) => town::play(source, shell),
        Document::Replay(replay) => watch(replay),
        Document::Saves(bundle) => Box::new(saves::Import::new(bundle)),
    })
}

pub fn watch(replay: AnyReplay) -> Box<dyn Screen> {
    match replay {
        AnyReplay::Pong(replay) => {
            Box::new(replay::Viewer::<pong::Court>::new(replay, pong::Match::take_over).commented(pong::commentary))
        }
        AnyReplay::Bricks(replay) => Box::new(replay::Viewer::<bricks::Yard>::new(replay, bricks::Play::take_over)),
    }
}
