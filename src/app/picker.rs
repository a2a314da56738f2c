use super::storage::replace_file;
use super::ui::Toasts;
use eframe::egui::Context;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use xxhash_rust::xxh3::xxh3_64;

enum Answer {
    Open(PathBuf),
    Saved(PathBuf, u64),
    Tell(String),
    Warn(String),
}

/// The system's file dialogs. They have a thread, so that the window goes on drawing. A system with
/// no dialog gives the same answer as Cancel, so that answer names another way.
pub struct Picker {
    pending: Option<Receiver<Answer>>,
    /// Given a file's suggested name, asks where it is to go.
    pub ask_where: Arc<dyn Fn(String) -> Option<PathBuf> + Send + Sync>,
    /// The file that was written last, and the hash of its bytes.
    pub saved: Option<(PathBuf, u64)>,
    /// An answer that needed no dialog.
    immediate: Option<Answer>,
}

impl Default for Picker {
    fn default() -> Self {
        let ask_where = Arc::new(|name| rfd::FileDialog::new().set_file_name(name).save_file());
        Self { pending: None, ask_where, saved: None, immediate: None }
    }
}

fn write(path: PathBuf, bytes: &[u8]) -> Answer {
    match replace_file(&path, bytes) {
        Ok(()) => Answer::Saved(path, xxh3_64(bytes)),
        Err(cause) => Answer::Warn(format!("{} could not be saved: {cause}.", path.display())),
    }
}

impl Picker {
    pub fn open(&mut self, context: &Context, title: &'static str) {
        self.show(context, move || match rfd::FileDialog::new().set_title(title).pick_file() {
            Some(path) => Answer::Open(path),
            None => Answer::Tell("No file was chosen. You can also drop one on the window.".into()),
        });
    }

    pub fn save(&mut self, context: &Context, name: String, bytes: Vec<u8>, other_way: &'static str) {
        let ask_where = self.ask_where.clone();
        self.show(context, move || match ask_where(name) {
            Some(path) => write(path, &bytes),
            None => Answer::Tell(format!("Nothing was saved. {other_way}")),
        });
    }

    /// As `save`, for a file that Carom will open again. With a `path`, nothing is asked.
    pub fn save_levels(
        &mut self,
        context: &Context,
        path: Option<PathBuf>,
        name: String,
        bytes: Vec<u8>,
        other_way: &'static str,
    ) {
        let Some(path) = path else { return self.save(context, name, bytes, other_way) };
        self.immediate = Some(write(path, &bytes));
        context.request_repaint();
    }

    fn show(&mut self, context: &Context, dialog: impl FnOnce() -> Answer + Send + 'static) {
        if self.pending.is_some() {
            self.immediate = Some(Answer::Warn("Another file dialog is open. Answer that one first.".into()));
            return context.request_repaint();
        }
        let ((sender, receiver), context) = (channel(), context.clone());
        self.pending = Some(receiver);
        std::thread::spawn(move || {
            // Nobody listens if Carom has ended meanwhile.
            let _ = sender.send(dialog());
            context.request_repaint();
        });
    }

    /// The file to open, once one has been chosen.
    pub fn take(&mut self, toasts: &mut Toasts) -> Option<PathBuf> {
        let answer = self.immediate.take().or_else(|| {
            let answer = match self.pending.as_ref()?.try_recv() {
                Ok(answer) => answer,
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => Answer::Warn("The file dialog failed.".into()),
            };
            self.pending = None;
            Some(answer)
        })?;
        match answer {
            Answer::Open(path) => return Some(path),
            Answer::Saved(path, hash) => {
                toasts.tell(format!("Saved as {}", path.display()));
                self.saved = Some((path, hash));
            }
            Answer::Tell(message) => toasts.tell(message),
            Answer::Warn(message) => toasts.warn(message),
        }
        None
    }
}
