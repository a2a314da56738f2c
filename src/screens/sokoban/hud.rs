//! The title and counts above the board, and the history below it.

use super::records::{Best, counts};
use super::table::Table;
use crate::app::Shell;
use crate::app::controls::Action;
use crate::app::ui::theme::{BODY, CAPTION, CYAN, TITLE};
use crate::app::ui::{Canvas, Hint, Paint, slider};
use eframe::egui::{Align2, Pos2, Rect, pos2, vec2};

/// How far the history, or a hint in its place, is above the bottom of the window.
pub const HISTORY_RISE: f32 = 70.0;

pub fn count_pushes(count: usize) -> String {
    format!("{count} push{}", if count == 1 { "" } else { "es" })
}

/// The parts that are not empty, with dots between.
pub fn dotted(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Three dots that light in turn.
pub fn busy_dots(canvas: &Canvas, centre: Pos2, radius: f32, seconds: f64) {
    let mut paint = Paint::on(canvas);
    for place in [-1.0, 0.0, 1.0] {
        let faded = (seconds as f32 * 1.2 - place / 4.0).rem_euclid(1.0);
        paint.disc(centre + vec2(place * radius * 3.2, 0.0), radius, CYAN.gamma_multiply(1.0 - 0.8 * faded));
    }
    paint.finish(canvas);
}

pub fn board_area(canvas: &Canvas) -> Rect {
    Rect::from_min_max(canvas.full.min + vec2(16.0, 86.0), canvas.full.max - vec2(16.0, 90.0))
}

pub fn draw(canvas: &Canvas, table: &Table, title: &str, line: &str, best: &Best, par: Option<usize>) {
    let top = canvas.full.top();
    canvas.label(pos2(-610.0, top + 30.0), Align2::LEFT_CENTER, title, TITLE.size(28.0).within(760.0, 1));
    canvas.label(pos2(-610.0, top + 62.0), Align2::LEFT_CENTER, line, BODY.size(18.0).within(800.0, 1));
    let attempt = &table.attempt;
    let tallies = [
        ("MOVES", attempt.moves(), counts(&best.by_moves).0, None, 400.0),
        ("PUSHES", attempt.pushes(), counts(&best.by_pushes).1, par, 610.0),
    ];
    for (name, count, least, par, x) in tallies {
        let number = canvas.text(pos2(x, top + 30.0), Align2::RIGHT_CENTER, &count.to_string(), TITLE.size(28.0));
        canvas.text(pos2(number.left() - 10.0, top + 32.0), Align2::RIGHT_CENTER, name, CAPTION.size(16.0));
        canvas.announce(number, &format!("{name}: {count}."));
        let marks = [("Best", Some(least).filter(|&least| least > 0)), ("Par", par)];
        let marks: Vec<_> = marks.iter().filter_map(|&(name, mark)| Some(format!("{name} {}", mark?))).collect();
        if !marks.is_empty() {
            canvas.label(pos2(x, top + 62.0), Align2::RIGHT_CENTER, &marks.join(" · "), BODY.size(17.0));
        }
    }
}

pub fn history(canvas: &Canvas, table: &mut Table) {
    let (made, all) = (table.attempt.moves() as u64, table.attempt.history().len() as u64);
    if all > 0
        && let Some(moves) = slider(canvas, "History", -480.0..=480.0, canvas.full.bottom() - HISTORY_RISE, made, all)
    {
        table.jump(|attempt| attempt.seek(moves as usize));
        canvas.context().request_repaint();
    }
}

/// Undo, then redo.
pub fn history_hints(shell: &Shell) -> [Hint<'static>; 2] {
    [(Action::Undo, "B", "Undo"), (Action::Redo, "X", "Redo")]
        .map(|(action, pad, does)| Hint::new(shell, &[shell.settings.keys.key(action)], pad, does))
}
