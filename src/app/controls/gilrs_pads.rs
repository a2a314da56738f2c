//! The system's gamepads, as [`PadEvent`]s.

use super::{Button, PadChange, PadEvent};
use gilrs::{Axis, EventType};

/// Sends events until nobody listens. gilrs cannot wake the window, so a thread waits on it.
#[cfg(not(target_arch = "wasm32"))]
pub fn listen(sender: std::sync::mpsc::Sender<PadEvent>, wake: impl Fn() + Send + 'static) {
    std::thread::spawn(move || {
        // A system with no gamepad support is one with no gamepad.
        let mut gilrs = gilrs::Gilrs::new().ok()?;
        for (id, _) in gilrs.gamepads() {
            sender.send(PadEvent { id: id.into(), change: PadChange::Connected }).ok()?;
        }
        loop {
            if let Some(event) = gilrs.next_event_blocking(None).and_then(translate) {
                if sender.send(event).is_err() {
                    return Some(());
                }
                wake();
            }
        }
    });
}

pub fn translate(gilrs::Event { id, event, .. }: gilrs::Event) -> Option<PadEvent> {
    let change = match event {
        EventType::Connected => PadChange::Connected,
        EventType::Disconnected => PadChange::Disconnected,
        EventType::ButtonPressed(pressed, _) => PadChange::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadChange::Button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadChange::StickX(value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadChange::StickY(value),
        _ => return None,
    };
    Some(PadEvent { id: id.into(), change })
}

fn button(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        gilrs::Button::South => Button::Main,
        gilrs::Button::East => Button::Back,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::West => Button::Third,
        gilrs::Button::North => Button::Fourth,
        gilrs::Button::LeftTrigger => Button::LeftBumper,
        gilrs::Button::RightTrigger => Button::RightBumper,
        gilrs::Button::LeftTrigger2 => Button::LeftTrigger,
        gilrs::Button::RightTrigger2 => Button::RightTrigger,
        _ => return None,
    })
}
