//! A scrolling grid of thumbnails. It draws only what is in view, so its size costs nothing.

use super::{Flow, Screen};
use crate::app::Shell;
use crate::app::controls::{Nav, Press};
use crate::app::sound::Cue;
use crate::app::ui::theme::{BODY, GOLD, GREEN, INK, LABEL, LINE, PANEL, RAISED, TITLE};
use crate::app::ui::{Canvas, Hint, hints};
use eframe::egui::{Align, Align2, Key, Rect, Shape, Vec2, pos2, vec2};

const GAP: f32 = 16.0;
const ROW_PITCH: f32 = 248.0;

/// A list that is flung goes as far as the finger would have in this long.
const FLING_SECONDS: f32 = 0.25;

/// What is written under a thumbnail.
#[derive(Default)]
pub struct Tile {
    pub name: String,
    pub note: String,
    pub done: bool,
}

pub trait Shelf {
    /// A title, and a line beside it.
    fn heading(&self) -> (String, String);
    fn count(&self) -> usize;
    /// Draws an item's thumbnail in `picture`.
    fn tile(&mut self, index: usize, canvas: &Canvas, picture: Rect) -> Tile;
    fn choose(&mut self, index: usize, shell: &mut Shell, canvas: &Canvas) -> Flow;
}

pub struct Browser<S> {
    shelf: S,
    focus: usize,
    /// As last drawn.
    columns: usize,
    /// In rows: where the view is, and where it is gliding to.
    scroll: f32,
    goal: Option<f32>,
}

impl<S: Shelf> Browser<S> {
    pub fn new(shelf: S, focus: usize) -> Self {
        Self { focus: focus.min(shelf.count().saturating_sub(1)), shelf, columns: 0, scroll: 0.0, goal: None }
    }

    /// At first, and when a phone is turned, the view goes to the focus.
    fn arrange(&mut self, columns: usize) {
        if std::mem::replace(&mut self.columns, columns) != columns {
            (self.scroll, self.goal) = (((self.focus / columns) as f32 - 0.5).max(0.0), None);
        }
    }

    fn navigate(&mut self, shell: &mut Shell, rows_in_view: f32) {
        let (columns, last) = (self.columns as isize, self.shelf.count() as isize - 1);
        let step = match (shell.nav(), shell.press) {
            (Some(Nav::Left), _) => -1,
            (Some(Nav::Right), _) => 1,
            (Some(Nav::Up), _) if self.focus >= self.columns => -columns,
            (Some(Nav::Down), _) => columns,
            (_, Some(Press::Key(Key::PageUp))) => -10 * columns,
            (_, Some(Press::Key(Key::PageDown))) => 10 * columns,
            (_, Some(Press::Key(Key::Home))) => -last,
            (_, Some(Press::Key(Key::End))) => last,
            _ => return,
        };
        self.focus = (self.focus as isize + step).min(last).max(0) as usize;
        let row = (self.focus / self.columns) as f32;
        self.goal = Some(self.goal.unwrap_or(self.scroll).max(row + 1.0 - rows_in_view).min(row));
        shell.play(Cue::Move);
    }

    fn scroll(&mut self, shell: &mut Shell, canvas: &Canvas, view: Rect) {
        let rows = self.shelf.count().div_ceil(self.columns) as f32;
        let most = (rows - view.height() / ROW_PITCH).max(0.0);
        let wheel = canvas.context().input(|input| input.smooth_scroll_delta.y);
        if wheel != 0.0 {
            (self.scroll, self.goal) = (self.scroll - wheel / 100.0, None);
        }
        let (pulled, pointer) = (canvas.pulled().y, canvas.context().input(|input| input.pointer.clone()));
        if pulled != 0.0 {
            (self.scroll, self.goal) = (self.scroll - pulled / ROW_PITCH, None);
        } else if shell.controls.pointer_is_finger && pointer.primary_released() && pointer.is_decidedly_dragging() {
            self.goal = Some(self.scroll - canvas.to_units(pointer.velocity()).y * FLING_SECONDS / ROW_PITCH);
        }
        if let Some(goal) = self.goal {
            // A long way is jumped: gliding it would draw every thumbnail between.
            let behind = (self.scroll - goal).clamp(-2.0, 2.0) * (-18.0 * shell.seconds as f32).exp();
            let arrived = behind.abs() < 0.002 || !shell.settings.motion_effects;
            (self.scroll, self.goal) = if arrived { (goal, None) } else { (goal + behind, Some(goal)) };
            shell.animating = true;
        }
        if most > 0.0 {
            let track = Rect::from_x_y_ranges(view.right() + 14.0..=view.right() + 22.0, view.y_range());
            let length = (track.height() * (1.0 - most / rows)).max(40.0);
            if let Some(pointer) = canvas.button(track.expand(12.0), "Scroll").interact_pointer_pos() {
                self.scroll =
                    most * (canvas.to_stage(pointer).y - track.top() - length / 2.0) / (track.height() - length);
            }
            let top = track.top() + (track.height() - length) * (self.scroll / most).clamp(0.0, 1.0);
            canvas.fill(track, 4.0, PANEL);
            canvas.fill(Rect::from_x_y_ranges(track.x_range(), top..=top + length), 4.0, LINE);
        }
        self.scroll = self.scroll.clamp(0.0, most);
    }

    /// Returns whether it was clicked.
    fn draw_tile(&mut self, index: usize, shell: &mut Shell, canvas: &Canvas, view: Rect) -> bool {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32 - self.scroll);
        let pitch = vec2((view.width() + GAP) / self.columns as f32, ROW_PITCH);
        let rect = Rect::from_min_size(view.min + place * pitch, pitch - Vec2::splat(GAP));
        let focused = index == self.focus;
        canvas.fill(rect, 14.0, if focused { RAISED } else { PANEL });
        let picture = rect.shrink(8.0).with_max_y(rect.bottom() - 60.0);
        canvas.fill(picture, 8.0, INK);
        let tile = self.shelf.tile(index, canvas, picture.shrink(6.0));
        let width = rect.width() - 26.0;
        canvas.text(
            picture.left_bottom() + vec2(5.0, 18.0),
            Align2::LEFT_CENTER,
            &tile.name,
            LABEL.size(18.0).within(width, 1),
        );
        canvas.text(
            picture.left_bottom() + vec2(5.0, 42.0),
            Align2::LEFT_CENTER,
            &tile.note,
            BODY.size(16.0).within(width, 1),
        );
        if tile.done {
            let centre = picture.right_bottom() - Vec2::splat(18.0);
            canvas.add(Shape::circle_filled(centre, 14.0, GREEN));
            canvas.add(Shape::line(
                [vec2(-7.0, 0.0), vec2(-2.0, 5.0), vec2(7.0, -5.0)].map(|point| centre + point).into(),
                (3.5, INK),
            ));
        }
        if focused {
            canvas.outline(rect, 14.0, 2.5, GOLD);
        }
        let response =
            canvas.button(rect.intersect(view), &format!("{}{}", tile.name, if tile.done { ", done" } else { "" }));
        if response.hovered() && shell.controls.pointer_moved && !focused {
            (self.focus, shell.animating) = (index, true);
        }
        response.clicked()
    }
}

impl<S: Shelf> Screen for Browser<S> {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let (top, left) = (canvas.full.top(), canvas.wide_or_upright(-592.0, -262.0));
        self.arrange(canvas.wide_or_upright(5, 2));
        let (title, line) = self.shelf.heading();
        if canvas.is_upright() {
            canvas.label(pos2(left, top + 36.0), Align2::LEFT_CENTER, &title, TITLE.size(36.0).within(-2.0 * left, 1));
            canvas.label(pos2(left, top + 74.0), Align2::LEFT_CENTER, &line, BODY);
        } else {
            canvas.label(pos2(left, top + 52.0), Align2::LEFT_CENTER, &title, TITLE.size(44.0).within(860.0, 1));
            canvas.label(pos2(-left, top + 58.0), Align2::RIGHT_CENTER, &line, BODY);
        }
        let view = Rect::from_x_y_ranges(left..=-left, top + 100.0..=canvas.above_hints().bottom() - 2.0);
        self.navigate(shell, view.height() / ROW_PITCH);
        self.scroll(shell, canvas, view);

        let mut chosen = shell.take(Nav::Confirm).then_some(self.focus);
        let rows = self.scroll as usize..(self.scroll + view.height() / ROW_PITCH).ceil() as usize;
        for index in rows.start * self.columns..(rows.end * self.columns).min(self.shelf.count()) {
            if self.draw_tile(index, shell, &canvas.clipped(view), view) {
                chosen = Some(index);
            }
        }
        let row =
            [Hint::arrows(shell, "Move"), Hint::new(shell, &[Key::Enter], "A", "Open"), Hint::back(shell, "Back")];
        if canvas.button(hints(canvas, 0.0, Align::Center, &row)[2], "Back").clicked() || shell.take(Nav::Back) {
            shell.play(Cue::Back);
            return Flow::Back;
        }
        chosen.map_or(Flow::Stay, |index| {
            shell.play(Cue::Confirm);
            self.shelf.choose(index, shell, canvas)
        })
    }
}
