//! What the tuning panel can draw over a match.

use crate::app::workshop::{Overlay, Overlays};
use crate::screens::tuning::overlay::Pen;
use carom_core::ball::Block;
use carom_core::{DVec2, Game, dvec2};
use carom_pong::rules::Shape::{Circle, Square};
use carom_pong::{Event, Phase, Pong, Side};

pub fn draw(pong: &Pong, pen: &Pen, overlays: Overlays) {
    let (court, state, radius) = (pong.court(), pong.state(), pong.court().outline.half());
    let paddle = |side: Side| court.paddle_at(side, state.paddles[side as usize]);
    if overlays.shows(Overlay::Shapes) {
        pen.block(Block { centre: DVec2::ZERO, half: court.half + dvec2(pong.rules().goal_depth, 0.0) });
        Side::BOTH.into_iter().for_each(|side| pen.block(paddle(side)));
        match pong.rules().ball_shape {
            Circle => pen.round_ball(state.ball.position, radius),
            Square => pen.block(Block { centre: state.ball.position, half: DVec2::splat(radius) }),
        }
    }
    for side in Side::BOTH.into_iter().filter(|_| overlays.shows(Overlay::Fan)) {
        let (paddle, flying) = (paddle(side), state.phase == Phase::Rally);
        let incoming = if flying { state.ball.velocity } else { DVec2::X * pong.rules().serve_speed };
        pen.fan(court.half.min_element() * 0.4, |offset| {
            let from = paddle.centre + paddle.half * dvec2(-side.sign(), offset);
            (from, pong.rules().rebound_velocity(incoming, offset, side.other()))
        });
    }
    if overlays.shows(Overlay::Path) {
        let mut ahead = pong.clone();
        pen.path(radius, |balls, contacts| {
            if ahead.state().phase == Phase::Rally {
                balls.push(ahead.state().ball.position);
                ahead.step(Default::default(), &mut |event| {
                    if let Event::Hit { ball, .. } | Event::Wall { ball, .. } | Event::Point { ball, .. } = event {
                        contacts.push(ball);
                    }
                });
            }
        });
    }
}
