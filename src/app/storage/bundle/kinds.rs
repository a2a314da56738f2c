//! Which stored files travel, and how each meets the one that is already there.

use crate::app::settings::Settings;
use crate::app::storage::stored::{Stored, decode, encode};
use crate::app::storage::{Storage, replays};
use crate::document::AnyReplay;
use crate::screens::{bricks, editor, sokoban, town};
use anyhow::anyhow;
use carom_core::text;
use std::io;

/// What a file holds once `imported` has come to it. Fails if either cannot be read.
type Merge = fn(own: Option<&[u8]>, imported: &[u8]) -> anyhow::Result<String>;

struct Kind {
    folder: &'static str,
    ending: &'static str,
    merge: Merge,
}

const PROGRESS: [Kind; 7] = [
    Kind { folder: "bricks", ending: "-scores.json", merge: value::<bricks::Scores> },
    Kind { folder: "bricks", ending: "-game.json", merge: value::<bricks::Saved> },
    Kind { folder: "drafts", ending: ".json", merge: value::<editor::Drafts> },
    Kind { folder: "sokoban/solved", ending: ".json", merge: value::<sokoban::Best> },
    Kind { folder: "sokoban/positions", ending: ".json", merge: value::<sokoban::Position> },
    Kind { folder: "sokoban/endless", ending: ".json", merge: value::<sokoban::Progress> },
    Kind { folder: "town", ending: ".json", merge: value::<town::Saved> },
];

const REPLAYS: Kind = Kind { folder: replays::FOLDER, ending: replays::EXTENSION, merge: replay };

fn value<T: Stored>(own: Option<&[u8]>, imported: &[u8]) -> anyhow::Result<String> {
    let mut value: T = own.map(decode).transpose()?.unwrap_or_default();
    value.absorb(decode(imported)?);
    Ok(encode(value)?)
}

fn replay(_: Option<&[u8]>, imported: &[u8]) -> anyhow::Result<String> {
    AnyReplay::read(imported).map_err(|problem| anyhow!("{problem}"))?;
    Ok(text::decode(imported).into_owned())
}

/// Whether a name means one file, in its own folder, on every system.
fn is_plain(stem: &str) -> bool {
    let windows_device =
        ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.trim_end_matches(|c: char| c.is_ascii_digit()));
    (1..=64).contains(&stem.len()) && !windows_device && stem.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
}

impl Kind {
    fn holds(&self, name: &str) -> bool {
        let stem = || name.strip_prefix(self.folder)?.strip_prefix('/')?.strip_suffix(self.ending);
        stem().is_some_and(is_plain)
    }

    fn stored(&self, storage: &dyn Storage) -> io::Result<Vec<String>> {
        Ok(storage.list(self.folder)?.into_iter().filter(|name| self.holds(name)).collect())
    }
}

/// Fails for a name that Carom would not have given to a save.
pub fn merge(name: &str, own: Option<&[u8]>, imported: &[u8]) -> anyhow::Result<String> {
    match PROGRESS.iter().chain([&REPLAYS]).find(|kind| kind.holds(name)) {
        Some(kind) => (kind.merge)(own, imported),
        None if name == Settings::FILE => value::<Settings>(own, imported),
        None => Err(anyhow!("Carom keeps no file of this name")),
    }
}

pub fn is_replay(name: &str) -> bool {
    REPLAYS.holds(name)
}

/// Every name that may be a save.
pub fn stored_names(storage: &dyn Storage) -> io::Result<Vec<String>> {
    let mut names = vec![Settings::FILE.to_owned()];
    for kind in PROGRESS.iter().chain([&REPLAYS]) {
        names.extend(kind.stored(storage)?);
    }
    Ok(names)
}

/// Sorts progress before replays, and new replays before old: the order in which to use up room.
pub fn by_worth(a: &str, b: &str) -> std::cmp::Ordering {
    is_replay(a).cmp(&is_replay(b)).then(b.cmp(a))
}
