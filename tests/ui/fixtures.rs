//! What earlier versions stored, in tests/fixtures. If one of these fails, mend the program.

use crate::*;
use carom::app::settings::Settings;
use carom::app::storage::bundle::Bundle;
use carom_bricks::Bricks;
use carom_pong::Pong;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::Path;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1");

type Files = BTreeMap<String, Vec<u8>>;

fn files(folder: &Path) -> Files {
    let mut found = Files::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().display().to_string();
        if path.is_dir() {
            found.extend(files(&path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            found.insert(name, std::fs::read(&path).unwrap());
        }
    }
    found
}

fn old_files() -> Files {
    files(&Path::new(FIXTURES).join("home"))
}

fn with_old_home() -> Carom {
    let home = Rc::new(tempfile::tempdir().unwrap());
    old_files().iter().for_each(|(name, bytes)| Folder::at(home.path()).write(name, bytes).unwrap());
    Carom::start(home, None)
}

fn values(bytes: &[u8]) -> Vec<Value> {
    serde_json::Deserializer::from_slice(bytes).into_iter().map(Result::unwrap).collect()
}

/// A later version may add keys. A key that it no longer reads would fall back to a default unseen.
fn assert_kept(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), _) => {
            old.iter().for_each(|(key, old)| assert_kept(old, &new[key], &format!("{place}.{key}")))
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_kept(old, new, place))
        }
        _ => assert_eq!(old, new, "{place}"),
    }
}

/// An export reads each file into the type that its game uses, and writes that again.
fn assert_all_but_settings_kept(carom: &mut Carom) {
    let (bundle, left_out) = Bundle::export(&*carom.shell().storage).unwrap();
    assert_eq!(left_out.unreadable, [""; 0]);
    let exported = values(&bundle.to_bytes()).remove(0);
    for (name, old) in old_files().iter().filter(|(name, _)| *name != Settings::FILE) {
        let new = exported["files"][name].as_str().unwrap_or_else(|| panic!("{name} is gone"));
        assert_kept(&values(old).into(), &values(new.as_bytes()).into(), name);
    }
}

#[test]
fn every_stored_value_is_read() {
    let mut carom = with_old_home();
    let settings = serde_json::to_value(&carom.shell().settings).unwrap();
    assert_kept(&values(&old_files()[Settings::FILE])[0]["data"], &settings, Settings::FILE);
    assert_all_but_settings_kept(&mut carom);
}

#[test]
fn exported_saves_are_imported_whole() {
    let mut carom = Carom::new();
    carom.drop_file("saves", &std::fs::read_to_string(Path::new(FIXTURES).join(Bundle::FILE_NAME)).unwrap());
    carom.click("Import");
    assert_eq!(carom.shell().settings.volume, 3);
    assert_all_but_settings_kept(&mut carom);
}

/// Names are made from hashes of levels, so a file can be readable and still not be found.
#[test]
fn each_game_finds_its_files_and_sets_none_aside() {
    let visits: &[(&[&str], &str)] = &[
        (&["Pong"], "First to 11"),
        (&["Brick Breaker", "Continue: level 1, 100 points"], "Lives: 4"),
        (&["Brick Breaker", "Level editor: unsaved work", "Continue"], "Fuse"),
        (&["Sokoban", "Play level 2"], "MOVES: 5."),
        (&["Sokoban", "Choose a level"], "done"),
        (&["Sokoban", "Endless"], "1 solved"),
        (&["Sokoban", "Level editor: unsaved work", "Continue"], "Straße"),
        (&["Town", "Continue"], "Ricochet Bay"),
        (&["Replays"], "Hard"),
    ];
    for (clicks, shown) in visits {
        let mut carom = with_old_home();
        clicks.iter().for_each(|label| carom.click(label));
        assert!(carom.shows(shown) && !carom.shows("be read"), "{clicks:?}");
        assert!(!files(carom.restart().home.path()).keys().any(|name| name.contains("damaged")), "{clicks:?}");
    }
}

fn assert_plays_to_its_end<G: Game + serde::Serialize>() {
    let (name, bytes) =
        old_files().into_iter().find(|(name, _)| name.ends_with(&format!("{}.replay", G::NAME))).unwrap();
    let (last, mut playback) = (values(&bytes).pop().unwrap(), Playback::new(Replay::<G>::read(&bytes).unwrap()));
    playback.seek(u64::MAX);
    assert_eq!(last["tick"], playback.tick());
    assert_kept(&last["state"], &serde_json::to_value(playback.game()).unwrap(), &name);
}

#[test]
fn a_replay_of_each_ball_game_plays_to_its_end() {
    assert_plays_to_its_end::<Pong>();
    assert_plays_to_its_end::<Bricks>();
}
