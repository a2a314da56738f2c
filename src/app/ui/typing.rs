//! A line of text that is being typed.

use super::Canvas;
use crate::app::Shell;
use crate::app::controls::Press;
use eframe::egui::{Event, Key};

/// Applies this frame's typing to `text`, and keeps its press from the rest of the screen. If `replaces`,
/// the first letter takes the place of the text. Returns whether the player has finished.
pub fn take_typing(text: &mut String, longest: usize, shell: &mut Shell, canvas: &Canvas, mut replaces: bool) -> bool {
    let mut done = false;
    for event in canvas.context().input(|input| input.events.clone()) {
        match event {
            Event::Text(more) | Event::Paste(more) => {
                if std::mem::take(&mut replaces) {
                    text.clear();
                }
                *text = text.chars().chain(more.chars().filter(|c| !c.is_control())).take(longest).collect();
            }
            Event::Key { key: Key::Backspace, pressed: true, .. } => _ = text.pop(),
            Event::PointerButton { pressed: true, .. } => done = true,
            _ => {}
        }
    }
    done | matches!(shell.press.take(), Some(Press::Key(Key::Enter | Key::Escape) | Press::Pad(_)))
}
