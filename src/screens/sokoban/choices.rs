use super::camera::Orientation;
use crate::app::ui::Rows;
use crate::screens::library::Recent;
use carom_core::rules::Choice;
use serde::{Deserialize, Serialize};

carom_core::choice! {
    /// What a direction key does while the walker is still stepping.
    pub enum Stepping {
        Queued = "queued",
        Ignored = "ignored",
        Single = "single",
    }
}

impl Stepping {
    fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Queued => ("Quick", "Every press counts, and a held key walks on."),
            Self::Ignored => ("Steady", "Presses during a step are ignored."),
            Self::Single => ("One a press", "A held key makes one step only."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub stepping: Stepping,
    pub warnings: bool,
    /// Of the level that was played last.
    pub orientation: Orientation,
    pub packs: Recent,
    /// The key of the level that was played last.
    pub last_level: String,
}

impl Default for Choices {
    fn default() -> Self {
        let (orientation, packs, last_level) = Default::default();
        Self { stepping: Stepping::Queued, warnings: true, orientation, packs, last_level }
    }
}

/// The rows that change how the game plays.
pub fn rows(rows: &mut Rows) {
    let Choices { stepping, warnings, .. } = rows.shell.settings.sokoban;
    rows.shell.settings.sokoban.stepping = rows.choice("Steps", stepping, Stepping::ALL, Stepping::describe);
    rows.shell.settings.sokoban.warnings =
        rows.switch("Warnings", warnings, "Tells you when a push leaves a box stuck for good.");
}
