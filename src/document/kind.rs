//! Telling what a file is by its content.

use crate::app::storage::bundle::Bundle;
use anyhow::bail;
use carom_bricks::LevelSet;
use carom_core::replay::Header;
use carom_core::text;
use carom_sokoban::Pack;

carom_core::choice! {
    pub enum Kind {
        Rules = "rules",
        Replay = "replay",
        Bricks = "bricks",
        Sokoban = "sokoban",
        Map = "map",
        Saves = "saves",
    }
}

impl Kind {
    pub fn of(bytes: &[u8]) -> anyhow::Result<Self> {
        let text = text::decode(bytes);
        let mut content = text::filled_lines(&text);
        let sets_a_key = |line: &str| {
            line.split_once('=').is_some_and(|(key, _)| {
                let key = key.trim().trim_matches(['"', '\'']);
                key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c))
            })
        };
        if Header::begins(&text) {
            Ok(Self::Replay)
        } else if Bundle::recognises(&text) {
            Ok(Self::Saves)
        } else if content.clone().next().is_none() {
            bail!("the file is empty")
        } else if content.clone().all(|line| line.starts_with('#') || sets_a_key(line))
            && content.clone().any(sets_a_key)
        {
            Ok(Self::Rules)
        } else if carom_town::tiled::recognises(&text) {
            Ok(Self::Map)
        } else if LevelSet::recognises(&text) {
            Ok(Self::Bricks)
        } else if Pack::recognises(&text) {
            Ok(Self::Sokoban)
        } else if content.any(sets_a_key) {
            Ok(Self::Rules)
        } else {
            bail!("this is not a set of levels, a map, a rules file, a replay or exported saves")
        }
    }
}
