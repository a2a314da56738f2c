//! What every ball game needs while it is played: recording, the countdown and the pause menu.

use super::scene::{Projector, Scene, Source, play_area};
use super::settings::SettingsScreen;
use super::{Flow, tuning};
use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::sound::{Cue, Sound};
use crate::app::storage::replays;
use crate::app::ui::theme::{GOLD, TITLE};
use crate::app::ui::{Canvas, Hint, Menu, Rows, hints, panel};
use carom_core::Game;
use carom_core::replay::Session;
use eframe::egui::{Align, Align2, Color32, CursorIcon, Pos2, Rect, Shape, pos2, vec2};

/// How bright a game is behind a menu.
pub const DIMMED: f32 = 0.35;

pub const BEATS: f64 = 3.0;

/// The last moment of a game has the screen this long, and keys that were still being played do nothing.
const CELEBRATION_SECONDS: f64 = 0.9;
const RESULT_FADE_SECONDS: f64 = 0.25;

/// The place of a pause menu of five rows.
pub const PAUSE_PLATE: Rect = Rect::from_min_max(pos2(-240.0, -278.0), pos2(240.0, 218.0));

/// Draws a pause menu's plate and title, and returns where its rows begin.
pub fn pause_panel(canvas: &Canvas, plate: Rect) -> Pos2 {
    panel(canvas, plate);
    let top = pos2(canvas.wide_or_upright(plate.center().x, 0.0), plate.top());
    canvas.label(top + vec2(0.0, 72.0), Align2::CENTER_CENTER, "Paused", TITLE);
    top + vec2(0.0, 136.0)
}

/// Draws a countdown that has this many beats to come, if any.
pub fn draw_countdown(beats: f64, background: Color32, shell: &Shell, canvas: &Canvas) {
    if beats <= 0.0 {
        return;
    }
    let beat = beats.ceil();
    let fresh = (1.0 - (beat - beats)) as f32;
    let swell = if shell.settings.motion_effects { 1.0 + 0.35 * fresh.powi(6) } else { 1.0 };
    let (at, style) = (play_area(canvas).center() + vec2(0.0, 135.0), TITLE.size(88.0).color(GOLD));
    canvas.add(Shape::circle_filled(at, 70.0, background));
    canvas.add(Shape::circle_stroke(at, 70.0, (3.0, GOLD.gamma_multiply(0.25 + 0.75 * fresh))));
    let rect =
        canvas.faded((fresh * 3.0).min(1.0)).swollen_text(at, Align2::CENTER_CENTER, &beat.to_string(), style, swell);
    canvas.announce(rect, "Get ready");
}

pub fn count_sound(beats: f64) -> Sound {
    Sound { semitones: if beats > 0.0 { 0.0 } else { 12.0 }, ..Cue::Count.into() }
}

/// How far a result has faded in, this many seconds after the end of its game.
pub fn result_opacity(ended: f64) -> f32 {
    ((ended - CELEBRATION_SECONDS) / RESULT_FADE_SECONDS).clamp(0.0, 1.0) as f32
}

pub fn hide_pointer(shell: &Shell, canvas: &Canvas) {
    if shell.controls.pointer.is_some_and(|pointer| play_area(canvas).contains(canvas.to_stage(pointer))) {
        canvas.context().set_cursor_icon(CursorIcon::None);
    }
}

/// Keeps one game's recording in storage.
pub struct Keeper {
    name: String,
    saved_tick: u64,
}

impl Keeper {
    pub fn new<G: Game>() -> Self {
        Self { name: replays::new_name::<G>(), saved_tick: 0 }
    }

    /// Stores the recording so far in the background, so that little is lost if Carom is killed.
    pub fn checkpoint<G: Game>(&self, session: &Session<G>, shell: &Shell) {
        shell.storage.write_soon(&self.name, session.to_bytes());
    }

    pub fn save<G: Game>(&mut self, session: &Session<G>, shell: &mut Shell) {
        if session.tick() > self.saved_tick {
            self.saved_tick = session.tick();
            if let Err(cause) = shell.storage.write(&self.name, &session.to_bytes()) {
                shell.toasts.warn(format!("The replay could not be saved: {cause}."));
            }
        }
    }
}

pub struct Live<S: Scene> {
    pub session: Session<S::Game>,
    pub projector: Projector<S>,
    keeper: Keeper,
    /// The length of the next countdown.
    pub countdown_seconds: f64,
    /// Seconds since the game ended.
    ended: f64,
    /// Beats of the countdown still to come.
    countdown: f64,
    pause: Option<Menu>,
}

struct Players<'a, G: Game, F> {
    session: &'a mut Session<G>,
    input: F,
}

impl<G: Game, F: FnMut(&G, &Shell) -> Option<G::Input>> Source<G> for Players<'_, G, F> {
    fn game(&self) -> &G {
        self.session.game()
    }

    fn step(&mut self, shell: &mut Shell, events: &mut Vec<G::Event>) {
        if let Some(input) = (self.input)(self.session.game(), shell) {
            self.session.step(input, &mut |event| events.push(event));
        }
        shell.controls.end_tick();
    }
}

impl<S: Scene> Live<S> {
    pub fn new(game: S::Game, players: Vec<String>, countdown_seconds: f64) -> Self {
        Self {
            projector: Projector::new(&game, &players),
            session: Session::new(game, players),
            keeper: Keeper::new::<S::Game>(),
            countdown_seconds,
            countdown: BEATS,
            ended: 0.0,
            pause: None,
        }
    }

    pub fn game(&self) -> &S::Game {
        self.session.game()
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    /// Pauses if the player asks to, or has been interrupted. Shows how to, in a hint at `x`.
    pub fn offer_pause(&mut self, shell: &mut Shell, canvas: &Canvas, x: f32, align: Align) {
        if self.is_paused() {
            return;
        }
        let hint = hints(canvas, x, align, &[Hint::new(shell, &[shell.menu_key()], "Start", "Pause").button()])[0];
        let clicked = canvas.button(hint, "Pause").clicked();
        if clicked || shell.take(Nav::Pause) || shell.take(Nav::Back) || shell.controls.interrupted {
            self.pause = Some(Menu::default());
            self.projector.events.clear();
            self.save(shell);
            shell.play(Cue::Back);
            shell.animating = true;
        } else {
            hide_pointer(shell, canvas);
        }
    }

    /// Plays this frame's ticks, unless it is paused or counting down. `input` gives None once the
    /// game is over, so that the effects run on and the recording does not.
    pub fn run(&mut self, shell: &mut Shell, input: impl FnMut(&S::Game, &Shell) -> Option<<S::Game as Game>::Input>) {
        if self.is_paused() {
            return;
        }
        shell.controls.stop_repeats();
        self.projector.still = shell.workshop.pace.frozen;
        if !shell.workshop.pace.is_usual() {
            self.countdown = 0.0;
        }
        if self.countdown > 0.0 && self.countdown_seconds > 0.0 {
            let before = self.countdown;
            self.countdown -= (shell.seconds * BEATS / self.countdown_seconds).max(1e-9);
            if before == BEATS || before.ceil() != self.countdown.ceil() {
                shell.play(count_sound(self.countdown));
            }
            shell.controls.end_tick();
            shell.animating = true;
        } else {
            self.countdown = 0.0;
            self.projector.run(&mut Players { session: &mut self.session, input }, shell);
        }
    }

    pub fn draw(&self, shell: &Shell, canvas: &Canvas, brightness: f32) {
        let brightness = if self.is_paused() { DIMMED } else { brightness };
        self.projector.draw(self.game(), shell, &canvas.faded(brightness), play_area(canvas), true);
        if self.countdown_seconds > 0.0 && !self.is_paused() {
            draw_countdown(self.countdown, S::background(self.game()), shell, canvas);
        }
    }

    /// The pause menu, if it is paused. `own_rows` adds the game's rows, which come after Resume,
    /// and `aside` draws what goes with them.
    pub fn pause_menu(
        &mut self,
        shell: &mut Shell,
        canvas: &Canvas,
        plate: Rect,
        own_rows: impl FnOnce(&mut Rows) -> Flow,
        aside: impl FnOnce(&mut Rows, &Canvas),
    ) -> Flow {
        let Some(menu) = &mut self.pause else { return Flow::Stay };
        let canvas = &canvas.page("Paused");
        let mut rows = menu.rows(shell, canvas, pause_panel(canvas, plate), plate.width() - 80.0);
        let mut resume = rows.button("Resume");
        let mut flow = own_rows(&mut rows);
        resume |= tuning::menu_row(&mut rows);
        if rows.button("Settings") {
            flow = Flow::push(SettingsScreen::default());
        }
        if rows.button(rows.shell.way_out.name) {
            flow = Flow::Home;
        }
        aside(&mut rows, canvas);
        if rows.finish("Resume") || resume || shell.take(Nav::Pause) {
            self.resume(shell);
        }
        flow
    }

    pub fn resume(&mut self, shell: &mut Shell) {
        (self.pause, self.countdown, shell.animating) = (None, BEATS, true);
        shell.controls.start_afresh();
    }

    /// Draws a game that has ended. After a moment, gives a canvas on which its result fades in.
    pub fn finale<'a>(&mut self, shell: &mut Shell, canvas: &Canvas<'a>) -> Option<Canvas<'a>> {
        let shown = result_opacity(self.ended);
        if shown < 1.0 {
            self.ended += shell.seconds;
            self.run(shell, |_, _| None);
            self.save(shell);
            shell.press = None;
        }
        self.draw(shell, canvas, 1.0 - (1.0 - DIMMED) * shown);
        (shown > 0.0).then(|| canvas.faded(shown).page("Result"))
    }

    pub fn checkpoint(&self, shell: &Shell) {
        self.keeper.checkpoint(&self.session, shell);
    }

    pub fn save(&mut self, shell: &mut Shell) {
        self.keeper.save(&self.session, shell);
    }
}
