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
        let pointer = canvas.to_stage(controls.pointer?);
        self.holding |= self.rest.get_or_insert(pointer).distance(pointer) > NUDGE;
        self.holding.then_some(pointer)
    }
}
