use super::Controls;
use crate::app::ui::Canvas;
use eframe::egui::Pos2;

/// How far the pointer must move to take a paddle. A nudge of the desk should not take it from the keys.
const NUDGE: f32 = 8.0;

/// Whether the pointer has hold of a paddle. A new one has not.
#[derive(Default)]
pub struct Grip {
    rest: Option<Pos2>,
    holding: bool,
}

impl Grip {
    /// The pointer's place on the stage, once it has taken hold.
    pub fn follow(&mut self, controls: &Controls, canvas: &Canvas) -> Option<Pos2> {
        let pointer = canvas.to_stage(controls.pointer.filter(|_| !controls.pointer_is_finger)?);
        self.holding |= self.rest.get_or_insert(pointer).distance(pointer) > NUDGE;
        self.holding.then_some(pointer)
    }
}

/// A paddle goes this much further than the finger, so that a thumb can cover the field.
const GEARING: f64 = 1.3;

/// Where fingers have dragged a paddle. It moves as they do, wherever they are, so they need not hide it.
#[derive(Clone, Copy, Default)]
pub struct Pull(pub Option<f64>);

impl Pull {
    /// Moves on `by` a distance on the field, for a paddle that is `at` a place within `±reach`.
    pub fn drag(&mut self, by: f64, at: f64, reach: f64) {
        self.0 = Some((self.0.unwrap_or(at) + by * GEARING).min(reach).max(-reach));
    }
}
