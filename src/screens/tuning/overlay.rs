//! The marks that overlays are made of, alike in every game.

use crate::app::ui::effects::Viewport;
use crate::app::ui::theme::{CYAN, GOLD, GREEN, INK, VIOLET, WHITE};
use crate::app::ui::{Canvas, Paint, chevron};
use carom_core::ball::Block;
use carom_core::grid::{Cell, Walker};
use carom_core::{DVec2, TICKS_PER_SECOND};
use eframe::egui::{Rect, Shape};

/// How far ahead a path is played, and the ticks between its dots.
const PATH_TICKS: u32 = 5 * TICKS_PER_SECOND / 2;
const DOT_TICKS: u32 = 3;

/// Draws on a ball game's field.
pub struct Pen<'a> {
    pub canvas: &'a Canvas<'a>,
    pub view: Viewport,
}

impl Pen<'_> {
    pub fn block(&self, block: Block) {
        self.canvas.outline(self.view.rect(block.centre, block.half).expand(1.0), 0.0, 2.0, GREEN);
    }

    pub fn round_ball(&self, centre: DVec2, radius: f64) {
        self.canvas.add(Shape::circle_stroke(self.view.point(centre), radius as f32 * self.view.scale, (2.0, GREEN)));
    }

    /// `tick` plays a copy of the game on, and adds where its balls are and where they touched something.
    pub fn path(&self, radius: f64, mut tick: impl FnMut(&mut Vec<DVec2>, &mut Vec<DVec2>)) {
        let (mut paint, radius) = (Paint::on(self.canvas), (radius as f32 * self.view.scale).max(4.0));
        let (mut balls, mut contacts) = (Vec::new(), Vec::new());
        for ahead in 1..=PATH_TICKS {
            tick(&mut balls, &mut contacts);
            let strength = 1.0 - 0.75 * ahead as f32 / PATH_TICKS as f32;
            for ball in balls.drain(..).filter(|_| ahead % DOT_TICKS == 0) {
                paint.disc(self.view.point(ball), 2.5, GOLD.gamma_multiply(strength));
            }
            // A ball that crosses the field many times a tick would hide it in rings.
            for at in contacts.drain(..).take(2) {
                self.canvas.add(Shape::circle_stroke(
                    self.view.point(at),
                    radius,
                    (2.0, WHITE.gamma_multiply(strength)),
                ));
            }
        }
        paint.finish(self.canvas);
    }

    /// `rebound` gives the place and the velocity of a hit at an offset from −1 to 1.
    pub fn fan(&self, length: f64, rebound: impl Fn(f64) -> (DVec2, DVec2)) {
        for ray in -4..=4 {
            let (from, velocity) = rebound(f64::from(ray) / 4.0);
            let ends = [from, from + velocity.normalize_or_zero() * length].map(|end| self.view.point(end));
            self.canvas.add(Shape::line_segment(ends, (2.0, VIOLET)));
            chevron(self.canvas, ends[1], (ends[1] - ends[0]).normalized(), 11.0, VIOLET);
        }
    }
}

/// The cell that a walker is in or entering, and the one that it has not yet let go of.
pub fn held_cells(canvas: &Canvas, walker: &Walker, square: impl Fn(Cell) -> Rect) {
    let behind = walker.cell().next(walker.facing().opposite());
    for (cell, color) in [(behind, GOLD), (walker.cell(), CYAN)].into_iter().filter(|&(cell, _)| walker.holds(cell)) {
        canvas.fill(square(cell), 4.0, color.gamma_multiply(0.3));
        // The dark edge keeps it clear on a bright map.
        canvas.outline(square(cell).expand(2.0), 6.0, 8.0, INK);
        canvas.outline(square(cell), 4.0, 4.0, color);
    }
}
