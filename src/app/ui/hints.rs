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
            Self::Key(Key::Minus) => "-",
            Self::Key(Key::Equals) => "=",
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

/// What stands for a hint when there are no keys to show.
#[derive(Clone, Copy, PartialEq)]
pub enum ByTouch {
    Nothing,
    Button,
    /// Words about a gesture, which give way to buttons when room is short.
    Words(&'static str),
}

pub struct Hint<'a> {
    pub by_touch: ByTouch,
    pub caps: Vec<Cap>,
    pub does: &'a str,
    pub color: Color32,
}

impl<'a> Hint<'a> {
    /// Shows the keys, or the gamepad's button if a gamepad was used last.
    pub fn new(shell: &Shell, keys: &[Key], pad: &'static str, does: &'a str) -> Self {
        let keys = keys.iter().map(|&key| Cap::Key(shell.controls.engraving(key)));
        Self {
            caps: if shell.controls.on_pad { vec![Cap::Round(pad)] } else { keys.collect() },
            does,
            color: WHITE,
            by_touch: ByTouch::Nothing,
        }
    }

    pub fn button(self) -> Self {
        Self { by_touch: ByTouch::Button, ..self }
    }

    pub fn gesture(self, words: &'static str) -> Self {
        Self { by_touch: ByTouch::Words(words), ..self }
    }

    pub fn arrows(shell: &Shell, does: &'a str) -> Self {
        Self::new(shell, &[Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight], "Stick", does)
    }

    pub fn back(shell: &Shell, does: &'a str) -> Self {
        Self::new(shell, &[Key::Escape], "B", does).button()
    }

    pub fn width(&self, canvas: &Canvas) -> f32 {
        let caps: f32 = self.caps.iter().map(|cap| cap.width(canvas) + CAP_GAP).sum();
        caps + CAP_GAP + canvas.measure(self.does, BODY).x
    }
}

/// As [`hints`], for fingers. A hint that is not shown has an empty place.
fn touch_hints(canvas: &Canvas, x: f32, align: Align, hints: &[Hint]) -> Vec<Rect> {
    const GAP: f32 = 10.0;
    let (style, height) = (LABEL.size(21.0), canvas.reachable(44.0));
    let width = |hint: &Hint, with_words: bool| match hint.by_touch {
        ByTouch::Button => (canvas.measure(hint.does, style).x + 36.0).max(height) + GAP,
        ByTouch::Words(words) if with_words => canvas.measure(words, BODY).x + 24.0 + GAP,
        _ => 0.0,
    };
    let total = |with_words| hints.iter().map(|hint| width(hint, with_words)).sum::<f32>() - GAP;
    let with_words = total(true) <= canvas.fitted(f32::INFINITY);
    let total = total(with_words);
    let edge = canvas.fitted(f32::INFINITY) / 2.0;
    let mut x = (x - total * align.to_factor()).min(edge - total).max(-edge.max(total / 2.0));
    let draw = |hint: &Hint| {
        let width = width(hint, with_words);
        let rect = Rect::from_min_size(pos2(x, canvas.above_hints().bottom() + 8.0), vec2(width - GAP, height));
        x += width;
        match hint.by_touch {
            ByTouch::Button => {
                canvas.fill(rect, 14.0, RAISED);
                canvas.outline(rect, 14.0, 1.5, LINE);
                canvas.text(rect.center(), Align2::CENTER_CENTER, hint.does, style.color(hint.color));
            }
            ByTouch::Words(words) if with_words => {
                canvas.label(rect.center(), Align2::CENTER_CENTER, words, BODY.color(hint.color));
            }
            _ => {}
        }
        rect
    };
    hints.iter().map(draw).collect()
}

/// Draws hints in a row that begins, is centred or ends at `x`. Returns the place of each.
pub fn hints(canvas: &Canvas, x: f32, align: Align, hints: &[Hint]) -> Vec<Rect> {
    if canvas.touch {
        return touch_hints(canvas, x, align, hints);
    }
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
    let (canvas, name) = (&canvas.behind_page(), if canvas.touch { back.into() } else { format!("Escape: {back}") });
    canvas.button(hints(canvas, 0.0, Align::Center, &row)[2], &name).clicked()
}
