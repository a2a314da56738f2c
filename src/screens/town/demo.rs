use super::picture::Picture;
use crate::app::Shell;
use crate::app::ui::Canvas;
use crate::screens::scene::Preview;
use carom_core::grid::Direction;
use carom_core::{Pacer, Rng, Stream};
use carom_town::{Adventure, Input, Town};
use eframe::egui::Rect;

/// A stroll around the start.
struct Exhibition {
    town: Town,
    picture: Picture,
    pacer: Pacer,
    rng: Rng,
}

impl Preview for Exhibition {
    fn show(&mut self, shell: &mut Shell, canvas: &Canvas, area: Rect) {
        shell.animating |= !shell.controls.away;
        for _ in 0..self.pacer.advance(if shell.controls.away { 0.0 } else { shell.seconds }) {
            let somewhere = |rng: &mut Rng| {
                (0..8).fold(self.town.adventure().start, |cell, _| cell.next(Direction::Up.turned(rng.below(4))))
            };
            let target = (self.town.is_idle() && self.rng.chance(0.01)).then(|| somewhere(&mut self.rng));
            let input =
                Input { target, confirm: self.town.speech().is_some(), answer: Some(false), ..Input::default() };
            self.town.step(input, &mut |_| {});
        }
        self.picture.draw(canvas, area, &self.town, self.pacer.blend(), 9.0);
    }
}

/// For the game's card.
pub fn showpiece() -> Box<dyn Preview> {
    let town = Town::new(Adventure::story().into(), None);
    Box::new(Exhibition {
        town,
        picture: Picture::default(),
        pacer: Pacer::default(),
        rng: Rng::new(0, Stream::Effects),
    })
}
