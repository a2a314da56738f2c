//! The names of stored replays. They begin with the time, so that they sort by age.

use super::Storage;
use crate::app::clock;
use carom_core::Game;

pub(super) const FOLDER: &str = "replays";
pub(super) const EXTENSION: &str = ".replay";

pub fn new_name<G: Game>() -> String {
    format!("{FOLDER}/{:017}-{}{EXTENSION}", clock::since_epoch().as_micros(), G::NAME)
}

pub fn latest(storage: &dyn Storage) -> Option<String> {
    let is_ours =
        |name: &String| name.ends_with(EXTENSION) && name[FOLDER.len() + 1..].starts_with(|c: char| c.is_ascii_digit());
    storage.list(FOLDER).ok()?.into_iter().filter(is_ours).max()
}
