//! Exporting saves, and importing them once the player has agreed.

use super::{Flow, Screen};
use crate::app::Shell;
use crate::app::settings::Settings;
use crate::app::storage::bundle::{Bundle, Imported};
use crate::app::ui::theme::{BODY, LABEL, TITLE};
use crate::app::ui::{Canvas, Menu};
use crate::document;
use eframe::egui::{Align2, Context, pos2};

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

pub fn export(shell: &mut Shell, context: &Context) {
    let (bundle, left_out) = match Bundle::export(&*shell.storage) {
        Ok(exported) => exported,
        Err(cause) => return shell.toasts.warn(format!("The saves could not be read: {cause}.")),
    };
    for (names, why) in [(left_out.unreadable, "could not be read"), (left_out.no_room, "did not fit")] {
        if let Some(first) = names.first() {
            shell.toasts.warn(format!("Left out: {} that {why}, such as {first}.", counted(names.len(), "file")));
        }
    }
    shell.picker.save(context, Bundle::FILE_NAME.into(), bundle.to_bytes(), "Your saves are as they were.");
}

pub struct Import {
    bundle: Bundle,
    menu: Menu,
}

impl Import {
    pub fn new(bundle: Bundle) -> Self {
        Self { bundle, menu: Menu::default() }
    }

    /// Of a bundle that is kept in storage.
    pub fn stored(name: &str, shell: &Shell) -> anyhow::Result<Self> {
        let bytes = shell.storage.read(name)?.unwrap_or_default();
        Bundle::read(&bytes).map(Self::new).map_err(|problems| document::refusal(name.as_ref(), &problems))
    }

    fn contents(&self) -> String {
        let named =
            [(Settings::FILE, "Settings"), ("town/", "Town"), ("bricks/", "Brick Breaker"), ("sokoban/", "Sokoban")];
        let held = named.into_iter().filter(|(name, _)| self.bundle.count(name) > 0).map(|(_, title)| title.to_owned());
        let replays = Some(self.bundle.count("replays/")).filter(|&count| count > 0);
        let parts: Vec<_> = held.chain(replays.map(|count| counted(count, "replay"))).collect();
        if parts.is_empty() { "This file holds no saves".into() } else { parts.join(" · ") }
    }

    fn import(&self, shell: &mut Shell) {
        let Imported { added, changed, set_aside, unwritten } = match self.bundle.import(&*shell.storage) {
            Ok(imported) => imported,
            Err(cause) => return shell.toasts.warn(format!("Nothing was imported: {cause}.")),
        };
        shell.settings = shell.load(Settings::FILE);
        match (added, changed) {
            (0, 0) if unwritten.is_some() => {}
            (0, 0) => shell.toasts.tell("These saves are all here already"),
            (_, 0) => shell.toasts.tell(format!("Imported {}", counted(added, "file"))),
            _ => shell.toasts.tell(format!(
                "Imported {}. Settings can restore the {changed} that changed.",
                counted(added + changed, "file")
            )),
        }
        if !set_aside.is_empty() {
            shell.toasts.warn(format!("Saves that could not be read have been kept as {}.", set_aside.join(", ")));
        }
        if let Some((count, cause)) = unwritten {
            shell.toasts.warn(format!("{} could not be imported: {cause}.", counted(count, "file")));
        }
    }
}

impl Screen for Import {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Import");
        canvas.label(
            pos2(0.0, -230.0),
            Align2::CENTER_CENTER,
            "Import these saves?",
            TITLE.size(canvas.wide_or_upright(60.0, 46.0)),
        );
        canvas.label(pos2(0.0, -150.0), Align2::CENTER_CENTER, &self.contents(), LABEL.within(1200.0, 2));
        let terms = [
            "Scores, solutions and replays join the ones that are here.",
            "Settings and games in progress replace the ones here.",
            "Whatever is replaced is kept, and Settings can restore it.",
        ];
        for (line, y) in terms.into_iter().zip(canvas.wide_or_upright([-90.0, -58.0, -26.0], [-96.0, -58.0, -12.0])) {
            canvas.label(
                pos2(0.0, y),
                Align2::CENTER_CENTER,
                line,
                BODY.size(canvas.wide_or_upright(19.0, 18.0)).within(1200.0, 2),
            );
        }
        let mut rows = self.menu.rows(shell, canvas, pos2(0.0, 30.0), 520.0);
        let all = rows.button("Import");
        let without_replays = self.bundle.count("replays/") > 0 && rows.button("Import without replays");
        let cancelled = rows.button("Cancel");
        if rows.finish("Cancel") || cancelled {
            return Flow::Back;
        }
        if without_replays {
            self.bundle.drop_replays();
        }
        if all || without_replays {
            self.import(shell);
            return Flow::Home;
        }
        Flow::Stay
    }
}
