use carom_core::grid::Direction;
use carom_core::rules::Choice;
use eframe::egui::Key;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

carom_core::choice! {
    /// What a key can be set to do. There are two sets of directions, one for each player.
    pub enum Action {
        FirstUp = "first_up",
        FirstDown = "first_down",
        FirstLeft = "first_left",
        FirstRight = "first_right",
        SecondUp = "second_up",
        SecondDown = "second_down",
        SecondLeft = "second_left",
        SecondRight = "second_right",
        Launch = "launch",
        Pause = "pause",
        Tune = "tune",
        Undo = "undo",
        Redo = "redo",
        Restart = "restart",
        Rotate = "rotate",
        Mirror = "mirror",
        Hint = "hint",
        ShowMe = "show_me",
    }
}

impl Action {
    pub const UP: [Self; 2] = [Self::FirstUp, Self::SecondUp];
    pub const DOWN: [Self; 2] = [Self::FirstDown, Self::SecondDown];
    pub const LEFT: [Self; 2] = [Self::FirstLeft, Self::SecondLeft];
    pub const RIGHT: [Self; 2] = [Self::FirstRight, Self::SecondRight];

    fn describe(self) -> (&'static str, Key) {
        match self {
            Self::FirstUp => ("Up", Key::W),
            Self::FirstDown => ("Down", Key::S),
            Self::FirstLeft => ("Left", Key::A),
            Self::FirstRight => ("Right", Key::D),
            Self::SecondUp => ("Up", Key::ArrowUp),
            Self::SecondDown => ("Down", Key::ArrowDown),
            Self::SecondLeft => ("Left", Key::ArrowLeft),
            Self::SecondRight => ("Right", Key::ArrowRight),
            Self::Launch => ("Launch the ball", Key::Space),
            Self::Pause => ("Pause", Key::P),
            Self::Tune => ("Tuning", Key::Tab),
            Self::Undo => ("Undo", Key::Z),
            Self::Redo => ("Redo", Key::X),
            Self::Restart => ("Restart", Key::R),
            Self::Rotate => ("Rotate the view", Key::T),
            Self::Mirror => ("Mirror the view", Key::M),
            Self::Hint => ("Hint", Key::H),
            Self::ShowMe => ("Show me", Key::G),
        }
    }

    pub fn direction(self) -> Option<Direction> {
        let ways = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];
        ways.iter().position(|pair| pair.contains(&self)).map(|turns| Direction::Up.turned(turns))
    }

    pub fn label(self) -> &'static str {
        self.describe().0
    }
}

/// The physical key of each [`Action`]. No two share one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "BTreeMap<String, String>", try_from = "BTreeMap<String, String>")]
pub struct Bindings(Vec<Key>);

impl Bindings {
    /// Keys that mean the same everywhere, so that no setting can lock a player out of the menus.
    pub const RESERVED: [Key; 3] = [Key::Escape, Key::Enter, Key::F11];

    pub fn key(&self, action: Action) -> Key {
        self.0[action.index()]
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().position(|&bound| bound == key).map(|index| Action::ALL[index])
    }

    /// Gives `key` to `action`. An action that had that key gets the one that is freed.
    pub fn bind(&mut self, action: Action, key: Key) {
        match self.action(key) {
            Some(holder) => self.0.swap(holder.index(), action.index()),
            None => self.0[action.index()] = key,
        }
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::ALL.iter().map(|action| action.describe().1).collect())
    }
}

impl From<Bindings> for BTreeMap<String, String> {
    fn from(bindings: Bindings) -> Self {
        Action::ALL.iter().map(|&action| (action.name().into(), bindings.key(action).name().into())).collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for Bindings {
    type Error = String;

    fn try_from(names: BTreeMap<String, String>) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (action, key) in names {
            let usable = Key::from_name(&key).filter(|key| !Self::RESERVED.contains(key));
            let (action, key) =
                Action::named(&action).zip(usable).ok_or(format!("`{action}` cannot be set to `{key}`"))?;
            bindings.bind(action, key);
        }
        Ok(bindings)
    }
}
