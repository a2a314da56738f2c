//! One level editor. A game brings its brushes, art, checks and file format to it as a [`Craft`].

mod desk;
mod drafts;
mod easel;
mod menu;
mod panels;
mod screen;
mod sketch;
mod source;
mod trial;
mod work;

pub use desk::Desk;
pub use drafts::Drafts;
pub use easel::Grid;
pub use sketch::{EMPTY, Sketch, Spot};

use super::Screen;
use super::library::Collection;
use crate::app::Shell;
use crate::app::ui::Canvas;
use carom_core::Problem;
use eframe::egui::{Color32, Rect};

/// Puts a character of the level file on one layer of a sketch.
#[derive(Clone)]
pub struct Brush {
    pub layer: usize,
    pub symbol: char,
    pub name: String,
    pub help: &'static str,
}

/// What a game has to say of the level being drawn.
pub struct Finding {
    pub headline: String,
    pub detail: String,
    pub color: Color32,
}

/// A game's part of the editor. A value of it is what the game makes of one sketch.
pub trait Craft: Sized + 'static {
    type Files: Collection;

    /// The stored file of its unsaved work.
    const DRAFTS: &str;
    /// What it calls a file of levels.
    const PACK: &str;
    const EXTENSION: &str;
    /// The file of its own levels, and a file with none.
    const BUILT_IN: &str;
    const NO_LEVELS: &str;
    /// A cell's width, in heights.
    const CELL_SHAPE: f32;
    /// None if all levels have one size.
    const MAX_SIDE: Option<usize>;

    fn read(source: &str) -> Vec<Sketch>;

    /// The source with these levels, each with the place that it had there.
    fn write(source: &str, levels: &[(Option<usize>, &Sketch)]) -> Result<String, Problem>;

    fn blank() -> Sketch;

    fn brushes() -> Vec<Brush>;

    fn swatch(canvas: &Canvas, place: Rect, brush: &Brush);

    fn paint(sketch: &mut Sketch, spot: Spot, brush: &Brush);

    fn examine(sketch: &Sketch) -> Self;

    /// It may think for a part of the frame.
    fn finding(&mut self, shell: &mut Shell) -> Finding;

    fn draw(&self, canvas: &Canvas, sketch: &Sketch, grid: &Grid);

    /// None if the level cannot be played.
    fn trial(&self, sketch: &Sketch, shell: &mut Shell) -> Option<Box<dyn Screen>>;
}
