//! A real game, played for the town.

use crate::app::ui::Canvas;
use crate::app::{Shell, clock};
use crate::screens::pong::{Match, Player};
use crate::screens::{AnyRules, Flow, Screen, bricks, sokoban};
use carom_core::rules::{Choice, Tunable};
use carom_pong::{Level, Rules};
use carom_town::Challenge;
use eframe::egui::Color32;
use std::cell::Cell;
use std::rc::Rc;

/// Long enough to see the last moment, and over before the game's own menu would appear.
const LINGER_SECONDS: f64 = 0.65;

pub enum Terms {
    Pong(Level, Box<Rules>),
    Bricks(usize),
    Sokoban(usize),
}

impl Terms {
    pub fn read(Challenge(words): &Challenge) -> Result<Self, String> {
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let pong = |level, points: &str, preset| {
            let rules = Rules { match_points: points.parse().ok()?, ..Rules::preset(preset)? };
            Some(Self::Pong(Level::named(level).filter(|_| rules.validate().is_ok())?, Box::new(rules)))
        };
        let terms = match words[..] {
            ["pong", level, points] => pong(level, points, "classic"),
            ["pong", level, points, preset] => pong(level, points, preset),
            ["bricks", level] => level
                .parse()
                .ok()
                .filter(|&level| carom_bricks::LevelSet::campaign().level(level).is_some())
                .map(Self::Bricks),
            ["sokoban", level] => level
                .parse()
                .ok()
                .filter(|&level| carom_sokoban::Pack::first_steps().board(level).is_some())
                .map(Self::Sokoban),
            _ => None,
        };
        terms.ok_or_else(|| {
            format!(
                "`@play {}` is not `pong LEVEL POINTS [PRESET]`, or `bricks` or `sokoban` with a built-in level",
                words.join(" ")
            )
        })
    }

    fn start(&self, shell: &mut Shell) -> Option<Box<dyn Screen>> {
        match self {
            Self::Pong(level, rules) => Some(Box::new(Match::new(
                Rules::clone(rules),
                [Player::Human, Player::Computer(*level)],
                clock::fresh_seed(),
            ))),
            Self::Bricks(level) => bricks::challenge(*level, shell),
            Self::Sokoban(level) => sokoban::challenge(*level, shell),
        }
    }
}

/// Shows a game until it is decided. Leaving it is losing, and going elsewhere in it is starting again.
pub struct Duel {
    terms: Terms,
    game: Box<dyn Screen>,
    won: Rc<Cell<bool>>,
    decided: Option<f64>,
}

impl Duel {
    pub fn new(challenge: &Challenge, won: Rc<Cell<bool>>, shell: &mut Shell) -> Option<Self> {
        let terms = Terms::read(challenge).ok()?;
        Some(Self { game: terms.start(shell)?, terms, won, decided: None })
    }
}

impl Screen for Duel {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        if let (None, Some(won)) = (self.decided, self.game.verdict()) {
            self.won.set(won);
            self.decided = Some(0.0);
        }
        if let Some(seconds) = &mut self.decided {
            (*seconds, shell.press, shell.animating) = (*seconds + shell.seconds, None, true);
        }
        match self.game.frame(shell, canvas) {
            _ if self.decided >= Some(LINGER_SECONDS) => Flow::Back,
            Flow::Home => Flow::Back,
            Flow::Replace(_) => {
                self.game.leave(shell);
                self.terms.start(shell).map_or(Flow::Back, |game| {
                    self.game = game;
                    Flow::Stay
                })
            }
            other => other,
        }
    }

    fn background(&self) -> Color32 {
        self.game.background()
    }

    fn rules(&self, shell: &Shell) -> Option<AnyRules> {
        self.game.rules(shell)
    }

    fn retune(&mut self, rules: AnyRules, shell: &mut Shell) {
        self.game.retune(rules, shell);
    }

    fn has_menu(&self) -> bool {
        self.game.has_menu()
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.game.leave(shell);
    }
}
