use super::hud;
use super::play::Play;
use super::records::{Best, Position};
use super::table::Table;
use crate::app::Shell;
use crate::app::controls::{Button, Nav, Press};
use crate::app::ui::{Canvas, Hint, hints};
use crate::screens::{Flow, Screen};
use eframe::egui::{Align, Key};
use std::cell::Cell;
use std::rc::Rc;

const FASTEST: usize = 64;

/// Plays a solution back. Nothing that happens here is kept, unless the player takes over.
struct Watch {
    table: Table,
    title: String,
    line: String,
    /// The moves that were made before the part to be shown.
    from: usize,
    paused: bool,
    /// Moves at a time.
    speed: usize,
    taken_over: Rc<Cell<Option<String>>>,
}

impl Play {
    /// Shows a solution to this level, from after so many of its moves.
    pub(super) fn watch(&self, line: String, lurd: &str, from: usize) -> Flow {
        Flow::push(Watch {
            table: Table::new(Position::within(lurd, from).restore(self.open.board(self.number))),
            title: self.title.clone(),
            line,
            from,
            paused: false,
            speed: 1,
            taken_over: self.taken_over.clone(),
        })
    }
}

impl Screen for Watch {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let table = &mut self.table;
        let over = table.attempt.moves() == table.attempt.history().len();
        let (verb, speed) = (
            if over {
                "Again"
            } else if self.paused {
                "Play"
            } else {
                "Pause"
            },
            format!("Speed {}", self.speed.ilog2() + 1),
        );
        let mut row = vec![
            Hint::new(shell, &[Key::Space], "A", verb).button(),
            Hint::new(shell, &[Key::ArrowLeft, Key::ArrowRight], "Stick", "Step"),
            Hint::new(shell, &[Key::ArrowUp, Key::ArrowDown], "Stick", &speed).button(),
            Hint::back(shell, "Back"),
        ];
        // The last push is left to the player.
        let is_offered = !table.attempt.is_solved();
        if is_offered {
            row.insert(3, Hint::new(shell, &[Key::T], "Y", "Take over").button());
        }
        let places = hints(canvas, 0.0, Align::Center, &row);
        if canvas.button(places[row.len() - 1], "Back").clicked() || shell.take(Nav::Back) {
            return Flow::Back;
        }
        let is_asked = shell.press.take_if(|press| matches!(press, Press::Key(Key::T) | Press::Pad(Button::Fourth)));
        if is_offered && (canvas.button(places[3], "Take over").clicked() || is_asked.is_some()) {
            self.taken_over.set(Some(table.attempt.lurd()));
            return Flow::Back;
        }
        if canvas.button(places[2], &speed).clicked() {
            self.speed = if self.speed == FASTEST { 1 } else { self.speed * 2 };
            shell.animating = true;
        }
        table.changed = false;
        match shell.nav() {
            nav if nav == Some(Nav::Confirm) || canvas.button(places[0], verb).clicked() => {
                if over {
                    table.jump(|attempt| attempt.seek(self.from));
                }
                (self.paused, table.changed, shell.animating) = (!over && !self.paused, false, true);
            }
            Some(Nav::Left) => table.undo(shell.shift),
            Some(Nav::Right) => table.redo(shell.shift),
            Some(Nav::Up) => self.speed = (self.speed * 2).min(FASTEST),
            Some(Nav::Down) => self.speed = (self.speed / 2).max(1),
            _ => table.take_press(shell),
        }
        table.take_wheel(canvas);
        hud::draw(canvas, table, &self.title, &self.line, &Best::default(), None);
        hud::history(canvas, table);
        self.paused |= table.changed || shell.controls.interrupted;

        let playing = !self.paused && !table.attempt.is_solved();
        table.animate(shell, false, |table, _| table.wind(table.attempt.moves() + self.speed * usize::from(playing)));
        shell.animating |= playing && !over;
        table.draw(shell, canvas, hud::board_area(canvas), shell.settings.sokoban.orientation);
        Flow::Stay
    }
}
