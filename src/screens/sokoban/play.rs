use super::choices::Stepping;
use super::menu::LevelMenu;
use super::packs::OpenPack;
use super::pointer::Pointer;
use super::records::{self, Best, Position};
use super::table::Table;
use super::{camera::View, hud};
use crate::app::controls::{Action, Button, Nav, Press};
use crate::app::sound::Cue;
use crate::app::ui::theme::{BODY, CORAL, GOLD, GREEN, INK, LABEL, TITLE};
use crate::app::ui::{Canvas, Cap, Hint, Menu, hints, panel};
use crate::app::{Shell, storage};
use crate::screens::library::Collection;
use crate::screens::{Flow, Screen};
use carom_core::grid::Direction;
use carom_sokoban::{Attempt, Pack, moves};
use eframe::egui::{Align, Align2, Event, Key, Rect, pos2, vec2};
use std::path::Path;
use std::rc::Rc;

/// How long after a move the position is stored, and how long a solved level is admired.
const SAVE_SECONDS: f64 = 0.5;
const CELEBRATION_SECONDS: f64 = 0.7;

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
    Some(Box::new(Play::new(&open, number, shell)))
}

/// A solution that has just been found.
struct Triumph {
    /// Seconds since the walker made the last push.
    seconds: Option<f64>,
    news: &'static str,
    menu: Menu,
}

/// One level.
pub struct Play {
    pub(super) open: Rc<OpenPack>,
    pub(super) number: usize,
    pub(super) table: Table,
    pub(super) best: Best,
    pub(super) menu: Option<LevelMenu>,
    pointer: Pointer,
    /// Seconds since a direction was pressed. None if the one held was pressed for something else.
    held: Option<f64>,
    /// When the position is to be stored.
    save_at: Option<f64>,
    touched: bool,

    was_lost: bool,
    triumph: Option<Triumph>,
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
            table,
            best,
            menu,
            pointer,
            held,
            save_at,
            touched: false,

            was_lost,
            triumph,
        }
    }

    fn go_to(&self, number: Option<usize>, shell: &mut Shell) -> Flow {
        number.map_or(Flow::Stay, |number| Flow::Replace(Box::new(Self::new(&self.open, number, shell))))
    }

    fn next_number(&self) -> Option<usize> {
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
            .filter(|_| shell.settings.sokoban.stepping != Stepping::Single);
        self.held = self.held.filter(|_| direction.is_some()).map(|seconds| seconds + shell.seconds);
        let step_time = self.table.rules.step_time * if run { self.table.rules.run_share } else { 1.0 };
        let walking = direction.filter(|_| self.held.is_some_and(|seconds| seconds >= step_time));
        shell.animating |= self.held.is_some();
        self.table.animate(shell, run, |table, shell| {
            walking.into_iter().for_each(|seen| _ = table.go(&[shell.settings.sokoban.orientation.meant(seen)]));
        });
    }

    /// A solution is stored in the frame of its last move, before the walker has even made it.
    fn keep_progress(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let (now, key) = (canvas.context().input(|input| input.time), self.open.key(self.number));
        if std::mem::take(&mut self.table.changed) {
            (self.touched, self.pointer.picked, shell.animating) = (true, None, true);
            self.save_at.get_or_insert(now + SAVE_SECONDS);
            if !self.table.attempt.is_solved() {
                self.triumph = None;
            } else if self.triumph.is_none() {
                let (lurd, before) = (self.table.attempt.lurd(), self.best.clone());
                self.best.offer(&lurd);
                shell.update(&records::best_file(key), |best: &mut Best| best.offer(&lurd));
                let news = match (self.best.by_moves != before.by_moves, self.best.by_pushes != before.by_pushes) {
                    _ if before.by_moves.is_empty() => "",
                    (true, true) => "A new best!",
                    (true, false) => "Your fewest moves yet!",
                    (false, true) => "Your fewest pushes yet!",
                    (false, false) => "",
                };
                (self.triumph, self.held) = (Some(Triumph { seconds: None, news, menu: Menu::default() }), None);
            }
            let is_lost = !self.table.lost.is_empty();
            if !std::mem::replace(&mut self.was_lost, is_lost) && is_lost && shell.settings.sokoban.warnings {
                shell.play(Cue::Bad);
            }
        }
        if self.save_at.take_if(|due| now >= *due).is_some() {
            storage::put_soon(&*shell.storage, &records::position_file(key), Position::of(&self.table.attempt));
        }
        self.save_at.into_iter().for_each(|due| canvas.context().request_repaint_after_secs((due - now) as f32 + 0.01));
    }

    fn show_hints(&mut self, shell: &mut Shell, canvas: &Canvas) {
        let [undo, redo] = hud::history_hints(shell);
        let mut row = vec![Hint::arrows(shell, "Move"), undo, redo];
        row.push(Hint::new(shell, &[shell.settings.keys.key(Action::Restart)], "Y", "Restart"));
        row.push(Hint::new(shell, &[Key::Escape], "Start", "Menu"));
        row.push(Hint {
            caps: vec![Cap::Round(if shell.controls.on_pad { "LB RB" } else { "Shift" })],
            ..Hint::back(shell, "Undo or redo by push")
        });
        let places = hints(canvas, 0.0, Align::Center, &row);
        match (1..5).find(|&index| canvas.button(places[index], row[index].does).clicked()) {
            Some(1) => self.table.undo(false),
            Some(2) => self.table.redo(false),
            Some(3) => self.table.jump(Attempt::restart),
            Some(_) => self.open_menu(shell),
            None => {}
        }
        if shell.settings.sokoban.warnings && !self.table.lost.is_empty() {
            let (words, style) = ("Dead end: a box is stuck for good. Undo to go on.", LABEL.size(19.0).color(INK));
            let plate = Rect::from_center_size(
                pos2(0.0, canvas.full.bottom() - 108.0),
                canvas.measure(words, style) + vec2(36.0, 16.0),
            );
            canvas.fill(plate, 12.0, CORAL);
            canvas.label(plate.center(), Align2::CENTER_CENTER, words, style);
        }
    }

    /// None until the walker has finished and been admired.
    fn show_triumph(&mut self, shell: &mut Shell, canvas: &Canvas, view: &View) -> Option<Flow> {
        let next = self.next_number();
        let triumph = self.triumph.as_mut().filter(|_| self.table.puppet.is_idle())?;
        if triumph.seconds.is_none() {
            self.table.celebrate(view);
            shell.play(Cue::Win);
            shell.controls.stop_repeats();
        }
        let seconds = triumph.seconds.get_or_insert(0.0);
        if *seconds < CELEBRATION_SECONDS {
            (*seconds, shell.animating) = (*seconds + shell.seconds, true);
            return None;
        }
        let plate = Rect::from_center_size(pos2(0.0, -10.0), vec2(480.0, 420.0));
        panel(canvas, plate);
        let centred = |y: f32, text: &str, style| {
            canvas.label(plate.center_top() + vec2(0.0, y), Align2::CENTER_CENTER, text, style)
        };
        centred(66.0, "Solved!", TITLE.color(GREEN));
        let tally = format!("{} moves, {} pushes", self.table.attempt.moves(), self.table.attempt.pushes());
        centred(124.0, &tally.replace(" 1 pushes", " 1 push"), LABEL);
        centred(158.0, triumph.news, BODY.color(GOLD));
        let mut rows = triumph.menu.rows(shell, canvas, plate.center_top() + vec2(0.0, 192.0), 400.0);
        let onward = rows.button(if next.is_some() { "Next level" } else { "Choose a level" });
        let (again, watch) = (rows.button("Try for better"), rows.button("Watch it again"));
        Some(match (rows.finish("Back"), next) {
            (true, _) => Flow::Back,
            (_, Some(_)) if onward => self.go_to(next, shell),
            _ if onward => Flow::Replace(self.open.browser(self.number, shell)),
            _ if watch => self.watch(tally, &self.table.attempt.lurd()),
            _ if again => {
                self.table.jump(Attempt::restart);
                Flow::Stay
            }
            _ => Flow::Stay,
        })
    }

    /// The level's own advice, or else its pack and author.
    fn subtitle(&self) -> String {
        let (pack, level) = (&self.open.pack, &self.open.pack.levels[self.number - 1]);
        let advice = level.notes.iter().find_map(|note| note.strip_prefix("Comment: "));
        let parts = [self.open.name.as_str(), advice.unwrap_or(pack.author_of(level))];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }
}

impl Screen for Play {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let mut flow = self.take_clipboard(shell, canvas);
        if self.menu.is_none() {
            flow = flow.or(self.take_press(shell));
            self.table.take_wheel(canvas);
        }
        self.animate(shell, canvas);
        let behind = &canvas.faded(if self.menu.is_some() { 0.45 } else { 1.0 });
        let view = self.table.draw(shell, behind, hud::board_area(canvas), shell.settings.sokoban.orientation);
        let (title, line) = (self.open.caption(self.number), self.subtitle());
        hud::draw(behind, &mut self.table, &title, &line, &self.best);
        if let Some(menu) = self.menu.take() {
            flow = flow.or(self.show_menu(menu, shell, canvas));
        } else if let Some(chosen) = self.show_triumph(shell, canvas, &view) {
            flow = flow.or(chosen);
        } else {
            self.pointer.follow(&mut self.table, shell, canvas, &view);
            self.show_hints(shell, canvas);
        }
        self.keep_progress(shell, canvas);
        flow
    }

    fn verdict(&self) -> Option<bool> {
        self.triumph.as_ref().and_then(|triumph| triumph.seconds).map(|_| true)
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
