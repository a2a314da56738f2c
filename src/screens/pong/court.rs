//! The picture of a match.

use super::COLORS;
use super::seats::YOU;
use crate::app::sound::{Cue, Sound};
use crate::app::ui::effects::{Burst, Effects, Flash, Trail, Viewport};
use crate::app::ui::theme::{CAPTION, GOLD, LINE, MUTED, TITLE, WHITE};
use crate::app::ui::{Canvas, Paint, chevron};
use crate::app::workshop::Overlays;
use crate::screens::scene::{Scene, Shot};
use crate::screens::tuning::overlay::Pen;
use carom_core::{DVec2, dvec2};
use carom_pong::rules::{Look, Shape};
use carom_pong::{Event, Phase, Pong, Side};
use eframe::egui::{Align2, Color32, Rect, Vec2, vec2};

/// A rally is counted on screen from this many hits.
const NOTABLE_RALLY: u32 = 4;

#[derive(Default)]
pub struct Court {
    names: Vec<String>,
    /// The ball and the paddles before the last tick.
    ball_before: DVec2,
    paddles_before: [f64; 2],
    trail: Trail,
    effects: Effects,
    struck: [Flash; 2],
    scored: [Flash; 2],
    /// Where the ball last met a wall.
    wall: (DVec2, Flash),
    /// The ball is squashed along this axis of the field: 0 for x, and 1 for y.
    squash: (usize, Flash),
}

/// The field on the stage.
struct Frame {
    view: Viewport,
    rect: Rect,
    /// Sizes that are not the game's are for a field 600 high, and are multiplied by this.
    unit: f32,
    shot: Shot,
}

impl Court {
    fn extent(pong: &Pong) -> DVec2 {
        pong.court().half + dvec2(pong.rules().goal_depth, 0.0)
    }

    pub fn viewport(pong: &Pong, area: Rect) -> Viewport {
        Viewport::fit_either_way(Self::extent(pong), area)
    }

    fn paint_lines(&self, pong: &Pong, paint: &mut Paint, &Frame { view, unit, .. }: &Frame) {
        let (half, [along, across]) = (Self::extent(pong), view.axes());
        for side in Side::BOTH {
            let ends = [half.y, -half.y].map(|y| view.point(dvec2(half.x * side.sign(), y)));
            let inward = along * -side.sign() as f32 * unit;
            paint.wash(ends, inward * 46.0, COLORS[side as usize].gamma_multiply(0.2).additive());
            let conceded = self.scored[side.other() as usize].strength();
            if conceded > 0.0 {
                paint.wash(
                    ends,
                    inward * 190.0,
                    COLORS[side.other() as usize].gamma_multiply(0.7 * conceded).additive(),
                );
            }
        }
        const DASHES: u8 = 17;
        for dash in 0..DASHES {
            let at = view.point(dvec2(0.0, half.y * (f64::from(2 * dash + 1) / f64::from(DASHES) - 1.0)));
            paint.rounded(Rect::from_center_size(at, (along * 4.0 + across * 17.0).abs() * unit), 2.0 * unit, LINE);
        }
        let thickness = 5.0 * unit;
        // A place on the inner face of a wall, moved outward by a share of the wall's thickness.
        let on_wall = |x: f64, sign: f64, depth: f32| {
            view.point(dvec2(x.clamp(-half.x, half.x), half.y * sign)) + across * sign as f32 * thickness * depth
        };
        for sign in [-1.0, 1.0] {
            let wall = Rect::from_two_pos(on_wall(-half.x, sign, 0.0), on_wall(half.x, sign, 1.0));
            paint.rounded(wall, thickness, LINE.lerp_to_gamma(MUTED, 0.35));
        }
        let (at, flash) = (self.wall.0, self.wall.1.strength());
        if flash > 0.0 {
            let place = |away: f32, color| {
                (on_wall(at.x + f64::from(away * unit / view.scale), at.y.signum(), 0.5), 2.0 * thickness, color)
            };
            let clear = Color32::TRANSPARENT;
            paint.ribbon(&[place(-130.0, clear), place(0.0, WHITE.gamma_multiply(flash)), place(130.0, clear)]);
        }
    }

    fn draw_scores(&self, pong: &Pong, canvas: &Canvas, &Frame { view, rect, unit, shot }: &Frame) {
        let (state, rules) = (pong.state(), pong.rules());
        let from_centre = match rules.look {
            Look::Black => 150.0 * unit,
            Look::Navy => 95.0 * unit,
            Look::Charcoal => rect.width() / 4.0,
        };
        for side in Side::BOTH {
            let (score, color, flash) =
                (state.score[side as usize], COLORS[side as usize], self.scored[side as usize].strength());
            let at = if view.turned {
                rect.right_center() - vec2(100.0, (110.0 * side.sign() as f32 + 22.0) * unit)
            } else {
                rect.center_top() + vec2(from_centre * side.sign() as f32, 82.0 * unit)
            };
            let style = TITLE.size(104.0 * unit).color(color.gamma_multiply(0.8).lerp_to_gamma(WHITE, flash));
            let swell = if shot.motion_effects { 1.0 + 0.3 * flash * flash } else { 1.0 };
            canvas.swollen_text(at, Align2::CENTER_CENTER, &score.to_string(), style, swell);
            if !shot.detailed {
                continue;
            }
            if let Some(name) = self.names.get(side as usize) {
                canvas.text(
                    at + vec2(0.0, 68.0 * unit),
                    Align2::CENTER_CENTER,
                    &name.to_uppercase(),
                    CAPTION.within(170.0, 1),
                );
            }
            let standing = match pong.winner() {
                Some(winner) => (winner == side).then_some("WINNER"),
                None => (score + 1 >= rules.match_points).then_some("MATCH POINT"),
            };
            if let Some(standing) = standing {
                canvas.text(
                    at + vec2(0.0, 68.0 * unit + 28.0),
                    Align2::CENTER_CENTER,
                    standing,
                    CAPTION.size(16.0).color(GOLD),
                );
            }
        }
        if shot.detailed {
            canvas.announce(
                rect.with_max_y(rect.top() + 1.0),
                &format!("Score: {} to {}", state.score[0], state.score[1]),
            );
        }
        if shot.detailed && state.rally >= NOTABLE_RALLY && state.phase == Phase::Rally {
            let color = MUTED.lerp_to_gamma(GOLD, (state.rally as f32 / 20.0).min(1.0));
            let at = if view.turned {
                rect.left_center() + vec2(110.0, 34.0)
            } else {
                rect.center_bottom() - vec2(0.0, 34.0)
            };
            canvas.text(at - vec2(18.0, 0.0), Align2::RIGHT_CENTER, "RALLY", CAPTION.color(color));
            canvas.text(
                at + vec2(18.0, 0.0),
                Align2::LEFT_CENTER,
                &state.rally.to_string(),
                TITLE.size(30.0).color(color),
            );
        }
    }

    fn paint_paddles(&self, pong: &Pong, paint: &mut Paint, &Frame { view, unit, shot, .. }: &Frame) {
        for side in Side::BOTH {
            let seat = side as usize;
            let y = self.paddles_before[seat] + (pong.state().paddles[seat] - self.paddles_before[seat]) * shot.blend;
            let block = pong.court().paddle_at(side, y);
            let flash = self.struck[seat].strength();
            let recoil = if shot.motion_effects { 7.0 * unit * flash * side.sign() as f32 } else { 0.0 };
            let rect = view.rect(block.centre, block.half).translate(view.axes()[0] * recoil);
            let radius = rect.size().min_elem() * if pong.rules().ball_shape == Shape::Square { 0.12 } else { 0.3 };
            paint.glow(rect, radius, (26.0 + 22.0 * flash) * unit, COLORS[seat].gamma_multiply(0.4 + 0.4 * flash));
            paint.rounded(rect, radius, COLORS[seat].lerp_to_gamma(WHITE, 0.1 + 0.9 * flash));
        }
    }

    fn paint_ball(&self, pong: &Pong, paint: &mut Paint, &Frame { view, unit, shot, .. }: &Frame) {
        let state = pong.state();
        let position = if state.phase == Phase::Rally {
            self.ball_before.lerp(state.ball.position, shot.blend)
        } else {
            DVec2::ZERO
        };
        let tint = state.last_hit.filter(|_| state.phase == Phase::Rally).map_or(GOLD, |side| COLORS[side as usize]);
        let across = (pong.rules().ball_size as f32 * view.scale).max(3.0);
        let mut size = Vec2::splat(across);
        if shot.motion_effects {
            self.trail.paint(paint, view, position, across, tint);
            size += (Vec2::splat(0.3) - view.axes()[self.squash.0].abs() * 0.6) * across * self.squash.1.strength();
        }
        let rect = Rect::from_center_size(view.point(position), size);
        let radius = across * if pong.rules().ball_shape == Shape::Square { 0.1 } else { 1.0 };
        paint.glow(rect, radius, 26.0 * unit, tint.gamma_multiply(0.55));
        paint.rounded(rect, radius, Color32::WHITE);
    }
}

impl Scene for Court {
    type Game = Pong;

    fn new(pong: &Pong, players: &[String]) -> Self {
        let state = pong.state();
        Self {
            names: players.to_vec(),
            ball_before: state.ball.position,
            paddles_before: state.paddles,
            ..Self::default()
        }
    }

    fn background(pong: &Pong) -> Color32 {
        match pong.rules().look {
            Look::Black => Color32::BLACK,
            Look::Navy => Color32::from_rgb(0x1a, 0x1a, 0x2e),
            Look::Charcoal => Color32::from_rgb(0x1f, 0x21, 0x24),
        }
    }

    fn overlay(pong: &Pong, canvas: &Canvas, area: Rect, overlays: Overlays) {
        super::overlays::draw(pong, &Pen { canvas, view: Self::viewport(pong, area) }, overlays);
    }

    fn before_tick(&mut self, pong: &Pong) {
        let state = pong.state();
        (self.ball_before, self.paddles_before) = (state.ball.position, state.paddles);
        if state.phase == Phase::Rally {
            self.trail.push(state.ball.position, f64::INFINITY)
        } else {
            self.trail = Trail::default()
        }
    }

    fn answer(&mut self, event: &Event, pong: &Pong) -> Option<Sound> {
        let half = Self::extent(pong);
        let lone_loser = |winner: Side| self.names.get(winner.other() as usize).is_some_and(|name| name == YOU);
        Some(match *event {
            Event::Serve { .. } => Cue::Serve.into(),
            Event::Hit { side, ball, velocity, rally, .. } => {
                self.struck[side as usize] = Flash::lasting(0.25);
                self.squash = (0, Flash::lasting(0.16));
                let pace = (velocity.length() / pong.rules().top_speed).min(1.0);
                let (count, color) = (8 + (10.0 * pace) as usize, COLORS[side as usize]);
                self.effects.burst(Burst {
                    at: ball,
                    velocity: DVec2::X * -side.sign() * half.y * 1.7,
                    spread: 1.3,
                    count,
                    color,
                });
                self.effects.shake(4.0 * (pace * pace) as f32);
                Sound::from(Cue::Hit).rising((rally - 1).div_ceil(2)).placed(ball.x / half.x)
            }
            Event::Wall { ball, .. } => {
                self.wall = (ball, Flash::lasting(0.45));
                self.squash = (1, Flash::lasting(0.14));
                self.effects.burst(Burst {
                    at: ball,
                    velocity: dvec2(0.0, -ball.y),
                    spread: 1.3,
                    count: 6,
                    color: MUTED,
                });
                Sound::from(Cue::Wall).placed(ball.x / half.x)
            }
            Event::Point { side, ball, .. } => {
                self.scored[side as usize] = Flash::lasting(0.8);
                self.trail = Trail::default();
                let (at, velocity) = (ball.clamp(-half, half), DVec2::X * side.sign() * half.y * 3.6);
                self.effects.burst(Burst { at, velocity, spread: 1.45, count: 50, color: COLORS[side as usize] });
                self.effects.shake(9.0);
                Sound::from(if lone_loser(side) { Cue::Concede } else { Cue::Score }).placed(ball.x / half.x)
            }
            Event::Win { side, .. } => {
                let (at, velocity) = (dvec2(half.x / 2.0 * side.sign(), 0.0), DVec2::Y * half.y * 4.0);
                for color in [COLORS[side as usize], GOLD] {
                    self.effects.burst(Burst { at, velocity, spread: std::f64::consts::PI, count: 60, color });
                }
                if lone_loser(side) { Cue::Lose } else { Cue::Win }.into()
            }
        })
    }

    fn animate(&mut self, seconds: f32) {
        self.effects.advance(seconds);
        for flash in self.struck.iter_mut().chain(&mut self.scored).chain([&mut self.wall.1, &mut self.squash.1]) {
            flash.fade(seconds);
        }
    }

    fn draw(&self, pong: &Pong, canvas: &Canvas, shot: Shot) {
        let view = Self::viewport(pong, shot.area);
        let rect = view.rect(DVec2::ZERO, Self::extent(pong));
        let size = if view.turned { rect.size().yx() } else { rect.size() };
        let frame = Frame { view, rect, unit: (size / vec2(700.0, 600.0)).min_elem(), shot };
        let shake = if shot.motion_effects { self.effects.shake_offset() * frame.unit } else { Vec2::ZERO };
        let canvas = &canvas.shifted(shake);

        let mut paint = Paint::on(canvas);
        self.paint_lines(pong, &mut paint, &frame);
        paint.finish(canvas);
        self.draw_scores(pong, canvas, &frame);
        if let Phase::Serving { toward, .. } = pong.state().phase {
            let (ahead, clear) =
                (view.axes()[0] * toward.sign() as f32, pong.rules().ball_size as f32 * view.scale / 2.0);
            for (distance, strength) in [(28.0, 0.9), (48.0, 0.45)] {
                let at = rect.center() + ahead * (clear + distance * frame.unit);
                chevron(canvas, at, ahead, 20.0 * frame.unit, GOLD.gamma_multiply(strength));
            }
        }

        let mut paint = Paint::on(canvas);
        if shot.motion_effects {
            self.effects.paint(&mut paint, |point| view.point(point), 5.0 * frame.unit);
        }
        self.paint_paddles(pong, &mut paint, &frame);
        if pong.winner().is_none() {
            self.paint_ball(pong, &mut paint, &frame);
        }
        paint.finish(&canvas.clipped(rect.expand(22.0 * frame.unit)));
    }
}
