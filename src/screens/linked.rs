//! The screen that a link opens.

use super::{Screen, bricks, pong, sokoban, town};
use crate::app::Shell;
use crate::link::Game;
use carom_bricks::LevelSet;
use carom_sokoban::Pack;

impl Game {
    /// The game's own menu, or one of its built-in levels.
    pub fn screen(self, level: Option<usize>, shell: &mut Shell) -> anyhow::Result<Box<dyn Screen>> {
        Ok(match (self, level) {
            (Self::Bricks, Some(_)) => bricks::play(LevelSet::campaign(), None, level, None, shell)?,
            (Self::Sokoban, Some(_)) => sokoban::play(Pack::first_steps(), None, level, shell)?,
            _ => self.menu(shell),
        })
    }

    pub fn menu(self, shell: &mut Shell) -> Box<dyn Screen> {
        match self {
            Self::Pong => Box::new(pong::Setup::new(shell)),
            Self::Bricks => Box::new(bricks::Setup::new(shell)),
            Self::Sokoban => Box::new(sokoban::Setup::new(shell)),
            Self::Town => Box::new(town::Setup::new(shell)),
        }
    }
}
