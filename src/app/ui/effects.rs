//! Sparks, shake and trails. They follow events and never touch a game.

use super::Paint;
use carom_core::{DVec2, Rng, Stream};
use eframe::egui::{Color32, Pos2, Rect, Vec2, vec2};
use std::collections::VecDeque;

/// Keeps a frame cheap however much explodes.
const MAX_SPARKS: usize = 500;

/// Where a game's field, with its origin in the middle and y up, lies on the stage.
#[derive(Clone, Copy)]
pub struct Viewport {
    centre: Pos2,
    /// Stage units to one of the game's.
    pub scale: f32,
    /// The field is shown a quarter turn round, with its left end at the bottom.
    pub turned: bool,
}

impl Viewport {
    /// The largest view of `±half` that fits in `area` without stretching.
    pub fn fit(half: DVec2, area: Rect) -> Self {
        let scale = (area.size() / vec2(half.x as f32, half.y as f32)).min_elem() / 2.0;
        Self { centre: area.center(), scale, turned: false }
    }

    /// As [`Self::fit`], but turned if that makes the field much larger.
    pub fn fit_either_way(half: DVec2, area: Rect) -> Self {
        let (usual, turned) = (Self::fit(half, area), Self { turned: true, ..Self::fit(half.perp().abs(), area) });
        if area.height() > area.width() && turned.scale > 1.25 * usual.scale { turned } else { usual }
    }

    /// The ways on the stage that the field's x and y go.
    pub fn axes(self) -> [Vec2; 2] {
        if self.turned { [Vec2::UP, Vec2::LEFT] } else { [Vec2::RIGHT, Vec2::UP] }
    }

    pub fn point(self, position: DVec2) -> Pos2 {
        let [x, y] = self.axes();
        self.centre + (x * position.x as f32 + y * position.y as f32) * self.scale
    }

    pub fn rect(self, centre: DVec2, half: DVec2) -> Rect {
        Rect::from_two_pos(self.point(centre - half), self.point(centre + half))
    }

    pub fn to_field(self, position: Pos2) -> DVec2 {
        self.movement(position - self.centre)
    }

    /// A movement on the stage, on the field.
    pub fn movement(self, by: Vec2) -> DVec2 {
        self.axes().map(|axis| f64::from(by.dot(axis) / self.scale)).into()
    }
}

/// A value that jumps to 1 at an event and dies away.
#[derive(Clone, Copy, Default)]
pub struct Flash {
    left: f32,
    seconds: f32,
}

impl Flash {
    pub fn lasting(seconds: f32) -> Self {
        Self { left: seconds, seconds }
    }

    pub fn fade(&mut self, seconds: f32) {
        self.left = (self.left - seconds).max(0.0);
    }

    /// From 0 at the event to 1 at the end.
    pub fn progress(self) -> f32 {
        if self.left > 0.0 { 1.0 - self.left / self.seconds } else { 1.0 }
    }

    pub fn strength(self) -> f32 {
        if self.left > 0.0 { (self.left / self.seconds).powi(2) } else { 0.0 }
    }
}

struct Spark {
    position: DVec2,
    velocity: DVec2,
    life: Flash,
    color: Color32,
}

/// A spray of sparks.
pub struct Burst {
    pub at: DVec2,
    /// The direction and top speed of the spray.
    pub velocity: DVec2,
    /// Radians to either side.
    pub spread: f64,
    pub count: usize,
    pub color: Color32,
}

pub struct Effects {
    rng: Rng,
    sparks: VecDeque<Spark>,
    shake: Flash,
    shake_size: f32,
    clock: f32,
}

impl Default for Effects {
    fn default() -> Self {
        let rng = Rng::new(0, Stream::Effects);
        Self { rng, sparks: VecDeque::new(), shake: Flash::default(), shake_size: 0.0, clock: 0.0 }
    }
}

impl Effects {
    pub fn burst(&mut self, Burst { at, velocity, spread, count, color }: Burst) {
        for _ in 0..count {
            let velocity =
                DVec2::from_angle(self.rng.within(spread)).rotate(velocity) * (0.25 + 0.75 * self.rng.unit());
            let life = Flash::lasting(0.3 + 0.45 * self.rng.unit() as f32);
            if self.sparks.len() == MAX_SPARKS {
                self.sparks.pop_front();
            }
            self.sparks.push_back(Spark { position: at, velocity, life, color });
        }
    }

    /// Shakes the picture by up to `size` stage units, unless it is already shaking more.
    pub fn shake(&mut self, size: f32) {
        if size >= self.shake_size * self.shake.strength() {
            (self.shake, self.shake_size) = (Flash::lasting(0.15 + size * 0.025), size);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clock = (self.clock + seconds) % 100.0;
        self.shake.fade(seconds);
        let drag = f64::from(-4.0 * seconds).exp();
        self.sparks.retain_mut(|spark| {
            spark.position += spark.velocity * f64::from(seconds);
            spark.velocity *= drag;
            spark.life.fade(seconds);
            spark.life.left > 0.0
        });
    }

    pub fn shake_offset(&self) -> Vec2 {
        vec2((self.clock * 91.0).sin(), (self.clock * 67.0).cos()) * self.shake_size * self.shake.strength()
    }

    /// Streaks, so that none can be taken for the ball.
    pub fn paint(&self, paint: &mut Paint, place: impl Fn(DVec2) -> Pos2, width: f32) {
        for spark in &self.sparks {
            let color = spark.color.gamma_multiply(spark.life.strength().sqrt()).additive();
            let tail = spark.position - spark.velocity * 0.05;
            paint.ribbon(&[(place(tail), width / 3.0, Color32::TRANSPARENT), (place(spark.position), width, color)]);
        }
    }
}

/// Where a ball has been in the last ticks, newest last.
#[derive(Clone, Default)]
pub struct Trail(VecDeque<DVec2>);

impl Trail {
    const TICKS: usize = 22;

    /// A ball that is more than `reach` from where it was has been put there, and starts afresh.
    pub fn push(&mut self, position: DVec2, reach: f64) {
        if self.0.back().is_some_and(|last| last.distance(position) > reach) {
            self.0.clear();
        }
        if self.0.len() == Self::TICKS {
            self.0.pop_front();
        }
        self.0.push_back(position);
    }

    pub fn newest(&self) -> Option<DVec2> {
        self.0.back().copied()
    }

    pub fn paint(&self, paint: &mut Paint, view: Viewport, head: DVec2, width: f32, color: Color32) {
        let place = |(age, position): (usize, &DVec2)| {
            let fresh = 1.0 - age as f32 / Self::TICKS as f32;
            (view.point(*position), width * (0.3 + 0.9 * fresh), color.gamma_multiply(0.6 * fresh * fresh).additive())
        };
        paint.ribbon(&std::iter::once(&head).chain(self.0.iter().rev()).enumerate().map(place).collect::<Vec<_>>());
    }
}
