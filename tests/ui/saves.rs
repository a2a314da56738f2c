//! Carrying saves from one copy of Carom to another.

use crate::*;
use carom::app::storage::bundle::Bundle;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;

const BEST: &str = "sokoban/solved/ab.json";
const SCORES: &str = "bricks/ab-scores.json";

fn stored(data: Value) -> String {
    json!({"version": 1, "data": data}).to_string()
}

fn bundle(files: Value) -> String {
    format!(r#"{{"format": "carom-saves", "version": 1, "files": {files}}}"#)
}

fn scores(id: u64, points: u64) -> String {
    let run = json!({"id": id, "first_level": 1, "difficulty": "normal"});
    stored(json!({"scores": [{"run": run, "points": points, "last_level": 1}], "cleared": [id]}))
}

/// Every file under a folder, as the JSON values in it.
fn files(folder: &Path) -> BTreeMap<String, Vec<Value>> {
    let mut found = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().display().to_string();
        if path.is_dir() {
            found.extend(files(&path).into_iter().map(|(inner, values)| (format!("{name}/{inner}"), values)));
        } else if name.contains('.') && name != ".lock" {
            let bytes = std::fs::read(&path).unwrap();
            found.insert(name, serde_json::Deserializer::from_slice(&bytes).into_iter().map(Result::unwrap).collect());
        }
    }
    found
}

impl Carom {
    fn store(&mut self, name: &str, text: &str) {
        self.shell().storage.write(name, text.as_bytes()).unwrap();
    }

    fn export(&mut self) -> String {
        String::from_utf8(Bundle::export(&*self.shell().storage).unwrap().0.to_bytes()).unwrap()
    }

    fn import(&mut self, text: &str) {
        self.drop_file("saves", text);
        self.click("Import");
    }

    /// Plays a little of each game.
    fn played() -> Self {
        (0..4).fold(Self::new(), |mut carom, game| {
            carom.shell().settings.volume = 3;
            carom.press(&vec![Key::ArrowRight; game]);
            carom.press(&[Key::Enter, Key::Enter, Key::Space, Key::ArrowRight]);
            carom.wait(3.0);
            carom.restart()
        })
    }
}

#[test]
fn all_that_the_games_store_arrives_and_only_after_asking() {
    let (mut from, mut to) = (Carom::played(), Carom::new());
    let (sent, text) = (files(from.home.path()), from.export());
    for folder in ["settings", "bricks/", "sokoban/", "town/", "replays/"] {
        assert!(sent.keys().any(|name| name.starts_with(folder)), "nothing in {folder}");
    }
    to.drop_file("saves", &text);
    assert!(to.shows("Import these saves?"));
    to.press(&[Key::Escape]);
    assert!(files(to.home.path()).is_empty());

    to.import(&text);
    assert_eq!(to.shell().settings.volume, 3);
    assert_eq!(files(to.home.path()), sent);
    to.import(&text);
    assert!(to.shows("all here already"));
    assert_eq!(files(to.home.path()), sent);
}

#[test]
fn records_are_merged_and_what_is_replaced_can_be_restored() {
    let mut carom = Carom::new();
    carom.shell().settings.volume = 2;
    carom.store(BEST, &stored(json!({"by_moves": "RR", "by_pushes": "RR"})));
    carom.store(SCORES, &scores(1, 100));
    carom.import(&bundle(json!({
        "settings.json": stored(json!({"volume": 9})),
        BEST: stored(json!({"by_moves": "uldR", "by_pushes": "uldR"})),
        SCORES: scores(2, 500),
    })));
    assert!(carom.shell().settings.volume == 9 && carom.shows("the 3 that changed"));
    let now = files(carom.home.path());
    assert_eq!(now[BEST][0]["data"], json!({"by_moves": "RR", "by_pushes": "uldR"}));
    let table = &now[SCORES][0]["data"];
    assert_eq!(json!([table["scores"][0]["points"], table["scores"][1]["points"]]), json!([500, 100]));
    assert_eq!(table["cleared"], json!([1, 2]));

    ["Settings", "Restore what the last import replaced", "Import"].into_iter().for_each(|row| carom.click(row));
    assert_eq!(carom.restart().shell().settings.volume, 2);
}

#[test]
fn paths_stay_on_their_own_computer() {
    let settings = stored(json!({"volume": 1, "sokoban": {"packs": {"current": "C:\\Users\\me\\pack.sok"}}}));
    let mut carom = Carom::new();
    carom.import(&bundle(json!({"settings.json": settings})));
    assert_eq!((carom.shell().settings.volume, carom.shell().settings.sokoban.packs.current.clone()), (1, None));
    carom.store("settings.json", &settings);
    assert!(!carom.export().contains("pack.sok"));
}

#[test]
fn one_fault_refuses_the_whole_file() {
    let with = |name: &str, text: &str| bundle(json!({SCORES: scores(1, 1), name: text}));
    let town = stored(Value::Null);
    let names = ["../out.json", "town/../../out.json", "/town/a.json", "town/..\\a.json", "town/nul.json", ".lock"];
    let good = with("town/story.json", &town);
    let faults = [
        (with("town/story.json", "{"), "story.json"),
        (with("replays/1-pong.replay", "{}"), "not a Carom replay"),
        (with(BEST, &stored(json!({"by_moves": 3}))), "ab.json"),
        (good.replace("\"version\": 1", "\"version\": 2"), "update Carom"),
        (good[..good.len() - 9].to_owned(), "damaged"),
    ];
    for (text, message) in names.map(|name| (with(name, &town), "no file of this name")).into_iter().chain(faults) {
        let mut carom = Carom::new();
        carom.drop_file("saves", &text);
        assert!(carom.shows(message) && !carom.shows("Import these"), "{text}");
    }
    assert!(Bundle::read(good.as_bytes()).is_ok());
}

#[test]
fn a_damaged_save_is_left_out_of_an_export_and_set_aside_by_an_import() {
    let mut carom = Carom::new();
    carom.store(SCORES, "{");
    assert_eq!(Bundle::export(&*carom.shell().storage).unwrap().1.unreadable, [SCORES]);
    carom.import(&bundle(json!({SCORES: scores(1, 1)})));
    assert!(carom.shows("ab-scores.json.damaged-1"));
    assert_eq!(carom.shell().storage.read(&format!("{SCORES}.damaged-1")).unwrap().unwrap(), b"{");
}

#[test]
fn nothing_is_replaced_unless_it_can_be_kept() {
    let mut carom = Carom::new();
    carom.store(SCORES, &scores(1, 100));
    carom.store("before-import", "a file where the folder should be");
    let before = files(carom.home.path());
    carom.import(&bundle(json!({SCORES: scores(2, 500)})));
    assert!(carom.shows("Nothing was imported"));
    assert_eq!(files(carom.home.path()), before);
}

#[test]
fn the_oldest_replay_is_the_first_to_be_left_out() {
    let mut carom = Carom::played();
    let limit = carom.export().len() - 1;
    let storage = &*carom.shell().storage;
    let (bundle, left_out) = Bundle::export_within(storage, limit).unwrap();
    assert!(bundle.to_bytes().len() <= limit);
    assert_eq!(left_out.no_room, [storage.list("replays").unwrap().into_iter().min().unwrap()]);
}
