//! Turning and zooming the board, for a player who has no keys or wheel to do it with.

use super::table::Table;
use crate::app::Shell;
use crate::app::controls::{Action, Button, Nav, Press};
use crate::app::ui::{Canvas, Hint, hints};
use eframe::egui::{Align, Key};

/// Shows the controls in place of the usual ones. Returns whether the player has done with them.
pub fn strip(table: &mut Table, shell: &mut Shell, canvas: &Canvas) -> bool {
    let controls = [
        ("Rotate", shell.settings.keys.key(Action::Rotate), Button::Third, "X"),
        ("Mirror", shell.settings.keys.key(Action::Mirror), Button::Fourth, "Y"),
        (canvas.wide_or_upright("Zoom out", "–"), Key::Minus, Button::LeftBumper, "LB"),
        (canvas.wide_or_upright("Zoom in", "+"), Key::Equals, Button::RightBumper, "RB"),
    ];
    let mut row = Vec::from(controls.map(|(does, key, _, pad)| Hint::new(shell, &[key], pad, does).button()));
    row.push(Hint::back(shell, "Done"));
    let places = hints(canvas, 0.0, Align::Center, &row);
    let [rotate, mirror, zoom_out, zoom_in] = std::array::from_fn(|index| {
        let (does, key, button, _) = controls[index];
        let presses = [Press::Key(key), Press::Pad(button)];
        canvas.button(places[index], does).clicked() || shell.press.is_some_and(|press| presses.contains(&press))
    });
    if rotate {
        shell.settings.sokoban.orientation.rotate();
    }
    if mirror {
        shell.settings.sokoban.orientation.mirror();
    }
    table.camera.zoom += i32::from(zoom_in) - i32::from(zoom_out);
    table.take_wheel(canvas);
    let is_done = canvas.button(places[4], "Done").clicked()
        || [Nav::Back, Nav::Pause, Nav::Confirm].into_iter().any(|nav| shell.take(nav));
    shell.animating |= zoom_in || zoom_out || is_done;
    is_done
}
