use crate::screens::library::Recent;
use carom_bricks::Rules;
use carom_core::rules::Choice;
use serde::{Deserialize, Serialize};

carom_core::choice! {
    #[derive(Default)]
    pub enum Difficulty {
        Easy = "easy",
        #[default]
        Normal = "normal",
        Hard = "hard",
    }
}

impl Difficulty {
    pub fn rules(self) -> Rules {
        [Rules::easy, Rules::default, Rules::hard][self.index()]()
    }

    /// None for rules that have been tuned.
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|difficulty| difficulty.rules() == *rules)
    }

    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Easy => ("Easy", "A slower ball, a wider paddle and five lives."),
            Self::Normal => ("Normal", "Three lives, at the pace the levels were made for."),
            Self::Hard => ("Hard", "A faster ball, a narrower paddle and three lives."),
        }
    }
}

carom_core::choice! {
    /// When the guide line is shown.
    #[derive(Default)]
    pub enum Guide {
        #[default]
        FirstLevel = "first-level",
        Always = "always",
        Never = "never",
    }
}

impl Guide {
    pub fn shows(self, level: usize) -> bool {
        self == Self::Always || (self == Self::FirstLevel && level == 1)
    }

    pub fn describe(self) -> (&'static str, &'static str) {
        (["On level 1", "Always", "Never"][self.index()], "Shows where the ball will leave the paddle.")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub difficulty: Difficulty,
    pub guide: Guide,
    pub sets: Recent,
}
