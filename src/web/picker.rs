use super::host;
use crate::app::ui::Toasts;
use eframe::egui::Context;
use std::path::PathBuf;

/// The browser's file dialogs. Chosen files come back through the page, as dropped ones do.
#[derive(Default)]
pub struct Picker(Option<String>);

impl Picker {
    pub fn open(&mut self, _: &Context, _title: &'static str) {
        host::pick_files();
    }

    pub fn save(&mut self, context: &Context, name: String, bytes: Vec<u8>, _other_way: &'static str) {
        host::download(&name, &bytes);
        self.0 = Some(format!("{name} is with your downloads"));
        context.request_repaint();
    }

    pub fn take(&mut self, toasts: &mut Toasts) -> Option<PathBuf> {
        self.0.take().into_iter().for_each(|message| toasts.tell(message));
        None
    }
}
