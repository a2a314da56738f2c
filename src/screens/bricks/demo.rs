use super::Yard;
use crate::app::{Shell, clock};
use crate::screens::scene::{Demo, Preview, Source};
use carom_bricks::{Bricks, Command, Computer, Event, Level, LevelSet, Phase, Rules};
use carom_core::Game;

/// The campaign's most colourful levels.
const SHOWN: [usize; 4] = [3, 4, 7, 11];

struct Exhibition {
    game: Bricks,
    player: Computer,
    levels: Vec<Level>,
}

impl Source<Bricks> for Exhibition {
    fn game(&self) -> &Bricks {
        &self.game
    }

    fn step(&mut self, _: &mut Shell, events: &mut Vec<Event>) {
        if self.game.state().phase != Phase::Playing {
            self.levels.rotate_left(1);
            self.game.apply(&Command::NewGame(Box::new(self.levels[0].clone()), clock::fresh_seed()));
        }
        self.game.step(self.player.input(&self.game), &mut |event| events.push(event));
    }
}

/// For the game's card.
pub fn showpiece() -> Box<dyn Preview> {
    let levels: Vec<_> = LevelSet::campaign().levels().filter(|level| SHOWN.contains(&level.number)).cloned().collect();
    let seed = clock::fresh_seed();
    let game = Bricks::new(Rules::default().endless(), levels[0].clone(), seed).expect("a preset is valid");
    Box::new(Demo::<Yard, _>::new(Exhibition { game, player: Computer::new(seed), levels }))
}
