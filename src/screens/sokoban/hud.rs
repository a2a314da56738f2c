//! The title and counts above the board, and the history below it.

use super::records::{Best, counts};
use super::table::Table;
use crate::app::Shell;
use crate::app::controls::Action;
use crate::app::ui::theme::{BODY, CAPTION, CYAN, TITLE};
use crate::app::ui::{Canvas, Hint, Paint, slider};
use eframe::egui::{Align2, Pos2, Rect, pos2, vec2};

/// The height on the stage of the history, or of a hint in its place.
pub fn history_line(canvas: &Canvas) -> f32 {
    canvas.above_hints().bottom() - if canvas.touch { 20.0 } else { 10.0 }
}

pub fn count_pushes(count: usize) -> String {
    format!("{count} push{}", if count == 1 { "" } else { "es" })
}

pub fn tally(moves: usize, pushes: usize) -> String {
    format!("{moves} move{}, {}", if moves == 1 { "" } else { "s" }, count_pushes(pushes))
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
    let margin = canvas.wide_or_upright(vec2(16.0, 86.0), vec2(2.0, 170.0));
    Rect::from_min_max(canvas.full.min + margin, pos2(canvas.full.right() - margin.x, history_line(canvas) - 20.0))
}

pub fn draw(canvas: &Canvas, table: &Table, title: &str, line: &str, best: &Best, par: Option<usize>) {
    let top = canvas.full.top();
    let (edge, lines) = canvas.wide_or_upright((610.0, 1), (272.0, 2));
    canvas.label(pos2(-edge, top + 30.0), Align2::LEFT_CENTER, title, TITLE.size(28.0).within(760.0, 1));
    canvas.label(pos2(-edge, top + 51.0), Align2::LEFT_TOP, line, BODY.size(18.0).within(800.0, lines));
    let top = top + canvas.wide_or_upright(0.0, 88.0);
    let attempt = &table.attempt;
    let tallies = [
        ("MOVES", attempt.moves(), counts(&best.by_moves).0, None, edge - 210.0),
        ("PUSHES", attempt.pushes(), counts(&best.by_pushes).1, par, edge),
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
    let (edge, y) = (canvas.wide_or_upright(480.0, 260.0), history_line(canvas));
    if all == 0 && canvas.touch {
        canvas.label(pos2(0.0, y), Align2::CENTER_CENTER, "Swipe to step, or tap a cell or a box", BODY);
    } else if all > 0
        && let Some(moves) = slider(canvas, "History", -edge..=edge, y, made, all)
    {
        table.jump(|attempt| attempt.seek(moves as usize));
        canvas.context().request_repaint();
    }
}

/// Undo, then redo.
pub fn history_hints(shell: &Shell) -> [Hint<'static>; 2] {
    [(Action::Undo, "B", "Undo"), (Action::Redo, "X", "Redo")]
        .map(|(action, pad, does)| Hint::new(shell, &[shell.settings.keys.key(action)], pad, does).button())
}
