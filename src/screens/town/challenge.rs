//! A real game, played for the town.

use crate::app::{Shell, WayOut, clock};
use crate::screens::guest::{Guest, Host};
use crate::screens::pong::{Match, Player};
use crate::screens::{Screen, bricks, sokoban};
use carom_core::rules::{Choice, Tunable};
use carom_pong::{Level, Rules};
use carom_town::Challenge;
use std::cell::Cell;
use std::rc::Rc;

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

/// Leaving the game is losing, and going elsewhere in it is starting again.
pub struct Duel {
    terms: Terms,
    won: Rc<Cell<bool>>,
}

impl Duel {
    pub fn begin(challenge: &Challenge, won: Rc<Cell<bool>>, shell: &mut Shell) -> Option<Guest<Self>> {
        let terms = Terms::read(challenge).ok()?;
        let game = terms.start(shell)?;
        Some(Guest::new(Self { terms, won }, game))
    }
}

impl Host for Duel {
    const WAY_OUT: WayOut = WayOut { name: "Give up", by_back: false };

    fn decided(&mut self, won: bool, _: &mut Shell) {
        self.won.set(won);
    }

    fn again(&self, shell: &mut Shell) -> Option<Box<dyn Screen>> {
        self.terms.start(shell)
    }
}
