//! The controls of the moment, along the bottom of the window.

use super::theme::{BODY, LABEL, LINE, RAISED, WHITE};
use super::{Canvas, chevron};
use crate::app::Shell;
use eframe::egui::{Align, Align2, Color32, Key, Rect, Vec2, pos2, vec2};

const CAP_HEIGHT: f32 = 30.0;
const CAP_GAP: f32 = 5.0;
const HINT_GAP: f32 = 32.0;

/// A picture of something to press.
#[derive(Clone, Copy)]
pub enum Cap {
    Key(Key),
    /// A gamepad's button or stick, or the mouse.
    Round(&'static str),
}

impl Cap {
    fn arrow(self) -> Option<Vec2> {
        match self {
            Self::Key(Key::ArrowUp) => Some(Vec2::UP),
            Self::Key(Key::ArrowDown) => Some(Vec2::DOWN),
            Self::Key(Key::ArrowLeft) => Some(Vec2::LEFT),
            Self::Key(Key::ArrowRight) => Some(Vec2::RIGHT),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Key(Key::Escape) => "Esc",
            Self::Key(key) if self.arrow().is_none() => key.name(),
            Self::Key(_) => "",
            Self::Round(name) => name,
        }
    }

    pub fn width(self, canvas: &Canvas) -> f32 {
        (canvas.measure(self.name(), LABEL.size(16.0)).x + 16.0).max(CAP_HEIGHT)
    }

    /// Draws it with its left edge at `x`.
    pub fn draw(self, canvas: &Canvas, x: f32, y: f32, color: Color32) {
        let rect = Align2::LEFT_CENTER.anchor_size(pos2(x, y), vec2(self.width(canvas), CAP_HEIGHT));
        let radius = if matches!(self, Self::Key(_)) { 7.0 } else { CAP_HEIGHT / 2.0 };
        canvas.fill(rect, radius, RAISED);
        canvas.outline(rect, radius, 1.5, LINE);
        match self.arrow() {
            Some(toward) => chevron(canvas, rect.center(), toward, 12.0, color),
            None => drop(canvas.text(rect.center(), Align2::CENTER_CENTER, self.name(), LABEL.size(16.0).color(color))),
        }
    }
}

pub struct Hint<'a> {
    pub caps: Vec<Cap>,
    pub does: &'a str,
    pub color: Color32,
}

impl<'a> Hint<'a> {
    /// Shows the keys, or the gamepad's button if a gamepad was used last.
    pub fn new(shell: &Shell, keys: &[Key], pad: &'static str, does: &'a str) -> Self {
        let keys = keys.iter().map(|&key| Cap::Key(shell.controls.engraving(key)));
        Self { caps: if shell.controls.on_pad { vec![Cap::Round(pad)] } else { keys.collect() }, does, color: WHITE }
    }

    pub fn arrows(shell: &Shell, does: &'a str) -> Self {
        Self::new(shell, &[Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight], "Stick", does)
    }

    pub fn back(shell: &Shell, does: &'a str) -> Self {
        Self::new(shell, &[Key::Escape], "B", does)
    }

    pub fn width(&self, canvas: &Canvas) -> f32 {
        let caps: f32 = self.caps.iter().map(|cap| cap.width(canvas) + CAP_GAP).sum();
        caps + CAP_GAP + canvas.measure(self.does, BODY).x
    }
}

/// Draws hints in a row that begins, is centred or ends at `x`. Returns the place of each.
pub fn hints(canvas: &Canvas, x: f32, align: Align, hints: &[Hint]) -> Vec<Rect> {
    let y = canvas.full.bottom() - 30.0;
    let total = hints.iter().map(|hint| hint.width(canvas) + HINT_GAP).sum::<f32>() - HINT_GAP;
    let mut x = x - total * align.to_factor();
    let draw = |hint: &Hint| {
        let left = x;
        for cap in &hint.caps {
            cap.draw(canvas, x, y, hint.color);
            x += cap.width(canvas) + CAP_GAP;
        }
        let right = canvas.text(pos2(x + CAP_GAP, y), Align2::LEFT_CENTER, hint.does, BODY).right();
        x = right + HINT_GAP;
        Rect::from_x_y_ranges(left..=right, y - CAP_HEIGHT / 2.0..=y + CAP_HEIGHT / 2.0)
    };
    hints.iter().map(draw).collect()
}

/// The hints for a menu. Returns whether the last, which goes back, was clicked.
pub fn menu_hints(canvas: &Canvas, shell: &Shell, changes_value: bool, back: &str) -> bool {
    let row = [
        Hint::new(shell, &[Key::ArrowUp, Key::ArrowDown], "Stick", "Move"),
        if changes_value {
            Hint::new(shell, &[Key::ArrowLeft, Key::ArrowRight], "A", "Change")
        } else {
            Hint::new(shell, &[Key::Enter], "A", "Select")
        },
        Hint::back(shell, back),
    ];
    canvas.button(hints(canvas, 0.0, Align::Center, &row)[2], &format!("Escape: {back}")).clicked()
}
