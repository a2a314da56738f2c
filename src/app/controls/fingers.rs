//! Fingers on the screen, each followed by its id, and the drags, swipes and taps that they make.

use carom_core::grid::Direction;
use eframe::egui::{Pos2, TouchId, TouchPhase, Vec2};
use std::collections::BTreeMap;

/// In points: how far a tap may stray, and how far a swipe must go.
const TAP_SLOP: f32 = 10.0;
const SWIPE_LENGTH: f32 = 24.0;

/// A finger that stays down this long after a swipe is holding it. A flick must make only one step.
const HOLD_SECONDS: f64 = 0.3;

struct Finger {
    origin: Pos2,
    at: Pos2,
    strayed: bool,
    /// Where the next swipe is measured from.
    anchor: Pos2,
    heading: Option<Direction>,
    /// Seconds since its first swipe.
    held: f64,
    /// It has shared the screen with another, so it may be half of a pinch.
    accompanied: bool,
}

/// Something that a finger did, and where that finger came down, in points.
pub type Gesture<T> = (Pos2, T);

#[derive(Default)]
pub struct Fingers {
    down: BTreeMap<TouchId, Finger>,
    /// The movements of this frame.
    pub drags: Vec<Gesture<Vec2>>,
    /// A lone finger has set off in a new direction in this frame.
    pub swipe: Option<Gesture<Direction>>,
}

impl Fingers {
    pub fn begin_frame(&mut self, seconds: f64) {
        self.drags.clear();
        self.swipe = None;
        self.down.values_mut().filter(|finger| finger.heading.is_some()).for_each(|finger| finger.held += seconds);
    }

    /// Returns whether this ends a tap.
    pub fn take(&mut self, id: TouchId, phase: TouchPhase, at: Pos2) -> bool {
        match phase {
            TouchPhase::Start => {
                let finger =
                    Finger { origin: at, at, strayed: false, anchor: at, heading: None, held: 0.0, accompanied: false };
                self.down.insert(id, finger);
                let several = self.down.len() > 1;
                self.down.values_mut().for_each(|finger| finger.accompanied |= several);
            }
            TouchPhase::Move => self.follow(id, at),
            TouchPhase::End => {
                self.follow(id, at);
                return self.down.remove(&id).is_some_and(|finger| !finger.strayed);
            }
            TouchPhase::Cancel => _ = self.down.remove(&id),
        }
        false
    }

    fn follow(&mut self, id: TouchId, at: Pos2) {
        let Some(finger) = self.down.get_mut(&id).filter(|finger| finger.at != at) else { return };
        self.drags.push((finger.origin, at - std::mem::replace(&mut finger.at, at)));
        finger.strayed |= finger.origin.distance(at) > TAP_SLOP;
        let way = at - finger.anchor;
        if way.length() < SWIPE_LENGTH || finger.accompanied {
            return;
        }
        let heading = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        finger.anchor = at;
        if finger.heading.replace(heading) != Some(heading) {
            (self.swipe, finger.held) = (Some((finger.origin, heading)), 0.0);
        }
    }

    /// The swipe that a finger has stayed down after.
    pub fn held(&self) -> Option<Gesture<Direction>> {
        let finger = self.down.values().find(|finger| finger.held >= HOLD_SECONDS && !finger.accompanied)?;
        Some((finger.origin, finger.heading?))
    }

    pub fn any_down(&self) -> bool {
        !self.down.is_empty()
    }
}
