//! What the tuning panel can draw over a match.

use super::COLORS;
use crate::app::ui::theme::{LABEL, LINE};
use crate::app::workshop::{Overlay, Overlays};
use crate::screens::tuning::overlay::Pen;
use carom_core::ball::Block;
use carom_core::{DVec2, Game, TICK, dvec2};
use carom_pong::rules::Shape::{Circle, Square};
use carom_pong::{Computer, Event, Phase, Pong, Side};
use eframe::egui::{Align2, Shape, Vec2};
use std::f32::consts::TAU;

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

/// A ghost of the paddle where the computer wants it, and a ring that runs out at its next decision.
pub fn draw_target(pong: &Pong, side: Side, computer: &Computer, &Pen { canvas, view }: &Pen) {
    let (court, color) = (pong.court(), COLORS[side as usize]);
    let ghost = court.paddle_at(side, computer.target().clamp(-court.half.y, court.half.y));
    let (rect, inward) = (view.rect(ghost.centre, ghost.half).expand(5.0), Vec2::X * -side.sign() as f32);
    let centre = rect.center() + inward * (rect.width() / 2.0 + 56.0);
    canvas.outline(rect, 8.0, 2.0, color);
    canvas.add(Shape::dashed_line(&[rect.center(), centre - inward * 16.0], (2.0, color), 6.0, 5.0));
    let (wait, interval) = computer.next_decision(pong);
    let turn = TAU * (wait as f32 / interval as f32).min(1.0);
    let arc = (0..=24_u8).map(|step| centre + Vec2::angled(turn * f32::from(step) / 24.0 - TAU / 4.0) * 14.0);
    canvas.add(Shape::circle_stroke(centre, 12.0, (4.0, LINE)));
    canvas.add(Shape::line(arc.collect(), (4.0, color)));
    let anchor = if side == Side::Left { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    let words = format!("{:.2} s", f64::from(wait) * TICK);
    let place = canvas.text(centre + inward * 26.0, anchor, &words, LABEL.size(20.0).color(color));
    canvas.announce(place, &format!("Next decision in {words}"));
}
