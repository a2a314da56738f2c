//! The files that people hand to Carom, told apart by their content.

mod kind;

pub use kind::Kind;

use crate::app::storage::bundle::Bundle;
use crate::screens::town;
use anyhow::Context;
use carom_bricks::{Bricks, LevelSet};
use carom_core::replay::{Header, Replay};
use carom_core::rules::Tunable;
use carom_core::text::quote;
use carom_core::{Game, Problem, grid, rules};
use carom_pong::Pong;
use carom_sokoban::Pack;
use std::path::Path;

#[cfg(target_arch = "wasm32")]
pub use crate::web::files::read as read_bytes;

/// Reads a whole file, unless it is past the limit. A device or a pipe may have no end.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    use carom_core::MAX_FILE_BYTES;
    use std::io::{self, Read};

    let file = std::fs::File::open(path)?;
    let size = file.metadata()?.len();
    let mut bytes = Vec::new();
    if size <= MAX_FILE_BYTES as u64 {
        bytes.reserve(size as usize);
        if file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? <= MAX_FILE_BYTES {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("it is over the limit of {} MB", MAX_FILE_BYTES >> 20)))
}

/// As [`read_bytes`], with the path in the error.
pub fn read_named(path: &Path) -> anyhow::Result<Vec<u8>> {
    read_bytes(path).with_context(|| format!("cannot read {}", path.display()))
}

/// One error that lists a file's problems, a line each.
pub fn refusal(path: &Path, problems: &[Problem]) -> anyhow::Error {
    let lines: Vec<_> = problems.iter().map(|problem| format!("{}: {problem}", path.display())).collect();
    anyhow::Error::msg(lines.join("\n"))
}

/// A file that has been read.
pub enum Document {
    PongRules(Box<carom_pong::Rules>),
    BricksRules(Box<carom_bricks::Rules>),
    GridRules(grid::Rules),
    Bricks(LevelSet),
    Sokoban(Pack),
    Map(town::Source),
    Replay(AnyReplay),
    Saves(Bundle),
}

impl Document {
    /// A map names other files, so it needs its `path` too.
    pub fn read(kind: Kind, bytes: &[u8], path: &Path) -> Result<Self, Vec<Problem>> {
        match kind {
            Kind::Map => town::Source::load(path).map(Self::Map),
            Kind::Bricks => match LevelSet::read(bytes) {
                set if set.entries.is_empty() => Err(set.problems),
                set => Ok(Self::Bricks(set)),
            },
            Kind::Sokoban => match Pack::read(bytes) {
                pack if pack.levels.is_empty() => Err(pack.problems),
                pack => Ok(Self::Sokoban(pack)),
            },
            Kind::Rules => match &rules::named_preset(bytes).unwrap_or_default() {
                name if carom_bricks::Rules::preset(name).is_some() => {
                    rules::read(bytes).map(Box::new).map(Self::BricksRules)
                }
                name if grid::Rules::preset(name).is_some() => rules::read(bytes).map(Self::GridRules),
                // With no preset named, the keys tell the game. If they fit none, Pong's faults are shown.
                _ => rules::read(bytes)
                    .map(Box::new)
                    .map(Self::PongRules)
                    .or_else(|problems| rules::read(bytes).map(Box::new).map(Self::BricksRules).map_err(|_| problems)),
            },
            Kind::Saves => Bundle::read(bytes).map(Self::Saves),
            Kind::Replay => AnyReplay::read(bytes).map(Self::Replay).map_err(|problem| vec![problem]),
        }
    }

    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let bytes = read_named(path)?;
        let kind = Kind::of(&bytes).with_context(|| path.display().to_string())?;
        Self::read(kind, &bytes, path).map_err(|problems| refusal(path, &problems))
    }

    /// What is wrong with the levels of a file that could be read.
    pub fn problems(&self) -> &[Problem] {
        match self {
            Self::Bricks(set) => &set.problems,
            Self::Sokoban(pack) => &pack.problems,
            _ => &[],
        }
    }
}

/// A replay of whichever game its header names.
pub enum AnyReplay {
    Pong(Replay<Pong>),
    Bricks(Replay<Bricks>),
}

impl AnyReplay {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        match Header::read(bytes)?.game.as_str() {
            Pong::NAME => Replay::read(bytes).map(Self::Pong),
            Bricks::NAME => Replay::read(bytes).map(Self::Bricks),
            other => Err(Problem::error(format!("this Carom has no game called {}; update Carom", quote(other)))),
        }
    }

    /// The length in ticks, and the first snapshot that the inputs do not lead to.
    pub fn verify(&self) -> (u64, Option<u64>) {
        match self {
            Self::Pong(replay) => (replay.ticks(), replay.first_divergence()),
            Self::Bricks(replay) => (replay.ticks(), replay.first_divergence()),
        }
    }
}
