//! Packs, and choosing a level from one.

use super::art::{self, Thumbnail};
use super::camera::Camera;
use super::play::Play;
use super::{hud, records};
use crate::app::Shell;
use crate::app::settings::Settings;
use crate::app::ui::Canvas;
use crate::document;
use crate::screens::Flow;
use crate::screens::browser::{Browser, Shelf, Tile};
use crate::screens::library::{Collection, Recent, count_levels, file_title};
use carom_core::Problem;
use carom_sokoban::{Board, Pack, Puppet};
use eframe::egui::Rect;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// More than a tall window shows at once.
const MOST_THUMBNAILS: usize = 100;

/// A pack with at least one good level. Its levels count from 1.
pub struct OpenPack {
    pub name: String,
    pub pack: Pack,
    /// Each level's key; empty for a bad level.
    keys: Vec<String>,
    thumbnails: RefCell<VecDeque<(usize, Thumbnail)>>,
}

impl OpenPack {
    pub fn new(pack: Pack, path: Option<&Path>) -> anyhow::Result<Self> {
        let path = path.unwrap_or(Path::new("Pasted"));
        if pack.levels.iter().all(|level| level.board.is_none()) {
            return Err(document::refusal(path, &pack.problems));
        }
        let name = if pack.title.is_empty() { file_title(path) } else { pack.title.clone() };
        let keys = pack.levels.iter().map(|level| level.board.as_ref().map(records::key).unwrap_or_default()).collect();
        Ok(Self { name, pack, keys, thumbnails: RefCell::default() })
    }

    pub fn key(&self, number: usize) -> &str {
        &self.keys[number - 1]
    }

    pub fn board(&self, number: usize) -> &Board {
        self.pack.board(number).expect("only good levels are opened")
    }

    /// The pushes and the moves of the pack's own solution with the fewest pushes.
    pub fn par(&self, number: usize) -> Option<(usize, &str)> {
        let solutions = self.pack.levels[number - 1].solutions.iter();
        solutions
            .filter_map(|found| Some((found.outcome.filter(|outcome| outcome.solved)?.pushes, &*found.moves)))
            .min()
    }

    /// The numbers of the good levels.
    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = usize> {
        (1..=self.keys.len()).filter(|&number| self.pack.board(number).is_some())
    }

    /// Whether each level has been solved.
    pub fn marks(&self, shell: &Shell) -> Vec<bool> {
        let solved = records::solved_files(&*shell.storage);
        self.keys.iter().map(|key| solved.contains(&records::best_file(key))).collect()
    }

    pub fn is_solved(&self, shell: &Shell) -> bool {
        let marks = self.marks(shell);
        self.numbers().all(|number| marks[number - 1])
    }

    /// The level that was played last or, once that is solved, the next that is not.
    pub fn level_to_play(&self, shell: &Shell) -> usize {
        let marks = self.marks(shell);
        let last = self.numbers().find(|&number| self.key(number) == shell.settings.sokoban.last_level);
        let onward = self.numbers().filter(|&number| Some(number) >= last).chain(self.numbers());
        onward.into_iter().find(|number| !marks[number - 1]).or(last).or(self.numbers().next()).unwrap_or(1)
    }

    pub fn thumbnail(&self, number: usize, canvas: &Canvas, picture: Rect) {
        let mut thumbnails = self.thumbnails.borrow_mut();
        let known =
            thumbnails.iter().position(|(known, _)| *known == number).and_then(|index| thumbnails.remove(index));
        let newest = known.unwrap_or_else(|| (number, Thumbnail::new(canvas, self.board(number))));
        newest.1.draw(canvas, picture);
        thumbnails.push_front(newest);
        thumbnails.truncate(MOST_THUMBNAILS);
    }

    /// The level in its own art where that fits, or else its thumbnail.
    pub fn portrait(&self, number: usize, canvas: &Canvas, picture: Rect) {
        let board = self.board(number);
        let view = Camera::default().view(canvas, picture, board, board.player().centre(), Default::default());
        if view.cells(board).count() < board.width() * board.height() {
            return self.thumbnail(number, canvas, picture);
        }
        art::board(&canvas.clipped(picture), &view, &Puppet::new(board.clone()), 1.0, &[]);
    }

    /// A level's number and title, without saying the number twice.
    pub fn caption(&self, number: usize) -> String {
        match &self.pack.levels[number - 1].title {
            title if title.is_empty() || *title == number.to_string() || *title == format!("Level {number}") => {
                format!("Level {number}")
            }
            title => format!("{number}  {title}"),
        }
    }

    /// The level browser, to go on the stack of screens in place of a game or above a menu.
    pub fn browser(self: &Rc<Self>, number: usize, shell: &Shell) -> Box<Browser<Levels>> {
        Box::new(Browser::new(Levels { marks: self.marks(shell), open: self.clone() }, number - 1))
    }
}

impl Collection for OpenPack {
    const TITLE: &str = "Level packs";

    fn recent(settings: &mut Settings) -> &mut Recent {
        &mut settings.sokoban.packs
    }

    fn installed() -> Vec<PathBuf> {
        Vec::new()
    }

    fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        Self::new(
            path.map(document::read_named).transpose()?.map_or_else(Pack::first_steps, |bytes| Pack::read(&bytes)),
            path,
        )
    }

    fn problems(&self) -> &[Problem] {
        &self.pack.problems
    }

    fn cover(&self, canvas: &Canvas, picture: Rect) -> Tile {
        self.numbers().take(1).for_each(|first| self.thumbnail(first, canvas, picture));
        Tile { name: self.name.clone(), note: count_levels(self.keys.len(), &self.pack.author), done: false }
    }
}

pub struct Levels {
    open: Rc<OpenPack>,
    marks: Vec<bool>,
}

impl Shelf for Levels {
    fn heading(&self) -> (String, String) {
        (
            self.open.name.clone(),
            format!("{} of {} solved", self.marks.iter().filter(|&&solved| solved).count(), self.count()),
        )
    }

    fn count(&self) -> usize {
        self.marks.len()
    }

    fn tile(&mut self, index: usize, canvas: &Canvas, picture: Rect) -> Tile {
        let (pack, name) = (&self.open.pack, self.open.caption(index + 1));
        if pack.board(index + 1).is_none() {
            return Tile { name, note: "Has errors".into(), done: false };
        }
        self.open.thumbnail(index + 1, canvas, picture);
        let par = self.open.par(index + 1).map(|(pushes, _)| format!("Par {pushes}")).unwrap_or_default();
        Tile { name, note: hud::dotted(&[&par, pack.author_of(&pack.levels[index])]), done: self.marks[index] }
    }

    fn choose(&mut self, index: usize, shell: &mut Shell, _: &Canvas) -> Flow {
        if self.open.pack.board(index + 1).is_none() {
            self.open.explain(index + 1, shell);
            return Flow::Stay;
        }
        Flow::Replace(Box::new(Play::new(&self.open, index + 1, shell)))
    }
}
