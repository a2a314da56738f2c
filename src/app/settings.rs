use super::controls::Bindings;
use super::storage::Stored;
use crate::screens::{bricks, pong, sokoban};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// From 0 to [`Self::FULL_VOLUME`].
    pub volume: u8,
    pub full_screen: bool,
    /// Trails, sparks, squash and shake.
    pub motion_effects: bool,
    pub keys: Bindings,
    pub pong: pong::Choices,
    pub bricks: bricks::Choices,
    pub sokoban: sokoban::Choices,
}

impl Settings {
    pub const FILE: &str = "settings.json";
    pub const FULL_VOLUME: u8 = 10;

    /// Takes only what differs between two others, so that another copy's changes are kept.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        fn take<T: Clone + PartialEq>(own: &mut T, before: &T, after: &T) {
            if before != after {
                own.clone_from(after);
            }
        }
        let Self { volume, full_screen, motion_effects, keys, pong, bricks, sokoban } = self;
        take(volume, &before.volume, &after.volume);
        take(full_screen, &before.full_screen, &after.full_screen);
        take(motion_effects, &before.motion_effects, &after.motion_effects);
        take(keys, &before.keys, &after.keys);
        take(pong, &before.pong, &after.pong);
        take(bricks, &before.bricks, &after.bricks);
        take(sokoban, &before.sokoban, &after.sokoban);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            full_screen: false,
            motion_effects: true,
            keys: Bindings::default(),
            pong: Default::default(),
            bricks: Default::default(),
            sokoban: Default::default(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 1;

    /// Recent files and full screen belong to one computer.
    fn absorb(&mut self, imported: Self) {
        let own = std::mem::replace(self, imported);
        (self.full_screen, self.bricks.sets, self.sokoban.packs) =
            (own.full_screen, own.bricks.sets, own.sokoban.packs);
    }
}
