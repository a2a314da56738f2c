use crate::*;
use Key::*;

/// The player, with someone below who says this.
pub fn map(say: &str) -> String {
    format!(
        "<map orientation='orthogonal' width='3' height='3' tilewidth='16' tileheight='16'>\
         <properties><property name='badges' value='Cup'/></properties><objectgroup><object type='start' x='20' y='4'/>\
         <object type='person' name='Ann' x='20' y='20'><properties><property name='say'>{say}</property></properties></object>\
         </objectgroup></map>"
    )
}

fn talking(say: &str) -> Carom {
    let mut carom = Carom::new();
    carom.drop_file("map", &map(say));
    carom.wait(0.2);
    carom.press(&[Enter]);
    carom.wait(0.2);
    carom
}

#[test]
fn the_fourth_card_begins_the_story_and_then_continues_it() {
    let mut carom = Carom::new();
    carom.press(&[ArrowLeft, Enter, Enter]);
    carom.wait(0.2);
    assert!(carom.shows("Ricochet Bay") && carom.shows("Rally badge: not yet"));
    let mut carom = carom.restart();
    carom.click("Town");
    assert!(carom.shows("Continue"));
}

#[test]
fn a_challenge_plays_the_real_game_and_its_badge_is_kept_at_once() {
    let mut carom = talking("@play sokoban 1\n@set cup\n@finish\n@end");
    assert!(carom.shows("One Push at a Time"));
    carom.press(&[D, D, D]);
    carom.wait_for("The End");
    carom.press(&[Enter]);
    assert!(carom.shows("The End"));
    let mut other = Carom::start(carom.home.clone(), None);
    other.drop_file("map", &map(""));
    assert!(other.shows("Cup: won"));
}

#[test]
fn losing_or_leaving_a_challenge_offers_a_rematch() {
    let mut carom = talking("@play pong expert 1\n@else\nGoodbye\n@end");
    carom.set_key(W, true);
    carom.wait_for("Another try?");
    carom.set_key(W, false);
    carom.wait(0.5);
    carom.click("Yes");
    carom.wait_for("Get ready");
    carom.press(&[Escape]);
    carom.click("Give up");
    carom.wait(0.5);
    carom.click("No");
    carom.wait_for("Goodbye");

    let mut carom = talking("@play bricks 1\n@set cup\n@end");
    carom.press(&[Escape]);
    carom.click("Skip level");
    carom.wait_for("Another try?");
}

#[test]
fn a_map_reloads_when_it_is_saved_and_a_bad_save_changes_nothing() {
    let mut carom = talking("Before");
    let mut save = |text: &str, age: u64| {
        let path = carom.home.path().join("map");
        std::fs::write(&path, text).unwrap();
        std::fs::File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(age))
            .unwrap();
        carom.wait(0.5);
        ["damaged", "Before", "Map reloaded"].map(|words| carom.shows(words))
    };
    assert_eq!(save("<map>", 1), [true, true, false]);
    assert_eq!(save(&map("After"), 2)[1..], [false, true]);
    carom.press(&[Enter]);
    carom.wait_for("After");
}

#[test]
fn a_sokoban_challenge_offers_no_other_level_and_keeps_the_players_place() {
    let mut carom = talking("@play sokoban 8\n@end");
    carom.press(&[Escape]);
    assert!(carom.shows("Give up") && !carom.shows("Choose a level"));
    let mut carom = carom.restart();
    carom.click("Sokoban");
    assert!(carom.shows("Play level 1"));
}
