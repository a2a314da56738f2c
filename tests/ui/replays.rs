use crate::tuning::pong;
use crate::*;
use Key::*;
use carom_bricks::Bricks;
use carom_pong::{Pong, Rules};

fn watch_newest(carom: Carom) -> Carom {
    let mut carom = carom.restart();
    carom.click("Replays");
    carom.press(&[Enter]);
    carom
}

/// Twenty seconds of Pong.
fn played() -> Carom {
    let mut carom = pong(Rules { countdown: 0.0, ..Rules::default() });
    carom.wait(20.0);
    carom
}

#[test]
fn the_list_tells_each_game_and_survives_a_bad_file() {
    let mut carom = played();
    (1..=5).for_each(|time| carom.shell().storage.write(&format!("replays/{time:017}-pong.replay"), b"{").unwrap());
    let mut carom = carom.restart();
    carom.click("Replays");
    assert!(carom.shows("Hard · 0:20") && carom.shows("Just now") && carom.shows("1 of 2"));
    carom.press(&[ArrowUp, ArrowRight]);
    assert!(carom.shows("2 of 2") && carom.shows("cannot be read") && !carom.shows("Just now"));
}

#[test]
fn speeds_and_the_seek_bar_move_through_a_replay() {
    let mut carom = watch_newest(played());
    carom.press(&[ArrowUp; 3]);
    carom.wait(1.05);
    assert!(carom.shows("0:08 / 0:20"));
    carom.press(&[ArrowDown; 5]);
    carom.wait(4.0);
    assert!(carom.shows("0:09 / 0:20"));
    carom.move_slider("Timeline", 0.77);
    assert!(carom.shows("0:15 / 0:20"));
}

#[test]
fn taking_over_goes_on_from_the_very_tick() {
    let mut original = played();
    original.harness.state_mut().close();
    let home = original.home.clone();
    let mut original = original.recording::<Pong>();
    original.seek(1202);

    let mut carom = watch_newest(Carom::start(home, None));
    carom.press(&[ArrowRight, ArrowRight, N, N, N, B, T]);
    carom.set_key(W, true);
    carom.wait(1.0);
    let mut taken = carom.recording::<Pong>();
    assert_eq!((taken.game().state().paddles[0], &taken.replay().header.players[1][..]), (4.0, "Hard"));
    taken.seek(0);
    assert_eq!(taken.game(), original.game());
}

#[test]
fn a_replay_shows_the_computer_as_it_was_in_play() {
    let mut carom = played();
    carom.press(&[Tab, E, ArrowDown, ArrowDown, ArrowDown, Enter, N, N, N]);
    let intent = |carom: &Carom| {
        let height = |label| carom.harness.get_by_label_contains(label).rect().center().y;
        let (field, top) = (carom.harness.get_by_label_contains("Score: ").rect(), height("Score: "));
        (carom.reading("Next decision"), ((height("Next decision") - top) / field.width() * 200.0).round())
    };
    let live = intent(&carom);
    let mut carom = watch_newest(carom);
    carom.press(&[O, O, O, O]);
    carom.press(&[ArrowRight; 5]);
    assert_eq!(intent(&carom), live);
}

#[test]
fn brick_breaker_is_taken_over_outside_the_high_scores() {
    let mut carom = Carom::new();
    carom.click("Brick Breaker");
    carom.press(&[Enter]);
    carom.wait(1.0);
    let mut carom = watch_newest(carom);
    carom.press(&[T, Space]);
    carom.wait(3.0);
    let home = carom.home.clone();
    assert!(carom.recording::<Bricks>().game().state().score > 0);
    assert!(Folder::at(home.path()).list("bricks").unwrap().is_empty());
}
