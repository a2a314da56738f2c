use crate::app::Shell;
use crate::screens::guest::Host;

/// A level played from the editor.
pub struct Trial;

impl Host for Trial {
    const BACK_LEAVES: bool = true;
    const WAY_OUT: &str = "Back to the editor";

    fn decided(&mut self, won: bool, shell: &mut Shell) {
        if won {
            shell.toasts.tell("You beat your level");
        }
    }
}
