use super::choices::Stepping;
use super::coach::{Coach, Request};
use super::endless::Endless;
use super::menu::LevelMenu;
use super::packs::OpenPack;
use super::pointer::Pointer;
use super::records::{self, Best, Position};
use super::table::Table;
use super::triumph::Triumph;
use super::{advice, hud};
use crate::app::controls::{Action, Button, Nav, Press};
use crate::app::sound::Cue;
use crate::app::ui::{Canvas, Cap, Hint, hints};
use crate::app::workshop::Overlay;
use crate::app::{Shell, storage};
use crate::screens::library::Collection;
use crate::screens::live::DIMMED;
use crate::screens::tuning::overlay::held_cells;
use crate::screens::{AnyRules, Flow, Screen, slices};
use carom_core::grid::Direction;
use carom_sokoban::{Attempt, Pack, moves};
use eframe::egui::{Align, Event, Key};
use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

/// How long after a move the position is stored.
const SAVE_SECONDS: f64 = 0.5;

/// Starts on a pack, at the level asked for or else where the player left off.
pub fn play(
    pack: Pack,
    path: Option<&Path>,
    level: Option<usize>,
    shell: &mut Shell,
) -> anyhow::Result<Box<dyn Screen>> {
    let open = Rc::new(OpenPack::new(pack, path)?);
    open.adopt(path, shell);
    Ok(Box::new(Play::new(&open, level.unwrap_or_else(|| open.level_to_play(shell)), shell)))
}

/// One level of the first pack, for the town. None if there is no such level.
pub fn challenge(number: usize, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    let open = Rc::new(OpenPack::open(None).ok().filter(|open| open.pack.board(number).is_some())?);
    Some(Box::new(Play::as_guest(&open, number, shell)))
}

/// One level.
pub struct Play {
    pub(super) open: Rc<OpenPack>,
    pub(super) number: usize,
    pub(super) title: String,
    /// The supply that the level came from, if not from a pack.
    pub(super) endless: Option<Endless>,
    /// It is played for the town or the editor, so no other level can be chosen.
    pub(super) is_guest: bool,
    pub(super) table: Table,
    /// The moves at which the player took over a solution that was being shown.
    pub(super) taken_over: Rc<Cell<Option<String>>>,
    pub(super) best: Best,
    pub(super) menu: Option<LevelMenu>,
    pointer: Pointer,
    coach: Coach,
    /// Seconds since a direction was pressed. None if the one held was pressed for something else.
    held: Option<f64>,
    /// When the position is to be stored.
    save_at: Option<f64>,
    touched: bool,
    was_lost: bool,
    pub(super) triumph: Option<Triumph>,
}

impl Play {
    pub(super) fn new(open: &Rc<OpenPack>, number: usize, shell: &mut Shell) -> Self {
        let key = open.key(number);
        let choices = &mut shell.settings.sokoban;
        if choices.last_level != key {
            (choices.last_level, choices.orientation) = (key.into(), Default::default());
        }
        let table = Table::new(shell.load::<Position>(&records::position_file(key)).restore(open.board(number)));
        let (best, was_lost) = (shell.load(&records::best_file(key)), !table.lost.is_empty());
        let (menu, pointer, held, save_at, triumph) = Default::default();
        Self {
            open: open.clone(),
            number,
            title: open.caption(number),
            endless: None,
            is_guest: false,
            table,
            taken_over: Rc::default(),
            best,
            menu,
            pointer,
            coach: Coach::new(open.board(number), open.par(number).map(|(_, lurd)| lurd)),
            held,
            save_at,
            touched: false,
            was_lost,
            triumph,
        }
    }

    /// The player's place in their own pack stays as it was.
    pub(super) fn as_guest(open: &Rc<OpenPack>, number: usize, shell: &mut Shell) -> Self {
        let place = shell.settings.sokoban.last_level.clone();
        let play = Self { is_guest: true, ..Self::new(open, number, shell) };
        shell.settings.sokoban.last_level = place;
        play
    }

    fn go_to(&self, number: Option<usize>, shell: &mut Shell) -> Flow {
        number.map_or(Flow::Stay, |number| Flow::Replace(Box::new(Self::new(&self.open, number, shell))))
    }

    /// To the next level, if there is one.
    pub(super) fn onward(&mut self, shell: &mut Shell) -> Flow {
        match self.endless.take() {
            Some(endless) => endless.onward(shell),
            None => self.go_to(self.next_number(), shell),
        }
    }

    pub(super) fn next_number(&self) -> Option<usize> {
        self.open.numbers().find(|&number| number > self.number)
    }

    fn step(&mut self, seen: Direction, shell: &Shell) {
        let (choices, table) = (&shell.settings.sokoban, &mut self.table);
        let direction = choices.orientation.meant(seen);
        self.held = Some(0.0);
        if (choices.stepping != Stepping::Ignored || table.puppet.is_idle()) && table.go(&[direction]) == 0 {
            table.puppet.face(direction);
            shell.play(Cue::Bump);
        }
    }

    fn take_press(&mut self, shell: &mut Shell) -> Flow {
        self.table.take_press(shell);
        self.coach.take_press(&mut self.table, shell);
        let direction = shell.press.and_then(|press| press.direction(&shell.settings.keys));
        match (direction, shell.press) {
            _ if shell.repeated || self.triumph.is_some() => {}
            (Some(direction), _) => self.step(direction, shell),
            (_, Some(Press::Key(Key::PageDown))) => return self.go_to(self.next_number(), shell),
            (_, Some(Press::Key(Key::PageUp))) => {
                return self.go_to(self.open.numbers().rfind(|&number| number < self.number), shell);
            }
            _ if (shell.take(Nav::Back) || shell.take(Nav::Pause)) && self.pointer.picked.take().is_none() => {
                self.open_menu(shell)
            }
            _ => {}
        }
        Flow::Stay
    }

    fn take_swipe(&mut self, shell: &Shell, canvas: &Canvas) {
        if let Some(direction) = canvas.within(hud::board_area(canvas), shell.controls.fingers.swipe)
            && self.triumph.is_none()
        {
            self.step(direction, shell);
        }
    }

    fn open_menu(&mut self, shell: &mut Shell) {
        (self.menu, self.held) = (Some(LevelMenu::default()), None);
        shell.controls.stop_repeats();
        shell.play(Cue::Back);
    }

    /// Opens levels, or plays moves: from the start if they solve it from there, or else from here.
    fn paste(&mut self, text: &str, shell: &mut Shell) -> anyhow::Result<Flow> {
        if Pack::recognises(text) {
            let open = Rc::new(OpenPack::new(Pack::read(text.as_bytes()), None)?);
            open.warn_of_faults(shell);
            return Ok(Flow::Replace(Box::new(Self::new(&open, open.level_to_play(shell), shell))));
        }
        let mut letters = moves::read(text)?;
        if moves::replay(self.open.board(self.number), &mut letters).solved {
            self.table.jump(Attempt::restart);
            self.triumph = None;
        }
        let outcome = moves::replay(self.table.attempt.board(), &mut letters);
        anyhow::ensure!(outcome.illegal.is_none(), outcome.complaint().unwrap_or_default());
        self.table.go(&letters.into_iter().filter_map(moves::direction).collect::<Vec<_>>());
        Ok(Flow::Stay)
    }

    fn take_clipboard(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        for event in canvas.context().input(|input| input.events.clone()) {
            match event {
                Event::Key { key: Key::C, pressed: true, modifiers, .. } if modifiers.command && modifiers.shift => {
                    self.copy_moves(shell, canvas.context());
                }
                Event::Copy => self.copy_level(shell, canvas.context()),
                Event::Paste(text) => match self.paste(&text, shell) {
                    Ok(flow) => return flow,
                    Err(error) => shell.toasts.warn(format!("That cannot be pasted: {error}.")),
                },
                _ => {}
            }
        }
        Flow::Stay
    }

    /// A held direction walks on, once it has been down for longer than a tap.
    fn animate(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let run = canvas.context().input(|input| input.modifiers.shift) || shell.controls.holds_button(Button::Main);
        let direction = shell
            .controls
            .direction(&shell.settings.keys)
            .or(canvas.within(hud::board_area(canvas), shell.controls.fingers.held()))
            .filter(|_| shell.settings.sokoban.stepping != Stepping::Single);
        self.held = self
            .held
            .filter(|_| direction.is_some() || shell.controls.fingers.any_down())
            .map(|seconds| seconds + shell.seconds);
        let step_time = self.table.rules.step_time * if run { self.table.rules.run_share } else { 1.0 };
        let walking = direction.filter(|_| self.held.is_some_and(|seconds| seconds >= step_time));
        shell.animating |= self.held.is_some();
        self.table.animate(shell, run, |table, shell| {
            walking.into_iter().for_each(|seen| _ = table.go(&[shell.settings.sokoban.orientation.meant(seen)]));
        });
    }

    /// A solution is stored in the frame of its last move, before the walker has even made it.
    fn keep_progress(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let now = canvas.context().input(|input| input.time);
        if std::mem::take(&mut self.table.changed) {
            (self.touched, self.pointer.picked, shell.animating) = (true, None, true);
            self.save_at.get_or_insert(now + SAVE_SECONDS);
            if !self.table.attempt.is_solved() {
                self.triumph = None;
            } else if self.triumph.is_none() {
                (self.triumph, self.held) = (Some(self.record_solution(shell)), None);
            }
            let is_lost = !self.table.lost.is_empty();
            if !std::mem::replace(&mut self.was_lost, is_lost) && is_lost && shell.settings.sokoban.warnings {
                shell.play(Cue::Bad);
            }
        }
        if self.save_at.take_if(|due| now >= *due).is_some() {
            let file = records::position_file(self.open.key(self.number));
            storage::put_soon(&*shell.storage, &file, Position::of(&self.table.attempt));
        }
        self.save_at.into_iter().for_each(|due| canvas.context().request_repaint_after_secs((due - now) as f32 + 0.01));
    }

    /// Gives a part of the frame to the coach or else to the next level. A solution is shown on a
    /// board of its own, where it can earn nothing.
    fn think(&mut self, shell: &mut Shell) -> Flow {
        if let Some(endless) = self.endless.as_mut().filter(|_| !self.coach.is_thinking()) {
            endless.prepare(shell, slices::SPARE);
        }
        let Some(rest) = self.menu.is_none().then(|| self.coach.think(&self.table, shell)).flatten() else {
            return Flow::Stay;
        };
        let mut shown = self.table.attempt.clone();
        rest.into_iter().for_each(|direction| _ = shown.step(direction));
        self.held = None;
        let line = "A solution from where you stand. Your own position stays, unless you take over.";
        self.watch(line.into(), &shown.lurd(), self.table.attempt.moves())
    }

    fn show_hints(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let [undo, redo] = hud::history_hints(shell);
        let mut row = vec![Hint::arrows(shell, "Move"), undo, redo];
        row.push(Hint::new(shell, &[shell.settings.keys.key(Action::Restart)], "Y", "Restart").button());
        row.push(advice::hint_control(shell, "Hint"));
        // Escape hides a hint first.
        let menu_key = if self.coach.is_quiet() { shell.menu_key() } else { shell.settings.keys.key(Action::Pause) };
        row.push(Hint::new(shell, &[menu_key], "Start", "Menu").button());
        row.push(Hint {
            caps: vec![Cap::Round(if shell.controls.on_pad { "LB RB" } else { "Shift" })],
            ..Hint::arrows(shell, "Undo or redo by push")
        });
        let places = hints(canvas, 0.0, Align::Center, &row);
        match (1..6).find(|&index| canvas.button(places[index], row[index].does).clicked()) {
            Some(1) => self.table.undo(false),
            Some(2) => self.table.redo(false),
            Some(3) => self.table.jump(Attempt::restart),
            Some(4) => self.coach.answer(Request::Hint, &mut self.table, shell),
            Some(_) => self.open_menu(shell),
            None => {}
        }
        if shell.settings.sokoban.warnings && !self.table.lost.is_empty() && self.coach.is_quiet() {
            advice::dead_end(canvas);
        }
    }

    pub(super) fn par(&self) -> Option<usize> {
        self.open.par(self.number).map(|(pushes, _)| pushes)
    }

    /// The level's own advice, or else its pack and author.
    fn subtitle(&self) -> String {
        let (pack, level) = (&self.open.pack, &self.open.pack.levels[self.number - 1]);
        let advice = level.notes.iter().find_map(|note| note.strip_prefix("Comment: "));
        hud::dotted(&[&self.open.name, advice.unwrap_or(pack.author_of(level))])
    }
}

impl Screen for Play {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        self.table.rules.clone_from(&shell.workshop.grid);
        let mut flow = self.take_clipboard(shell, canvas);
        if self.menu.is_none() {
            flow = flow.or(self.take_press(shell));
            self.take_swipe(shell, canvas);
            self.table.take_wheel(canvas);
        }
        self.animate(shell, canvas);
        flow = flow.or(self.think(shell));
        let is_covered = self.menu.as_ref().is_some_and(LevelMenu::covers_board)
            || self.triumph.as_ref().is_some_and(Triumph::covers_board);
        let behind = &canvas.faded(if is_covered { DIMMED } else { 1.0 });
        let view = self.table.draw(shell, behind, hud::board_area(canvas), shell.settings.sokoban.orientation);
        if shell.workshop.overlays.shows(Overlay::Cells) {
            held_cells(&behind.clipped(view.area), self.table.puppet.walker(), |cell| view.square(cell.centre()));
        }
        let line = self.endless.as_ref().map_or_else(|| self.subtitle(), Endless::subtitle);
        hud::draw(behind, &self.table, &self.title, &line, &self.best, self.par());
        if self.coach.is_quiet() && self.menu.is_none() {
            hud::history(behind, &mut self.table);
        }
        if let Some(menu) = self.menu.take() {
            flow = flow.or(self.show_menu(menu, shell, canvas));
        } else if let Some(chosen) = self.show_triumph(shell, canvas, &view) {
            flow = flow.or(chosen);
        } else {
            self.pointer.follow(&mut self.table, shell, canvas, &view);
            self.coach.show(&mut self.table, shell, canvas, &view);
            if !canvas.touch || self.coach.is_quiet() {
                self.show_hints(shell, canvas);
            }
        }
        self.keep_progress(shell, canvas);
        flow
    }

    fn verdict(&self) -> Option<bool> {
        self.triumph.as_ref().filter(|triumph| triumph.is_seen()).map(|_| true)
    }

    fn rules(&self, shell: &Shell) -> Option<AnyRules> {
        Some(AnyRules::Grid(shell.workshop.grid.clone()))
    }

    fn has_menu(&self) -> bool {
        self.menu.is_some() || self.triumph.is_some()
    }

    fn resume(&mut self, _: &mut Shell) {
        if let Some(lurd) = self.taken_over.take() {
            self.table.go_over_to(&lurd);
            self.triumph = None;
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        if self.touched {
            let position = Position::of(&self.table.attempt);
            shell.update(&records::position_file(self.open.key(self.number)), |stored: &mut Position| {
                stored.clone_from(&position)
            });
        }
    }
}
