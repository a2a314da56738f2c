use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::ui::Canvas;
use crate::screens::{AnyRules, Flow, Screen};
use eframe::egui::Color32;

/// Over before the game's own menu would appear.
const LINGER_SECONDS: f64 = 0.65;

/// A level played from the editor. Every way out of it leads back there.
pub struct Trial {
    game: Box<dyn Screen>,
    decided: f64,
}

impl Trial {
    pub fn new(game: Box<dyn Screen>) -> Self {
        Self { game, decided: 0.0 }
    }
}

impl Screen for Trial {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let leaving = shell.take(Nav::Back);
        if let Some(won) = self.game.verdict() {
            if self.decided == 0.0 && shell.seconds > 0.0 && won {
                shell.toasts.tell("You beat your level");
            }
            (self.decided, shell.press, shell.animating) = (self.decided + shell.seconds, None, true);
        }
        match self.game.frame(shell, canvas) {
            _ if leaving || self.decided >= LINGER_SECONDS => Flow::Back,
            Flow::Home | Flow::Replace(_) => Flow::Back,
            other => other,
        }
    }

    fn background(&self) -> Color32 {
        self.game.background()
    }

    fn resume(&mut self, shell: &mut Shell) {
        self.game.resume(shell);
    }

    fn rules(&self, shell: &Shell) -> Option<AnyRules> {
        self.game.rules(shell)
    }

    fn retune(&mut self, rules: AnyRules, shell: &mut Shell) {
        self.game.retune(rules, shell);
    }

    fn has_menu(&self) -> bool {
        self.game.has_menu()
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.game.leave(shell);
    }
}
