use super::choices;
use super::craft::Inquest;
use super::endless::Grades;
use super::packs::OpenPack;
use super::play::Play;
use crate::app::Shell;
use crate::app::ui::theme::{BODY, INK, LABEL, PANEL};
use crate::app::ui::{Canvas, Menu};
use crate::screens::editor::Desk;
use crate::screens::library::{Collection, Library};
use crate::screens::{Flow, Screen};
use eframe::egui::{Align2, Rect, pos2, vec2};
use std::rc::Rc;

/// The choices before a level, beside a picture of it.
pub struct Setup {
    menu: Menu,
    open: Rc<OpenPack>,
    number: usize,
    solved: usize,
    editor: &'static str,
}

impl Setup {
    pub fn new(shell: &mut Shell) -> Self {
        let open = Rc::new(OpenPack::current(shell));
        let solved = open.marks(shell).into_iter().filter(|&solved| solved).count();
        Self {
            menu: Menu::default(),
            number: open.level_to_play(shell),
            solved,
            open,
            editor: Desk::<Inquest>::entrance(shell),
        }
    }
}

impl Screen for Setup {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Sokoban");
        let (open, mut flow) = (&self.open, Flow::Stay);
        let mut rows = self.menu.setup(shell, canvas, "Sokoban");
        (rows.height, rows.gap) = (48.0, 8.0);
        if rows.button(&format!("Play level {}", self.number)) {
            flow = Flow::push(Play::new(open, self.number, rows.shell));
        }
        if rows.button("Choose a level") {
            flow = Flow::Push(open.browser(self.number, rows.shell));
        }
        if rows.button("Endless") {
            flow = Flow::push(Grades::new(rows.shell));
        }
        if rows.button(self.editor) {
            flow = Flow::push(Desk::<Inquest>::new(&open.name, rows.shell));
        }
        rows.top.y += 12.0;
        if rows.link("Pack", &open.name, "The first pack, or any .sok, .xsb, .txt or .slc file.") {
            flow = Library::<OpenPack>::browse(rows.shell);
        }
        choices::rows(&mut rows);

        let plate = rows.aside(Rect::from_min_size(pos2(45.0, Menu::SETUP_TOP), vec2(550.0, 476.0)));
        let picture = plate.shrink(12.0).with_max_y(plate.bottom() - 84.0);
        canvas.fill(plate, 20.0, PANEL);
        canvas.fill(picture, 12.0, INK);
        open.portrait(self.number, canvas, picture.shrink(8.0));
        canvas.label(
            picture.center_bottom() + vec2(0.0, 26.0),
            Align2::CENTER_CENTER,
            &open.caption(self.number),
            LABEL.within(510.0, 1),
        );
        let solved = format!("{} of {} solved", self.solved, open.pack.levels.len());
        canvas.label(picture.center_bottom() + vec2(0.0, 58.0), Align2::CENTER_CENTER, &solved, BODY);
        if rows.finish("Back") { Flow::Back } else { flow }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self { menu: std::mem::take(&mut self.menu), ..Self::new(shell) };
    }
}
