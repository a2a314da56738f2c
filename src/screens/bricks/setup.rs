use super::Play;
use super::choices::{Difficulty, Guide};
use super::craft::Survey;
use super::records::{Saved, Scores, grouped};
use super::sets::{Levels, Set};
use crate::app::Shell;
use crate::app::ui::theme::{BODY, PANEL};
use crate::app::ui::{Canvas, Menu};
use crate::screens::browser::Browser;
use crate::screens::editor::Desk;
use crate::screens::library::{Collection, Library, count_levels};
use crate::screens::{Flow, Screen};
use carom_core::rules::Choice;
use eframe::egui::{Align2, Rect, pos2, vec2};
use std::rc::Rc;

/// The choices before a game, beside the set's high scores.
pub struct Setup {
    menu: Menu,
    set: Rc<Set>,
    scores: Scores,
    saved: Saved,
    editor: &'static str,
}

impl Setup {
    pub fn new(shell: &mut Shell) -> Self {
        let set = Rc::new(Set::current(shell));
        Self {
            menu: Menu::default(),
            scores: shell.load(&set.scores_file()),
            saved: shell.load(&set.game_file()),
            set,
            editor: Desk::<Survey>::entrance(shell),
        }
    }
}

impl Screen for Setup {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Brick Breaker");
        let (set, mut flow) = (&self.set, Flow::Stay);
        let mut rows = self.menu.setup(shell, canvas, "Brick Breaker");
        (rows.height, rows.gap) = match self.saved.0.len() {
            0 => (rows.height, rows.gap),
            1 => (48.0, 8.0),
            _ => (42.0, 6.0),
        };
        for (run, game) in &self.saved.0 {
            let state = game.state();
            if rows.button(&format!("Continue: level {}, {} points", state.level.number, grouped(state.score))) {
                flow = Flow::push(Play::resume(set, *run, game.clone(), rows.shell));
            }
        }
        if rows.button("New game") {
            flow = Flow::push(Play::begin(
                set,
                set.first_level(),
                rows.shell.settings.bricks.difficulty.rules(),
                rows.shell,
            ));
        }
        if rows.button("Choose a level") {
            let next = (1..).find(|number| !self.scores.cleared.contains(number)).unwrap_or(1);
            flow = Flow::push(Browser::new(
                Levels { set: set.clone(), scores: rows.shell.load(&set.scores_file()) },
                next - 1,
            ));
        }
        if rows.button(self.editor) {
            flow = Flow::push(Desk::<Survey>::new(&set.name, rows.shell));
        }
        rows.top.y += 12.0;
        if rows.link("Level set", &set.name, "The campaign, or any set of LBreakout levels.") {
            flow = Library::<Set>::browse(rows.shell);
        }
        let choices = rows.shell.settings.bricks.clone();
        let difficulty = rows.choice("Difficulty", choices.difficulty, Difficulty::ALL, Difficulty::describe);
        rows.shell.settings.bricks.difficulty = difficulty;
        rows.shell.settings.bricks.guide = rows.choice("Guide line", choices.guide, Guide::ALL, Guide::describe);

        let plate = rows.aside(Rect::from_min_size(pos2(45.0, Menu::SETUP_TOP), vec2(550.0, 476.0)));
        canvas.fill(plate, 20.0, PANEL);
        self.scores.draw(canvas, plate.shrink(30.0).with_max_y(plate.bottom() - 66.0), difficulty, None);
        let cleared =
            format!("{} of {} cleared", self.scores.cleared.len(), count_levels(set.levels.entries.len(), ""));
        canvas.label(plate.center_bottom() - vec2(0.0, 30.0), Align2::CENTER_CENTER, &cleared, BODY);
        if rows.finish("Back") { Flow::Back } else { flow }
    }

    fn resume(&mut self, shell: &mut Shell) {
        let before = std::mem::replace(self, Self::new(shell));
        // A saved game that has come or gone moves the rows.
        if before.saved.0.len() == self.saved.0.len() {
            self.menu = before.menu;
        }
    }
}
