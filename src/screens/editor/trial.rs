use crate::app::{Shell, WayOut};
use crate::screens::guest::Host;

/// A level played from the editor.
pub struct Trial;

impl Host for Trial {
    const WAY_OUT: WayOut = WayOut { name: "Back to the editor", by_back: true };

    fn decided(&mut self, won: bool, shell: &mut Shell) {
        if won {
            shell.toasts.tell("You beat your level");
        }
    }
}
