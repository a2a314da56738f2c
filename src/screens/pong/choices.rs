use super::Player;
use carom_core::rules::{Choice, Tunable};
use carom_pong::{Level, Rules};
use serde::{Deserialize, Serialize};

carom_core::choice! {
    pub enum Seating {
        Left = "left",
        Right = "right",
        Both = "both",
    }
}

carom_core::choice! {
    pub enum Preset {
        Classic = "classic",
        Arcade = "arcade",
        Spin = "spin",
    }
}

impl Preset {
    pub fn rules(self) -> Rules {
        Rules::preset(self.name()).expect("each is named after a preset")
    }
}

/// What the player last chose for a match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub seating: Seating,
    pub preset: Preset,
    pub level: Level,
    /// None for the preset's own length.
    pub points: Option<std::num::NonZeroU8>,
}

impl Default for Choices {
    fn default() -> Self {
        Self { seating: Seating::Left, preset: Preset::Classic, level: Level::Normal, points: None }
    }
}

impl Choices {
    pub fn rules(self) -> Rules {
        let rules = self.preset.rules();
        Rules { match_points: self.points.map_or(rules.match_points, |points| points.get().into()), ..rules }
    }

    pub fn players(self) -> [Player; 2] {
        match self.seating {
            Seating::Left => [Player::Human, Player::Computer(self.level)],
            Seating::Right => [Player::Computer(self.level), Player::Human],
            Seating::Both => [Player::Human; 2],
        }
    }
}
