//! The names of stored replays. They begin with the time, so that they sort by age.

use super::Storage;
use crate::app::clock;
use carom_core::Game;
use web_time::Duration;

pub(super) const FOLDER: &str = "replays";
pub(super) const EXTENSION: &str = ".replay";

pub fn new_name<G: Game>() -> String {
    format!("{FOLDER}/{:017}-{}{EXTENSION}", clock::since_epoch().as_micros(), G::NAME)
}

/// When a recording began, since the epoch. None for a name that Carom did not give.
pub fn began(name: &str) -> Option<Duration> {
    let (time, _) = name.strip_suffix(EXTENSION)?.get(FOLDER.len() + 1..)?.split_once('-')?;
    time.parse().ok().map(Duration::from_micros)
}

pub fn newest_first(storage: &dyn Storage) -> Vec<String> {
    let mut names = storage.list(FOLDER).unwrap_or_default();
    names.retain(|name| began(name).is_some());
    names.sort_unstable_by(|a, b| b.cmp(a));
    names
}

pub fn latest(storage: &dyn Storage) -> Option<String> {
    newest_first(storage).into_iter().next()
}
