use super::keys::KeysScreen;
use super::{Flow, Screen};
use crate::app::Shell;
use crate::app::settings::Settings;
use crate::app::sound::Cue;
use crate::app::ui::theme::TITLE;
use crate::app::ui::{Canvas, Menu};
use eframe::egui::{Align2, pos2};

#[derive(Default)]
pub struct SettingsScreen {
    menu: Menu,
}

impl Screen for SettingsScreen {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        canvas.label(pos2(0.0, -250.0), Align2::CENTER_CENTER, "Settings", TITLE);
        let Settings { volume, full_screen, motion_effects, .. } = shell.settings;
        let mut rows = self.menu.rows(shell, canvas, pos2(0.0, -180.0), 680.0);
        rows.shell.settings.volume = rows.level("Volume", volume, Settings::FULL_VOLUME, "How loud every sound is.");
        if rows.shell.settings.volume != volume {
            rows.shell.play(Cue::Hit);
        }
        rows.shell.settings.full_screen = rows.switch("Full screen", full_screen, "F11 switches it at any time.");
        rows.shell.settings.motion_effects =
            rows.switch("Motion effects", motion_effects, "Trails, sparks, squash and shake.");
        rows.top.y += 14.0;
        let keys = rows.button("Change keys");
        let done = rows.button("Done");
        match rows.finish("Back") || done {
            true => Flow::Back,
            false if keys => Flow::push(KeysScreen::default()),
            false => Flow::Stay,
        }
    }
}
