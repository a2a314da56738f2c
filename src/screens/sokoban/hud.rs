//! The title and counts above the board, and the history below it.

use super::records::{Best, counts};
use super::table::Table;
use crate::app::Shell;
use crate::app::controls::Action;
use crate::app::ui::theme::{BODY, CAPTION, TITLE};
use crate::app::ui::{Canvas, Hint, slider};
use eframe::egui::{Align2, Rect, pos2, vec2};

pub fn board_area(canvas: &Canvas) -> Rect {
    Rect::from_min_max(canvas.full.min + vec2(16.0, 86.0), canvas.full.max - vec2(16.0, 90.0))
}

pub fn draw(canvas: &Canvas, table: &mut Table, title: &str, line: &str, best: &Best) {
    let top = canvas.full.top();
    canvas.label(pos2(-610.0, top + 30.0), Align2::LEFT_CENTER, title, TITLE.size(28.0).within(760.0, 1));
    canvas.label(pos2(-610.0, top + 62.0), Align2::LEFT_CENTER, line, BODY.size(18.0).within(800.0, 1));
    let attempt = &table.attempt;
    let tallies = [
        ("MOVES", attempt.moves(), counts(&best.by_moves).0, 400.0),
        ("PUSHES", attempt.pushes(), counts(&best.by_pushes).1, 610.0),
    ];
    for (name, count, least, x) in tallies {
        let number = canvas.text(pos2(x, top + 30.0), Align2::RIGHT_CENTER, &count.to_string(), TITLE.size(28.0));
        canvas.text(pos2(number.left() - 10.0, top + 32.0), Align2::RIGHT_CENTER, name, CAPTION.size(16.0));
        canvas.announce(number, &format!("{name}: {count}."));
        if least > 0 {
            canvas.label(pos2(x, top + 62.0), Align2::RIGHT_CENTER, &format!("Best {least}"), BODY.size(17.0));
        }
    }
    let (made, all) = (attempt.moves() as u64, attempt.history().len() as u64);
    if all > 0
        && let Some(moves) = slider(canvas, "History", -480.0..=480.0, canvas.full.bottom() - 70.0, made, all)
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
