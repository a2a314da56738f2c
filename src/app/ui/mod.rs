//! Carom's look: its palette and type, glowing shapes, menus and hints.

mod canvas;
pub mod effects;
mod format;
mod hints;
pub mod logo;
mod menu;
mod page;
mod paint;
mod slider;
pub mod sprites;
pub mod theme;
mod toasts;
mod typing;

pub use canvas::Canvas;
pub use format::Format;
pub use hints::{ByTouch, Cap, Hint, hints, menu_hints};
pub use menu::{Menu, Rows};
pub use paint::{Paint, chevron, panel};
pub use slider::{slider, track};
pub use toasts::Toasts;
pub use typing::take_typing;
