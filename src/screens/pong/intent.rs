//! What a computer player means to do, in a match or in its replay.

use super::{COLORS, Court, Player};
use crate::app::ui::Canvas;
use crate::app::ui::theme::{LABEL, LINE};
use crate::screens::replay::Commentary;
use crate::screens::tuning::overlay::Pen;
use carom_core::TICK;
use carom_core::replay::Playback;
use carom_pong::{Computer, Pong, Side};
use eframe::egui::{Align2, Rect, Shape, Vec2};
use std::f32::consts::TAU;

#[derive(Clone, Copy)]
pub struct Intent {
    target: f64,
    /// The ticks until its next decision, and between two.
    wait: u32,
    interval: u32,
}

impl Intent {
    pub fn of(computer: &Computer, pong: &Pong) -> Self {
        let (wait, interval) = computer.next_decision(pong);
        Self { target: computer.target(), wait, interval }
    }

    /// A ghost of the paddle where the computer wants it, and a ring that runs out at its next decision.
    pub fn draw(self, pong: &Pong, side: Side, &Pen { canvas, view }: &Pen) {
        let (court, color) = (pong.court(), COLORS[side as usize]);
        let ghost = court.paddle_at(side, self.target.clamp(-court.half.y, court.half.y));
        let (rect, inward) = (view.rect(ghost.centre, ghost.half).expand(5.0), view.axes()[0] * -side.sign() as f32);
        let centre = rect.center() + inward * (rect.size().min_elem() / 2.0 + 56.0);
        canvas.outline(rect, 8.0, 2.0, color);
        canvas.add(Shape::dashed_line(&[rect.center(), centre - inward * 16.0], (2.0, color), 6.0, 5.0));
        let (wait, interval) = (self.wait, self.interval);
        let turn = TAU * (wait as f32 / interval as f32).min(1.0);
        let arc = (0..=24_u8).map(|step| centre + Vec2::angled(turn * f32::from(step) / 24.0 - TAU / 4.0) * 14.0);
        canvas.add(Shape::circle_stroke(centre, 12.0, (4.0, LINE)));
        canvas.add(Shape::line(arc.collect(), (4.0, color)));
        let (aside, anchor) = if inward.x < 0.0 { (-26.0, Align2::RIGHT_CENTER) } else { (26.0, Align2::LEFT_CENTER) };
        let words = format!("{:.2} s", f64::from(wait) * TICK);
        let place = canvas.text(centre + Vec2::X * aside, anchor, &words, LABEL.size(20.0).color(color));
        canvas.announce(place, &format!("Next decision in {words}"));
    }
}

/// A replay holds only inputs, so a computer with the same seed watches it and decides again.
/// Gives each decision, with the tick that it led to.
fn decisions(playback: &mut Playback<Pong>, side: Side) -> Option<Vec<(u64, Intent)>> {
    let header = &playback.replay().header;
    let mut computer = Computer::new(Player::level_named(header.players.get(side as usize)?)?, side, header.seed?);
    let (mut made, place) = (Vec::new(), playback.tick());
    playback.seek(0);
    while !playback.is_over() {
        let (wait, _) = computer.next_decision(playback.game());
        computer.steer(playback.game());
        made.extend((wait == 0).then(|| (playback.tick() + 1, Intent::of(&computer, playback.game()))));
        playback.step(&mut |_| {});
    }
    playback.seek(place);
    Some(made)
}

/// Draws the computers' intents at any tick of a replay. None if they cannot be known.
pub fn commentary(playback: &mut Playback<Pong>) -> Option<Commentary<Pong>> {
    let sides: Vec<_> = Side::BOTH.into_iter().filter_map(|side| Some((side, decisions(playback, side)?))).collect();
    if sides.is_empty() {
        return None;
    }
    Some(Box::new(move |playback: &Playback<Pong>, canvas: &Canvas, area: Rect| {
        let (pong, now) = (playback.game(), playback.tick());
        for (side, made) in &sides {
            if let Some(&(tick, intent)) = made[..made.partition_point(|(tick, _)| *tick <= now)].last() {
                let intent = Intent { wait: intent.wait.saturating_sub((now - tick) as u32), ..intent };
                intent.draw(pong, *side, &Pen { canvas, view: Court::viewport(pong, area) });
            }
        }
    }))
}
