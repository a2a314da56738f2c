use super::{Flow, Screen};
use crate::app::Shell;
use crate::app::controls::{Action, Bindings, Press};
use crate::app::sound::Cue;
use crate::app::ui::theme::{GOLD, LABEL, TITLE, WHITE};
use crate::app::ui::{Canvas, Cap, Hint, Menu, hints};
use carom_core::rules::Choice;
use eframe::egui::{Align, Align2, Key, pos2};

/// A name, a line of help, and the range of [`Action::ALL`].
const PAGES: [(&str, &str, std::ops::Range<usize>); 5] = [
    ("First player", "The left paddle in Pong. A lone player may use either set.", 0..4),
    ("Second player", "The right paddle in Pong. A lone player may use either set.", 4..8),
    ("Actions", "Keys go by their place on the keyboard, in any layout.", 8..11),
    ("Sokoban", "With Shift, undo and redo go by pushes.", 11..16),
    ("Sokoban hints", "A hint marks the next box. Show me plays a solution.", 16..Action::ALL.len()),
];

#[derive(Default)]
pub struct KeysScreen {
    menu: Menu,
    page: usize,
    waiting_for: Option<Action>,
}

impl KeysScreen {
    fn take_key(&mut self, action: Action, shell: &mut Shell) {
        match shell.press.take().filter(|_| !shell.repeated) {
            None => return,
            Some(Press::Pad(_) | Press::Key(Key::Escape)) => shell.play(Cue::Back),
            Some(Press::Key(key)) if Bindings::RESERVED.contains(&key) => {
                return shell.toasts.tell(format!("{} is needed for the menus. Press another key.", key.name()));
            }
            Some(Press::Key(key)) => {
                shell.settings.keys.bind(action, key);
                shell.play(Cue::Confirm);
            }
        }
        self.waiting_for = None;
    }
}

impl Screen for KeysScreen {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Keys");
        if let Some(action) = self.waiting_for {
            self.take_key(action, shell);
        }
        canvas.label(pos2(0.0, -290.0), Align2::CENTER_CENTER, "Keys", TITLE);
        let mut rows = self.menu.rows(shell, canvas, pos2(0.0, -232.0), 680.0);
        (rows.height, rows.gap) = (52.0, 8.0);
        self.page = rows.choice("Keys for", self.page, &[0, 1, 2, 3, 4], |page| (PAGES[page].0, PAGES[page].1));
        for &action in &Action::ALL[PAGES[self.page].2.clone()] {
            let (row, right) = rows.named(action.label(), "");
            if row.chosen {
                self.waiting_for = Some(action);
            }
            if self.waiting_for == Some(action) {
                canvas.label(right, Align2::RIGHT_CENTER, "Press a key", LABEL.size(22.0).color(GOLD));
            } else {
                let cap = Cap::Key(rows.shell.controls.engraving(rows.shell.settings.keys.key(action)));
                cap.draw(canvas, right.x - cap.width(canvas), right.y, WHITE);
            }
        }
        rows.top.y += 14.0;
        if rows.button("Reset keys") {
            (rows.shell.settings.keys, self.waiting_for) = (Bindings::default(), None);
        }
        if rows.button("Done") {
            return Flow::Back;
        }
        if self.waiting_for.is_some() {
            let canvas = &canvas.behind_page();
            let cancel = hints(canvas, 0.0, Align::Center, &[Hint::back(rows.shell, "Cancel")])[0];
            self.waiting_for.take_if(|_| canvas.button(cancel, "Cancel").clicked());
        } else if rows.finish("Back") {
            return Flow::Back;
        }
        Flow::Stay
    }
}
