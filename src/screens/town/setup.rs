use super::picture::Picture;
use super::source::{Saved, Source};
use super::{hud, play};
use crate::app::Shell;
use crate::app::ui::theme::{BODY, LABEL, PANEL};
use crate::app::ui::{Canvas, Menu};
use crate::screens::{Flow, Screen};
use carom_town::Town;
use eframe::egui::{Align2, Rect, pos2, vec2};

/// Going on with the story or starting it again, beside a picture of where the player stands.
pub struct Setup {
    menu: Menu,
    town: Town,
    picture: Picture,
    begun: bool,
    /// Starting again has been asked for once.
    warned: bool,
}

impl Setup {
    pub fn new(shell: &mut Shell) -> Self {
        let source = Source::story();
        let Saved(progress) = shell.load(&source.save_file());
        let town = Town::new(source.adventure, progress.as_ref());
        Self { menu: Menu::default(), town, picture: Picture::default(), begun: progress.is_some(), warned: false }
    }
}

impl Screen for Setup {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Town");
        let mut flow = Flow::Stay;
        let mut rows = self.menu.setup(shell, canvas, "Town");
        if rows.button(if self.begun { "Continue" } else { "Begin the story" }) {
            flow = Flow::Push(play(Source::story(), rows.shell));
        }
        if self.begun && rows.button(if self.warned { "Erase your progress and start again" } else { "Start again" }) {
            if self.warned {
                let source = Source::story();
                rows.shell.update(&source.save_file(), |saved: &mut Saved| saved.0 = None);
                flow = Flow::Push(play(source, rows.shell));
            }
            self.warned = true;
        }
        if rows.button("Open a Tiled map") {
            rows.shell.picker.open(canvas.context(), "Tiled maps");
        }
        let shelf = rows.aside(Rect::from_min_size(pos2(-565.0, 60.0), vec2(550.0, 124.0)));
        for (index, name) in self.town.adventure().badges().enumerate() {
            let (centre, won) = (shelf.min + vec2(90.0 + 185.0 * index as f32, 44.0), self.town.has(name));
            hud::badge(canvas, centre, 38.0, index, won);
            canvas.label(
                centre + vec2(0.0, 66.0),
                Align2::CENTER_CENTER,
                name,
                if won { LABEL.size(19.0) } else { BODY },
            );
        }

        let plate = rows.aside(Rect::from_min_size(pos2(45.0, Menu::SETUP_TOP), vec2(550.0, 476.0)));
        let picture = plate.shrink(12.0).with_max_y(plate.bottom() - 60.0);
        canvas.fill(plate, 20.0, PANEL);
        self.picture.draw(canvas, picture, &self.town, 1.0, 11.0);
        canvas.label(
            picture.center_bottom() + vec2(0.0, 30.0),
            Align2::CENTER_CENTER,
            self.town.area().map.properties.text("title"),
            LABEL,
        );
        if rows.finish("Back") { Flow::Back } else { flow }
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self::new(shell);
    }
}
