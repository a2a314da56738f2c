//! Stored files that are damaged, or cannot be written.

use crate::*;
use carom::app::settings::Settings;
use std::fs;

#[test]
fn unreadable_settings_are_set_aside_and_never_overwritten() {
    let home = Rc::new(tempfile::tempdir().unwrap());
    let damaged: [&[u8]; 4] = [
        b"{\"version\": 1, \"data\": {\"vol",
        b"\xff\x00\x01",
        b"{\"version\": 2, \"data\": {}}",
        b"{\"version\": 1, \"data\": {\"keys\": {\"pause\": \"Enter\"}}}",
    ];
    for bytes in damaged {
        fs::write(home.path().join(Settings::FILE), bytes).unwrap();
        let mut carom = Carom::start(home.clone(), None);
        assert!(carom.shows("could not be read") && carom.shows("Pong"));
        assert_eq!(carom.shell().settings, Settings::default());
        carom.press(&[Key::F11]);
    }
    for (copy, bytes) in (1..).zip(damaged) {
        assert_eq!(fs::read(home.path().join(format!("settings.json.damaged-{copy}"))).unwrap(), bytes);
    }
}

#[test]
fn a_replay_that_cannot_be_saved_is_reported_and_play_goes_on() {
    let mut carom = Carom::new();
    Folder::at(carom.home.path()).write("replays", b"a file where the folder should be").unwrap();
    carom.press(&[Key::Enter, Key::Enter]);
    carom.wait(2.0);
    carom.press(&[Key::Escape]);
    assert!(carom.shows("could not be saved") && carom.shows("Paused"));
}

#[test]
fn two_copies_keep_each_others_settings() {
    let mut first = Carom::new();
    let mut second = Carom::start(first.home.clone(), None);
    first.shell().settings.volume = 2;
    first.settle();
    second.press(&[Key::F11]);
    let settings = second.restart().shell().settings.clone();
    assert_eq!((settings.volume, settings.full_screen), (2, true));
}
