use crate::*;
use Key::*;
use carom::app::controls::{Action, Button};
use carom::app::sound::Cue;
use carom::screens::pong::{Match, Player};
use carom_pong::{Level, Pong, Rules};

#[test]
fn two_presses_start_pong() {
    let mut carom = Carom::new();
    assert!(!carom.shows("Replays"));
    carom.press(&[Enter, Enter]);
    assert!(carom.shows("Get ready") && carom.shows("Score: 0 to 0"));
}

#[test]
fn the_choices_are_explained_used_and_remembered() {
    let mut carom = Carom::new();
    carom.press(&[Enter, ArrowDown, ArrowRight, ArrowDown, ArrowLeft, ArrowDown, ArrowRight, ArrowDown, ArrowRight]);
    let mut carom = carom.restart();
    carom.click("Pong");
    for shown in ["One, on the right", "Spin", "speeds up as it flies", "First to 11", "Hard", "Only sharp angles"] {
        assert!(carom.shows(shown), "{shown}");
    }
    carom.click("Play");
    carom.wait(2.0);
    let playback = carom.recording::<Pong>();
    assert_eq!(playback.game().rules(), &Rules { match_points: 11, ..Rules::spin() });
    assert_eq!(playback.replay().header.players, ["Hard", "You"]);
}

#[test]
fn a_match_ends_with_its_winner_a_replay_and_a_rematch() {
    let players = [Player::Human, Player::Computer(Level::Expert)];
    let mut carom = Carom::on(Match::new(Rules { match_points: 2, ..Rules::default() }, players, 3));
    carom.wait_for("You lose");
    assert!(carom.shows("0 – 2") && carom.shows("2 hits"));
    assert!(carom.sounds.try_iter().any(|sound| sound.cue == Cue::Lose));
    carom.click("Rematch");
    assert!(carom.shows("Score: 0 to 0"));

    let mut carom = carom.restart();
    carom.click("Replays");
    carom.press(&[Enter]);
    assert!(carom.shows("REPLAY") && carom.shows("Score: 0 to 0"));
    carom.wait_for("Watch again");
    assert!(carom.shows("Score: 0 to 2"));
    carom.press(&[ArrowLeft, ArrowLeft, ArrowLeft]);
    assert!(carom.shows("Score: 0 to 0"));
}

#[test]
fn a_pause_stops_the_game_and_the_frames_and_ends_with_a_countdown() {
    let mut carom = Carom::new();
    carom.press(&[Enter, Enter]);
    carom.wait(2.0);
    carom.press(&[P]);
    carom.wait(3.0);
    assert!(carom.shows("Paused") && !carom.shell().animating);
    carom.press(&[Escape]);
    carom.wait(1.0);
    assert!(carom.shows("Get ready"));
    assert!((50..=60).contains(&carom.recording::<Pong>().tick()));
}

#[test]
fn restart_begins_a_new_match() {
    let mut carom = Carom::on(Match::new(Rules::default(), [Player::Human, Player::Computer(Level::Expert)], 3));
    carom.wait_for("Score: 0 to 1");
    carom.press(&[Escape]);
    carom.click("Restart");
    assert!(carom.shows("Score: 0 to 0") && carom.shows("Get ready"));
}

#[test]
fn a_gamepad_alone_works_the_menus() {
    let mut carom = Carom::new();
    let tap = |carom: &mut Carom, button| [true, false].map(|down| carom.pad(4, PadChange::Button(button, down)));
    tap(&mut carom, Button::Main);
    tap(&mut carom, Button::Main);
    tap(&mut carom, Button::Start);
    assert!(carom.shows("Paused"));
    carom.pad(4, PadChange::StickY(0.9));
    carom.pad(4, PadChange::StickY(0.0));
    tap(&mut carom, Button::Main);
    assert!(carom.shows("Carom"));
}

#[test]
fn settings_take_effect_and_persist() {
    let mut carom = Carom::new();
    carom.click("Settings");
    carom.press(&[ArrowLeft; 8]);
    carom.sounds.try_iter().for_each(drop);
    carom.press(&[ArrowDown, Enter, ArrowDown, Enter]);
    carom.click("Change keys");
    carom.press(&[ArrowDown, Enter, Enter, Q, ArrowDown, Enter, ArrowUp]);
    assert_eq!(carom.sounds.try_iter().count(), 0, "the volume is off");

    let mut carom = carom.restart();
    let settings = carom.shell().settings.clone();
    assert_eq!((settings.volume, settings.full_screen, settings.motion_effects), (0, true, false));
    let keys = [Action::FirstUp, Action::FirstDown, Action::SecondUp].map(|action| settings.keys.key(action));
    assert_eq!(keys, [Q, ArrowUp, S], "a key that is taken is swapped");
    carom.press(&[Enter, Enter]);
    carom.set_key(Q, true);
    carom.wait(2.5);
    assert_eq!(carom.recording::<Pong>().game().state().paddles[0], 4.0);
}

#[test]
fn coming_back_from_a_list_keeps_the_place_in_the_menu() {
    for game in ["Brick Breaker", "Sokoban"] {
        let mut carom = Carom::new();
        carom.click(game);
        carom.press(&[Key::ArrowDown, Key::Enter, Key::Escape, Key::Enter]);
        carom.press(&[Key::Escape]);
        assert!(carom.shows("Level editor"), "{game} began to play");
    }
}
