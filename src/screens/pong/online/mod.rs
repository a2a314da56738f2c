//! Hosting, joining and playing a match with another computer.

mod lobby;
mod play;
mod waiting;

pub use lobby::Lobby;
pub use waiting::Waiting;

use crate::app::Shell;
use crate::app::ui::theme::{BODY, TITLE};
use crate::app::ui::{Canvas, Menu, Rows, panel};
use eframe::egui::{Align2, Rect, pos2, vec2};

/// A plate with a title, an explanation and room for some rows.
fn dialog<'a>(menu: &'a mut Menu, shell: &'a mut Shell, canvas: &'a Canvas, words: [&str; 2], rows: f32) -> Rows<'a> {
    let plate = Rect::from_center_size(pos2(0.0, -20.0), vec2(600.0, 216.0 + 66.0 * rows));
    panel(canvas, plate);
    let at = |y| plate.center_top() + vec2(0.0, y);
    canvas.label(at(58.0), Align2::CENTER_CENTER, words[0], TITLE.size(40.0).within(500.0, 1));
    canvas.label(at(132.0), Align2::CENTER_CENTER, words[1], BODY.within(500.0, 3));
    menu.rows(shell, canvas, at(190.0), 480.0)
}
