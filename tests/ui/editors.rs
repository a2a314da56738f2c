//! The level editors, from a blank level to a file and back.

use crate::*;
use Key::{ArrowLeft, Enter, Escape, PageDown, Space, T, Z};
use carom::app::storage::bundle::Bundle;
use carom_bricks::LevelSet;
use carom_core::MAX_FILE_BYTES;
use carom_sokoban::Pack;
use eframe::egui::{MissingGlyphPolicy, PointerButton, Pos2, vec2};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const ROOM: [f32; 2] = [9.0, 7.0];
const WALL: [f32; 2] = [14.0, 18.0];

/// With a stray byte, a solution, a remark and a bad level.
const PACK: &[u8] = b"; Caf\xe9 pack\r\n\r\nOne\r\n######\r\n#p-$.#\r\n######\r\n\r\nSolution\r\nrR\r\n\r\n\
    Bad\r\n#####\r\n#@?.#\r\n#####\r\n:: mend this\r\n\r\nThree\r\n5#|#@$.#|5#";

impl Carom {
    fn editing(game: &str, what: &str) -> Self {
        let mut carom = Self::new();
        carom.clicks(&[game, "Level editor", what]);
        carom
    }

    fn editing_file(game: &str, bytes: &[u8]) -> (Self, PathBuf) {
        let mut carom = Self::new();
        // Other people's titles have letters that no built-in font has.
        carom.harness.ctx.set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
        let path = carom.home.path().join("levels");
        std::fs::write(&path, bytes).unwrap();
        let settings = &mut carom.shell().settings;
        if game == "Sokoban" { &mut settings.sokoban.packs } else { &mut settings.bricks.sets }.choose(Some(&path));
        carom.clicks(&[game, "Level editor", "Edit"]);
        (carom, path)
    }

    fn clicks(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    fn stroke(&mut self, size: [f32; 2], button: PointerButton, from: [u8; 2], to: [u8; 2]) {
        let level = self.harness.get_by_label("Level").rect();
        let at = |[x, y]: [u8; 2]| -> Pos2 {
            level.min + level.size() * vec2((f32::from(x) + 0.5) / size[0], (f32::from(y) + 0.5) / size[1])
        };
        self.drag_with(button, at(from), at(to));
    }

    fn paint(&mut self, size: [f32; 2], brush: &str, from: [u8; 2], to: [u8; 2]) {
        self.click(brush);
        self.stroke(size, PointerButton::Primary, from, to);
    }

    /// A box two pushes from its goal.
    fn draw_puzzle(&mut self) {
        for (brush, at) in [("Player", [2, 3]), ("Box", [3, 3]), ("Goal", [5, 3])] {
            self.paint(ROOM, brush, at, at);
        }
    }

    fn name(&mut self, title: &str) {
        self.click("Rename");
        self.send(Event::Text(title.into()));
        self.press(&[Enter]);
    }

    /// Clicks something that opens the system's dialog, and answers that.
    fn save_by(&mut self, button: &str, name: &str) -> Vec<u8> {
        let path = self.home.path().join(name);
        let answer = path.clone();
        self.shell().picker.ask_where = Arc::new(move |_| Some(answer.clone()));
        self.click(button);
        self.wait_until(|carom| carom.shows(name) && !carom.shows("Not saved"));
        std::fs::read(path).unwrap()
    }

    fn wait_until(&mut self, done: impl Fn(&Self) -> bool) {
        let pause = || std::thread::sleep(std::time::Duration::from_millis(5));
        assert!((0..4000).any(|_| (pause(), self.frame(0.0), done(self)).2));
    }
}

#[test]
fn a_sokoban_level_is_drawn_saved_reopened_and_solved() {
    let mut carom = Carom::editing("Sokoban", "New level");
    assert!(carom.shows("There is no player") && !carom.shows("`@`"));
    carom.draw_puzzle();
    carom.wait_for("That is the fewest possible");
    assert!(carom.shows("Solvable in 2 pushes"));
    carom.paint(ROOM, "Wall", [4, 1], [4, 5]);
    assert!(carom.shows("more boxes (1) than goals (0)"));
    carom.stroke(ROOM, PointerButton::Secondary, [4, 1], [4, 1]);
    carom.wait_for("Not solvable");
    carom.press(&[Z, Z]);
    carom.wait_for("Solvable in 2 pushes");
    carom.clicks(&["Mirror", "Wider", "Undo", "Undo", "Redo"]);
    carom.name("Straße");

    carom.press(&[T, ArrowLeft, ArrowLeft]);
    carom.wait_for("Brush: Wall");
    assert!(carom.shows("You beat your level"));
    let saved = String::from_utf8(carom.save_by("Save now", "mine.sok")).unwrap();
    let floor = "#       #\n#       #\n";
    assert_eq!(saved, format!("; Straße\n\n#########\n{floor}#  . $@ #\n{floor}#########\n"));

    let mut carom = Carom::new();
    carom.drop_file("mine.sok", &saved);
    carom.press(&[ArrowLeft, ArrowLeft]);
    carom.wait_for("Solved!");
}

#[test]
fn a_brick_level_is_drawn_saved_reopened_and_cleared() {
    let mut carom = Carom::editing("Brick Breaker", "New level");
    carom.paint(WALL, "Bomb", [0, 16], [13, 16]);
    assert!(carom.shows("14 bricks to break"));
    carom.paint(WALL, "Steel", [0, 17], [13, 17]);
    assert!(carom.shows("14 bricks cannot be reached"));
    carom.press(&[Z]);
    carom.name("Fuse");
    carom.press(&[T]);
    assert!(!carom.shows("Brush:"));
    carom.press(&[Escape]);
    let saved = carom.save_by("Save now", "Fuses");
    let set = LevelSet::read(&saved);
    assert_eq!((set.problems.len(), &*set.level(1).unwrap().title), (0, "Fuse"));

    let mut carom = carom.restart();
    carom.clicks(&["Brick Breaker", "New game"]);
    carom.wait(0.5);
    carom.press(&[Space]);
    carom.wait_for("Set complete!");
}

#[test]
fn a_draft_that_could_not_be_stored_is_tried_again_on_leaving() {
    let mut carom = Carom::editing("Sokoban", "New level");
    let obstacle = carom.home.path().join("drafts");
    std::fs::write(&obstacle, "").unwrap();
    carom.draw_puzzle();
    carom.wait(1.0);
    assert!(carom.shows("could not be saved"));
    std::fs::remove_file(obstacle).unwrap();
    let mut carom = carom.restart();
    carom.clicks(&["Sokoban", "Level editor: unsaved work", "Continue"]);
    carom.wait_for("Solvable in 2 pushes");
}

#[test]
fn a_dialog_that_is_in_the_way_or_fails_is_explained_and_saving_still_works() {
    let mut carom = Carom::editing("Sokoban", "New level");
    carom.draw_puzzle();
    let gate = Arc::new(std::sync::Barrier::new(2));
    let held = gate.clone();
    carom.shell().picker.ask_where = Arc::new(move |_| {
        held.wait();
        panic!("the dialog breaks")
    });
    carom.clicks(&["Save now", "Save now"]);
    assert!(carom.shows("Another file dialog is open"));
    gate.wait();
    carom.wait_until(|carom| carom.shows("The file dialog failed"));
    assert_eq!(Pack::read(&carom.save_by("Save now", "mine.sok")).levels.len(), 1);
}

#[test]
fn a_save_changes_only_what_was_edited() {
    let (mut carom, path) = Carom::editing_file("Sokoban", PACK);
    carom.press(&[PageDown]);
    assert!(carom.shows("This level cannot be read"));
    carom.clicks(&["Earlier", "3 · Three", "Mirror", "Save now"]);
    let expected: &[u8] = b"; Caf\xe9 pack\r\n\r\nBad\r\n#####\r\n#@?.#\r\n#####\r\n:: mend this\r\n\r\n\
        One\r\n######\r\n#p-$.#\r\n######\r\n\r\nSolution\r\nrR\r\n\r\nThree\r\n#####\r\n#.$@#\r\n#####";
    assert_eq!(std::fs::read(&path).unwrap().escape_ascii().to_string(), expected.escape_ascii().to_string());
    carom.clicks(&["Delete", "Add", "Undo", "Undo", "Undo", "Undo", "Save now"]);
    assert_eq!(std::fs::read(&path).unwrap(), PACK);
}

#[test]
fn a_file_that_changed_meanwhile_is_not_replaced_unasked() {
    let (mut carom, path) = Carom::editing_file("Sokoban", PACK);
    carom.name("First");
    std::fs::write(&path, "theirs").unwrap();
    carom.send(Event::Key {
        key: Key::S,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    });
    carom.settle();
    assert!(carom.shows("The file has changed"));
    let ours = carom.save_by("Save as another file", "ours.sok");
    assert_eq!(Pack::read(&ours).levels[0].title, "First");
    assert_eq!(std::fs::read(&path).unwrap(), b"theirs");
}

#[test]
fn unsaved_work_is_offered_again_however_the_editor_was_left() {
    let ways: [fn(Carom) -> Carom; 3] = [
        Carom::restart,
        |mut crashing| {
            crashing.wait(0.7);
            Carom::start(crashing.home.clone(), None)
        },
        |mut carom| {
            carom.drop_file("other", "#####\n#@$.#\n#####\n");
            Carom::start(carom.home.clone(), None)
        },
    ];
    for leave in ways {
        let mut carom = Carom::editing("Sokoban", "New level");
        carom.draw_puzzle();
        let mut carom = leave(carom);
        carom.clicks(&["Sokoban", "Level editor: unsaved work", "Continue"]);
        carom.wait_for("Solvable in 2 pushes");
        carom.clicks(&["Menu now", "Discard changes", "Menu now", "Leave the editor", "Level editor"]);
        assert!(!carom.shows("Continue"));
    }
}

#[test]
fn drafts_that_outgrow_the_limit_on_files_are_kept_and_spoil_no_export() {
    // JSON takes six bytes for each of these.
    let remark = "\u{1}".repeat(MAX_FILE_BYTES / 6 + 1);
    let (mut carom, _) = Carom::editing_file("Sokoban", format!("5#|#@$.#|5#\n:: {remark}").as_bytes());
    carom.name("Large");
    let mut carom = carom.restart();
    let storage = &*carom.shell().storage;
    storage.write("drafts/bricks.json", br#"{"version": 1, "data": []}"#).unwrap();
    let (bundle, left_out) = Bundle::export(storage).unwrap();
    assert_eq!((bundle.count("drafts/"), left_out.no_room), (1, vec!["drafts/sokoban.json".into()]));
    carom.clicks(&["Sokoban", "Level editor: unsaved work", "Continue"]);
    assert!(carom.shows("Large"));
}

#[test]
fn a_failed_save_leaves_the_work_unsaved() {
    let mut carom = Carom::editing("Sokoban", "Edit a copy");
    carom.click("Mirror");
    let nowhere = carom.home.path().join("no/such/folder");
    carom.shell().picker.ask_where = Arc::new(move |_| Some(nowhere.clone()));
    carom.click("Save now");
    carom.wait_until(|carom| carom.shows("could not be saved"));
    assert!(carom.shows("Not saved"));
}

/// Moves the first level, saves, undoes that, and saves again.
fn assert_files_come_back(game: &str, folder: &Path) {
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty());
    for file in files {
        let bytes = std::fs::read(&file).unwrap();
        let (mut carom, path) = Carom::editing_file(game, &bytes);
        carom.clicks(&["Copy", "Earlier", "Save now"]);
        assert!(std::fs::read(&path).unwrap() != bytes, "{file:?}");
        carom.clicks(&["Undo", "Undo", "Save now"]);
        assert!(std::fs::read(&path).unwrap() == bytes, "{file:?}");
    }
}

#[test]
#[ignore = "needs the public test files; set CAROM_PUBLIC_FILES"]
fn public_packs_come_back_byte_for_byte() {
    let data = PathBuf::from(std::env::var_os("CAROM_PUBLIC_FILES").unwrap()).join("data/sokoban");
    ["text", "slc", "notation"].into_iter().for_each(|folder| assert_files_come_back("Sokoban", &data.join(folder)));
}

#[test]
#[ignore = "needs Debian's lbreakouthd-data"]
fn debian_sets_come_back_byte_for_byte() {
    assert_files_come_back("Brick Breaker", Path::new("/usr/share/games/lbreakouthd/levels"));
}
