use super::keys::KeysScreen;
use super::saves::{self, Import};
use super::{Flow, Screen};
use crate::app::settings::Settings;
use crate::app::sound::Cue;
use crate::app::storage::bundle;
use crate::app::ui::theme::TITLE;
use crate::app::ui::{Canvas, Menu};
use crate::app::{IN_BROWSER, Shell};
use eframe::egui::{Align2, pos2};

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
    /// The stored file of what an import replaced. It is looked for on the first frame.
    replaced: std::cell::OnceCell<Option<String>>,
}

impl Screen for SettingsScreen {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let canvas = &canvas.page("Settings");
        canvas.label(pos2(0.0, -300.0), Align2::CENTER_CENTER, "Settings", TITLE);
        let Settings { volume, full_screen, motion_effects, .. } = shell.settings;
        let replaced = self.replaced.get_or_init(|| bundle::replaced_last(&*shell.storage));
        let mut rows = self.menu.rows(shell, canvas, pos2(0.0, -248.0), 680.0);
        (rows.height, rows.gap) = (48.0, 8.0);
        rows.shell.settings.volume = rows.level("Volume", volume, Settings::FULL_VOLUME, "How loud every sound is.");
        if rows.shell.settings.volume != volume {
            rows.shell.play(Cue::Hit);
        }
        let help = if IN_BROWSER || canvas.touch { "Shows nothing but Carom." } else { "F11 switches it at any time." };
        rows.shell.settings.full_screen = rows.switch("Full screen", full_screen, help);
        rows.shell.settings.motion_effects =
            rows.switch("Motion effects", motion_effects, "Trails, sparks, squash and shake.");
        rows.top.y += 8.0;
        let mut flow = if rows.button("Change keys") { Flow::push(KeysScreen::default()) } else { Flow::Stay };
        if rows.button("Export saves") {
            saves::export(rows.shell, canvas.context());
        }
        if rows.button("Import saves") {
            rows.shell.picker.open(canvas.context(), "Exported saves");
        }
        if let Some(name) = replaced
            && rows.button("Restore what the last import replaced")
        {
            match Import::stored(name, rows.shell) {
                Ok(import) => flow = Flow::push(import),
                Err(error) => rows.shell.toasts.warn(format!("{error:#}")),
            }
        }
        let done = rows.button("Done");
        if rows.finish("Back") || done { Flow::Back } else { flow }
    }
}
