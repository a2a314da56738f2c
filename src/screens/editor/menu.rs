//! The editor's menu, and saving.

use super::Craft;
use super::screen::{Editor, Overlay};
use crate::app::Shell;
use crate::app::ui::theme::{BODY, TITLE};
use crate::app::ui::{Canvas, Menu, Rows, panel};
use crate::document;
use crate::screens::Flow;
use crate::screens::library::Collection;
use eframe::egui::{Align2, Context, Rect, pos2, vec2};
use std::path::PathBuf;
use xxhash_rust::xxh3::xxh3_64;

fn dialog<'a>(menu: &'a mut Menu, shell: &'a mut Shell, canvas: &'a Canvas, words: [&str; 2], rows: f32) -> Rows<'a> {
    let plate = Rect::from_center_size(pos2(0.0, -20.0), vec2(560.0, 180.0 + 66.0 * rows));
    panel(canvas, plate);
    canvas.label(
        plate.center_top() + vec2(0.0, 56.0),
        Align2::CENTER_CENTER,
        words[0],
        TITLE.size(40.0).within(500.0, 1),
    );
    canvas.label(plate.center_top() + vec2(0.0, 112.0), Align2::CENTER_CENTER, words[1], BODY.within(480.0, 2));
    menu.rows(shell, canvas, plate.center_top() + vec2(0.0, 154.0), 480.0)
}

impl<C: Craft> Editor<C> {
    fn text(&self, shell: &mut Shell) -> Option<String> {
        self.work.text().map_err(|problem| shell.toasts.warn(format!("This cannot be written. {problem}."))).ok()
    }

    /// Asks first, if something else has changed the file.
    pub(super) fn save(&mut self, shell: &mut Shell, context: &Context) {
        match self.work.draft.file.clone() {
            Some((path, hash)) if document::read_bytes(&path).is_ok_and(|bytes| xxh3_64(&bytes) != hash) => {
                self.overlay = Some(Overlay::Clash(Menu::default()))
            }
            file => self.save_to(file.map(|(path, _)| path), shell, context),
        }
    }

    fn save_to(&mut self, path: Option<PathBuf>, shell: &mut Shell, context: &Context) {
        let Some(text) = self.text(shell) else { return };
        self.work.keep(shell);
        let (draft, other_way) = (&self.work.draft, "Your work is kept, and the menu can copy it as text.");
        let bytes = draft.source.encode(&text);
        self.saving.push((xxh3_64(&bytes), draft.pages.clone()));
        shell.picker.save_levels(context, path, draft.file_name.clone(), bytes, other_way);
    }

    /// Work counts as saved only once it has been written. Its file is then the one that the game plays.
    pub(super) fn note_saved(&mut self, shell: &mut Shell) {
        let Some((path, hash)) = shell.picker.saved.take() else { return };
        let Some((_, pages)) = self.saving.drain(..).find(|(sent, _)| *sent == hash) else { return };
        C::Files::recent(&mut shell.settings).choose(Some(&path));
        let draft = &mut self.work.draft;
        draft.file_name = path.file_name().unwrap_or_default().display().to_string();
        // A draft is JSON, which cannot hold a path that is not Unicode.
        (draft.file, draft.saved_pages) = (path.to_str().map(|path| (path.into(), hash)), pages);
        self.work.is_fresh = true;
        self.work.keep(shell);
    }

    pub(super) fn show_clash(&mut self, mut menu: Menu, shell: &mut Shell, canvas: &Canvas) {
        let canvas = &canvas.page("Clash");
        let words = ["The file has changed", "Something else has written to it since you opened it."];
        let mut rows = dialog(&mut menu, shell, canvas, words, 2.0);
        let (elsewhere, replace) = (rows.button("Save as another file"), rows.button("Replace it"));
        let cancel = rows.finish("Cancel");
        if elsewhere || replace {
            let path = self.work.draft.file.clone().filter(|_| replace).map(|(path, _)| path);
            self.save_to(path, shell, canvas.context());
        } else if !cancel {
            self.overlay = Some(Overlay::Clash(menu));
        }
    }

    pub(super) fn show_menu(&mut self, mut menu: Menu, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let (canvas, is_unsaved) = (&canvas.page("Editor menu"), self.work.is_unsaved());
        let line = if is_unsaved { "If you leave, your changes wait for you here." } else { "No unsaved changes." };
        let mut rows =
            dialog(&mut menu, shell, canvas, [&self.work.draft.file_name, line], 5.0 + f32::from(is_unsaved));
        let [resume, save, save_as, copy] = ["Resume", "Save", "Save as", "Copy as text"].map(|name| rows.button(name));
        let (discard, leave) = (is_unsaved && rows.button("Discard changes"), rows.button("Leave the editor"));
        if rows.finish("Resume") || resume {
        } else if save {
            self.save(shell, canvas.context());
        } else if save_as {
            self.save_to(None, shell, canvas.context());
        } else if copy {
            if let Some(text) = self.text(shell) {
                canvas.context().copy_text(text);
                shell.toasts.tell("Levels copied");
            }
        } else if discard {
            self.work.revert();
            shell.toasts.tell("Changes discarded. Undo brings them back.");
        } else {
            self.overlay = Some(Overlay::Menu(menu));
        }
        if leave { Flow::Back } else { Flow::Stay }
    }
}
