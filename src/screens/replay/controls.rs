//! The keys and buttons under a replay.

use crate::app::Shell;
use crate::app::controls::{Button, Nav, Press};
use crate::app::ui::{Canvas, Hint, hints};
use crate::app::workshop::Pace;
use eframe::egui::{Align, Key, Vec2};

#[derive(Clone, Copy)]
pub enum Control {
    Play,
    TakeOver,
    Leave,
    StepBack,
    Step,
    Speed,
    Overlays,
}

/// Shows two rows of controls, the second `rise` above the first. Returns the one that was used.
pub fn show(shell: &Shell, canvas: &Canvas, rise: f32, pace: Pace, over: bool) -> Option<Control> {
    let verb = if over {
        "Watch again"
    } else if pace.frozen {
        "Play"
    } else {
        "Pause"
    };
    let speed = format!("{}{}", canvas.wide_or_upright("Speed ", ""), pace.speed());
    let lower = vec![
        (Some(Control::Play), Hint::new(shell, &[Key::Space], "A", verb).button()),
        (None, Hint::new(shell, &[Key::ArrowLeft, Key::ArrowRight], "Stick", "Skip 5 s")),
        (
            Some(Control::TakeOver),
            Hint::new(shell, &[Key::T], "Y", canvas.wide_or_upright("Take over from here", "Take over")).button(),
        ),
        (Some(Control::Leave), Hint::back(shell, "Back")),
    ];
    let upper = vec![
        (Some(Control::StepBack), Hint::new(shell, &[Key::B], "LB", "Step back").button()),
        (Some(Control::Step), Hint::new(shell, &[Key::N], "RB", "Step").button()),
        (Some(Control::Speed), Hint::new(shell, &[Key::ArrowUp, Key::ArrowDown], "Stick", &speed).button()),
        (Some(Control::Overlays), Hint::new(shell, &[Key::O], "X", "Overlays").button()),
    ];
    let rows = if rise > 0.0 { vec![lower, upper] } else { vec![upper.into_iter().chain(lower).collect()] };
    let mut used = match (shell.nav(), shell.press) {
        (Some(Nav::Confirm | Nav::Pause), _) => Some(Control::Play),
        (Some(Nav::Back), _) => Some(Control::Leave),
        (_, Some(Press::Key(Key::B) | Press::Pad(Button::LeftBumper))) => Some(Control::StepBack),
        (_, Some(Press::Key(Key::N) | Press::Pad(Button::RightBumper))) => Some(Control::Step),
        _ if shell.repeated => None,
        (_, Some(Press::Key(Key::T) | Press::Pad(Button::Fourth))) => Some(Control::TakeOver),
        (_, Some(Press::Key(Key::O) | Press::Pad(Button::Third))) => Some(Control::Overlays),
        _ => None,
    };
    for (row, up) in rows.into_iter().zip([0.0, rise]) {
        let (canvas, (controls, row)): (_, (Vec<_>, Vec<_>)) = (canvas.shifted(Vec2::UP * up), row.into_iter().unzip());
        for ((control, hint), place) in controls.into_iter().zip(&row).zip(hints(&canvas, 0.0, Align::Center, &row)) {
            used = control.filter(|_| canvas.button(place, hint.does).clicked()).or(used);
        }
    }
    used
}
