//! Choosing among a game's level files: its own, those opened before and those on the system.

use super::Flow;
use super::browser::{Browser, Shelf, Tile};
use crate::app::settings::Settings;
use crate::app::ui::Canvas;
use crate::app::ui::theme::{CORAL, GOLD, TITLE};
use crate::app::{IN_BROWSER, Shell};
use crate::document;
use carom_core::Problem;
use eframe::egui::{Align2, Rect};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

/// The level files that a player has opened for one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// None for the game's own levels.
    pub current: Option<PathBuf>,
    files: Vec<PathBuf>,
}

impl Recent {
    const MOST: usize = 30;

    pub fn choose(&mut self, path: Option<&Path>) {
        // JSON cannot hold a path that is not Unicode. Such a file plays, but is not remembered.
        let absolute = |path: &Path| if IN_BROWSER { Some(path.into()) } else { std::path::absolute(path).ok() };
        self.current = path.and_then(absolute).filter(|path| path.to_str().is_some());
        if let Some(current) = &self.current {
            self.files.retain(|file| file != current);
            self.files.insert(0, current.clone());
            self.files.truncate(Self::MOST);
        }
    }
}

/// A game's kind of level file.
pub trait Collection: Sized + 'static {
    const TITLE: &'static str;

    fn recent(settings: &mut Settings) -> &mut Recent;

    /// The folders in which the system keeps such files.
    fn installed() -> Vec<PathBuf>;

    /// The file at `path`, or else the game's own levels.
    fn open(path: Option<&Path>) -> anyhow::Result<Self>;

    fn problems(&self) -> &[Problem];

    /// Draws a level of it, and describes it.
    fn cover(&self, canvas: &Canvas, picture: Rect) -> Tile;

    /// The one that was chosen last or, if that has gone, the game's own.
    fn current(shell: &mut Shell) -> Self {
        Self::open(Self::recent(&mut shell.settings).current.as_deref()).unwrap_or_else(|error| {
            shell.toasts.warn(format!("{error:#}"));
            Self::recent(&mut shell.settings).choose(None);
            Self::open(None).expect("a game's own levels are built in")
        })
    }

    /// Makes it the current one.
    fn adopt(&self, path: Option<&Path>, shell: &mut Shell) {
        Self::recent(&mut shell.settings).choose(path);
        self.warn_of_faults(shell);
    }

    /// Tells the player why a level cannot be played.
    fn explain(&self, level: usize, shell: &mut Shell) {
        let faults = self.problems().iter().filter(|problem| problem.level == Some(level));
        faults.take(2).for_each(|problem| shell.toasts.warn(problem.to_string()));
    }

    fn warn_of_faults(&self, shell: &mut Shell) {
        let mut errors = self.problems().iter().filter(|problem| problem.is_error());
        if let Some(first) = errors.next() {
            let more = match errors.count() {
                0 => String::new(),
                more if IN_BROWSER => format!(" There are {more} more."),
                more => format!(" There are {more} more; `carom check` lists them."),
            };
            shell.toasts.warn(format!("This file has a fault in {first}.{more}"));
        }
    }
}

pub fn file_title(path: &Path) -> String {
    path.file_stem().unwrap_or_default().display().to_string()
}

/// So many levels, by this author if there is one.
pub fn count_levels(count: usize, author: &str) -> String {
    format!("{count} level{}{}{author}", if count == 1 { "" } else { "s" }, if author.is_empty() { "" } else { " · " })
}

/// After the first tile, which opens a dialog. A file is read when it first comes into view.
pub struct Library<C> {
    files: Vec<(Option<PathBuf>, Option<anyhow::Result<C>>)>,
}

impl<C: Collection> Library<C> {
    pub fn browse(shell: &mut Shell) -> Flow {
        let recent = C::recent(&mut shell.settings);
        let entries = C::installed().into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let mut installed: Vec<_> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        installed.sort_by_cached_key(|path| file_title(path).to_lowercase());
        let is_there = |file: &Path| if IN_BROWSER { document::read_bytes(file).is_ok() } else { file.is_file() };
        let others = recent.files.iter().filter(|file| !installed.contains(file) && is_there(file)).chain(&installed);
        let files: Vec<_> = std::iter::once(None).chain(others.cloned().map(Some)).map(|path| (path, None)).collect();
        let focus = files.iter().position(|(path, _)| *path == recent.current).unwrap_or(0);
        Flow::push(Browser::new(Self { files }, focus + 1))
    }

    fn file(&mut self, index: usize) -> (Option<&Path>, &anyhow::Result<C>) {
        let (path, read) = &mut self.files[index - 1];
        (path.as_deref(), read.get_or_insert_with(|| C::open(path.as_deref())))
    }
}

impl<C: Collection> Shelf for Library<C> {
    fn heading(&self) -> (String, String) {
        (C::TITLE.into(), "Or drop a file on the window".into())
    }

    fn count(&self) -> usize {
        self.files.len() + 1
    }

    fn tile(&mut self, index: usize, canvas: &Canvas, picture: Rect) -> Tile {
        let sign =
            |sign, color| canvas.text(picture.center(), Align2::CENTER_CENTER, sign, TITLE.size(90.0).color(color));
        if index == 0 {
            sign("+", GOLD);
            return Tile { name: "Open a file".into(), note: "From your computer".into(), done: false };
        }
        match self.file(index) {
            (_, Ok(collection)) => collection.cover(canvas, picture),
            (path, Err(_)) => {
                sign("!", CORAL);
                Tile { name: path.map(file_title).unwrap_or_default(), note: "Cannot be read".into(), done: false }
            }
        }
    }

    fn choose(&mut self, index: usize, shell: &mut Shell, canvas: &Canvas) -> Flow {
        if index == 0 {
            shell.picker.open(canvas.context(), C::TITLE);
            return Flow::Stay;
        }
        match self.file(index) {
            (path, Ok(collection)) => collection.adopt(path, shell),
            (_, Err(error)) => {
                shell.toasts.warn(format!("{error:#}"));
                return Flow::Stay;
            }
        }
        Flow::Back
    }
}
