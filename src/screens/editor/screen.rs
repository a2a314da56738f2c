//! The editor's screen: its layout, keys and hints.

use super::drafts::Page;
use super::easel::Easel;
use super::panels::Column;
use super::trial::Trial;
use super::work::Work;
use super::{Brush, Craft, Finding, Sketch};
use crate::app::Shell;
use crate::app::controls::{Button, Nav, Press};
use crate::app::ui::theme::{BODY, CORAL, GOLD, LABEL, PANEL, WHITE};
use crate::app::ui::{Canvas, Cap, Format, Hint, Menu, hints, take_typing};
use crate::screens::guest::Guest;
use crate::screens::{Flow, Screen};
use eframe::egui::{Align, Align2, Event, Key, Rect, pos2, vec2};
use std::rc::Rc;

/// How long after a change the draft is stored.
const KEEP_SECONDS: f64 = 0.5;
/// LBreakout has room for no more.
const LONGEST_TITLE: usize = 31;
const PANEL_WIDTH: f32 = 262.0;

pub enum Overlay {
    Menu(Menu),
    Clash(Menu),
    /// The panels, where there is no room for them beside the level.
    Tools,
}

pub struct Editor<C> {
    pub(super) work: Work<C>,
    pub(super) brushes: Vec<Brush>,
    pub(super) brush: usize,
    pub(super) overlay: Option<Overlay>,
    /// What has been sent to be saved, by the hash of its bytes.
    pub(super) saving: Vec<(u64, Vec<Page>)>,
    pub(super) examined: Rc<Sketch>,
    craft: C,
    easel: Easel,
    /// While the title is being typed: whether a key has changed it yet.
    naming: Option<bool>,
    typed: String,
    keep_at: Option<f64>,
}

impl<C: Craft> Editor<C> {
    pub fn new(work: Work<C>) -> Self {
        let (examined, craft) = (work.sketch().clone(), C::examine(work.sketch()));
        let (brush, overlay, saving, easel, naming, typed, keep_at) = Default::default();
        Self { work, brushes: C::brushes(), brush, overlay, saving, examined, craft, easel, naming, typed, keep_at }
    }

    pub(super) fn begin_naming(&mut self) {
        (self.naming, self.typed, self.overlay) = (Some(false), self.work.sketch().title.clone(), None);
    }

    /// The first letter replaces the old title. Each goes straight to the level, so that none is ever lost.
    fn take_typing(&mut self, mut begun: bool, shell: &mut Shell, canvas: &Canvas) {
        let (before, replaces) = (self.typed.clone(), !begun && self.typed == self.work.sketch().title);
        let done = take_typing(&mut self.typed, LONGEST_TITLE, shell, canvas, replaces);
        if self.typed != before && !self.typed.trim().is_empty() {
            self.work.edit_further(&mut begun, |sketch| sketch.title = self.typed.trim().into());
        }
        self.naming = (!done).then_some(begun);
    }

    fn test(&mut self, shell: &mut Shell) -> Flow {
        self.work.keep(shell);
        let Some(game) = self.craft.trial(&self.examined, shell) else {
            shell.toasts.warn("This level cannot be played yet.");
            return Flow::Stay;
        };
        shell.toasts.tell("Leaving the game brings you back to the editor");
        Flow::push(Guest::new(Trial, game))
    }

    fn take_press(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        // By the end of a slow frame, Ctrl may be up again.
        let saves = |event: &Event| matches!(event, Event::Key { key: Key::S, pressed: true, repeat: false, modifiers, .. } if modifiers.command);
        if canvas.context().input(|input| input.events.iter().any(saves)) {
            self.save(shell, canvas.context());
            return Flow::Stay;
        }
        let (work, brushes) = (&mut self.work, self.brushes.len());
        let press = match shell.press {
            Some(Press::Key(key)) => Some(Press::Key(shell.controls.engraving(key))),
            other => other,
        };
        match press {
            Some(Press::Key(Key::Z) | Press::Pad(Button::LeftTrigger)) => work.travel(!shell.shift),
            Some(Press::Key(Key::Y) | Press::Pad(Button::RightTrigger)) => work.travel(false),
            Some(Press::Key(Key::Q) | Press::Pad(Button::LeftBumper)) => {
                self.brush = (self.brush + brushes - 1) % brushes
            }
            Some(Press::Key(Key::E) | Press::Pad(Button::RightBumper)) => self.brush = (self.brush + 1) % brushes,
            Some(Press::Key(Key::PageUp)) => work.go_to(work.draft.current.saturating_sub(1)),
            Some(Press::Key(Key::PageDown)) => work.go_to(work.draft.current + 1),
            Some(Press::Key(Key::Home)) => work.go_to(0),
            Some(Press::Key(Key::End)) => work.go_to(usize::MAX),
            Some(Press::Key(Key::F2)) if !work.sketch().is_unreadable() => self.begin_naming(),
            Some(Press::Key(Key::T) | Press::Pad(Button::Fourth)) if !shell.repeated => return self.test(shell),
            Some(Press::Key(Key::Tab) | Press::Pad(Button::Third)) => self.overlay = Some(Overlay::Tools),
            _ if canvas.context().input(|input| input.modifiers.command) => {}
            _ if shell.take(Nav::Back) || shell.take(Nav::Pause) => self.overlay = Some(Overlay::Menu(Menu::default())),
            _ => self.easel.take_press(work, &self.brushes[self.brush], shell),
        }
        Flow::Stay
    }

    /// The title, the level, and what the game says of it.
    fn show_level(&mut self, shell: &mut Shell, canvas: &Canvas, room: Rect) {
        let plate = Rect::from_x_y_ranges(room.x_range(), room.top() + 66.0..=room.bottom() - 74.0);
        let area = plate.shrink(12.0);
        let grid = self.easel.grid::<C>(canvas, area, self.work.sketch().size);
        let marked = self.easel.take_pointer(&mut self.work, &self.brushes[self.brush], canvas, &grid, area);
        let sketch = self.work.sketch();
        if !Rc::ptr_eq(sketch, &self.examined) {
            (self.examined, self.craft) = (sketch.clone(), C::examine(sketch));
        }
        canvas.fill(plate, 20.0, PANEL);
        let within = &canvas.clipped(area.expand(2.0));
        Easel::rule(within, &grid, sketch.size);
        self.craft.draw(within, sketch, &grid);
        marked.into_iter().for_each(|spot| Easel::mark(within, &grid, spot));

        let centred = |y: f32, text: &str, style| canvas.label(pos2(0.0, y), Align2::CENTER_CENTER, text, style);
        let (title, color) = if self.naming.is_some() { (&self.typed, GOLD) } else { (&sketch.title, WHITE) };
        let title = centred(room.top() + 18.0, title, LABEL.size(28.0).color(color).within(room.width(), 1));
        let state = if self.work.is_unsaved() { " · Not saved" } else { "" };
        let mut line = format!("{}{state}", self.work.draft.file_name);
        if self.naming.is_some() {
            canvas.fill(Rect::from_center_size(title.right_center() + vec2(4.0, 0.0), vec2(2.0, 28.0)), 0.0, GOLD);
            line = "Type a name, then press Enter".into();
        }
        centred(room.top() + 48.0, &line, BODY.size(17.0).within(room.width(), 1));
        let finding = if sketch.is_unreadable() {
            let detail = "It stays in the file as it is. Choose it in the game to see what is wrong.".into();
            Finding { headline: "This level cannot be read".into(), detail, color: CORAL }
        } else {
            self.craft.finding(shell)
        };
        centred(
            plate.bottom() + 22.0,
            &finding.headline,
            LABEL.size(22.0).color(finding.color).within(room.width(), 1),
        );
        let detail = BODY.size(17.0).within(room.width(), 2);
        canvas.label(pos2(0.0, plate.bottom() + 38.0), Align2::CENTER_TOP, &finding.detail, detail);
    }

    fn show_hints(&mut self, shell: &mut Shell, canvas: &Canvas, is_compact: bool) -> Flow {
        let pointer = |mouse, pad, does| Hint {
            caps: vec![Cap::Round(if shell.controls.on_pad { pad } else { mouse })],
            ..Hint::arrows(shell, does)
        };
        let row = [
            if is_compact {
                Hint::new(shell, &[Key::Tab], "X", "Tools").button()
            } else {
                pointer("Click", "A", "Paint")
            },
            pointer("Right click", "LB RB", if shell.controls.on_pad { "Brush" } else { "Erase" }),
            Hint::new(shell, &[Key::Z], "LT", "Undo").button(),
            Hint::new(shell, &[Key::T], "Y", "Test").button(),
            pointer("Ctrl S", "Start", "Save").button(),
            Hint::back(shell, "Menu"),
        ];
        let places = hints(canvas, 0.0, Align::Center, &row);
        let is_clicked = |&at: &usize| canvas.button(places[at], &format!("{} now", row[at].does)).clicked();
        let clicked = [0, 2, 3, 4, 5].into_iter().skip(usize::from(!is_compact)).find(is_clicked);
        match clicked {
            Some(0) => self.overlay = Some(Overlay::Tools),
            Some(2) => self.work.travel(true),
            Some(3) => return self.test(shell),
            Some(4) => self.save(shell, canvas.context()),
            Some(_) => self.overlay = Some(Overlay::Menu(Menu::default())),
            None => {}
        }
        Flow::Stay
    }

    fn show_tools(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let page = &canvas.page("Tools");
        let room = Rect::from_center_size(pos2(0.0, -260.0), vec2(canvas.fitted(760.0), 0.0));
        let column = &mut Column { canvas: page, shell, room };
        let chosen = self.brush_panel(column);
        self.size_panel(column);
        self.tool_panel(column);
        self.level_panel(column);
        let done = hints(canvas, 0.0, Align::Center, &[Hint::back(shell, "Done")])[0];
        if !(canvas.button(done, "Done").clicked() || shell.take(Nav::Back) || chosen || self.naming.is_some()) {
            self.overlay = Some(Overlay::Tools);
        }
    }

    fn show(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let mut flow = Flow::Stay;
        match self.naming {
            Some(begun) => self.take_typing(begun, shell, canvas),
            None if self.easel.is_painting() => {}
            None => flow = self.take_press(shell, canvas),
        }
        let is_compact = canvas.touch || canvas.format != Format::Desktop;
        let mut room = canvas.above_hints().shrink2(vec2(20.0, 0.0));
        room.min.y += 14.0;
        if !is_compact {
            let left = &mut Column { canvas, shell, room: room.with_max_x(room.left() + PANEL_WIDTH) };
            self.brush_panel(left);
            self.size_panel(left);
            let right = &mut Column { canvas, shell, room: room.with_min_x(room.right() - PANEL_WIDTH) };
            self.tool_panel(right);
            self.level_panel(right);
            room = room.shrink2(vec2(PANEL_WIDTH + 20.0, 0.0));
        }
        self.show_level(shell, canvas, room);
        flow.or(self.show_hints(shell, canvas, is_compact))
    }
}

impl<C: Craft> Screen for Editor<C> {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        self.note_saved(shell);
        let (mut flow, before) = (Flow::Stay, self.work.sketch().clone());
        // What input changes may have been drawn already.
        shell.animating |= shell.press.is_some() || canvas.context().input(|input| input.pointer.any_click());
        match self.overlay.take() {
            None => flow = self.show(shell, canvas),
            Some(Overlay::Menu(menu)) => flow = self.show_menu(menu, shell, canvas),
            Some(Overlay::Clash(menu)) => self.show_clash(menu, shell, canvas),
            Some(Overlay::Tools) => self.show_tools(shell, canvas),
        }
        shell.animating |= !Rc::ptr_eq(&before, self.work.sketch());
        if self.work.is_fresh && !self.easel.is_painting() {
            let now = canvas.context().input(|input| input.time);
            let due = *self.keep_at.get_or_insert(now + KEEP_SECONDS);
            canvas.context().request_repaint_after_secs((due - now).max(0.0) as f32 + 0.01);
            self.keep_at.take_if(|_| now >= due).into_iter().for_each(|_| self.work.keep(shell));
        }
        flow
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.note_saved(shell);
        // The last try at storing it may have failed, and this is the last chance.
        self.work.is_fresh |= self.work.is_unsaved();
        self.work.keep(shell);
    }
}
