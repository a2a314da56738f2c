//! Changing some levels of a file.

use crate::*;

fn unchanged(source: &str) -> Vec<Revision> {
    let revision = |(at, level): (usize, Level)| Revision { origin: Some(at), title: level.title, rows: level.rows };
    Pack::read(source.as_bytes()).levels.into_iter().enumerate().map(revision).collect()
}

fn new_level() -> Revision {
    Revision { origin: None, title: "Né & <w>".into(), rows: ["######", "#@ $.#", "######"].map(Into::into).into() }
}

#[test]
fn xml_keeps_all_but_the_elements_that_changed() {
    let file = |most, levels: &str| {
        format!(
            "<SokobanLevels><LevelCollection MaxWidth='{most}'>\n <!-- mine -->{levels}\n</LevelCollection></SokobanLevels>"
        )
    };
    let source = file(
        5,
        "\n <Level Id='a' Width='5' X='y'><L>#####</L><L>#@$.#</L><L>#####</L><Solution>R</Solution>\
        <Solution>RR</Solution></Level>",
    );
    let redrawn = "\n <Level Id='N&#233; &amp; &lt;w&gt;' Width='6' X='y'><L>######</L><L>#@ $.#</L><L>######</L>\
        <Solution>RR</Solution></Level>";
    assert_eq!(revise(&source, &[Revision { origin: Some(0), ..new_level() }]).unwrap(), file(6, redrawn));
}

#[test]
fn a_redrawn_level_loses_only_the_solutions_that_now_fail() {
    let rest = "\n\nSolution 2\nrR\n\nSaved game\nr\nA note\n\nB\n#####\n#.$@#\n#####\n\nSolution\nu\n";
    let source = format!("A\n#####\n#@$.#\n#####\n\nSolution 1\nR\nSolver: me{rest}");
    let mut levels = unchanged(&source);
    assert_eq!(revise(&source, &levels).unwrap(), source);
    levels[0].rows = new_level().rows;
    assert_eq!(revise(&source, &levels).unwrap(), format!("A\n######\n#@ $.#\n######{rest}"));
}

#[test]
fn the_built_in_pack_has_no_faults_after_every_level_is_mirrored() {
    let mut levels = unchanged(Pack::FIRST_STEPS);
    for level in &mut levels {
        let width = level.rows.iter().map(String::len).max().unwrap();
        for row in &mut level.rows {
            *row = format!("{row:width$}").chars().rev().collect::<String>().trim_end().into();
        }
    }
    let revised = revise(Pack::FIRST_STEPS, &levels).unwrap();
    assert_eq!((Pack::read(revised.as_bytes()).problems, unchanged(&revised)), (Vec::new(), levels));
}

#[test]
fn any_title_is_read_back() {
    for source in
        ["A\n#####\n#@$.#\n#####\n\nB\n#####\n#.$@#\n#####", "#####\n#@$.#\n#####\n; 1\n\n#####\n#.$@#\n#####\n; 2"]
    {
        for title in ["###", "#@$.#", "Author: me", "rrUU", "'quoted'", "; 1", ":: x", "> y", "Comment:", "Solution"] {
            for index in 0..2 {
                let mut levels = unchanged(source);
                levels[index].title = title.into();
                let revised = revise(source, &levels).unwrap_or_else(|problem| panic!("{title}: {problem}"));
                assert_eq!(unchanged(&revised), levels);
            }
        }
    }
}

#[test]
fn a_title_that_is_written_twice_is_changed_twice() {
    let source = "; Old\n\n#####\n#@$.#\n#####\nTitle: Old\n";
    let level = Revision { title: "New".into(), ..unchanged(source).remove(0) };
    assert_eq!(revise(source, &[level]).unwrap(), source.replace("Old", "New"));
}

#[test]
fn a_board_that_would_be_lost_is_refused() {
    let level = Revision { rows: vec!["@$.".into()], ..new_level() };
    assert_eq!(revise("", &[new_level(), level]).unwrap_err().level, Some(2));
}

#[test]
#[ignore = "needs the public test files; set CAROM_PUBLIC_FILES"]
fn public_packs_can_be_reordered_redrawn_and_added_to() {
    let folders = ["text", "slc", "notation"].map(|name| public::folder().join("data/sokoban").join(name));
    for file in folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap()).map(|file| file.unwrap().path()) {
        let source = carom_core::text::decode(&std::fs::read(&file).unwrap()).into_owned();
        let mut levels = unchanged(&source);
        assert!(revise(&source, &levels).unwrap() == source, "{file:?}");
        levels[0].rows.reverse();
        levels[0].title = "Upside down".into();
        levels.reverse();
        levels.insert(1, new_level());
        let revised = revise(&source, &levels).unwrap_or_else(|problem| panic!("{file:?}: {problem}"));
        let (before, after) = (Pack::read(source.as_bytes()).levels, Pack::read(revised.as_bytes()).levels);
        for (level, found) in levels.iter().zip(&after).filter(|(level, _)| level.origin != Some(0)) {
            assert_eq!(found.solutions.len(), level.origin.map_or(0, |at| before[at].solutions.len()), "{file:?}");
        }
    }
}
