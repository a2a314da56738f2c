//! Keyboard, pointer, fingers and gamepads, as held states for play and as single presses for menus.

mod bindings;
mod fingers;
#[cfg(feature = "gamepad")]
pub mod gilrs_pads;
mod grip;
mod held;
mod pad;

pub use bindings::{Action, Bindings};
pub use fingers::{Fingers, Gesture};
pub use grip::{Grip, Pull};
pub use pad::{Button, Pad, PadChange, PadEvent};

use carom_core::grid::{self, Direction};
use eframe::egui::{Event, Key, PointerButton, Pos2};
use held::Held;
use std::collections::{BTreeMap, VecDeque};

/// Seconds before a button held on a gamepad repeats, and between repeats.
const PAD_REPEAT: (f64, f64) = (0.4, 0.1);

/// One press, by physical key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Key(Key),
    Pad(Button),
}

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
}

impl Press {
    /// What a key is bound to.
    pub fn action(self, bindings: &Bindings) -> Option<Action> {
        if let Self::Key(key) = self { bindings.action(key) } else { None }
    }

    /// The way that it asks a walker to go.
    pub fn direction(self, bindings: &Bindings) -> Option<Direction> {
        if let Self::Pad(button) = self { button.direction() } else { self.action(bindings)?.direction() }
    }

    pub fn nav(self, bindings: &Bindings) -> Option<Nav> {
        Some(match self {
            Self::Key(key) if bindings.action(key) == Some(Action::Pause) => Nav::Pause,
            Self::Key(Key::ArrowUp | Key::W) | Self::Pad(Button::Up) => Nav::Up,
            Self::Key(Key::ArrowDown | Key::S) | Self::Pad(Button::Down) => Nav::Down,
            Self::Key(Key::ArrowLeft | Key::A) | Self::Pad(Button::Left) => Nav::Left,
            Self::Key(Key::ArrowRight | Key::D) | Self::Pad(Button::Right) => Nav::Right,
            Self::Key(Key::Enter | Key::Space) | Self::Pad(Button::Main) => Nav::Confirm,
            Self::Key(Key::Escape) | Self::Pad(Button::Back) => Nav::Back,
            Self::Pad(Button::Start) => Nav::Pause,
            Self::Key(_) | Self::Pad(_) => return None,
        })
    }
}

/// A press, as it came.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub press: Press,
    /// It has been held down, and this is not its first stroke.
    pub repeated: bool,
    pub shift: bool,
}

#[derive(Default)]
pub struct Controls {
    keys: Held<Key>,
    /// The letter that the keyboard's layout has on a physical key, once it has been pressed.
    letters: BTreeMap<Key, Key>,
    /// A seat keeps its pad when another is unplugged, so there may be gaps.
    pads: Vec<Option<Pad>>,
    /// The key whose repeats count as presses.
    key_repeat: Option<Press>,
    /// The seat and the button that repeat next, and when.
    pad_repeat: Option<(usize, Button, f64)>,
    presses: VecDeque<Stroke>,
    focused: bool,
    /// The window had the focus and has lost it.
    pub away: bool,
    /// Set when play must pause: the focus or a gamepad has gone.
    pub interrupted: bool,
    /// Whether a gamepad was used last, and so should have its buttons shown.
    pub on_pad: bool,
    /// The last press on a gamepad was a lean of its stick.
    pub on_stick: bool,
    /// The arrows work the tuning panel, and not the game.
    lent: bool,
    /// Whether a finger was used last, or else a key or a gamepad. None after the mouse, and at first.
    pub on_touch: Option<bool>,
    pub fingers: Fingers,
    /// The first finger also moves the pointer, and it was that which moved it last.
    pub pointer_is_finger: bool,
    /// Where the pointer was last seen, in points.
    pub pointer: Option<Pos2>,
    pub pointer_moved: bool,
    /// The mouse's main button has been pressed, or a finger has tapped, since the last tick.
    pub clicked: bool,
}

impl Controls {
    pub const LENT: [Key; 4] = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

    /// Sets whether the tuning panel has the arrows and the direction pads, and how sticks are read.
    pub fn configure(&mut self, lent: bool, rules: &grid::Rules) {
        self.lent = lent;
        self.pads.iter_mut().flatten().for_each(|pad| (pad.lent, pad.rules) = (lent, rules.clone()));
    }

    pub fn take_events(&mut self, events: &[Event], seconds: f64) {
        self.pointer_moved = false;
        self.fingers.begin_frame(seconds);
        let touching = self.fingers.any_down() || events.iter().any(|event| matches!(event, Event::Touch { .. }));
        self.pointer_is_finger |= touching;
        for event in events {
            match *event {
                Event::Key { key, physical_key, pressed, modifiers, .. } => {
                    let physical = physical_key.unwrap_or(key);
                    if (Key::A..=Key::Z).contains(&key) {
                        self.letters.insert(physical, key);
                    }
                    let press = Press::Key(physical);
                    let fresh = self.keys.set(physical, pressed);
                    if fresh || (pressed && self.key_repeat == Some(press) && self.presses.is_empty()) {
                        self.key_repeat = Some(press);
                        self.presses.push_back(Stroke { press, repeated: !fresh, shift: modifiers.shift });
                        (self.on_pad, self.on_touch) = (false, Some(false));
                    }
                }
                Event::Touch { id, phase, pos, .. } => {
                    self.clicked |= self.fingers.take(id, phase, pos);
                    (self.on_pad, self.on_touch) = (false, Some(true));
                }
                Event::PointerMoved(position) if touching => self.pointer = Some(position),
                Event::PointerMoved(position) => {
                    // A window that opens under the pointer reports it, though nobody moved it.
                    self.pointer_moved |= self.pointer.replace(position).is_some_and(|last| last != position);
                    self.on_pad &= !self.pointer_moved;
                    self.on_touch.take_if(|on_touch| *on_touch && self.pointer_moved);
                    self.pointer_is_finger = false;
                }
                Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                    // A browser reports a finger as a press a frame before it reports the touch.
                    self.clicked |= !self.pointer_is_finger;
                    self.pointer = Some(pos);
                }
                Event::WindowFocused(true) => (self.focused, self.away) = (true, false),
                // X11 also says this of a new window, which has never had the focus.
                Event::WindowFocused(false) if self.focused => self.lose_focus(),
                _ => {}
            }
        }
    }

    /// Releases that happen elsewhere are never reported, so nothing may stay held.
    pub fn lose_focus(&mut self) {
        (self.keys, self.fingers) = Default::default();
        self.presses.clear();
        (self.focused, self.away, self.interrupted) = (false, true, true);
    }

    pub fn take_pad_event(&mut self, PadEvent { id, change }: PadEvent, now: f64) {
        let seat = self.seat_of(id);
        let pad = self.pads[seat].get_or_insert_with(|| Pad { id, ..Pad::default() });
        let before = pad.direction();
        let mut press = None;
        match change {
            PadChange::Connected => {}
            PadChange::Disconnected => {
                self.pads[seat] = None;
                (self.interrupted, self.on_pad) = (true, false);
                return;
            }
            PadChange::Button(button, pressed) => press = pad.buttons.set(button, pressed).then_some(button),
            PadChange::StickX(x) => pad.stick.x = x,
            PadChange::StickY(y) => pad.stick.y = y,
        }
        let by_stick = press.is_none();
        press = press.or(pad.direction().filter(|_| pad.direction() != before));
        // Gamepads report to every program, whichever has the focus.
        if let Some(button) = press.filter(|_| !self.away) {
            self.presses.push_back(Stroke { press: Press::Pad(button), repeated: false, shift: false });
            self.pad_repeat = Some((seat, button, now + PAD_REPEAT.0));
            (self.on_pad, self.on_stick, self.on_touch) = (true, by_stick, Some(false));
        }
    }

    fn seat_of(&mut self, id: usize) -> usize {
        let known = self.pads.iter().position(|pad| pad.as_ref().is_some_and(|pad| pad.id == id));
        known.or_else(|| self.pads.iter().position(Option::is_none)).unwrap_or_else(|| {
            self.pads.push(None);
            self.pads.len() - 1
        })
    }

    /// The press for this frame. One at a time, so that each acts on the screen that it was meant for.
    pub fn next_stroke(&mut self, now: f64) -> Option<Stroke> {
        let is_held = |pad: &Pad, button| pad.direction() == Some(button) || pad.buttons.newest() == Some(button);
        self.pad_repeat.take_if(|&mut (seat, button, _)| {
            self.away || !self.pads[seat].as_ref().is_some_and(|pad| is_held(pad, button))
        });
        if let Some((_, button, due)) = self.pad_repeat.as_mut().filter(|(_, _, due)| now >= *due) {
            *due = now + PAD_REPEAT.1;
            self.presses.push_back(Stroke { press: Press::Pad(*button), repeated: true, shift: false });
        }
        self.presses.pop_front()
    }

    /// The direction that is held on the keys or a pad. Among keys, the newest wins.
    pub fn direction(&self, bindings: &Bindings) -> Option<Direction> {
        let by_key =
            self.keys.newest_first().filter(|&key| self.holds(key)).find_map(|key| bindings.action(key)?.direction());
        by_key.or_else(|| self.pads().find_map(|(_, pad)| pad.direction()?.direction()))
    }

    /// Whether this button of any pad is down.
    pub fn holds_button(&self, button: Button) -> bool {
        self.pads().any(|(_, pad)| pad.buttons.newest_first().any(|held| held == button))
    }

    /// Keeps what is held for play from running through a menu that appears.
    pub fn stop_repeats(&mut self) {
        if !self.lent {
            (self.key_repeat, self.pad_repeat) = (None, None);
        }
    }

    /// Whether a later frame has a press to deliver.
    pub fn is_busy(&self) -> bool {
        !self.presses.is_empty() || self.pad_repeat.is_some() || self.fingers.any_down()
    }

    pub fn holds(&self, key: Key) -> bool {
        self.keys.contains(key) && !(self.lent && Self::LENT.contains(&key))
    }

    /// Whether the key, or this button of any pad, has been pressed since the last tick.
    pub fn tapped(&self, key: Key, button: Button) -> bool {
        self.keys.tapped(key) || self.pads().any(|(_, pad)| pad.buttons.tapped(button))
    }

    /// The connected pads, each with its seat: 0 for the first that was plugged in.
    pub fn pads(&self) -> impl Iterator<Item = (usize, &Pad)> {
        self.pads.iter().enumerate().filter_map(|(seat, pad)| Some((seat, pad.as_ref()?)))
    }

    /// The key as the player's keyboard shows it.
    pub fn engraving(&self, physical: Key) -> Key {
        self.letters.get(&physical).copied().unwrap_or(physical)
    }

    /// Keeps the press or the finger that chose something in a menu from acting in the game.
    pub fn start_afresh(&mut self) {
        self.fingers = Fingers::default();
        self.end_tick();
    }

    /// Forgets the taps that a tick has now seen.
    pub fn end_tick(&mut self) {
        self.clicked = false;
        self.keys.end_tick();
        self.pads.iter_mut().flatten().for_each(|pad| pad.buttons.end_tick());
    }
}
