//! Playing with the pointer: click a cell to walk there, and click or drag a box to send it.

use super::camera::View;
use super::table::Table;
use crate::app::Shell;
use crate::app::sound::Cue;
use crate::app::ui::Canvas;
use crate::app::ui::theme::{CYAN, WHITE};
use carom_core::grid::Cell;
use carom_sokoban::{BoxRoutes, walk};
use eframe::egui::{Mesh, PointerButton, Rect, Vec2};

#[derive(Default)]
pub struct Pointer {
    /// The box that has been picked, until the position changes.
    pub picked: Option<BoxRoutes>,
    /// The cell on which the button went down, and whether the box there was picked by that.
    pressed: Option<(Cell, bool)>,
}

impl Pointer {
    pub fn follow(&mut self, table: &mut Table, shell: &mut Shell, canvas: &Canvas, view: &View) {
        let response = canvas.surface(view.area, "Board");
        let Some(at) = shell.controls.pointer.map(|pointer| canvas.to_stage(pointer)) else { return };
        let cell = view.cell_at(at);
        let input = canvas.context().input(|input| input.pointer.clone());
        if shell.controls.pointer_is_finger {
            self.follow_fingers(response.clicked().then_some(cell), table, shell, canvas, view);
            return self.draw(table, canvas, view, None);
        }
        if input.primary_pressed() && response.contains_pointer() {
            let origin = input.press_origin().map_or(cell, |origin| view.cell_at(canvas.to_stage(origin)));
            let routes = self
                .picked
                .as_ref()
                .is_none_or(|picked| picked.start() != origin)
                .then(|| BoxRoutes::new(table.attempt.board(), origin))
                .flatten();
            self.pressed = Some((origin, routes.is_some()));
            if routes.is_some() {
                self.picked = routes;
                shell.play(Cue::Move);
            }
        }
        let holds_box =
            self.pressed.is_some_and(|(origin, _)| self.picked.as_ref().is_some_and(|picked| picked.start() == origin));
        let pans = response.dragged() && !holds_box && input.is_decidedly_dragging();
        if pans {
            table.camera.drag(canvas.to_units(response.drag_delta()), view);
            (self.pressed, shell.animating) = (None, true);
        } else if response.clicked_by(PointerButton::Secondary) && self.picked.take().is_none() {
            table.undo(false);
        }
        if let Some((origin, just_picked)) = self.pressed.take_if(|_| input.primary_released())
            && !(just_picked && origin == cell)
        {
            self.release(cell, table, shell);
        }
        shell.animating |= input.any_released();
        self.draw(table, canvas, view, response.hovered().then_some(cell));
    }

    /// One finger that moves is a swipe, so a box is sent by two taps, and it takes two fingers to move the view.
    fn follow_fingers(
        &mut self,
        tapped: Option<Cell>,
        table: &mut Table,
        shell: &mut Shell,
        canvas: &Canvas,
        view: &View,
    ) {
        if let Some(touch) = canvas.context().multi_touch() {
            table.camera.drag(canvas.to_units(touch.translation_delta), view);
        } else if let Some(cell) = tapped {
            let is_picked = self.picked.as_ref().is_some_and(|picked| picked.start() == cell);
            match BoxRoutes::new(table.attempt.board(), cell).filter(|_| !is_picked) {
                Some(routes) => {
                    self.picked = Some(routes);
                    shell.play(Cue::Move);
                }
                None => self.release(cell, table, shell),
            }
            shell.animating = true;
        }
    }

    fn release(&mut self, cell: Cell, table: &mut Table, shell: &Shell) {
        let route = match self.picked.take() {
            Some(picked) if picked.start() == cell => return,
            Some(picked) => picked.route(cell),
            None => walk(table.attempt.board(), cell),
        };
        match route {
            Some(route) => _ = table.go(&route),
            None => shell.play(Cue::Bump),
        }
    }

    fn draw(&self, table: &Table, canvas: &Canvas, view: &View, hovered: Option<Cell>) {
        let (canvas, board, line) = (&canvas.clipped(view.area), table.attempt.board(), (view.cell / 16.0).max(1.0));
        if let Some(picked) = &self.picked {
            let mut dots = Mesh::default();
            for cell in view.cells(board).filter(|&cell| picked.reaches(cell)) {
                dots.add_colored_rect(
                    Rect::from_center_size(view.square(cell.centre()).center(), Vec2::splat(view.cell / 4.0)),
                    CYAN,
                );
            }
            canvas.add(dots);
            canvas.outline(view.square(picked.start().centre()), 0.0, line, CYAN);
        }
        if let Some(cell) = hovered.filter(|&cell| board.square(cell).is_inside() && !table.attempt.is_solved()) {
            let is_target = self.picked.as_ref().is_some_and(|picked| picked.reaches(cell));
            canvas.outline(
                view.square(cell.centre()),
                0.0,
                line,
                if is_target { CYAN } else { WHITE.gamma_multiply(0.3) },
            );
        }
    }
}
