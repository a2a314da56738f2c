use crate::app::Shell;
use crate::app::sound::Sound;
use crate::app::ui::{Canvas, theme};
use crate::app::workshop::Overlays;
use carom_core::{Game, Pacer};
use eframe::egui::{Color32, Rect, vec2};

/// The picture of a game that runs in ticks. It only ever reads the game.
pub trait Scene {
    type Game: Game;

    fn new(game: &Self::Game, players: &[String]) -> Self;

    fn background(game: &Self::Game) -> Color32;

    /// Notes what is about to change, to draw the moments between two ticks.
    fn before_tick(&mut self, game: &Self::Game);

    /// Starts the effects for an event of the last tick, and gives its sound.
    fn answer(&mut self, event: &<Self::Game as Game>::Event, game: &Self::Game) -> Option<Sound>;

    /// Moves the effects on.
    fn animate(&mut self, seconds: f32);

    fn draw(&self, game: &Self::Game, canvas: &Canvas, shot: Shot);

    /// Shows the workings of a game that has been drawn in `area`.
    fn overlay(game: &Self::Game, canvas: &Canvas, area: Rect, overlays: Overlays);
}

/// How a scene is shown in one frame.
#[derive(Clone, Copy)]
pub struct Shot {
    pub area: Rect,
    /// From 0, before the last tick, to 1, after it.
    pub blend: f64,
    pub motion_effects: bool,
    /// Whether it fills the window, and so has room for names and captions.
    pub detailed: bool,
}

/// All of the window above the hints.
pub fn play_area(canvas: &Canvas) -> Rect {
    let (room, side) = (canvas.above_hints(), canvas.wide_or_upright(24.0, 10.0));
    Rect::from_min_max(room.min + vec2(side, 22.0), room.max - vec2(side, 2.0))
}

/// Whatever moves a game on: players, a recording, or a demonstration.
pub trait Source<G: Game> {
    fn game(&self) -> &G;
    fn step(&mut self, shell: &mut Shell, events: &mut Vec<G::Event>);
}

/// Runs a game at its own pace, whatever the frame rate, and shows it.
pub struct Projector<S: Scene> {
    pub scene: S,
    pacer: Pacer,
    /// The events of the last frame.
    pub events: Vec<<S::Game as Game>::Event>,
    pub silent: bool,
    /// Shows the last tick itself, and not a moment before it.
    pub still: bool,
}

impl<S: Scene> Projector<S> {
    pub fn new(game: &S::Game, players: &[String]) -> Self {
        Self { scene: S::new(game, players), pacer: Pacer::default(), events: Vec::new(), silent: false, still: false }
    }

    /// Plays the ticks that are due in this frame.
    pub fn run(&mut self, source: &mut impl Source<S::Game>, shell: &mut Shell) {
        shell.animating = true;
        self.scene.animate(shell.seconds as f32);
        self.events.clear();
        // Twenty copies of a sound at once are only louder, so each cue plays once a frame.
        let mut played = Vec::new();
        for _ in 0..self.pacer.advance(shell.seconds) {
            let answered = self.events.len();
            self.scene.before_tick(source.game());
            source.step(shell, &mut self.events);
            for event in &self.events[answered..] {
                if let Some(sound) = self.scene.answer(event, source.game())
                    && !self.silent
                    && !played.contains(&sound.cue)
                {
                    played.push(sound.cue);
                    shell.play(sound);
                }
            }
        }
    }

    pub fn draw(&self, game: &S::Game, shell: &Shell, canvas: &Canvas, area: Rect, detailed: bool) {
        let blend = if self.still { 1.0 } else { self.pacer.blend() };
        let shot = Shot { area, blend, motion_effects: shell.settings.motion_effects, detailed };
        self.scene.draw(game, canvas, shot);
        if detailed {
            S::overlay(game, canvas, area, shell.workshop.overlays);
        }
    }
}

/// A game that plays itself in a corner of a menu.
pub trait Preview {
    fn show(&mut self, shell: &mut Shell, canvas: &Canvas, area: Rect);
}

pub struct Demo<S: Scene, P> {
    projector: Projector<S>,
    players: P,
}

impl<S: Scene, P: Source<S::Game>> Demo<S, P> {
    pub fn new(players: P) -> Self {
        Self { projector: Projector { silent: true, ..Projector::new(players.game(), &[]) }, players }
    }
}

impl<S: Scene, P: Source<S::Game>> Preview for Demo<S, P> {
    fn show(&mut self, shell: &mut Shell, canvas: &Canvas, area: Rect) {
        if !shell.controls.away {
            self.projector.run(&mut self.players, shell);
        }
        let game = self.players.game();
        if S::background(game) != theme::INK {
            canvas.fill(area, 8.0, S::background(game));
        }
        self.projector.draw(game, shell, &canvas.clipped(area), area.shrink(12.0), false);
    }
}
