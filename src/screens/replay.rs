//! Watching a recording, and going on from it.

mod controls;

use super::scene::{Projector, Scene, Source, play_area};
use super::{Flow, Screen};
use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::sound::Cue;
use crate::app::ui::theme::{BODY, CAPTION, GOLD};
use crate::app::ui::{Canvas, Rows, slider};
use crate::app::workshop::{Overlay, Overlays, Pace};
use crate::document::AnyReplay;
use carom_core::replay::{Playback, Replay, Session};
use carom_core::{Game, TICKS_PER_SECOND};
use controls::Control;
use eframe::egui::{Align2, Color32, Rect, pos2};

const SKIP_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
/// Eight times as fast.
const FASTEST: i32 = 3;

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
    if rows.button(rows.shell.way_out.name) {
        flow = Flow::Home;
    }
    if rows.finish("Back") { Flow::Back } else { flow }
}

/// Makes the screen on which a game goes on from a state, with these players. None if it is over.
type TakeOver<G> = fn(&G, &[String], &mut Shell) -> Option<Box<dyn Screen>>;

/// Draws what computer players intend at a place in a replay, over a game that is shown in an area.
pub type Commentary<G> = Box<dyn Fn(&Playback<G>, &Canvas, Rect)>;

/// Shows a recording of any game.
pub struct Viewer<S: Scene> {
    playback: Playback<S::Game>,
    projector: Projector<S>,
    pace: Pace,
    take_over: TakeOver<S::Game>,
    commentary: Option<Commentary<S::Game>>,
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

pub fn minutes(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl<S: Scene> Viewer<S> {
    pub fn new(replay: Replay<S::Game>, take_over: TakeOver<S::Game>) -> Self {
        let playback = Playback::new(replay);
        let projector = Projector::new(playback.game(), &playback.replay().header.players);
        Self { playback, projector, pace: Pace::default(), take_over, commentary: None, settled: 0.0 }
    }

    pub fn commented(mut self, make: impl FnOnce(&mut Playback<S::Game>) -> Option<Commentary<S::Game>>) -> Self {
        Self { commentary: make(&mut self.playback), ..self }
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

    fn obey(&mut self, control: Control, shell: &mut Shell) -> Flow {
        shell.animating = true;
        match control {
            Control::Play if self.playback.is_over() => {
                self.seek(0);
                self.pace.frozen = false;
            }
            Control::Play => self.pace.frozen ^= true,
            Control::Step => self.pace.step(),
            Control::StepBack => {
                self.seek(self.playback.tick().saturating_sub(1));
                self.pace.frozen = true;
            }
            Control::Speed => self.pace.cycle(FASTEST),
            Control::Overlays => next_overlays(shell, self.commentary.is_some()),
            Control::TakeOver => {
                self.pace.frozen = true;
                match (self.take_over)(self.playback.game(), &self.playback.replay().header.players, shell) {
                    Some(screen) => return Flow::Push(screen),
                    None => shell.toasts.tell("This game is over. Go back a little to take over."),
                }
            }
            Control::Leave => {
                shell.play(Cue::Back);
                return Flow::Back;
            }
        }
        Flow::Stay
    }

    fn run(&mut self, shell: &mut Shell) {
        // Fast play goes in parts, since one long frame would be taken for a stall.
        let (seconds, parts) = (shell.seconds, if self.pace.frozen { 1 } else { 1 << self.pace.doublings.max(0) });
        (self.projector.still, self.projector.silent) = (self.pace.frozen, parts > 2);
        shell.seconds = self.pace.scale(seconds) / f64::from(parts);
        if shell.seconds > 0.0 && self.settled < 1.5 {
            (0..parts).for_each(|_| self.projector.run(&mut self.playback, shell));
            self.settled += if self.playback.is_over() { shell.seconds } else { 0.0 };
        }
        shell.animating |= !self.pace.frozen && self.settled < 1.5;
        (shell.seconds, self.pace.stepping) = (seconds, false);
    }
}

/// Adds one more overlay or, after the last, takes them all away.
fn next_overlays(shell: &mut Shell, has_target: bool) {
    let overlays = &mut shell.workshop.overlays;
    let mut offered =
        [Overlay::Path, Overlay::Fan, Overlay::Shapes].into_iter().chain(has_target.then_some(Overlay::Target));
    match offered.find(|&overlay| !overlays.shows(overlay)) {
        Some(overlay) => overlays.toggle(overlay),
        None => *overlays = Overlays::default(),
    }
}

impl<S: Scene> Screen for Viewer<S> {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let rise = if canvas.touch { canvas.wide_or_upright(0.0, canvas.reachable(44.0) + 10.0) } else { 40.0 };
        let flow = controls::show(shell, canvas, rise, self.pace, self.playback.is_over())
            .map_or(Flow::Stay, |control| self.obey(control, shell));
        match shell.nav() {
            Some(Nav::Left) => self.seek(self.playback.tick().saturating_sub(SKIP_TICKS)),
            Some(Nav::Right) => self.seek(self.playback.tick() + SKIP_TICKS),
            Some(Nav::Up) => self.pace.doublings = (self.pace.doublings + 1).min(FASTEST),
            Some(Nav::Down) => self.pace.doublings = (self.pace.doublings - 1).max(Pace::SLOWEST),
            _ => {}
        }
        shell.animating |= shell.press.is_some();
        self.pace.frozen |= shell.controls.interrupted;

        let area = play_area(canvas).with_max_y(play_area(canvas).bottom() - rise);
        self.run(shell);
        self.timeline(canvas, area);
        let picture = area.with_max_y(area.bottom() - canvas.reachable(34.0) - canvas.wide_or_upright(0.0, 24.0));
        self.projector.draw(self.playback.game(), shell, canvas, picture, true);
        if let Some(commentary) = self.commentary.as_ref().filter(|_| shell.workshop.overlays.shows(Overlay::Target)) {
            commentary(&self.playback, canvas, picture);
        }
        flow
    }

    fn background(&self) -> Color32 {
        S::background(self.playback.game())
    }
}
