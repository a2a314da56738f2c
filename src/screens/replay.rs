use super::scene::{Projector, Scene, Source, play_area};
use super::{Flow, Screen};
use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::sound::Cue;
use crate::app::ui::theme::{BODY, CAPTION, GOLD};
use crate::app::ui::{Canvas, Hint, Rows, hints, slider};
use crate::document::AnyReplay;
use carom_core::replay::{Playback, Replay, Session};
use carom_core::{Game, TICKS_PER_SECOND};
use eframe::egui::{Align, Align2, Color32, Key, Rect, pos2};

const SKIP_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

/// Goes to a recording, or says why it cannot.
pub fn watch_bytes(bytes: &[u8], shell: &mut Shell) -> Flow {
    match AnyReplay::read(bytes) {
        Ok(replay) => Flow::Push(super::watch(replay)),
        Err(problem) => {
            shell.toasts.warn(format!("That replay cannot be shown: {problem}."));
            Flow::Stay
        }
    }
}

/// The last rows of the menu at the end of a game.
pub fn result_rows<G: Game>(mut rows: Rows, session: &Session<G>) -> Flow {
    let mut flow = if rows.button("Watch replay") { watch_bytes(&session.to_bytes(), rows.shell) } else { Flow::Stay };
    if rows.button("Quit to menu") {
        flow = Flow::Home;
    }
    if rows.finish("Back") { Flow::Back } else { flow }
}

/// Shows a recording of any game.
pub struct Viewer<S: Scene> {
    playback: Playback<S::Game>,
    projector: Projector<S>,
    paused: bool,
    /// How long the effects have had to settle since the last tick.
    settled: f64,
}

impl<G: Game> Source<G> for Playback<G> {
    fn game(&self) -> &G {
        Playback::game(self)
    }

    fn step(&mut self, _: &mut Shell, events: &mut Vec<G::Event>) {
        Playback::step(self, &mut |event| events.push(event));
    }
}

fn minutes(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl<S: Scene> Viewer<S> {
    pub fn new(replay: Replay<S::Game>) -> Self {
        let playback = Playback::new(replay);
        let projector = Projector::new(playback.game(), &playback.replay().header.players);
        Self { playback, projector, paused: false, settled: 0.0 }
    }

    fn seek(&mut self, tick: u64) {
        self.playback.seek(tick);
        self.projector = Projector::new(self.playback.game(), &self.playback.replay().header.players);
        self.settled = 0.0;
    }

    fn timeline(&mut self, canvas: &Canvas, area: Rect) {
        let (now, length) = (self.playback.tick(), self.playback.replay().ticks());
        let y = area.bottom() - canvas.reachable(16.0) / 2.0;
        let (edge, words, across) =
            canvas.wide_or_upright((600.0, y, -480.0..=440.0), (260.0, y - 40.0, -260.0..=260.0));
        canvas.label(pos2(-edge, words), Align2::LEFT_CENTER, "REPLAY", CAPTION.color(GOLD));
        canvas.label(pos2(edge, words), Align2::RIGHT_CENTER, &format!("{} / {}", minutes(now), minutes(length)), BODY);
        if let Some(tick) = slider(canvas, "Timeline", across, y, now, length) {
            self.seek(tick);
        }
    }
}

impl<S: Scene> Screen for Viewer<S> {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let over = self.playback.is_over();
        let verb = if over {
            "Watch again"
        } else if self.paused {
            "Play"
        } else {
            "Pause"
        };
        let row = [
            Hint::new(shell, &[Key::Space], "A", verb).button(),
            Hint::new(shell, &[Key::ArrowLeft, Key::ArrowRight], "Stick", "Skip 5 s"),
            Hint::back(shell, "Back"),
        ];
        let places = hints(canvas, 0.0, Align::Center, &row);
        if canvas.button(places[0], verb).clicked() || shell.take(Nav::Confirm) || shell.take(Nav::Pause) {
            self.paused = !over && !self.paused;
            shell.animating = true;
            if over {
                self.seek(0);
            }
        } else if shell.take(Nav::Left) {
            self.seek(self.playback.tick().saturating_sub(SKIP_TICKS));
        } else if shell.take(Nav::Right) {
            self.seek(self.playback.tick() + SKIP_TICKS);
        }
        self.paused |= shell.controls.interrupted;

        let area = play_area(canvas);
        self.timeline(canvas, area);
        if !self.paused && self.settled < 1.5 {
            self.projector.run(&mut self.playback, shell);
            self.settled += if over { shell.seconds } else { 0.0 };
        }
        self.projector.draw(
            self.playback.game(),
            shell,
            canvas,
            area.with_max_y(area.bottom() - canvas.reachable(34.0)),
            true,
        );

        if canvas.button(places[2], "Back").clicked() || shell.take(Nav::Back) {
            shell.play(Cue::Back);
            return Flow::Back;
        }
        Flow::Stay
    }

    fn background(&self) -> Color32 {
        S::background(self.playback.game())
    }
}
