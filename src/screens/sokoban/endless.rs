//! Endless play: each level is generated while the one before it is played.

use super::hud;
use super::packs::OpenPack;
use super::play::Play;
use crate::app::controls::Nav;
use crate::app::storage::Stored;
use crate::app::ui::theme::{BODY, TITLE};
use crate::app::ui::{Canvas, Hint, Menu, hints};
use crate::app::{Shell, clock};
use crate::screens::{Flow, Screen, slices};
use carom_core::rules::Choice;
use carom_sokoban::Pack;
use carom_solver::{Generated, Generator, Grade};
use eframe::egui::{Align, Align2, pos2};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

fn describe(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Easy => ("Easy", "Two boxes, to warm up with."),
        Grade::Medium => ("Medium", "Three boxes that get in each other's way."),
        Grade::Hard => ("Hard", "Four boxes. Plan before you push."),
    }
}

/// What is kept for one grade.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    solved: u32,
    /// The level in hand with its solution, as SOK text. Empty once it is solved or skipped.
    level: String,
}

impl Stored for Progress {
    const VERSION: u32 = 1;

    fn absorb(&mut self, imported: Self) {
        *self = Self { solved: self.solved.max(imported.solved), ..imported };
    }
}

fn file(grade: Grade) -> String {
    format!("sokoban/endless/{}.json", grade.name())
}

/// The supply of levels of one grade.
pub struct Endless {
    grade: Grade,
    solved: u32,
    generator: Box<Generator>,
    next: Option<Generated>,
}

impl Endless {
    /// The level that was left unsolved, or else a new one.
    fn start(grade: Grade, shell: &mut Shell) -> Box<dyn Screen> {
        let Progress { solved, level } = shell.load(&file(grade));
        let generator = Box::new(Generator::new(grade.recipe(), clock::fresh_seed()));
        Self { grade, solved, generator, next: None }.play(&level, shell)
    }

    fn play(self, level: &str, shell: &mut Shell) -> Box<dyn Screen> {
        let pack = Pack { title: "Endless".into(), ..Pack::read(level.as_bytes()) };
        let Some(open) = OpenPack::new(pack, None).ok().filter(|open| open.pack.board(1).is_some()) else {
            return Box::new(Wait { endless: Some(self), seconds: 0.0 });
        };
        // The player's place in their pack is still there afterwards.
        let place = shell.settings.sokoban.last_level.clone();
        let mut play = Play::new(&Rc::new(open), 1, shell);
        shell.settings.sokoban.last_level = place;
        play.title = format!("{} {}", describe(self.grade).0, self.solved.saturating_add(1));
        play.endless = Some(self);
        Box::new(play)
    }

    /// The next level, or a wait for it.
    pub fn onward(mut self, shell: &mut Shell) -> Flow {
        let text = |next: Generated| format!("{}\n\nSolution\n{}\n", next.rows.join("\n"), next.solution.lurd);
        let level = self.next.take().map(text).unwrap_or_default();
        shell.update(&file(self.grade), |progress: &mut Progress| progress.level.clone_from(&level));
        Flow::Replace(self.play(&level, shell))
    }

    /// Works on the next level for a part of this frame, unless it is ready.
    pub fn prepare(&mut self, shell: &mut Shell, time: web_time::Duration) {
        if self.next.is_none() {
            self.next = slices::run(shell, time, |work| self.generator.run(work));
        }
    }

    /// Notes that the level in hand is solved. It counts the first time only.
    pub fn note_solved(&mut self, is_first: bool, shell: &mut Shell) {
        shell.update(&file(self.grade), |progress: &mut Progress| {
            *progress = Progress { solved: progress.solved.saturating_add(is_first.into()), level: String::new() };
            self.solved = progress.solved;
        });
    }

    pub fn subtitle(&self) -> String {
        format!("Endless · {} solved", self.solved)
    }
}

/// Shown until a level is ready.
struct Wait {
    endless: Option<Endless>,
    seconds: f64,
}

impl Screen for Wait {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        self.seconds += shell.seconds;
        canvas.label(pos2(0.0, -40.0), Align2::CENTER_CENTER, "Making a level", TITLE.size(44.0));
        hud::busy_dots(canvas, pos2(0.0, 30.0), 9.0, self.seconds);
        let back = hints(canvas, 0.0, Align::Center, &[Hint::back(shell, "Back")])[0];
        if canvas.button(back, "Back").clicked() || shell.take(Nav::Back) {
            return Flow::Back;
        }
        self.endless.iter_mut().for_each(|endless| endless.prepare(shell, slices::AWAITED));
        self.endless.take_if(|endless| endless.next.is_some()).map_or(Flow::Stay, |endless| endless.onward(shell))
    }
}

/// The choice of a grade.
pub struct Grades {
    menu: Menu,
    solved: Vec<u32>,
}

impl Grades {
    pub fn new(shell: &mut Shell) -> Self {
        let solved = Grade::ALL.iter().map(|&grade| shell.load::<Progress>(&file(grade)).solved).collect();
        Self { menu: Menu::default(), solved }
    }
}

impl Screen for Grades {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Endless");
        canvas.label(pos2(0.0, -230.0), Align2::CENTER_CENTER, "Endless", TITLE);
        let line = "Levels are generated as you play. Each can be solved, and par is its fewest pushes.";
        canvas.label(
            pos2(0.0, -168.0),
            Align2::CENTER_CENTER,
            line,
            BODY.within(canvas.wide_or_upright(1200.0, 510.0), 2),
        );
        let (mut rows, mut flow) = (self.menu.rows(shell, canvas, pos2(0.0, -110.0), 680.0), Flow::Stay);
        (rows.height, rows.gap) = (64.0, 16.0);
        for (&grade, solved) in Grade::ALL.iter().zip(&self.solved) {
            let (name, help) = describe(grade);
            if rows.link(name, &format!("{solved} solved"), help) {
                flow = Flow::Push(Endless::start(grade, rows.shell));
            }
        }
        if rows.finish("Back") { Flow::Back } else { flow }
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.solved = Self::new(shell).solved;
    }
}
