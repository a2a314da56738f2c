//! From devices and frames to the paddles.

use crate::*;
use Key::*;
use carom::screens::pong::{Match, Player};
use carom_pong::{Level, Pong, Rules};
use eframe::egui::pos2;

const TWO: [Player; 2] = [Player::Human; 2];
const LONE_RIGHT: [Player; 2] = [Player::Computer(Level::Easy), Player::Human];

fn playing(players: [Player; 2]) -> Carom {
    Carom::on(Match::new(Rules { countdown: 0.0, ..Rules::default() }, players, 1))
}

/// Where the paddles ended, in ticks of travel at top speed.
fn strides(carom: Carom) -> [i32; 2] {
    carom.recording::<Pong>().game().state().paddles.map(|y| (y * 12.0).round() as i32)
}

#[test]
fn two_players_move_at_once_and_opposite_keys_cancel() {
    let mut carom = playing(TWO);
    carom.set_key(W, true);
    carom.set_key(ArrowDown, true);
    carom.wait(0.1);
    carom.set_key(S, true);
    carom.wait(0.1);
    carom.set_key(W, false);
    carom.wait(0.05);
    assert_eq!(strides(carom), [12 - 6, -30]);
}

#[test]
fn a_lone_player_has_both_pairs_at_one_speed() {
    for keys in [&[W][..], &[ArrowUp], &[W, ArrowUp]] {
        let mut carom = playing(LONE_RIGHT);
        keys.iter().for_each(|&key| carom.set_key(key, true));
        carom.wait(0.1);
        assert_eq!(strides(carom)[1], 12);
    }
}

#[test]
fn a_tap_between_frames_counts_even_if_the_next_frame_has_no_tick() {
    let mut carom = playing(TWO);
    carom.press(&[W]);
    carom.wait(0.2);
    assert_eq!(strides(carom), [1, 0]);
}

#[test]
fn keys_go_by_position_in_any_layout() {
    let mut carom = playing(TWO);
    // On AZERTY, the key in W's place is Z, and W is in Z's place.
    for (key, place) in [(Z, W), (S, Z)] {
        carom.send(Event::Key {
            key,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::SHIFT,
        });
    }
    carom.wait(0.1);
    assert_eq!(carom.shell().controls.engraving(W), Z);
    assert_eq!(strides(carom), [12, 0]);
}

#[test]
fn every_frame_rate_gives_the_same_game_and_a_stall_is_dropped() {
    let at = |rate: u32, stall: bool| {
        let mut carom = playing(LONE_RIGHT);
        for second in 0..6 {
            carom.set_key(S, second % 3 == 1);
            (0..rate).for_each(|_| carom.frame(1.0 / f64::from(rate)));
        }
        carom.frame(if stall { 5.0 } else { carom_core::TICK });
        let playback = carom.recording::<Pong>();
        (playback.tick(), playback.game().clone())
    };
    let usual = at(60, false);
    assert_eq!(usual.0, 721);
    assert_eq!([at(20, false), at(240, false), at(60, true)], [usual.clone(), usual.clone(), usual]);
}

#[test]
fn losing_the_focus_or_a_gamepad_pauses_and_leaves_nothing_held() {
    for unplug in [false, true] {
        let mut carom = playing(TWO);
        if unplug {
            carom.pad(0, PadChange::StickY(1.0))
        } else {
            carom.set_key(W, true)
        }
        carom.wait(0.1);
        if unplug {
            carom.pad(0, PadChange::Disconnected)
        } else {
            carom.send(Event::WindowFocused(false))
        }
        carom.wait(0.5);
        assert!(carom.shows("Paused"));
        carom.send(Event::WindowFocused(true));
        carom.press(&[Escape]);
        carom.wait(0.5);
        assert_eq!(strides(carom), [12, 0]);
    }
}

#[test]
fn sticks_are_analogue_and_a_pad_keeps_its_side_when_another_is_replaced() {
    let mut carom = playing(TWO);
    for (id, change) in
        [(7, PadChange::Connected), (8, PadChange::Connected), (7, PadChange::Disconnected), (9, PadChange::Connected)]
    {
        carom.pad(id, change);
    }
    carom.press(&[Escape]);
    carom.pad(9, PadChange::StickY(0.575));
    carom.pad(8, PadChange::StickY(-1.0));
    carom.wait(0.2);
    assert_eq!(strides(carom), [12, -24]);
}

#[test]
fn the_pointer_steers_its_half_at_top_speed_until_keys_take_over() {
    let point = |carom: &mut Carom, x, y| {
        carom.send(Event::PointerMoved(pos2(x, y)));
        carom.settle();
    };
    let mut carom = playing(TWO);
    point(&mut carom, 1000.0, 300.0);
    point(&mut carom, 1000.0, 30.0);
    carom.wait(0.1);
    point(&mut carom, 200.0, 30.0);
    carom.send(Event::PointerGone);
    carom.wait(0.1);
    carom.press(&[ArrowDown]);
    carom.wait(0.2);
    assert_eq!(strides(carom), [0, 24 - 1]);
}

#[test]
fn a_key_held_from_play_does_not_run_through_the_menu() {
    let mut carom = playing(TWO);
    carom.set_key(S, true);
    carom.wait(0.1);
    carom.press(&[Escape]);
    carom.set_key(S, true);
    carom.press(&[Enter]);
    carom.settle();
    assert!(!carom.shows("Paused"));
    assert_eq!(strides(carom), [-12, 0], "it resumed, and did not restart");
}
