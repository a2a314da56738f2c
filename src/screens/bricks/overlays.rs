//! What the tuning panel can draw over a game.

use crate::app::workshop::{Overlay, Overlays};
use crate::screens::tuning::overlay::Pen;
use carom_bricks::{Bricks, Event, Input, Phase};
use carom_core::ball::Block;
use carom_core::{DVec2, Game, dvec2};

/// More paths than this only hide each other.
const MOST_PATHS: usize = 6;

pub fn draw(game: &Bricks, pen: &Pen, overlays: Overlays) {
    let (field, state, paddle) = (game.field(), game.state(), game.paddle());
    if overlays.shows(Overlay::Shapes) {
        pen.block(Block { centre: DVec2::ZERO, half: field.half });
        state.level.layout.bricks().for_each(|(cell, _)| pen.block(field.block(cell)));
        state.has_paddle().then_some(paddle).into_iter().for_each(|paddle| pen.block(paddle));
        let half = DVec2::splat(game.rules().bonus_size / 2.0);
        state.drops.iter().for_each(|drop| pen.block(Block { centre: drop.position, half }));
        state.balls.iter().for_each(|flyer| pen.round_ball(flyer.ball.position, field.outline.half()));
    }
    if overlays.shows(Overlay::Fan) {
        pen.fan(field.half.min_element() * 0.35, |offset| {
            (paddle.centre + paddle.half * dvec2(offset, 1.0), game.rebound_velocity(offset))
        });
    }
    if overlays.shows(Overlay::Path) {
        let (mut ahead, mut lost) = (game.clone(), false);
        pen.path(field.outline.half(), |balls, contacts| {
            if lost || ahead.state().phase != Phase::Playing {
                return;
            }
            balls.extend(ahead.state().balls.iter().take(MOST_PATHS).map(|flyer| flyer.ball.position));
            ahead.step(Input { launch: true, ..Input::default() }, &mut |event| match event {
                Event::Hit { ball, .. } | Event::Wall { ball, .. } => contacts.push(ball),
                Event::Brick { cell, .. } => contacts.push(field.block(cell).centre),
                Event::Lost { last, .. } => lost |= last,
                _ => {}
            });
        });
    }
}
