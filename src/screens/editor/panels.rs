//! The brushes, the tools and the list of levels. Each fills a column from its top, and moves that down.

use super::Craft;
use super::screen::Editor;
use crate::app::Shell;
use crate::app::sound::Cue;
use crate::app::ui::Canvas;
use crate::app::ui::theme::{BODY, CAPTION, GOLD, LABEL, LINE, MUTED, PANEL, RAISED, WHITE};
use eframe::egui::{Align2, Rect, Vec2, vec2};

const GAP: f32 = 6.0;
const LISTED: usize = 6;

pub struct Column<'a> {
    pub canvas: &'a Canvas<'a>,
    pub shell: &'a mut Shell,
    /// What is left of it. Its bottom does not matter.
    pub room: Rect,
}

impl Column<'_> {
    /// A row of equal places.
    fn row(&mut self, count: usize, height: f32) -> impl Iterator<Item = Rect> + use<> {
        let (corner, width) = (self.room.min, (self.room.width() + GAP) / count as f32);
        self.room.min.y += height + GAP;
        (0..count).map(move |at| Rect::from_min_size(corner + Vec2::X * width * at as f32, vec2(width - GAP, height)))
    }

    fn heading(&mut self, text: &str) {
        let place = self.row(1, 26.0).next().unwrap_or(self.room);
        self.canvas.label(place.left_bottom(), Align2::LEFT_BOTTOM, text, CAPTION.size(15.0));
    }

    /// Something to click, with nothing on it yet.
    fn plate(&mut self, place: Rect, name: &str, is_chosen: bool, works: bool) -> bool {
        let response = works.then(|| self.canvas.button(place, name));
        let is_lit = is_chosen || response.as_ref().is_some_and(|response| response.hovered());
        self.canvas.fill(place, 10.0, if is_lit { RAISED } else { PANEL });
        if is_lit {
            self.canvas.outline(place, 10.0, 2.0, if is_chosen { GOLD } else { LINE });
        }
        let clicked = response.is_some_and(|response| response.clicked());
        if clicked {
            self.shell.play(Cue::Move);
        }
        clicked
    }

    /// A row of buttons, each with whether it works now. Returns the one that was clicked.
    fn buttons(&mut self, buttons: &[(&str, bool)]) -> Option<usize> {
        let mut clicked = None;
        for (index, place) in self.row(buttons.len(), self.canvas.reachable(36.0)).enumerate() {
            let (name, works) = buttons[index];
            clicked = self.plate(place, name, false, works).then_some(index).or(clicked);
            let style = LABEL.size(if self.canvas.touch { 21.0 } else { 16.0 }).color(if works { WHITE } else { LINE });
            self.canvas.text(place.center(), Align2::CENTER_CENTER, name, style);
        }
        clicked
    }
}

impl<C: Craft> Editor<C> {
    /// Returns whether one was chosen.
    pub(super) fn brush_panel(&mut self, column: &mut Column) -> bool {
        let (canvas, mut chosen) = (column.canvas, false);
        let side = canvas.reachable(if self.brushes.len() > 9 { 38.0 } else { 76.0 });
        let across = ((column.room.width() + GAP) / (side + GAP)).max(1.0) as usize;
        column.heading("BRUSHES");
        let indices: Vec<_> = (0..self.brushes.len()).collect();
        for layer in indices.chunk_by(|&a, &b| self.brushes[a].layer == self.brushes[b].layer) {
            for row in layer.chunks(across) {
                for (&index, place) in row.iter().zip(column.row(across, side)) {
                    if column.plate(place, &self.brushes[index].name, index == self.brush, true) {
                        (self.brush, chosen) = (index, true);
                    }
                    C::swatch(canvas, place, &self.brushes[index]);
                }
            }
            column.room.min.y += GAP;
        }
        let (brush, width) = (&self.brushes[self.brush], column.room.width());
        let name = canvas.label(
            column.room.min,
            Align2::LEFT_TOP,
            &format!("Brush: {}", brush.name),
            LABEL.size(18.0).within(width, 1),
        );
        canvas.text(
            name.left_bottom() + vec2(0.0, 4.0),
            Align2::LEFT_TOP,
            brush.help,
            BODY.size(16.0).within(width, 2),
        );
        column.room.min.y += 70.0;
        chosen
    }

    pub(super) fn size_panel(&mut self, column: &mut Column) {
        let (Some(most), mut size) = (C::MAX_SIDE, self.work.sketch().size) else { return };
        column.heading(&format!("SIZE {} × {}", size[0], size[1]));
        for (axis, [less, more]) in [["Narrower", "Wider"], ["Shorter", "Taller"]].into_iter().enumerate() {
            if let Some(button) = column.buttons(&[(less, size[axis] > 3), (more, (1..most).contains(&size[axis]))]) {
                size[axis] = size[axis] + 2 * button - 1;
                self.work.edit(|sketch| sketch.resize(size));
            }
        }
    }

    pub(super) fn tool_panel(&mut self, column: &mut Column) {
        let (work, works) = (&mut self.work, !self.examined.is_unreadable());
        column.heading("THIS LEVEL");
        if let Some(button) = column.buttons(&[("Undo", work.can_travel(true)), ("Redo", work.can_travel(false))]) {
            work.travel(button == 0);
        }
        if let Some(axis) = column.buttons(&[("Mirror", works), ("Flip", works)]) {
            work.edit(|sketch| sketch.mirror(axis));
        }
        if let Some(way) = column.buttons(&["Left", "Up", "Down", "Right"].map(|name| (name, works))) {
            work.edit(|sketch| sketch.slide([[-1, 0], [0, -1], [0, 1], [1, 0]][way]));
        }
        if column.buttons(&[("Rename", works)]).is_some() {
            self.begin_naming();
        }
    }

    pub(super) fn level_panel(&mut self, column: &mut Column) {
        let (work, canvas) = (&mut self.work, column.canvas);
        let (current, count) = (work.draft.current, work.count());
        column.heading(&format!("LEVEL {} OF {count}", current + 1));
        let first = current.saturating_sub(LISTED / 2).min(count.saturating_sub(LISTED));
        for index in first..count.min(first + LISTED) {
            let (sketch, place) =
                (work.level(index), column.row(1, canvas.reachable(32.0)).next().unwrap_or(column.room));
            let name = format!("{} · {}", index + 1, if sketch.is_unreadable() { "Has errors" } else { &sketch.title });
            if column.plate(place, &name, index == current, true) {
                work.go_to(index);
            }
            let style =
                LABEL.size(17.0).color(if index == current { GOLD } else { MUTED }).within(place.width() - 24.0, 1);
            canvas.text(place.left_center() + vec2(12.0, 0.0), Align2::LEFT_CENTER, &name, style);
        }
        match column.buttons(&[("Add", true), ("Copy", !work.sketch().is_unreadable()), ("Delete", count > 1)]) {
            Some(2) => work.delete(),
            Some(button) => work.add(button == 1),
            None => {}
        }
        if let Some(button) = column.buttons(&[("Earlier", current > 0), ("Later", current + 1 < count)]) {
            work.swap_with(current + 2 * button - 1);
        }
    }
}
