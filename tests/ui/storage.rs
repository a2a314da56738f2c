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

#[test]
fn a_file_too_large_to_read_back_does_not_replace_a_good_one() {
    let home = tempfile::tempdir().unwrap();
    let storage = Folder::at(home.path());
    storage.write("draft", b"good").unwrap();
    let error = storage.write("draft", &vec![0; carom_core::MAX_FILE_BYTES + 1]).unwrap_err();
    assert!(error.to_string().contains("64 MB"));
    assert_eq!(storage.read("draft").unwrap().unwrap(), b"good");
}

#[test]
fn a_read_only_file_is_reported_and_left_alone() {
    let mut carom = Carom::new();
    carom.press(&[Key::F11]);
    let path = carom.home.path().join(Settings::FILE);
    let (before, mut permissions) = (fs::read(&path).unwrap(), fs::metadata(&path).unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    carom.press(&[Key::F11]);
    assert!(carom.shows("read-only"));
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn only_writes_that_were_abandoned_long_ago_are_swept_away() {
    let home = tempfile::tempdir().unwrap();
    let names = ["sokoban/solved/.caromAb12Cd", "town/.caromAb12Cd", "town/story.json", ".carom-notes"];
    for name in names {
        Folder::at(home.path()).write(name, b"{").unwrap();
        if name != names[1] {
            let file = fs::File::options().write(true).open(home.path().join(name)).unwrap();
            file.set_modified(std::time::UNIX_EPOCH).unwrap();
        }
    }
    let storage = Folder::at(home.path()).swept();
    assert_eq!(names.map(|name| storage.read(name).unwrap().is_some()), [false, true, true, true]);
}
