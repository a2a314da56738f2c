//! A level on the screen: the attempt, the puppet that follows it, and the camera.

use super::art;
use super::camera::{Camera, View};
use crate::app::Shell;
use crate::app::controls::{Action, Button, Press};
use crate::app::sound::{Cue, Sound};
use crate::app::ui::effects::{Burst, Effects};
use crate::app::ui::theme::{GOLD, GREEN};
use crate::app::ui::{Canvas, Paint};
use carom_core::grid::{Cell, Content, Direction, Rules};
use carom_core::{DVec2, Pacer};
use carom_sokoban::{Attempt, Board, DeadEnds, Motion, Puppet, moves};
use eframe::egui::{Key, Rect};

/// A longer run of moves is shown at once, and not acted.
const MOST_ACTED: usize = 2000;

/// Sparks outlast the push that made them by up to this long.
const SPARK_SECONDS: f64 = 0.8;

pub struct Table {
    pub attempt: Attempt,
    pub puppet: Puppet,
    pub camera: Camera,
    pub rules: Rules,
    /// The boxes that can no longer reach a goal, in order.
    pub lost: Vec<Cell>,
    /// The attempt has changed since its owner last looked.
    pub changed: bool,
    /// Grows whenever boxes may have moved.
    pub shifts: u64,
    pub silent: bool,
    dead_ends: DeadEnds,
    pacer: Pacer,
    effects: Effects,
    sparkling: f64,
    wheel: f32,
}

impl Table {
    pub fn new(attempt: Attempt) -> Self {
        let (dead_ends, puppet) = (DeadEnds::new(attempt.board()), Puppet::new(attempt.board().clone()));
        let (camera, rules, pacer, effects, lost) = Default::default();
        let mut table = Self {
            attempt,
            puppet,
            camera,
            rules,
            lost,
            changed: false,
            shifts: 0,
            silent: false,
            dead_ends,
            pacer,
            effects,
            sparkling: 0.0,
            wheel: 0.0,
        };
        table.note_change(true);
        Self { changed: false, ..table }
    }

    fn note_change(&mut self, boxes_moved: bool) {
        (self.changed, self.camera.dragged) = (true, false);
        if boxes_moved {
            self.shifts += 1;
            self.lost = self.dead_ends.lost_boxes(self.attempt.board());
            self.lost.sort_unstable();
        }
    }

    /// Makes moves until one is blocked. Returns how many were made.
    pub fn go(&mut self, directions: &[Direction]) -> usize {
        let (moves, pushes) = (self.attempt.moves(), self.attempt.pushes());
        for made in directions.iter().map_while(|&direction| self.attempt.step(direction)) {
            if directions.len() <= MOST_ACTED {
                self.puppet.act(Motion { made, backward: false });
            }
        }
        if directions.len() > MOST_ACTED {
            self.puppet.jump(self.attempt.board());
        }
        if self.attempt.moves() > moves {
            self.note_change(self.attempt.pushes() > pushes);
        }
        self.attempt.moves() - moves
    }

    /// Undoes or redoes until this many moves are made, and acts it out.
    pub fn wind(&mut self, moves: usize) {
        if moves.abs_diff(self.attempt.moves()) > MOST_ACTED {
            return self.jump(|attempt| attempt.seek(moves));
        }
        let pushes = self.attempt.pushes();
        while self.attempt.moves() != moves {
            let backward = self.attempt.moves() > moves;
            let Some(made) = (if backward { self.attempt.undo() } else { self.attempt.redo() }) else { break };
            self.puppet.act(Motion { made, backward });
        }
        self.note_change(self.attempt.pushes() != pushes);
    }

    /// Changes the attempt, and shows the result at once.
    pub fn jump(&mut self, change: impl FnOnce(&mut Attempt)) {
        change(&mut self.attempt);
        self.puppet.jump(self.attempt.board());
        self.note_change(true);
    }

    /// Makes these the moves so far. Unless they follow on from the player's own, that is a restart, which undo takes back.
    pub fn go_over_to(&mut self, lurd: &str) {
        self.jump(|attempt| {
            if !lurd.starts_with(&attempt.lurd()) {
                attempt.restart();
            }
            let rest = lurd[attempt.moves()..].bytes().filter_map(moves::direction);
            rest.for_each(|direction| _ = attempt.step(direction));
        });
    }

    pub fn undo(&mut self, by_push: bool) {
        match self.attempt.moves() {
            0 => self.jump(|attempt| _ = attempt.undo_restart()),
            moves => self.wind(if by_push { self.attempt.before_last_push() } else { moves - 1 }),
        }
    }

    pub fn redo(&mut self, by_push: bool) {
        self.wind(if by_push { self.attempt.after_next_push() } else { self.attempt.moves() + 1 });
    }

    /// Answers the keys and buttons that go through the history or change the view.
    pub fn take_press(&mut self, shell: &mut Shell) {
        let Some(press) = shell.press else { return };
        match (press.action(&shell.settings.keys), press) {
            // Held down, undo stops at the start, and does not run on through a restart.
            (Some(Action::Undo), _)
            | (None, Press::Key(Key::Backspace) | Press::Pad(Button::Back | Button::LeftBumper)) => {
                if !shell.repeated || self.attempt.moves() > 0 {
                    self.undo(shell.shift || press == Press::Pad(Button::LeftBumper));
                }
            }
            (Some(Action::Redo), _) | (None, Press::Pad(Button::Third | Button::RightBumper)) => {
                self.redo(shell.shift || press == Press::Pad(Button::RightBumper));
            }
            (Some(Action::Restart), _) | (None, Press::Pad(Button::Fourth)) => self.jump(Attempt::restart),
            (Some(Action::Rotate), _) if !shell.repeated => shell.settings.sokoban.orientation.rotate(),
            (Some(Action::Mirror), _) if !shell.repeated => shell.settings.sokoban.orientation.mirror(),
            (None, Press::Key(Key::Equals | Key::Plus)) => self.camera.zoom += 1,
            (None, Press::Key(Key::Minus)) => self.camera.zoom -= 1,
            (None, Press::Key(Key::Num0)) => self.camera.zoom = 0,
            _ => return,
        }
        shell.press = None;
    }

    /// Moves the puppet on. Whenever it has caught up, `idle` may give it more to do, so that one
    /// step follows another with no gap.
    pub fn animate(&mut self, shell: &mut Shell, run: bool, mut idle: impl FnMut(&mut Self, &Shell)) {
        let (mut sound, mut homed) = (None::<Sound>, Vec::new());
        for _ in 0..self.pacer.advance(shell.seconds) {
            if self.puppet.is_idle() {
                idle(self, shell);
            }
            self.puppet.tick(&self.rules, run, |motion, board| {
                let cell = board.player().next(motion.made.direction);
                let is_home = motion.made.push && !motion.backward && board.square(cell).is_goal();
                homed.extend(is_home.then_some(cell));
                sound = Some(match motion.made.push {
                    _ if motion.backward => Cue::Undo.into(),
                    _ if is_home => Sound::from(Cue::Break).rising(5_u32.saturating_sub(board.strays())),
                    true => Cue::Push.into(),
                    false => Cue::Step.into(),
                });
            });
        }
        sound.filter(|_| !self.silent).into_iter().for_each(|sound| shell.play(sound));
        homed.into_iter().for_each(|cell| self.sparkle(cell, 14));
        self.effects.advance(shell.seconds as f32);
        self.sparkling -= shell.seconds;
        shell.animating |= !self.puppet.is_idle() || self.sparkling > 0.0;
    }

    fn sparkle(&mut self, cell: Cell, count: usize) {
        for color in [GREEN, GOLD] {
            self.effects.burst(Burst {
                at: cell.centre(),
                velocity: DVec2::Y * 5.0,
                spread: std::f64::consts::PI,
                count: count / 2,
                color,
            });
        }
        self.sparkling = SPARK_SECONDS;
    }

    /// Showers the boxes in view with sparks.
    pub fn celebrate(&mut self, view: &View) {
        let board: &Board = self.attempt.board();
        let boxes: Vec<_> =
            view.cells(board).filter(|&cell| board.square(cell).content() == Content::Box).take(20).collect();
        boxes.into_iter().for_each(|cell| self.sparkle(cell, 24));
    }

    /// Zooms by the wheel or a pinch.
    pub fn take_wheel(&mut self, canvas: &Canvas) {
        self.wheel +=
            canvas.context().input(|input| input.smooth_scroll_delta.y / 40.0 + input.zoom_delta().ln() * 4.0);
        self.camera.zoom += self.wheel.round() as i32;
        self.wheel -= self.wheel.round();
    }

    pub fn draw(
        &mut self,
        shell: &Shell,
        canvas: &Canvas,
        area: Rect,
        orientation: super::camera::Orientation,
    ) -> View {
        let blend = self.pacer.blend();
        let view = self.camera.view(canvas, area, self.puppet.board(), self.puppet.position(blend), orientation);
        let canvas = &canvas.clipped(area);
        let warned = shell.settings.sokoban.warnings && self.puppet.is_idle();
        art::board(canvas, &view, &self.puppet, blend, if warned { &self.lost } else { &[] });
        if shell.settings.motion_effects && self.sparkling > 0.0 {
            let mut paint = Paint::on(canvas);
            self.effects.paint(&mut paint, |point| view.square(point).center(), view.cell / 9.0);
            paint.finish(canvas);
        }
        view
    }
}
