//! Fingers on a phone, reported as a browser reports them.

use crate::sokoban::in_room;
use crate::*;
use carom::screens::pong::{Match, Player};
use carom_bricks::Bricks;
use carom_pong::{Level, Pong, Rules};
use eframe::egui::accesskit::Role;
use eframe::egui::{PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2, pos2, vec2};

const UPRIGHT: Vec2 = vec2(390.0, 844.0);
const SIDEWAYS: Vec2 = vec2(844.0, 390.0);

impl Carom {
    fn held(mut self, size: Vec2) -> Self {
        self.harness.set_size(size);
        self.wait(0.2);
        self
    }

    /// Finger 0 is also the pointer, whose press and release come a frame before the touch as well.
    fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let (button, pressed) = (PointerButton::Primary, phase == TouchPhase::Start);
        let press = Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        match (id, phase) {
            (0, TouchPhase::Move) => self.send(Event::PointerMoved(pos)),
            (0, _) => {
                self.send(press.clone());
                self.frame(0.01);
                self.send(press);
                (!pressed).then(|| self.send(Event::PointerGone));
            }
            _ => {}
        }
        self.send(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None });
        self.frame(0.01);
    }

    fn tap_at(&mut self, pos: Pos2) {
        self.finger(0, TouchPhase::Start, pos);
        self.finger(0, TouchPhase::End, pos);
        self.wait(0.2);
    }

    /// Leaves the finger down.
    fn slide(&mut self, from: Pos2, by: Vec2) {
        self.finger(0, TouchPhase::Start, from);
        (1..=5).for_each(|step| self.finger(0, TouchPhase::Move, from + by * step as f32 / 5.0));
    }

    fn swipe(&mut self, from: Pos2, by: Vec2) {
        self.slide(from, by);
        self.finger(0, TouchPhase::End, from + by);
        self.wait(0.5);
    }

    fn place(&self, button: &str) -> Rect {
        self.harness.get_all_by_role_and_label(Role::Button, button).next().unwrap().rect()
    }

    /// Only the first screen has no strip of buttons.
    fn shows_strip(&self) -> bool {
        !self.shows("Carom")
    }

    /// Scrolls to a button, checks that it is large enough for a finger, and taps it.
    #[track_caller]
    fn touch(&mut self, button: &str) {
        let window = self.harness.ctx.content_rect();
        for _ in 0..8 {
            let place = self.place(button);
            // A row that has scrolled under the strip of buttons is reported from the strip's edge on.
            let is_under_strip = place.y_range().contains(window.bottom() - 51.0) && self.shows_strip();
            if window.contains_rect(place) && !is_under_strip && place.size().min_elem() >= 44.0 {
                return self.tap_at(place.center());
            }
            self.swipe(window.center(), vec2(0.0, 100f32.copysign(window.center().y - place.top())));
        }
        panic!("{button} is out of reach, at {}", self.place(button));
    }
}

fn pong(players: [Player; 2], size: Vec2) -> Carom {
    Carom::on(Match::new(Rules { countdown: 0.0, ..Rules::default() }, players, 1)).held(size)
}

#[test]
fn two_fingers_keep_the_paddles_of_the_halves_where_they_came_down() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut carom = pong([Player::Human; 2], size);
        // Upright, the court stands on its left end.
        let (left, right, up) = match size == UPRIGHT {
            true => (pos2(200.0, 700.0), pos2(200.0, 100.0), Vec2::LEFT),
            false => (pos2(40.0, 200.0), pos2(size.x - 40.0, 200.0), Vec2::UP),
        };
        carom.finger(0, TouchPhase::Start, left);
        carom.finger(7, TouchPhase::Start, right);
        carom.finger(0, TouchPhase::Move, right + up * 40.0);
        carom.finger(7, TouchPhase::Move, left - up * 20.0);
        carom.wait(0.5);
        let [left, right] = carom.recording::<Pong>().game().state().paddles;
        assert!(left > 0.0 && (left / right + 2.0).abs() < 0.1, "{left} {right}");
    }
}

#[test]
fn a_lone_player_drags_anywhere() {
    let mut carom = pong([Player::Computer(Level::Easy), Player::Human], UPRIGHT);
    assert!(carom.shows("Drag sideways"));
    carom.swipe(pos2(140.0, 700.0), vec2(-40.0, 0.0));
    assert!(carom.recording::<Pong>().game().state().paddles[1] > 0.0);
}

#[test]
fn on_an_upright_court_the_keys_go_the_way_that_the_paddles_do() {
    let mut carom = pong([Player::Human; 2], UPRIGHT);
    [Key::A, Key::ArrowRight].into_iter().for_each(|key| carom.set_key(key, true));
    carom.wait(0.3);
    let [bottom, top] = carom.recording::<Pong>().game().state().paddles;
    assert!(bottom > 1.0 && top < -1.0, "{bottom} {top}");
}

#[test]
fn the_board_is_turned_with_no_menu_over_it() {
    let mut carom = in_room().held(UPRIGHT);
    ["Menu", "View and steps", "Turn and zoom the board"].into_iter().for_each(|button| carom.touch(button));
    assert!(!carom.shows("View and steps"));
    ["Rotate", "+", "–", "Done"].into_iter().for_each(|button| carom.touch(button));
    // The box was to the right, and is now below.
    (0..2).for_each(|_| carom.swipe(pos2(200.0, 400.0), vec2(0.0, 60.0)));
    carom.assert_counts(2, 1);
}

#[test]
fn a_drag_moves_the_bat_and_only_a_tap_on_the_game_launches() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut carom = Carom::new().held(size);
        carom.touch("Brick Breaker");
        carom.touch("New game");
        carom.swipe(pos2(300.0, 250.0), vec2(-60.0, 0.0));
        carom.touch("Pause");
        assert_eq!(carom.harness.query_all_by_label("Resume").count(), 1);
        carom.touch("Resume");
        assert!(carom.shows("Tap to launch"));
        carom.tap_at(pos2(300.0, 250.0));
        assert!(!carom.shows("Tap to launch"));
        assert!(carom.recording::<Bricks>().game().state().paddle < -1.0);
    }
}

#[test]
fn a_swipe_is_one_step_and_a_held_one_walks_on() {
    for size in [UPRIGHT, SIDEWAYS] {
        let (mut carom, middle) = (in_room().held(size), (size / 2.0).to_pos2());
        carom.swipe(middle, vec2(90.0, 10.0));
        carom.assert_counts(1, 0);
        carom.touch("Undo");
        carom.assert_counts(0, 0);
        carom.swipe(middle, vec2(0.0, -40.0));
        carom.slide(middle, vec2(40.0, 0.0));
        carom.wait(2.0);
        carom.assert_counts(6, 0);
    }
}

#[test]
fn a_tap_on_a_box_and_one_on_a_cell_push_it_there() {
    let mut carom = in_room().held(UPRIGHT);
    let middle = carom.harness.get_by_label("Board").rect().center();
    carom.touch("Hint");
    carom.wait_for("Take the framed box");
    carom.touch("Hide");
    carom.tap_at(middle);
    carom.tap_at(middle + vec2(64.0, 0.0));
    carom.wait_for("Solved!");
    carom.assert_counts(3, 2);
    carom.wait(0.1);
    carom.touch("Next level");
    assert!(carom.shows("Other"));
}

#[test]
fn in_the_town_a_swipe_is_one_step_and_taps_talk() {
    let mut carom = Carom::new().held(UPRIGHT);
    carom.drop_file("map", &crate::town::map("Hello\nGoodbye"));
    carom.wait(0.2);
    let middle = carom.harness.get_by_label("Map").rect().center();
    // Round Ann, to face her from the left.
    for way in [Vec2::LEFT, Vec2::DOWN, Vec2::RIGHT] {
        carom.swipe(middle, way * 40.0);
    }
    assert!(!carom.shows("Hello"));
    carom.press(&[Key::Enter]);
    carom.wait(1.0);
    assert!(carom.shows("Hello") && carom.shows("Tap to go on"));
    for next in ["Goodbye", "Swipe or tap", "Hello"] {
        carom.tap_at(middle);
        carom.wait(1.0);
        assert!(carom.shows(next), "{next}");
    }
}

#[test]
fn every_menu_is_entered_and_left_by_buttons_that_fit_a_finger() {
    let walks = [
        "Settings, Previous: Volume, Change keys, Back, Done",
        "Pong, Next: Computer, Play, Pause, Quit to menu",
        "Brick Breaker, Choose a level, Back, Level set, Back, Back",
        "Sokoban, Endless, Back, Play level 1, Menu, View and steps, Turn and zoom the board, Rotate, Done, Menu, Quit to menu",
        "Sokoban, Level editor, New level, Tools now, Wider, Done, Menu now, Leave the editor, Back",
        "Town, Begin the story, Menu, Quit to menu",
    ];
    for size in [UPRIGHT, SIDEWAYS, vec2(360.0, 560.0), vec2(667.0, 320.0)] {
        for walk in walks {
            let mut carom = Carom::new().held(size);
            walk.split(", ").for_each(|button| carom.touch(button));
            assert!(carom.shows("Carom"), "{walk} at {size}");
        }
    }
}

#[test]
fn a_list_follows_a_drag_without_opening_anything() {
    let mut carom = Carom::new().held(UPRIGHT);
    carom.touch("Sokoban");
    carom.touch("Choose a level");
    assert!(carom.shows("One Push at a Time"));
    carom.swipe(pos2(100.0, 600.0), vec2(0.0, -400.0));
    assert!(!carom.shows("One Push at a Time") && carom.shows("Scroll"));
}

#[test]
fn the_hints_speak_of_the_device_that_was_used_last() {
    let mut carom = in_room();
    assert!(!carom.shows("Swipe to step"));
    carom.tap_at(pos2(5.0, 5.0));
    assert!(carom.shows("Swipe to step"));
    carom.press(&[Key::Q]);
    assert!(!carom.shows("Swipe to step"));
}
