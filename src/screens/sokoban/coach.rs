//! Hints: asking for one, waiting for it, and acting on the answer.

use super::advice;
use super::camera::View;
use super::table::Table;
use crate::app::Shell;
use crate::app::controls::{Action, Button, Nav, Press};
use crate::app::sound::Cue;
use crate::app::ui::Canvas;
use crate::screens::slices;
use carom_core::grid::Direction;
use carom_sokoban::Board;
use carom_solver::hint::{Advice, Adviser, Retreat, Run};

/// A pack's solution that is longer than this would take more than a frame to read.
const LONGEST_LEARNT: usize = 100_000;

/// Something that the player can ask of the coach.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Hint,
    ShowMe,
    Undo,
    Dismiss,
}

#[derive(Default)]
pub enum State {
    #[default]
    Quiet,
    Thinking {
        seconds: f64,
    },
    Pointing(Run),
    Stuck {
        proved: bool,
        retreat: Option<Retreat>,
    },
    Impossible,
}

#[derive(Default)]
pub struct Coach {
    adviser: Adviser,
    state: State,
    /// The solution is to be played as soon as there is one.
    to_show: bool,
    /// The box that is pointed at has yet to be brought into view.
    to_reveal: bool,
    /// [`Table::shifts`] when the state was last true.
    shifts: u64,
}

impl Coach {
    /// With the pack's own solution as its first plan, if there is one.
    pub fn new(start: &Board, solution: Option<&str>) -> Self {
        let mut coach = Self::default();
        if let Some(lurd) = solution.filter(|lurd| lurd.len() <= LONGEST_LEARNT) {
            coach.adviser.learn(start, lurd);
        }
        coach
    }

    /// Whether it has nothing on the screen. A quick answer comes with no flash of thinking.
    pub fn is_quiet(&self) -> bool {
        matches!(self.state, State::Quiet | State::Thinking { seconds: ..0.1 })
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.state, State::Thinking { .. })
    }

    pub fn take_press(&mut self, table: &mut Table, shell: &mut Shell) {
        let Some(press) = shell.press.filter(|_| !shell.repeated) else { return };
        let request = match (press.action(&shell.settings.keys), press, shell.nav(), &self.state) {
            (Some(Action::Hint), ..) | (_, Press::Pad(Button::LeftTrigger), ..) => Request::Hint,
            (Some(Action::ShowMe), ..) | (_, Press::Pad(Button::RightTrigger), ..) => Request::ShowMe,
            (_, _, Some(Nav::Confirm), State::Stuck { retreat: Some(_), .. }) => Request::Undo,
            (_, _, Some(Nav::Back), state) if !matches!(state, State::Quiet) => Request::Dismiss,
            _ => return,
        };
        shell.press = None;
        self.answer(request, table, shell);
    }

    pub fn answer(&mut self, request: Request, table: &mut Table, shell: &mut Shell) {
        self.follow(table);
        shell.animating = true;
        match (request, &self.state) {
            _ if table.attempt.is_solved() => {}
            (Request::Dismiss, _) | (Request::Hint, State::Thinking { .. }) => {
                self.dismiss();
                shell.play(Cue::Back);
            }
            (Request::ShowMe, State::Thinking { .. }) => self.to_show = true,
            (Request::Undo, &State::Stuck { retreat: Some(retreat), .. }) => {
                table.wind(retreat.moves);
                self.ask(table, shell);
            }
            // Another search would end the same way.
            (_, State::Stuck { .. } | State::Impossible) => shell.play(Cue::Bump),
            _ => {
                self.to_show = request == Request::ShowMe;
                self.ask(table, shell);
            }
        }
    }

    fn dismiss(&mut self) {
        self.adviser.cancel();
        (self.state, self.to_show) = (State::Quiet, false);
    }

    fn ask(&mut self, table: &Table, shell: &Shell) {
        (self.state, self.shifts) = (State::Thinking { seconds: 0.0 }, table.shifts);
        if let Some(advice) = self.adviser.ask(&table.attempt) {
            self.tell(advice, table, shell);
        }
    }

    fn tell(&mut self, advice: Advice, table: &Table, shell: &Shell) {
        self.state = match advice {
            Advice::Onward => self.adviser.next_run(table.attempt.board()).map_or(State::Quiet, State::Pointing),
            Advice::Stuck { proved, retreat } => State::Stuck { proved, retreat },
            Advice::Impossible => State::Impossible,
        };
        self.to_reveal = advice == Advice::Onward;
        self.to_show &= advice == Advice::Onward;
        shell.play(if advice == Advice::Onward { Cue::Good } else { Cue::Bad });
    }

    /// Walking changes nothing. A hint stays while its box is on its path, and anything else ends
    /// when a box moves.
    fn follow(&mut self, table: &Table) {
        if std::mem::replace(&mut self.shifts, table.shifts) == table.shifts {
            return;
        }
        let rest = match &self.state {
            State::Pointing(shown) if !table.attempt.is_solved() => {
                self.adviser.next_run(table.attempt.board()).filter(|run| run.pushes_after == shown.pushes_after)
            }
            _ => None,
        };
        self.dismiss();
        self.state = rest.map_or(State::Quiet, State::Pointing);
    }

    /// Thinks for a part of this frame. Returns the moves to play, if the player is to be shown them.
    pub fn think(&mut self, table: &Table, shell: &mut Shell) -> Option<Vec<Direction>> {
        self.follow(table);
        if let State::Thinking { seconds } = &mut self.state {
            *seconds += shell.seconds;
            let advice = slices::run(shell, slices::AWAITED, |work| self.adviser.think(work))?;
            self.tell(advice, table, shell);
        }
        std::mem::take(&mut self.to_show).then(|| self.adviser.solution(table.attempt.board()))?
    }

    pub fn show(&mut self, table: &mut Table, shell: &mut Shell, canvas: &Canvas, view: &View) {
        self.follow(table);
        if let State::Pointing(run) = &self.state {
            let centre = run.path[0].centre();
            if std::mem::take(&mut self.to_reveal) && !view.area.contains_rect(view.square(centre)) {
                table.camera.look_at(centre);
                shell.animating = true;
            }
            advice::path(&canvas.clipped(view.area), view, &run.path);
        }
        if !self.is_quiet()
            && let Some(request) = advice::banner(&self.state, shell, canvas)
        {
            self.answer(request, table, shell);
        }
    }
}
