//! The picture of a game.

use super::{Mark, Yard, reach};
use crate::app::ui::effects::{Trail, Viewport};
use crate::app::ui::theme::{CORAL, CYAN, GOLD, GREEN, INK, LABEL, LINE, MUTED, ORANGE, TITLE, VIOLET, WHITE};
use crate::app::ui::{Canvas, Paint, panel};
use crate::screens::bricks::{art, hud, icons};
use crate::screens::scene::Shot;
use carom_bricks::{Bonus, Brick, Bricks, Cell, Effect, Phase};
use carom_core::{DVec2, TICK, dvec2};
use eframe::egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

/// How far a ball lights the darkness, as a share of the field's half width.
const LANTERN: f64 = 0.4;

/// More trails than this only hide the balls.
const MOST_TRAILS: usize = 16;

struct Frame {
    view: Viewport,
    rect: Rect,
    /// Sizes that are not the game's are for a field 630 high, and are multiplied by this.
    unit: f32,
    shot: Shot,
}

impl Frame {
    fn cell(&self, game: &Bricks, cell: Cell) -> Rect {
        let block = game.field().block(cell);
        self.view.rect(block.centre, block.half)
    }
}

fn ball_tint(game: &Bricks) -> Color32 {
    let tints = [(Effect::Energy, GOLD), (Effect::Explosive, ORANGE), (Effect::Weak, MUTED), (Effect::Chaos, VIOLET)];
    tints.into_iter().find(|(effect, _)| game.state().has(*effect)).map_or(CYAN, |(_, tint)| tint)
}

impl Yard {
    pub(super) fn paint(&self, game: &Bricks, steady: &Canvas, shot: Shot) {
        let (state, rules) = (game.state(), game.rules());
        let view = Self::viewport(game, shot.area, shot.detailed);
        let rect = view.rect(DVec2::ZERO, game.field().half);
        let frame = Frame { view, rect, unit: rect.size().min_elem() / 630.0, shot };
        let canvas =
            &steady.shifted(if shot.motion_effects { self.effects.shake_offset() * frame.unit } else { Vec2::ZERO });
        let inside = &canvas.clipped(rect.expand(6.0 * frame.unit));
        // Bonuses and shots move steadily, so where they were between two ticks needs no memory.
        let lag = if state.phase == Phase::Playing { (1.0 - shot.blend) * TICK } else { 0.0 };

        let mut paint = Paint::on(canvas);
        self.paint_walls(game, &mut paint, &frame);
        self.paint_bricks(game, &mut paint, &frame);
        self.paint_marks(game, &mut paint, &frame);
        if self.guide && state.phase == Phase::Playing {
            Self::paint_guide(game, &mut paint, &frame);
        }
        if shot.motion_effects {
            self.effects.paint(&mut paint, |point| view.point(point), 5.0 * frame.unit);
        }
        for tip in state.shots.iter().map(|shot| view.point(*shot - DVec2::Y * rules.shot_speed * lag)) {
            paint.ribbon(&[
                (tip, 8.0 * frame.unit, GOLD),
                (tip + Vec2::DOWN * 34.0 * frame.unit, 3.0, Color32::TRANSPARENT),
            ]);
        }
        self.paint_paddle(game, &mut paint, &frame);
        paint.finish(inside);

        if state.phase == Phase::Playing {
            for drop in &state.drops {
                let centre = view.point(drop.position + DVec2::Y * rules.bonus_speed * lag);
                icons::draw(inside, centre, rules.bonus_size as f32 * view.scale, drop.bonus);
            }
        }
        if shot.detailed {
            self.draw_words(game, canvas, &frame);
            hud::draw(steady, shot.area, rect, game, self.best);
        }
        if state.phase == Phase::Playing {
            let mut paint = Paint::on(canvas);
            self.paint_balls(game, &mut paint, &frame);
            paint.finish(inside);
        }
    }

    fn paint_walls(&self, game: &Bricks, paint: &mut Paint, &Frame { view, rect, unit, .. }: &Frame) {
        let bottom = [rect.left_bottom(), rect.right_bottom()];
        let lost = self.lost.strength();
        paint.wash(bottom, Vec2::UP * (26.0 + 140.0 * lost) * unit, CORAL.gamma_multiply(0.16 + 0.5 * lost).additive());
        let outer = rect.expand(5.0 * unit).with_max_y(rect.bottom());
        for wall in [outer.with_max_x(rect.left()), outer.with_min_x(rect.right()), outer.with_max_y(rect.top())] {
            paint.rounded(wall, 2.0 * unit, LINE.lerp_to_gamma(MUTED, 0.35));
        }
        if game.state().has(Effect::Floor) {
            let y = view.point(dvec2(0.0, game.field().floor - game.field().outline.half())).y;
            let floor = Rect::from_x_y_ranges(rect.x_range(), y..=y + 4.0 * unit);
            let strength = (game.state().ticks_left(Effect::Floor) as f32 / 180.0).clamp(0.25, 1.0);
            paint.glow(floor, 2.0, 14.0 * unit, GREEN.gamma_multiply(0.4 * strength));
            paint.rounded(floor, 2.0, GREEN.gamma_multiply(strength));
        }
    }

    fn paint_bricks(&self, game: &Bricks, paint: &mut Paint, frame: &Frame) {
        let (state, field) = (game.state(), game.field());
        for (cell, brick) in state.level.layout.bricks().filter(|(_, brick)| *brick != Brick::Hidden) {
            let mut brightness = 1.0;
            if state.has(Effect::Darkness) {
                let centre = field.block(cell).centre;
                let nearest = state
                    .balls
                    .iter()
                    .map(|flyer| flyer.ball.position.distance_squared(centre))
                    .fold(f64::MAX, f64::min);
                brightness = (1.3 - 1.3 * nearest.sqrt() / (LANTERN * field.half.x)).clamp(0.0, 1.0) as f32;
            }
            if brightness > 0.0 {
                art::brick(paint, frame.cell(game, cell), brick, brightness);
            }
        }
    }

    fn paint_marks(&self, game: &Bricks, paint: &mut Paint, frame: &Frame) {
        let unit = frame.unit;
        for (mark, flash) in &self.marks {
            let light = |color: Color32, share: f32| color.gamma_multiply(share * flash.strength()).additive();
            match *mark {
                Mark::Struck(cell) => paint.rounded(frame.cell(game, cell).shrink(unit), 4.0 * unit, light(WHITE, 0.8)),
                Mark::Blast(cell) => {
                    let core = Rect::from_center_size(frame.cell(game, cell).center(), Vec2::splat(4.0 * unit));
                    paint.glow(core, core.width(), (70.0 + 50.0 * flash.progress()) * unit, light(ORANGE, 1.0));
                }
                Mark::Lightning(cell) => {
                    let target = frame.cell(game, cell).center();
                    let joint = |(step, swing): (u8, f32)| {
                        let y = frame.rect.top() + (target.y - frame.rect.top()) * f32::from(step) / 6.0;
                        (pos2(target.x + swing * unit, y), 9.0 * unit, light(WHITE, 1.0))
                    };
                    paint
                        .ribbon(&(0..).zip([24.0, -14.0, 16.0, -20.0, 9.0, -11.0, 0.0]).map(joint).collect::<Vec<_>>());
                    paint.glow(frame.cell(game, cell), 8.0 * unit, 50.0 * unit, light(CYAN, 0.9));
                }
                Mark::Caught(..) => {}
            }
        }
    }

    fn paint_paddle(&self, game: &Bricks, paint: &mut Paint, &Frame { view, unit, shot, .. }: &Frame) {
        let (state, block, flash) = (game.state(), game.paddle(), self.struck.strength());
        let x = self.paddle_before + (state.paddle - self.paddle_before) * shot.blend;
        let recoil = if shot.motion_effects { 6.0 * unit * flash } else { 0.0 };
        let rect = view.rect(dvec2(x, block.centre.y), block.half).translate(Vec2::DOWN * recoil);
        let radius = rect.height() * 0.35;
        if !state.has_paddle() {
            return paint.glow(rect, radius, 6.0 * unit, CYAN.gamma_multiply(0.3));
        }
        let color = if state.has(Effect::Frozen) { WHITE } else { CYAN };
        for side in [-0.7, 0.7].into_iter().filter(|_| state.has(Effect::Gun)) {
            paint.rounded(
                Rect::from_center_size(
                    rect.center_top() + vec2(side * rect.width() / 2.0, 0.0),
                    vec2(8.0, 18.0) * unit,
                ),
                2.0,
                GOLD,
            );
        }
        paint.glow(rect, radius, (22.0 + 18.0 * flash) * unit, color.gamma_multiply(0.35 + 0.4 * flash));
        paint.shaded(rect, radius, color.lerp_to_gamma(WHITE, 0.25 + 0.75 * flash), color.lerp_to_gamma(INK, 0.15));
        paint.rounded(
            Rect::from_center_size(rect.center(), vec2(3.0 * unit, rect.height() * 0.55)),
            2.0,
            INK.gamma_multiply(0.45),
        );
        if state.has(Effect::Sticky) {
            paint.rounded(rect.with_max_y(rect.top() + 7.0 * unit).expand(unit), radius, GREEN);
        }
    }

    fn paint_balls(&self, game: &Bricks, paint: &mut Paint, &Frame { view, unit, shot, .. }: &Frame) {
        let (tint, across) = (ball_tint(game), (game.rules().ball_size as f32 * view.scale).max(3.0));
        for (index, flyer) in game.state().balls.iter().enumerate() {
            let now = flyer.ball.position;
            let trail = self
                .trails
                .get(index)
                .filter(|trail| trail.newest().is_some_and(|before| before.distance(now) <= reach(game)));
            let position = match flyer.perch {
                Some(_) => now + DVec2::X * (self.paddle_before - game.state().paddle) * (1.0 - shot.blend),
                None => trail.and_then(Trail::newest).map_or(now, |before| before.lerp(now, shot.blend)),
            };
            if let Some(trail) = trail.filter(|_| shot.motion_effects && flyer.perch.is_none() && index < MOST_TRAILS) {
                trail.paint(paint, view, position, across, tint);
            }
            let rect = Rect::from_center_size(view.point(position), Vec2::splat(across));
            paint.rounded(rect.expand(1.5 * unit), across, INK);
            paint.glow(rect, across, 18.0 * unit, tint.gamma_multiply(0.55));
            paint.rounded(rect, across, Color32::WHITE);
        }
    }

    fn paint_guide(game: &Bricks, paint: &mut Paint, &Frame { view, unit, .. }: &Frame) {
        let lines = game.state().balls.iter().filter_map(|flyer| Some((flyer.ball.position.y, game.guide(flyer)?)));
        if let Some((_, line)) = lines.min_by(|a, b| a.0.total_cmp(&b.0)) {
            let [from, to] = line.map(|end| view.point(end));
            let dots = (from.distance(to) / (17.0 * unit)) as u16;
            for dot in 1..=dots {
                let place = from + (to - from).normalized() * f32::from(dot) * 17.0 * unit;
                paint.disc(place, 2.2 * unit, GOLD.gamma_multiply(0.75 - 0.45 * f32::from(dot) / f32::from(dots)));
            }
        }
    }

    fn draw_words(&self, game: &Bricks, canvas: &Canvas, &Frame { view, rect, shot, .. }: &Frame) {
        let caught = self.marks.iter().rev().filter_map(|(mark, flash)| match *mark {
            Mark::Caught(bonus, at) => Some((bonus, at, flash)),
            _ => None,
        });
        for (bonus, at, flash) in caught.take(3) {
            let words = match bonus {
                Bonus::Points(rank) => format!("+{}", game.rules().prize(rank)),
                _ => icons::name(bonus).into(),
            };
            let rise = if shot.motion_effects { 50.0 * flash.progress() } else { 0.0 };
            let at = rect.shrink(50.0).clamp(view.point(at)) - vec2(0.0, 14.0 + rise);
            let canvas = canvas.faded((3.0 - 3.0 * flash.progress()).min(1.0));
            canvas.text(at, Align2::CENTER_CENTER, &words, LABEL.size(20.0).color(icons::color(bonus)));
        }
        if game.state().phase == Phase::Cleared {
            panel(canvas, Rect::from_center_size(rect.center(), vec2(460.0, 110.0)));
            canvas.label(rect.center(), Align2::CENTER_CENTER, "Level clear!", TITLE.color(GOLD));
        }
    }
}
