//! Level sets, and choosing a level from one.

use super::records::Scores;
use super::{Play, art};
use crate::app::Shell;
use crate::app::settings::Settings;
use crate::app::ui::Canvas;
use crate::document;
use crate::screens::Flow;
use crate::screens::browser::{Shelf, Tile};
use crate::screens::library::{Collection, Recent, count_levels, file_title};
use anyhow::ensure;
use carom_bricks::{Level, LevelSet};
use carom_core::Problem;
use eframe::egui::Rect;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A set with at least one good level.
pub struct Set {
    pub name: String,
    pub levels: LevelSet,
    /// From its levels alone, so that scores survive moving or renaming the file.
    id: u64,
}

impl Set {
    pub fn new(levels: LevelSet, path: Option<&Path>) -> anyhow::Result<Self> {
        let name = path.map_or("Campaign".into(), file_title);
        if let (None, Some(path)) = (levels.levels().next(), path) {
            return Err(document::refusal(path, &levels.problems));
        }
        let layouts: Vec<_> = levels.levels().map(|level| (level.number, &level.layout)).collect();
        Ok(Self { id: xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(&layouts)?), name, levels })
    }

    pub fn scores_file(&self) -> String {
        format!("bricks/{:016x}-scores.json", self.id)
    }

    pub fn game_file(&self) -> String {
        format!("bricks/{:016x}-game.json", self.id)
    }

    /// The first good level with at least this number.
    pub fn level_from(&self, number: usize) -> Option<&Level> {
        self.levels.levels().find(|level| level.number >= number)
    }

    pub fn first_level(&self) -> &Level {
        self.level_from(1).expect("a set has a good level")
    }
}

impl Collection for Set {
    const TITLE: &str = "Level sets";

    fn recent(settings: &mut Settings) -> &mut Recent {
        &mut settings.bricks.sets
    }

    fn installed() -> Vec<PathBuf> {
        let games = ["lbreakouthd", "lbreakout2"];
        let shares = ["/usr/share/games", "/usr/share", "/usr/local/share", "/opt/homebrew/share"];
        let system = shares.iter().flat_map(|share| games.map(|game| Path::new(share).join(game).join("levels")));
        let own =
            std::env::home_dir().map(|home| [home.join(".lbreakouthd/levels"), home.join(".lgames/lbreakout2-levels")]);
        system.chain(own.into_iter().flatten()).collect()
    }

    fn open(path: Option<&Path>) -> anyhow::Result<Self> {
        let levels =
            path.map(document::read_named).transpose()?.map_or_else(LevelSet::campaign, |bytes| LevelSet::read(&bytes));
        ensure!(!levels.entries.is_empty(), "this is not a set of Brick Breaker levels");
        Self::new(levels, path)
    }

    fn problems(&self) -> &[Problem] {
        &self.levels.problems
    }

    fn cover(&self, canvas: &Canvas, picture: Rect) -> Tile {
        let first = self.first_level();
        art::thumbnail(canvas, picture, &first.layout);

        Tile { name: self.name.clone(), note: count_levels(self.levels.entries.len(), &first.author), done: false }
    }
}

pub struct Levels {
    pub set: Rc<Set>,
    pub scores: Scores,
}

impl Shelf for Levels {
    fn heading(&self) -> (String, String) {
        (self.set.name.clone(), format!("{} of {} cleared", self.scores.cleared.len(), self.count()))
    }

    fn count(&self) -> usize {
        self.set.levels.entries.len()
    }

    fn tile(&mut self, index: usize, canvas: &Canvas, picture: Rect) -> Tile {
        let number = index + 1;
        let Some(level) = self.set.levels.level(number) else {
            return Tile { name: number.to_string(), note: "Has errors".into(), done: false };
        };
        art::thumbnail(canvas, picture, &level.layout);
        Tile {
            name: format!("{number}  {}", level.title),
            note: level.author.clone(),
            done: self.scores.cleared.contains(&number),
        }
    }

    fn choose(&mut self, index: usize, shell: &mut Shell, _: &Canvas) -> Flow {
        if let Some(level) = self.set.levels.level(index + 1) {
            let rules = shell.settings.bricks.difficulty.rules();
            return Flow::Replace(Box::new(Play::begin(&self.set, level, rules, shell)));
        }
        self.set.explain(index + 1, shell);
        Flow::Stay
    }
}
