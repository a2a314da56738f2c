//! All of a player's saves as one file, to carry between computers and browsers.

mod import;
mod kinds;

pub use import::{Imported, replaced_last};

use super::{Storage, is_unlimited};
use carom_core::text::{self, quote};
use carom_core::{MAX_FILE_BYTES, Problem};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io;

const FORMAT: &str = "carom-saves";
const VERSION: u32 = 1;
const MOST_FILES: usize = 100_000;
const MOST_PROBLEMS: usize = 10;

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: String,
    version: u32,
    files: T,
}

/// Stored files by name, each of which is known to be readable.
#[derive(Default)]
pub struct Bundle(BTreeMap<String, String>);

/// The names of the saves that an export does not hold.
#[derive(Default)]
pub struct LeftOut {
    pub unreadable: Vec<String>,
    pub no_room: Vec<String>,
}

impl Bundle {
    pub const FILE_NAME: &str = "carom-saves.json";

    /// It may have been cut off, or laid out again by an editor.
    pub fn recognises(text: &str) -> bool {
        let start: String = text.trim_start().chars().take(200).filter(|c| !c.is_whitespace()).collect();
        start.starts_with(&format!("{{\"format\":\"{FORMAT}\""))
    }

    /// Refuses the whole file if any part of it is wrong.
    pub fn read(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let refusal = |message: String| vec![Problem::error(message)];
        let damaged = |error: serde_json::Error| refusal(format!("the saves are damaged: {error}"));
        let text = text::decode(bytes);
        let File { version, files: IgnoredAny, .. } = serde_json::from_str(&text).map_err(damaged)?;
        if version != VERSION {
            let message = format!("the saves are in format {version} and this Carom reads format {VERSION}");
            return Err(refusal(format!("{message}; update Carom")));
        }
        let files: BTreeMap<String, String> = serde_json::from_str::<File<_>>(&text).map_err(damaged)?.files;
        if files.len() > MOST_FILES {
            return Err(refusal(format!("it holds {} files, and the limit is {MOST_FILES}", files.len())));
        }
        let fault = |(name, text): (&String, &String)| {
            let cause = kinds::merge(name, None, text.as_bytes()).err()?;
            Some(Problem::error(format!("{}: {cause}", quote(name))))
        };
        let problems: Vec<_> = files.iter().filter_map(fault).take(MOST_PROBLEMS).collect();
        if problems.is_empty() { Ok(Self(files)) } else { Err(problems) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let file = File { format: FORMAT.into(), version: VERSION, files: &self.0 };
        serde_json::to_vec_pretty(&file).expect("JSON can hold any text")
    }

    /// As much as an import accepts. The oldest replays are the first to be left out.
    pub fn export(storage: &dyn Storage) -> io::Result<(Self, LeftOut)> {
        Self::export_within(storage, MAX_FILE_BYTES)
    }

    /// As [`Self::export`], in a file of at most `bytes`.
    pub fn export_within(storage: &dyn Storage, bytes: usize) -> io::Result<(Self, LeftOut)> {
        const PUNCTUATION: usize = 16;
        let (mut bundle, mut left_out) = (Self::default(), LeftOut::default());
        let mut room = bytes.saturating_sub(bundle.to_bytes().len());
        let mut names = kinds::stored_names(storage)?;
        names.sort_by(|a, b| kinds::by_worth(a, b));
        for name in names {
            // Drafts that are too large must not keep out all that comes after them.
            if left_out.no_room.last().is_some_and(|last| !is_unlimited(last)) {
                left_out.no_room.push(name);
                continue;
            }
            let Some(stored) = storage.read(&name).transpose() else { continue };
            // Merging into nothing drops what belongs to this computer, such as paths.
            let Some(text) = stored.ok().and_then(|stored| kinds::merge(&name, None, &stored).ok()) else {
                left_out.unreadable.push(name);
                continue;
            };
            match room.checked_sub(name.len() + serde_json::to_vec(&text)?.len() + PUNCTUATION) {
                Some(rest) if bundle.0.len() < MOST_FILES => {
                    room = rest;
                    bundle.0.insert(name, text);
                }
                _ => left_out.no_room.push(name),
            }
        }
        Ok((bundle, left_out))
    }

    /// How many files have a name that begins so.
    pub fn count(&self, beginning: &str) -> usize {
        self.0.keys().filter(|name| name.starts_with(beginning)).count()
    }

    pub fn drop_replays(&mut self) {
        self.0.retain(|name, _| !kinds::is_replay(name));
    }
}
