//! Who plays each side, and how the devices become their input.

use super::COLORS;
use crate::app::Shell;
use crate::app::controls::{Action, Grip, Pull};
use crate::app::ui::effects::Viewport;
use crate::app::ui::{ByTouch, Canvas, Cap, Hint};
use carom_core::rules::Choice;
use carom_core::{DVec2, Steer};
use carom_pong::{Computer, Level, Pong, Side};

pub const YOU: &str = "You";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Human,
    Computer(Level),
}

pub fn level_name(level: Level) -> &'static str {
    ["Easy", "Normal", "Hard", "Expert"][level as usize]
}

impl Player {
    /// The level of the computer that had this name, if one did.
    pub fn level_named(name: &str) -> Option<Level> {
        Level::named(name.split(' ').next()?)
    }

    /// Who goes on with a recorded match. Of two computers, a person takes the place of the left.
    pub fn taking_over(names: &[String]) -> [Self; 2] {
        let level = |seat: usize| Self::level_named(names.get(seat)?);
        [level(0).filter(|_| level(1).is_none()), level(1)].map(|level| level.map_or(Self::Human, Self::Computer))
    }

    pub fn names(players: [Self; 2]) -> Vec<String> {
        let name = |seat: usize| match (players[seat], players[0] == players[1]) {
            (Self::Human, true) => ["Left", "Right"][seat].into(),
            (Self::Human, false) => YOU.into(),
            (Self::Computer(level), true) => format!("{} {}", level_name(level), seat + 1),
            (Self::Computer(level), false) => level_name(level).into(),
        };
        vec![name(0), name(1)]
    }
}

pub struct Seats {
    computers: [Option<Computer>; 2],
    /// The side that is played at another computer.
    remote: Option<Side>,
    /// The side that follows the pointer.
    pointing: Option<Side>,
    pointer: Option<DVec2>,
    grip: Grip,
    pulls: [Pull; 2],
    /// The court is shown on end, so the paddles go left and right.
    turned: bool,
}

impl Seats {
    pub fn new(players: [Player; 2], seed: u64) -> Self {
        let computers = Side::BOTH.map(|side| match players[side as usize] {
            Player::Human => None,
            Player::Computer(level) => Some(Computer::new(level, side, seed)),
        });
        Self {
            computers,
            remote: None,
            pointing: None,
            pointer: None,
            grip: Grip::default(),
            pulls: Default::default(),
            turned: false,
        }
    }

    /// For a player whose opponent is at another computer.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn alone(side: Side) -> Self {
        Self { remote: Some(side.other()), ..Self::new([Player::Human; 2], 0) }
    }

    pub fn computer(&self, side: Side) -> Option<&Computer> {
        self.computers[side as usize].as_ref()
    }

    fn humans(&self) -> impl Iterator<Item = Side> {
        Side::BOTH.into_iter().filter(|&side| self.computers[side as usize].is_none() && self.remote != Some(side))
    }

    /// A lone player has every device. Of two, each has the keys and the pad of their seat.
    fn owns(&self, side: Side, seat: usize) -> bool {
        self.humans().count() == 1 || seat % 2 == side as usize
    }

    /// Gives a pointer that moves to the lone player or, of two, to the one whose half it is in.
    /// It stays with that player until they use keys or a stick.
    pub fn follow_pointer(&mut self, shell: &Shell, canvas: &Canvas, view: Viewport) {
        self.turned = view.turned;
        self.pointer = self.grip.follow(&shell.controls, canvas).map(|pointer| view.to_field(pointer));
        if let (Some(pointer), None) = (self.pointer, self.pointing) {
            let taker = self.humans().find(|&side| self.owns(side, Side::toward(pointer.x) as usize));
            self.pointing = taker;
        }
    }

    /// A finger drags the lone player's paddle or, of two, that of the half where it came down.
    pub fn follow_fingers(&mut self, pong: &Pong, shell: &Shell, canvas: &Canvas, view: Viewport) {
        for &(origin, by) in &shell.controls.fingers.drags {
            let half = Side::toward(view.to_field(canvas.to_stage(origin)).x);
            let Some(side) = self.humans().find(|&side| self.owns(side, half as usize)) else { return };
            let at = pong.state().paddles[side as usize];
            let reach = pong.court().half.y - pong.court().paddle_at(side, at).half.y;
            self.pulls[side as usize].drag(view.movement(canvas.to_units(by)).y, at, reach);
        }
    }

    pub fn release_pointer(&mut self) {
        (self.pointing, self.grip) = (None, Grip::default());
    }

    pub fn input(&mut self, pong: &Pong, shell: &Shell) -> [Steer; 2] {
        Side::BOTH.map(|side| match &mut self.computers[side as usize] {
            Some(computer) => computer.steer(pong),
            None => self.steer(side, pong, shell),
        })
    }

    pub fn steer(&mut self, side: Side, pong: &Pong, shell: &Shell) -> Steer {
        let holds = |actions: [Action; 2]| {
            (0..2).any(|seat| self.owns(side, seat) && shell.controls.holds(shell.settings.keys.key(actions[seat])))
        };
        let [up, down] =
            if self.turned { [Action::LEFT, Action::RIGHT] } else { [Action::UP, Action::DOWN] }.map(holds);
        let pads = shell.controls.pads().filter(|(seat, _)| self.owns(side, *seat));
        let stick: f32 = pads.map(|(_, pad)| if self.turned { -pad.axes().x } else { pad.axes().y }).sum();
        let keyed = up || down || stick != 0.0;
        if self.pointing == Some(side) && keyed {
            self.release_pointer();
        }
        let pointed = self.pointer.filter(|_| self.pointing == Some(side)).map(|pointer| pointer.y);
        let Pull(pulled) = &mut self.pulls[side as usize];
        pulled.take_if(|_| keyed || pointed.is_some());
        match pointed.or(*pulled) {
            Some(y) => Steer::to(y, pong.court().half.y),
            None => Steer::axis(f64::from(up) - f64::from(down) + f64::from(stick)),
        }
    }

    /// How a side is steered, if a person plays it.
    pub fn hint(&self, side: Side, shell: &Shell) -> Option<Hint<'static>> {
        self.humans().find(|&human| human == side)?;
        let key =
            |actions: [Action; 2]| Cap::Key(shell.controls.engraving(shell.settings.keys.key(actions[side as usize])));
        let mut caps = vec![key(Action::UP), key(Action::DOWN)];
        if shell.controls.pads().any(|(seat, _)| self.owns(side, seat)) {
            caps.push(Cap::Round("Stick"));
        }
        if self.humans().count() == 1 || self.pointing == Some(side) {
            caps.push(Cap::Round("Mouse"));
        }
        let by_touch = ByTouch::Words(if self.turned { "Drag sideways" } else { "Drag up or down" });
        Some(Hint { caps, does: "Move", color: COLORS[side as usize], by_touch })
    }
}
