//! A game that is played on behalf of another screen, to which every way out of it leads back.

use super::{AnyRules, Flow, Screen};
use crate::app::controls::Nav;
use crate::app::ui::Canvas;
use crate::app::{Shell, WayOut};
use eframe::egui::Color32;

/// Long enough to see the last moment, and over before the game's own menu would appear.
const LINGER_SECONDS: f64 = 0.65;

pub trait Host {
    const WAY_OUT: WayOut;

    /// Called once, when the game is won or lost.
    fn decided(&mut self, won: bool, shell: &mut Shell);

    /// What to play when the game would go on to another level or match. None leaves.
    fn again(&self, _: &mut Shell) -> Option<Box<dyn Screen>> {
        None
    }
}

pub struct Guest<H> {
    host: H,
    game: Box<dyn Screen>,
    /// Seconds since it was decided.
    decided: Option<f64>,
}

impl<H: Host> Guest<H> {
    pub fn new(host: H, game: Box<dyn Screen>) -> Self {
        Self { host, game, decided: None }
    }
}

impl<H: Host> Screen for Guest<H> {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let leaving = H::WAY_OUT.by_back && shell.take(Nav::Back);
        if let (None, Some(won)) = (self.decided, self.game.verdict()) {
            self.host.decided(won, shell);
            self.decided = Some(0.0);
        }
        if let Some(seconds) = &mut self.decided {
            (*seconds, shell.press, shell.animating) = (*seconds + shell.seconds, None, true);
        }
        let usual = std::mem::replace(&mut shell.way_out, H::WAY_OUT);
        let flow = self.game.frame(shell, canvas);
        shell.way_out = usual;
        match flow {
            _ if leaving || self.decided >= Some(LINGER_SECONDS) => Flow::Back,
            Flow::Home => Flow::Back,
            Flow::Replace(_) => {
                self.game.leave(shell);
                self.host.again(shell).map_or(Flow::Back, |game| {
                    self.game = game;
                    Flow::Stay
                })
            }
            other => other,
        }
    }

    fn background(&self) -> Color32 {
        self.game.background()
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

    fn resume(&mut self, shell: &mut Shell) {
        self.game.resume(shell);
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.game.leave(shell);
    }
}
