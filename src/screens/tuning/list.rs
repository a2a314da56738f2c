//! The panel's rows, which scroll, and the words about the one that has the focus.

use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::sound::Cue;
use crate::app::ui::theme::{BODY, CORAL, GOLD, LABEL, LINE, MUTED, RAISED, WHITE};
use crate::app::ui::{Canvas, Menu, Rows, chevron, slider, track};
use eframe::egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

const HELP_HEIGHT: f32 = 104.0;
const PADDING: f32 = 16.0;
/// The places on a slider's track.
const NOTCHES: f64 = 1000.0;

#[derive(Default)]
pub struct List {
    menu: Menu,
    scroll: f32,
    /// The row whose slider the pointer has hold of.
    held: Option<usize>,
}

pub struct Lines<'a> {
    pub rows: Rows<'a>,
    pub canvas: &'a Canvas<'a>,
    view: Rect,
    count: usize,
    held: Option<usize>,
    focused: Rect,
    /// What the row with the focus does, and what it allows.
    pub help: (String, String),
    /// Why it goes no further.
    pub refusal: Option<String>,
}

/// What the player did to a row.
#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    Step(i32),
    Confirm,
    /// Put its slider at a place, from 0 to 1.
    Slide(f64),
}

/// The words on a row.
pub struct Line<'a> {
    pub name: &'a str,
    pub value: &'a str,
    pub help: &'a str,
    /// The value is not the usual one.
    pub lit: bool,
}

impl List {
    pub fn show<T>(&mut self, shell: &mut Shell, canvas: &Canvas, area: Rect, add: impl FnOnce(&mut Lines) -> T) -> T {
        let (view, foot) = area.split_top_bottom_at_y(area.bottom() - HELP_HEIGHT);
        let stepped = matches!(shell.nav(), Some(Nav::Up | Nav::Down));
        let held = self.held.filter(|_| canvas.context().input(|input| input.pointer.primary_down()));
        if shell.controls.pointer.is_some_and(|pointer| area.contains(canvas.to_stage(pointer))) {
            let wheel = canvas.context().input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta).y);
            self.scroll -= wheel + if held.is_none() { canvas.pulled().y } else { 0.0 };
        }
        shell.controls.pointer_moved &= held.is_none();
        self.scroll = self.scroll.max(0.0);

        let (inside, top) = (&canvas.clipped(view), view.center_top() + vec2(0.0, 6.0 - self.scroll));
        let mut rows = self.menu.rows(shell, inside, top, view.width() - 28.0);
        rows.gap = 6.0;
        let (help, refusal) = Default::default();
        let mut lines = Lines { rows, canvas: inside, view, count: 0, held, focused: view, help, refusal };
        let result = add(&mut lines);

        let Lines { rows, held, focused, help: (does, allows), refusal, .. } = lines;
        let (length, before) = (rows.top.y - top.y + 6.0, self.scroll);
        if stepped {
            self.scroll +=
                (focused.bottom() + 6.0 - view.bottom()).max(0.0) + (focused.top() - 6.0 - view.top()).min(0.0);
        }
        (self.scroll, self.held) = (self.scroll.min(length - view.height()).max(0.0), held);
        self.menu.focus = held.unwrap_or(self.menu.focus);
        shell.animating |= self.scroll != before;
        if length > view.height() {
            let at = pos2(view.right() - 10.0, view.top() + view.height() * self.scroll / length);
            canvas.fill(Rect::from_min_size(at, vec2(4.0, view.height().powi(2) / length)), 2.0, LINE);
        }

        canvas.fill(foot.shrink2(vec2(14.0, 0.0)).with_max_y(foot.top() + 2.0), 1.0, RAISED);
        let (foot, style) = (foot.shrink2(vec2(22.0, 11.0)), BODY.size(16.0).within(foot.width() - 44.0, 3));
        let (words, color) = refusal.map_or((does, WHITE), |refusal| (refusal, CORAL));
        canvas.label(foot.left_top(), Align2::LEFT_TOP, &words, style.color(color));
        canvas.label(foot.left_bottom(), Align2::LEFT_BOTTOM, &allows, style.size(15.0).within(style.width, 1));
        result
    }
}

impl Lines<'_> {
    /// Whether the row that was added last has the focus.
    pub fn has_focus(&self) -> bool {
        self.rows.focus() + 1 == self.count
    }

    /// Adds a row and its name. Returns its place, and what was done to it by a key or a click.
    fn add(&mut self, line: &Line, height: f32) -> (Rect, Option<Touch>) {
        let row = self.rows.blank(line.name, height, RAISED);
        self.count += 1;
        let mut touch = row.chosen.then_some(Touch::Confirm);
        if row.focused {
            (self.focused, self.help) = (row.rect, (line.help.into(), String::new()));
            let step = i32::from(self.rows.shell.take(Nav::Right)) - i32::from(self.rows.shell.take(Nav::Left));
            touch = touch.or((step != 0).then_some(Touch::Step(step)));
        }
        if touch.is_some() {
            self.rows.shell.play(Cue::Move);
        }
        (row.rect.shrink2(vec2(PADDING, 0.0)), touch)
    }

    fn value_color(&self, line: &Line) -> Color32 {
        if line.lit {
            GOLD
        } else if self.has_focus() {
            WHITE
        } else {
            MUTED
        }
    }

    pub fn action(&mut self, name: &str, help: &str) -> bool {
        let (rect, touch) = self.add(&Line { name, value: "", help, lit: false }, 48.0);
        self.canvas.text(rect.center(), Align2::CENTER_CENTER, name, LABEL.size(18.0));
        touch == Some(Touch::Confirm)
    }

    /// A value between two arrows. Returns the step that was asked for: −1, 0 or 1.
    pub fn choice(&mut self, line: Line) -> i32 {
        let (rect, touch) = self.add(&line, 48.0);
        let (centre, color) = (rect.right_center() - vec2(72.0, 0.0), self.value_color(&line));
        self.canvas.text(rect.left_center(), Align2::LEFT_CENTER, line.name, LABEL.size(18.0));
        let shown = self.canvas.text(centre, Align2::CENTER_CENTER, line.value, LABEL.size(17.0).color(color));
        self.canvas.announce(shown, &format!("{}: {}", line.name, line.value));
        for way in [Vec2::LEFT, Vec2::RIGHT] {
            chevron(self.canvas, centre + way * 68.0, way, 12.0, if self.has_focus() { GOLD } else { LINE });
        }
        let back = Rect::from_center_size(centre + Vec2::LEFT * 68.0, Vec2::splat(rect.height()));
        match touch {
            _ if self.canvas.button(back, &format!("Previous: {}", line.name)).clicked() => -1,
            Some(Touch::Step(step)) => step,
            touch => touch.is_some().into(),
        }
    }

    /// A number over a slider, whose handle `place` gives.
    pub fn number(&mut self, line: Line, unit: &str, place: impl FnOnce() -> f64) -> Option<Touch> {
        let by_key = self.rows.shell.nav() == Some(Nav::Confirm);
        let (rect, touch) = self.add(&line, 62.0);
        // A click only gives a row the focus.
        let touch = touch.filter(|touch| by_key || *touch != Touch::Confirm);
        if !rect.intersects(self.view) {
            return touch;
        }
        let (canvas, y) = (self.canvas, rect.center().y - 11.0);
        let words = canvas.text(pos2(rect.right(), y + 1.0), Align2::RIGHT_CENTER, unit, BODY.size(14.0));
        let style = LABEL.size(18.0);
        let value = pos2(words.left() - 6.0, y);
        let value = canvas.text(value, Align2::RIGHT_CENTER, line.value, style.color(self.value_color(&line)));
        canvas.text(pos2(rect.left(), y), Align2::LEFT_CENTER, line.name, style.within(value.left() - rect.left(), 1));
        canvas.announce(value, &format!("{}: {} {unit}", line.name, line.value));

        let (across, y, notch) = (rect.left()..=rect.right(), y + 26.0, (place() * NOTCHES).round() as u64);
        let canvas = &canvas.faded(if self.has_focus() || line.lit { 1.0 } else { 0.55 });
        // A finger scrolls the list by any row but the one that it has chosen.
        if canvas.touch && !self.has_focus() {
            track(canvas, across, y, notch, NOTCHES as u64);
            return touch;
        }
        let moved = slider(canvas, &format!("{} slider", line.name), across, y, notch, NOTCHES as u64);
        self.held = moved.map(|_| self.count - 1).or(self.held);
        moved.map(|notch| Touch::Slide(notch as f64 / NOTCHES)).or(touch)
    }
}
