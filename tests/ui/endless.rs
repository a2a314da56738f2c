use crate::*;
use Key::*;
use carom_sokoban::{Level, Pack};

impl Carom {
    fn open_endless(&mut self) {
        self.press(&[ArrowRight, ArrowRight, Enter, ArrowDown, ArrowDown, Enter]);
    }

    /// The level in hand of a grade, as it is stored.
    fn endless_level(&mut self, grade: &str) -> Level {
        let bytes = self.shell().storage.read(&format!("sokoban/endless/{grade}.json")).unwrap().unwrap();
        let stored: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
        Pack::read(stored["data"]["level"].as_str().unwrap().as_bytes()).levels.remove(0)
    }
}

#[test]
fn a_solved_level_counts_once_and_the_next_is_ready() {
    let mut carom = Carom::new();
    carom.open_endless();
    carom.press(&[Enter]);
    carom.wait_for("Easy 1");
    let first = carom.endless_level("easy");
    for _ in 0..2 {
        carom.press(&[R]);
        carom.paste(&first.solutions[0].moves);
        carom.wait_for("On par!");
        assert!(carom.shows("Endless · 1 solved"));
    }
    assert!((0..6000).any(|_| (carom.frame(0.1), !carom.shell().animating).1), "the generator comes to rest");
    carom.set_key(Enter, true);
    carom.settle();
    assert!(carom.shows("Easy 2"), "there is no wait");
    assert_ne!(carom.endless_level("easy").rows, first.rows);

    let mut carom = carom.restart();
    carom.open_endless();
    assert_eq!(carom.harness.query_all_by_label("1 solved").count(), 1);
    assert_eq!(carom.harness.query_all_by_label("0 solved").count(), 2);
}

#[test]
fn an_unsolved_level_is_kept_until_it_is_skipped() {
    let mut carom = Carom::new();
    carom.shell().settings.sokoban.last_level = "somewhere".into();
    carom.open_endless();
    carom.click("Medium");
    carom.wait_for("Medium 1");
    let level = carom.endless_level("medium");
    carom.paste(&level.solutions[0].moves[..2]);
    let mut carom = carom.restart();
    carom.open_endless();
    carom.click("Medium");
    assert!(carom.shows("MOVES: 2."));
    carom.press(&[Escape]);
    carom.click("Skip this level");
    carom.wait_for("MOVES: 0.");
    assert!(carom.shows("Endless · 0 solved"));
    assert_ne!(carom.endless_level("medium").rows, level.rows);
    assert_eq!(carom.shell().settings.sokoban.last_level, "somewhere");
}

#[test]
fn the_wait_for_a_level_can_be_left() {
    let mut carom = Carom::new();
    carom.open_endless();
    [Button::Up, Button::Main].into_iter().for_each(|button| carom.tap(button));
    assert!(carom.shows("Making a level"));
    carom.tap(Button::Back);
    assert!(carom.shows("Plan before you push"));
}
