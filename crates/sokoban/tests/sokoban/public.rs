//! Other people's files.

use crate::*;
use std::path::PathBuf;

pub fn folder() -> PathBuf {
    std::env::var_os("CAROM_PUBLIC_FILES").unwrap().into()
}

fn open(name: &str) -> Pack {
    Pack::read(&std::fs::read(folder().join(name)).unwrap())
}

#[test]
#[ignore = "needs the public test files; set CAROM_PUBLIC_FILES"]
fn public_packs_load_convert_and_raise_no_false_warning() {
    let listed = std::fs::read_to_string(folder().join("data/levels.tsv")).unwrap();
    let mut solutions = 0;
    for (name, count) in
        listed.lines().filter(|line| line.starts_with("sokoban/")).filter_map(|line| line.split_once('\t'))
    {
        let pack = open(&format!("data/{name}"));
        let playable = pack.levels.iter().filter(|level| level.board.is_some() && !level.title.is_empty()).count();
        assert_eq!(
            [pack.levels.len(), playable].map(|found| found.to_string()),
            [count; 2],
            "{name}: {:?}",
            problems(&pack)
        );
        assert_survives_conversion(&pack);
        solutions += assert_no_false_warning(&pack);
    }
    assert!(solutions > 90, "{solutions}");
    for file in std::fs::read_dir(folder().join("data/sokoban/notation")).unwrap() {
        assert_survives_conversion(&Pack::read(&std::fs::read(file.unwrap().path()).unwrap()));
    }
}

#[test]
#[ignore = "needs the public test files; set CAROM_PUBLIC_FILES"]
fn public_packs_have_the_right_names() {
    for (name, number, title, author) in [
        ("text/Microban.txt", 1, "1", "David W. Skinner"),
        ("text/Original-plain-text.slc", 1, "1", "Thinking Rabbit"),
        ("text/Original-plain-text.slc", 90, "90", "Thinking Rabbit"),
        ("text/Original_and_Extra.sok", 2, "Level 2", "Thinking Rabbit"),
        ("text/Holland_81.xsb", 1, "Spade", "D Holland"),
        ("text/Disciple.sok", 1, "Just for fun", "Crazy Monk"),
        ("text/SokEvo_107.xsb", 2, "Alice", "Lee J Haywood"),
        ("text/boxoban_hard_000.txt", 1000, "999", ""),
        ("slc/AKK_Informatika.slc", 1, "Level 1", "Péter Asztalos"),
        ("notation/title test.sok", 3, "Title 3", ""),
        ("notation/title test.sok", 4, "#50 (3)", ""),
    ] {
        let pack = open(&format!("data/sokoban/{name}"));
        let level = &pack.levels[number - 1];
        assert_eq!((&*level.title, pack.author_of(level)), (title, author), "{name}");
    }
}

#[test]
#[ignore = "needs the public test files; set CAROM_PUBLIC_FILES"]
fn public_awkward_levels_are_judged_as_their_titles_say() {
    let pack = open("cases/sokoban.sok");
    assert_eq!(pack.levels.len(), 13);
    for level in &pack.levels {
        let is_lost = |board: &Board| !DeadEnds::new(board).lost_boxes(board).is_empty();
        assert_eq!(level.board.is_none(), level.title.starts_with("invalid"), "{}", level.title);
        assert!(!level.board.as_ref().is_some_and(is_lost) || level.title.starts_with("unsolvable"), "{}", level.title);
    }
}
