//! A game as a scene: what each event sets off, and how long that lasts.

mod picture;

use super::{art, hud, icons};
use crate::app::sound::{Cue, Sound};
use crate::app::ui::Canvas;
use crate::app::ui::effects::{Burst, Effects, Flash, Trail, Viewport};
use crate::app::ui::theme::{CORAL, CYAN, GOLD, INK, MUTED, ORANGE, WHITE};
use crate::app::workshop::Overlays;
use crate::screens::scene::{Scene, Shot};
use crate::screens::tuning::overlay::Pen;
use carom_bricks::{Bonus, Brick, Bricks, Cause, Cell, Event, Worth};
use carom_core::{DVec2, TICK};
use eframe::egui::{Color32, Rect, vec2};
use std::f64::consts::PI;

/// Something that is drawn for a moment after an event.
enum Mark {
    Struck(Cell),
    Blast(Cell),
    Lightning(Cell),
    Caught(Bonus, DVec2),
}

#[derive(Default)]
pub struct Yard {
    pub guide: bool,
    pub best: Option<u64>,
    paddle_before: f64,
    /// One for each ball. Its newest point is where the ball was before the last tick.
    trails: Vec<Trail>,
    effects: Effects,
    marks: Vec<(Mark, Flash)>,
    struck: Flash,
    lost: Flash,
    /// Bricks broken since the paddle last hit a ball.
    combo: u32,
}

/// No ball flies further than this in a tick, unless it is put somewhere.
fn reach(game: &Bricks) -> f64 {
    2.5 * game.ball_speed() * TICK
}

impl Yard {
    pub fn viewport(game: &Bricks, area: Rect, detailed: bool) -> Viewport {
        Viewport::fit(
            game.field().half,
            area.shrink2(vec2(if detailed && !hud::is_stacked(area) { hud::WIDTH } else { 0.0 }, 0.0)),
        )
    }

    fn mark(&mut self, mark: Mark, seconds: f32) {
        self.marks.push((mark, Flash::lasting(seconds)));
    }

    fn answer_brick(
        &mut self,
        game: &Bricks,
        cell: Cell,
        brick: Brick,
        broken: bool,
        points: u32,
        by: Cause,
    ) -> Option<Sound> {
        let at = game.field().block(cell).centre;
        if by != Cause::Blast {
            self.mark(Mark::Struck(cell), if broken { 0.16 } else { 0.25 });
        }
        if broken {
            let velocity = DVec2::Y * game.field().half.y * 1.2;
            self.effects.burst(Burst {
                at,
                velocity,
                spread: PI,
                count: if by == Cause::Blast { 4 } else { 12 },
                color: art::color(brick),
            });
        }
        let sound: Sound = match by {
            Cause::Blast => return None,
            Cause::Help => {
                self.mark(Mark::Lightning(cell), 0.45);
                self.effects.shake(5.0);
                Cue::Lightning.into()
            }
            _ if points == 0 => Cue::Clang.into(),
            _ if !broken => Cue::Crack.into(),
            _ => {
                self.combo += 1;
                Sound::from(Cue::Break).rising(self.combo - 1)
            }
        };
        Some(sound.placed(at.x / game.field().half.x))
    }
}

impl Scene for Yard {
    type Game = Bricks;

    fn new(game: &Bricks, _: &[String]) -> Self {
        Self { paddle_before: game.state().paddle, ..Self::default() }
    }

    fn background(_: &Bricks) -> Color32 {
        INK
    }

    fn overlay(game: &Bricks, canvas: &Canvas, area: Rect, overlays: Overlays) {
        super::overlays::draw(game, &Pen { canvas, view: Self::viewport(game, area, true) }, overlays);
    }

    fn before_tick(&mut self, game: &Bricks) {
        let state = game.state();
        self.paddle_before = state.paddle;
        self.trails.resize_with(state.balls.len(), Trail::default);
        for (trail, flyer) in self.trails.iter_mut().zip(&state.balls) {
            trail.push(flyer.ball.position, if flyer.perch.is_some() { 0.0 } else { reach(game) });
        }
    }

    fn answer(&mut self, event: &Event, game: &Bricks) -> Option<Sound> {
        let half = game.field().half;
        let mut burst = |at, speed: f64, spread, count, color| {
            self.effects.burst(Burst { at, velocity: DVec2::Y * half.y * speed, spread, count, color });
        };
        Some(match *event {
            Event::Brick { cell, brick, broken, points, by } => {
                return self.answer_brick(game, cell, brick, broken, points, by);
            }
            Event::Launch { .. } => Cue::Serve.into(),
            Event::Hit { ball, .. } => {
                burst(ball, 1.2, 1.2, 8, CYAN);
                (self.struck, self.combo) = (Flash::lasting(0.25), 0);
                Sound::from(Cue::Hit).placed(ball.x / half.x)
            }
            Event::Wall { ball, .. } => {
                burst(ball, 0.6, PI, 4, MUTED);
                Sound { gain: 0.6, ..Sound::from(Cue::Wall).placed(ball.x / half.x) }
            }
            Event::Blast { cell } => {
                burst(game.field().block(cell).centre, 2.4, PI, 14, ORANGE);
                self.mark(Mark::Blast(cell), 0.35);
                self.effects.shake(6.0);
                Cue::Blast.into()
            }
            Event::Grow { cell } => {
                self.mark(Mark::Struck(cell), 0.4);
                Cue::Sprout.into()
            }
            Event::Bonus { bonus, at } => {
                burst(at, 1.4, 1.0, 10, icons::color(bonus));
                self.mark(Mark::Caught(bonus, at), 0.9);
                if bonus.worth() == Worth::Bad { Cue::Bad } else { Cue::Good }.into()
            }
            Event::Shot { .. } => Cue::Shot.into(),
            Event::Return { ball } => {
                burst(ball, 1.0, PI, 20, WHITE);
                Cue::Back.into()
            }
            Event::Lost { ball, last: false } => {
                burst(ball, 1.2, 0.8, 8, CORAL);
                Cue::Back.into()
            }
            Event::Lost { ball, last: true } => {
                burst(ball, 3.0, 1.2, 50, CORAL);
                self.lost = Flash::lasting(0.8);
                self.effects.shake(9.0);
                Cue::Concede.into()
            }
            Event::Cleared { .. } => {
                [GOLD, CYAN, CORAL].into_iter().for_each(|color| burst(DVec2::ZERO, 4.5, PI, 50, color));
                Cue::Win.into()
            }
            Event::Over { .. } => Cue::Lose.into(),
        })
    }

    fn animate(&mut self, seconds: f32) {
        self.effects.advance(seconds);
        self.struck.fade(seconds);
        self.lost.fade(seconds);
        self.marks.retain_mut(|(_, flash)| {
            flash.fade(seconds);
            flash.progress() < 1.0
        });
    }

    fn draw(&self, game: &Bricks, canvas: &Canvas, shot: Shot) {
        self.paint(game, canvas, shot);
    }
}
