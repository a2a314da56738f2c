use super::Court;
use crate::app::{Shell, clock};
use crate::screens::scene::{Demo, Preview, Source};
use carom_core::Game;
use carom_pong::{Command, Computer, Event, Level, Pong, Rules, Side};

/// One computer match after another.
struct Exhibition {
    pong: Pong,
    players: [Computer; 2],
}

impl Source<Pong> for Exhibition {
    fn game(&self) -> &Pong {
        &self.pong
    }

    fn step(&mut self, _: &mut Shell, events: &mut Vec<Event>) {
        if self.pong.winner().is_some() {
            self.pong.apply(&Command::NewMatch(clock::fresh_seed()));
        }
        let input = self.players.each_mut().map(|player| player.steer(&self.pong));
        self.pong.step(input, &mut |event| events.push(event));
    }
}

pub fn demo(rules: Rules, level: Level) -> Box<dyn Preview> {
    let seed = clock::fresh_seed();
    let pong = Pong::new(Rules { serve_pause: rules.serve_pause.min(0.3), ..rules }, seed).expect("a preset is valid");
    Box::new(Demo::<Court, _>::new(Exhibition {
        pong,
        players: Side::BOTH.map(|side| Computer::new(level, side, seed)),
    }))
}

/// For the game's card.
pub fn showpiece() -> Box<dyn Preview> {
    demo(Rules::default(), Level::Hard)
}
