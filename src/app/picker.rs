use super::ui::Toasts;
use eframe::egui::Context;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

/// The system's file dialog. It has a thread, so that the window goes on drawing.
#[derive(Default)]
pub struct Picker(Option<Receiver<Option<PathBuf>>>);

impl Picker {
    pub fn ask(&mut self, context: &Context, title: &'static str) {
        if self.0.is_none() {
            let ((sender, receiver), context) = (channel(), context.clone());
            self.0 = Some(receiver);
            std::thread::spawn(move || {
                // Nobody listens if Carom has ended meanwhile.
                let _ = sender.send(rfd::FileDialog::new().set_title(title).pick_file());
                context.request_repaint();
            });
        }
    }

    /// The file, once one has been chosen.
    pub fn take(&mut self, toasts: &mut Toasts) -> Option<PathBuf> {
        let answer = self.0.as_ref()?.try_recv().ok()?;
        self.0 = None;
        if answer.is_none() {
            // A system with no dialog gives the same answer as Cancel.
            toasts.tell("No file was chosen. You can also drop one on the window.");
        }
        answer
    }
}
