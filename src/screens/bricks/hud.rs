//! The level, score, lives and timers, on either side of the field or, in a column, above and below it.

use super::icons;
use super::records::grouped;
use crate::app::ui::theme::{BODY, CAPTION, CYAN, GOLD, LABEL, RAISED, TITLE, Type};
use crate::app::ui::{Canvas, Paint};
use carom_bricks::{Bonus, Bricks, Effect};
use carom_core::TICK;
use carom_core::rules::Choice;
use eframe::egui::{Align2, Pos2, Rect, vec2};

/// The room that it needs on each side.
pub const WIDTH: f32 = 225.0;
const TEXT_WIDTH: f32 = WIDTH - 35.0;

/// Whether it goes above and below the field.
pub fn is_stacked(area: Rect) -> bool {
    area.height() > area.width()
}

/// Writes lines downward from `at`, each with a gap after it. Each gives the place for the next.
fn column<'a>(canvas: &'a Canvas, mut at: Pos2) -> impl FnMut(&str, Type, f32) -> Pos2 + 'a {
    move |text, style, gap| {
        at.y = canvas.label(at, Align2::LEFT_TOP, text, style).bottom() + gap;
        at
    }
}

pub fn draw(canvas: &Canvas, area: Rect, field: Rect, game: &Bricks, best: Option<u64>) {
    let (state, stacked) = (game.state(), is_stacked(area));
    let corner = if stacked { Pos2::new(-272.0, field.top() - 120.0) } else { field.left_top() + vec2(-WIDTH, 4.0) };
    let place = |index: f32, below: Pos2| if stacked { corner + vec2(index * (TEXT_WIDTH + 4.0), 0.0) } else { below };
    let mut write = column(canvas, corner);
    write(&format!("LEVEL {}", state.level.number), CAPTION.color(GOLD), 6.0);
    write(&state.level.title, LABEL.within(TEXT_WIDTH, if stacked { 2 } else { 3 }), 4.0);
    let below = write(&state.level.author, BODY.size(17.0).within(TEXT_WIDTH, if stacked { 1 } else { 2 }), 34.0);
    let mut write = column(canvas, place(1.0, below));
    write("SCORE", CAPTION, 2.0);
    write(&grouped(state.score), TITLE.size(if state.score < 10_000_000 { 34.0 } else { 24.0 }), 2.0);
    let below = write(
        &best.map_or(String::new(), |best| format!("Best {}", grouped(best.max(state.score)))),
        BODY.size(17.0),
        34.0,
    );
    if game.rules().lives > 0 {
        let at = column(canvas, place(2.0, below))("LIVES", CAPTION, 10.0);
        let mut paint = Paint::on(canvas);
        for life in 0..if state.lives > 8 { 1 } else { state.lives } {
            paint.rounded(
                Rect::from_min_size(at + vec2((life % 4) as f32 * 46.0, (life / 4) as f32 * 22.0), vec2(38.0, 11.0)),
                6.0,
                CYAN,
            );
        }
        paint.finish(canvas);
        if state.lives > 8 {
            canvas.text(at + vec2(50.0, 5.0), Align2::LEFT_CENTER, &format!("× {}", state.lives), LABEL);
        }
        canvas.announce(Rect::from_min_size(at, vec2(1.0, 1.0)), &format!("Lives: {}", state.lives));
    }
    draw_timers(canvas, field, game, stacked);
}

fn draw_timers(canvas: &Canvas, field: Rect, game: &Bricks, stacked: bool) {
    let running = Effect::ALL.iter().filter(|&&effect| game.state().has(effect));
    let pitch = (field.height() / running.clone().count() as f32).min(54.0);
    for (row, &effect) in running.enumerate() {
        let (bonus, seconds) = (Bonus::Timed(effect), game.state().ticks_left(effect) as f64 * TICK);
        let centre = match stacked {
            true => Pos2::new(-250.0 + (row % 2) as f32 * 290.0, field.bottom() + 36.0 + (row / 2) as f32 * 44.0),
            false => field.right_top() + vec2(46.0, 22.0 + row as f32 * pitch),
        };
        icons::draw(canvas, centre, 34.0, bonus);
        let bar = Rect::from_min_size(centre + vec2(30.0, 9.0), vec2(WIDTH - 80.0, 6.0));
        canvas.label(bar.left_top() - vec2(0.0, 4.0), Align2::LEFT_BOTTOM, icons::name(bonus), LABEL.size(17.0));
        canvas.text(
            bar.right_top() - vec2(0.0, 4.0),
            Align2::RIGHT_BOTTOM,
            &seconds.ceil().to_string(),
            BODY.size(17.0),
        );
        canvas.fill(bar, 3.0, RAISED);
        let left = (seconds / game.rules().duration(effect)).min(1.0) as f32;
        canvas.fill(bar.with_max_x(bar.left() + bar.width() * left), 3.0, icons::color(bonus));
    }
}
