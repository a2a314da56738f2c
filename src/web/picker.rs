use super::{files, host};
use crate::app::ui::Toasts;
use eframe::egui::Context;
use std::path::PathBuf;

/// The browser's file dialogs. Chosen files come back through the page, as dropped ones do.
#[derive(Default)]
pub struct Picker {
    news: Option<String>,
    /// The file of levels that was written last, and the hash of its bytes.
    pub saved: Option<(PathBuf, u64)>,
}

impl Picker {
    pub fn open(&mut self, _: &Context, _title: &'static str) {
        host::pick_files();
    }

    pub fn save(&mut self, context: &Context, name: String, bytes: Vec<u8>, _other_way: &'static str) {
        host::download(&name, &bytes);
        self.news = Some(format!("{name} is with your downloads"));
        context.request_repaint();
    }

    /// As `save`, and the page keeps a copy, since it cannot read a download.
    pub fn save_levels(
        &mut self,
        context: &Context,
        _: Option<PathBuf>,
        name: String,
        bytes: Vec<u8>,
        other_way: &'static str,
    ) {
        self.saved = Some((files::keep(&name, bytes.clone()), xxhash_rust::xxh3::xxh3_64(&bytes)));
        self.save(context, name, bytes, other_way);
    }

    pub fn take(&mut self, toasts: &mut Toasts) -> Option<PathBuf> {
        self.news.take().into_iter().for_each(|message| toasts.tell(message));
        None
    }
}
