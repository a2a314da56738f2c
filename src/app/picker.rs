use super::storage::replace_file;
use super::ui::Toasts;
use eframe::egui::Context;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

enum Answer {
    Open(PathBuf),
    Tell(String),
    Warn(String),
}

/// The system's file dialogs. They have a thread, so that the window goes on drawing. A system with
/// no dialog gives the same answer as Cancel, so that answer names another way.
#[derive(Default)]
pub struct Picker(Option<Receiver<Answer>>);

impl Picker {
    pub fn open(&mut self, context: &Context, title: &'static str) {
        self.show(context, move || match rfd::FileDialog::new().set_title(title).pick_file() {
            Some(path) => Answer::Open(path),
            None => Answer::Tell("No file was chosen. You can also drop one on the window.".into()),
        });
    }

    pub fn save(&mut self, context: &Context, name: String, bytes: Vec<u8>, other_way: &'static str) {
        self.show(context, move || match rfd::FileDialog::new().set_file_name(name).save_file() {
            Some(path) => match replace_file(&path, &bytes) {
                Ok(()) => Answer::Tell(format!("Saved as {}", path.display())),
                Err(cause) => Answer::Warn(format!("{} could not be saved: {cause}.", path.display())),
            },
            None => Answer::Tell(format!("Nothing was saved. {other_way}")),
        });
    }

    fn show(&mut self, context: &Context, dialog: impl FnOnce() -> Answer + Send + 'static) {
        if self.0.is_none() {
            let ((sender, receiver), context) = (channel(), context.clone());
            self.0 = Some(receiver);
            std::thread::spawn(move || {
                // Nobody listens if Carom has ended meanwhile.
                let _ = sender.send(dialog());
                context.request_repaint();
            });
        }
    }

    /// The file to open, once one has been chosen.
    pub fn take(&mut self, toasts: &mut Toasts) -> Option<PathBuf> {
        let answer = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        match answer {
            Answer::Open(path) => return Some(path),
            Answer::Tell(message) => toasts.tell(message),
            Answer::Warn(message) => toasts.warn(message),
        }
        None
    }
}
