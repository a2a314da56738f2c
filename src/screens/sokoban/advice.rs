//! How a hint looks: a path on the board, and a line below it.

use super::camera::View;
use super::coach::{Request, State};
use super::hud::{self, count_pushes};
use crate::app::Shell;
use crate::app::controls::Action;
use crate::app::ui::theme::{CORAL, CYAN, GOLD, INK, LABEL, PANEL};
use crate::app::ui::{Canvas, Hint, Paint, chevron, hints};
use carom_core::grid::Cell;
use eframe::egui::{Align, Align2, Key, Rect, pos2, vec2};

/// Frames a box, and draws its way to a ring where it is to stop.
pub fn path(canvas: &Canvas, view: &View, cells: &[Cell]) {
    let [first, .., last] = cells else { return };
    let (centre, line) = (|cell: Cell| view.square(cell.centre()).center(), (view.cell / 16.0).max(1.5));
    let (start, end) = (view.square(first.centre()), view.square(last.centre()).shrink(view.cell * 0.14));
    let mut paint = Paint::on(canvas);
    paint.glow(start, 0.0, view.cell * 0.3, CYAN.gamma_multiply(0.5));
    let mut arrows = Vec::new();
    for (index, pair) in cells.windows(2).enumerate() {
        let (from, to) = (centre(pair[0]), centre(pair[1]));
        // Each way keeps to its own side, so that a path which doubles back can be read.
        let doubled = cells.windows(2).take(200).any(|other| other == [pair[1], pair[0]]);
        let aside = (to - from).rot90() * if doubled { 0.15 } else { 0.0 };
        let tail = from.lerp(to, if index == 0 { 0.5 } else { 0.0 }) + aside;
        let head = from.lerp(to, if index + 2 == cells.len() { 0.64 } else { 1.0 }) + aside;
        paint.stroke(tail, head, line, CYAN);
        arrows.push((from.lerp(to, 0.58) + aside, (to - from) / view.cell));
    }
    paint.finish(canvas);
    arrows.into_iter().for_each(|(at, toward)| chevron(canvas, at, toward, view.cell * 0.28, CYAN));
    canvas.outline(start, 0.0, line, CYAN);
    canvas.fill(end, view.cell / 2.0, CYAN.gamma_multiply(0.18));
    canvas.outline(end, view.cell / 2.0, line, CYAN);
}

/// The control that asks for a hint, or stops the search for one.
pub fn hint_control<'a>(shell: &Shell, does: &'a str) -> Hint<'a> {
    Hint::new(shell, &[shell.settings.keys.key(Action::Hint)], "LT", does).button()
}

/// Says what the coach has to say, with what can be done about it. Returns what was clicked.
pub fn banner(state: &State, shell: &Shell, canvas: &Canvas) -> Option<Request> {
    let undo;
    let mut offers = Vec::new();
    let (words, color) = match state {
        State::Quiet => return None,
        State::Thinking { .. } => {
            offers.push((hint_control(shell, "Cancel"), Request::Dismiss));
            ("Thinking".into(), CYAN)
        }
        State::Pointing(run) => {
            let key = shell.settings.keys.key(Action::ShowMe);
            offers.push((Hint::new(shell, &[key], "RT", "Show me").button(), Request::ShowMe));
            (format!("Take the framed box to the ring: {}.", count_pushes(run.path.len() - 1)), CYAN)
        }
        State::Stuck { proved, retreat } => {
            if let Some(retreat) = retreat {
                undo = format!("Undo {}", count_pushes(retreat.pushes));
                offers.push((Hint::new(shell, &[Key::Enter], "A", &undo).button(), Request::Undo));
            }
            let words = match (proved, retreat) {
                (true, Some(_)) => "This position is lost, but an earlier one can be solved.",
                (true, None) => "This position is lost, and the search gave up on earlier ones.",
                (false, Some(_)) => "The search gave up here, but an earlier position can be solved.",
                (false, None) => "The search gave up. There may still be a way.",
            };
            (words.into(), if *proved { CORAL } else { GOLD })
        }
        State::Impossible => ("This level cannot be solved, even from its start.".into(), CORAL),
    };
    let thought = if let State::Thinking { seconds } = state { Some(*seconds) } else { None };
    // On a gamepad the button that goes back is undo.
    if thought.is_none() && !shell.controls.on_pad {
        offers.push((Hint::back(shell, "Hide"), Request::Dismiss));
    }
    let (row, requests): (Vec<_>, Vec<_>) = offers.into_iter().unzip();

    let (style, y) = (LABEL.size(19.0).within(canvas.fitted(1200.0) - 44.0, 2), hud::history_line(canvas));
    let said = canvas.measure(&words, style) + vec2(if thought.is_some() { 44.0 } else { 0.0 }, 0.0);
    // Buttons for a finger are too large for the plate, and take the place of the usual ones.
    let offered: f32 = row.iter().filter(|_| !canvas.touch).map(|hint| hint.width(canvas) + 32.0).sum();
    let plate = Align2::CENTER_BOTTOM.anchor_size(pos2(0.0, y + 20.0), said + vec2(offered + 44.0, 16.0));
    canvas.fill(plate, 12.0, PANEL);
    canvas.outline(plate, 12.0, 2.0, color);
    let text = canvas.label(plate.left_center() + vec2(22.0, 0.0), Align2::LEFT_CENTER, &words, style);
    if let Some(seconds) = thought {
        hud::busy_dots(canvas, text.right_center() + vec2(28.0, 2.0), 4.0, seconds);
    }
    let (rise, x, align) =
        if canvas.touch { (0.0, 0.0, Align::Center) } else { (40.0, plate.right() - 22.0, Align::Max) };
    let raised = &canvas.shifted(vec2(0.0, -rise));
    let places = hints(raised, x, align, &row);
    (0..row.len()).find(|&index| raised.button(places[index], row[index].does).clicked()).map(|index| requests[index])
}

/// The warning that needs no search.
pub fn dead_end(canvas: &Canvas) {
    let (words, style) = ("Dead end: a box is stuck for good. Undo to go on.", LABEL.size(19.0).color(INK));
    let size = canvas.measure(words, style) + vec2(36.0, 16.0);
    let plate = Rect::from_center_size(pos2(0.0, hud::history_line(canvas) - 38.0), size);
    canvas.fill(plate, 12.0, CORAL);
    canvas.label(plate.center(), Align2::CENTER_CENTER, words, style);
}
