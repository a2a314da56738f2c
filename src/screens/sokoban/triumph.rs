//! A solved level: keeping the solution, and the panel that follows it.

use super::camera::View;
use super::endless::Grades;
use super::hud::{count_pushes, tally};
use super::play::Play;
use super::records::{self, Best};
use crate::app::Shell;
use crate::app::sound::Cue;
use crate::app::ui::theme::{BODY, GOLD, GREEN, LABEL, TITLE};
use crate::app::ui::{Canvas, Menu, panel};
use crate::screens::Flow;
use carom_sokoban::Attempt;
use eframe::egui::{Align2, Rect, pos2, vec2};

/// How long a solved level is admired.
const CELEBRATION_SECONDS: f64 = 0.7;

/// A solution that has just been found.
pub struct Triumph {
    /// Seconds since the walker made the last push.
    seconds: Option<f64>,
    news: String,
    /// This was the last level of its pack that was left to solve.
    ends_pack: bool,
    menu: Menu,
}

impl Triumph {
    /// Whether the walker has made the last push.
    pub fn is_seen(&self) -> bool {
        self.seconds.is_some()
    }

    pub fn covers_board(&self) -> bool {
        self.seconds >= Some(CELEBRATION_SECONDS)
    }
}

impl Play {
    pub(super) fn record_solution(&mut self, shell: &mut Shell) -> Triumph {
        let (lurd, before) = (self.table.attempt.lurd(), self.best.clone());
        self.best.offer(&lurd);
        shell.update(&records::best_file(self.open.key(self.number)), |best: &mut Best| best.offer(&lurd));
        self.endless.iter_mut().for_each(|endless| endless.note_solved(before.by_moves.is_empty(), shell));
        let record = match (self.best.by_moves != before.by_moves, self.best.by_pushes != before.by_pushes) {
            _ if before.by_moves.is_empty() => "",
            (true, true) => "A new best!",
            (true, false) => "Your fewest moves yet!",
            (false, true) => "Your fewest pushes yet!",
            (false, false) => "",
        };
        let standing = match (self.par(), self.table.attempt.pushes()) {
            (None, _) => String::new(),
            (Some(par), pushes) if pushes > par => format!("Par is {}.", count_pushes(par)),
            (Some(par), pushes) if pushes == par => "On par!".into(),
            (Some(_), _) => "Under par!".into(),
        };
        let has_more = self.open.numbers().nth(1).is_some();
        let ends_pack = has_more && before.by_moves.is_empty() && self.open.is_solved(shell);
        Triumph { seconds: None, news: format!("{standing} {record}").trim().into(), ends_pack, menu: Menu::default() }
    }

    /// None until the walker has finished and been admired.
    pub(super) fn show_triumph(&mut self, shell: &mut Shell, canvas: &Canvas, view: &View) -> Option<Flow> {
        let has_next = self.endless.is_some() || self.next_number().is_some();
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
        let canvas = &canvas.page("Solved");
        let (ends_pack, pack_line) = (triumph.ends_pack, 50.0 * f32::from(triumph.ends_pack));
        let plate = Rect::from_center_size(pos2(0.0, -10.0), vec2(480.0, 420.0 + pack_line));
        panel(canvas, plate);
        let centred = |y: f32, text: &str, style| {
            canvas.label(plate.center_top() + vec2(0.0, y), Align2::CENTER_CENTER, text, style)
        };
        if ends_pack {
            centred(66.0, "All solved!", TITLE.color(GOLD));
            let pack = format!("{} levels of {}", self.open.numbers().count(), self.open.name);
            centred(124.0, &pack, LABEL.color(GREEN).within(420.0, 1));
        } else {
            centred(66.0, "Solved!", TITLE.color(GREEN));
        }
        let tally = tally(self.table.attempt.moves(), self.table.attempt.pushes());
        centred(124.0 + pack_line, &tally, LABEL);
        centred(158.0 + pack_line, &triumph.news, BODY.color(GOLD));
        let mut rows = triumph.menu.rows(shell, canvas, plate.center_top() + vec2(0.0, 192.0 + pack_line), 400.0);
        let onward = rows.button(match (ends_pack, has_next) {
            (true, _) => "Play endless levels",
            (_, true) => "Next level",
            _ => "Choose a level",
        });
        let (again, watch) = (rows.button("Try for better"), rows.button("Watch it again"));
        Some(match rows.finish("Back") {
            true => Flow::Back,
            _ if onward && ends_pack => Flow::Replace(Box::new(Grades::new(shell))),
            _ if onward && has_next => self.onward(shell),
            _ if onward => Flow::Replace(self.open.browser(self.number, shell)),
            _ if watch => self.watch(tally, &self.table.attempt.lurd(), 0),
            _ if again => {
                self.table.jump(Attempt::restart);
                Flow::Stay
            }
            _ => Flow::Stay,
        })
    }
}
