//! Level files as people write them.

use crate::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const A: &str = "#####\n#@$.#\n#####\n";
const B: &str = "######\n#@$ .#\n######\n";

fn read(text: &str) -> Pack {
    Pack::read(text.as_bytes())
}

#[test]
fn every_notation_gives_the_same_board() {
    let plain = "######\n#+$ *#\n#    #\n######";
    let utf16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let notations = [
        "WWWWWW\nWPb-BW\nW____W\nWWWWWW".into(),
        "6#|#+$-*#|#2(2-)#|\n2(3#)".into(),
        plain.replace('\n', "  \r\n"),
        plain.replace('\n', "\r"),
        plain.replace(' ', "\u{a0}"),
        format!("> > {}", plain.replace('\n', "\n> > ")),
        format!("----\n\t{}\n----", plain.replace('\n', "\n\t")),
        format!(
            "<SokobanLevels><LevelCollection><Level><L>{}</L></Level></LevelCollection></SokobanLevels>",
            plain.replace('\n', "</L><L>")
        ),
    ];
    for bytes in notations.map(String::into_bytes).into_iter().chain([utf16]) {
        let pack = Pack::read(&bytes);
        assert!(Pack::recognises(&carom_core::text::decode(&bytes)));
        assert_eq!((problems(&pack), pack.levels.len()), (vec![], 1), "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(pack.board(1).unwrap().identity(), board(plain).identity());
    }
}

#[test]
fn titles_are_found_wherever_a_file_puts_them() {
    for (text, expected) in [
        (format!("One\n{A}\nTwo\n\n{B}"), ["One", "Two"]),
        (format!("; Pack\n; about it\n; 1\n\n{A}\n; 2\n'Duh'\n{B}"), ["1", "Duh"]),
        (format!("; 1\n{A}TITLE: One\nAuthor: Me\n\n{B}Title:Two"), ["One", "Two"]),
        (format!("; About the pack\n\n{A}; One\n\n{B}; Two\n"), ["One", "Two"]),
        (format!("Title: One\nAuthor: Me\n{A}\nTitle: Two\n\n{B}"), ["One", "Two"]),
        (format!("One\nAuthor: Ann\n{A}\nTwo\nAuthor: Bob\n{B}"), ["One", "Two"]),
        (format!("; One\n; by Bob\n{A}\n; Two\n; by Bob\n{B}"), ["One", "Two"]),
        (format!("Title: One\n{A}Title: Two\n{B}"), ["One", "Two"]),
        (format!("{A}Title: One\nComment: easy\n\n{B}Title: Two\nfoo\nComment-End:"), ["One", "Two"]),
        (format!("One\n{A}\nSolution\nR\nTitle: mine\n\nTwo\n{B}"), ["One", "Two"]),
        (format!("Lulu\n{A}\n3D\n{B}"), ["Lulu", "3D"]),
        (format!("#50 (3)\n{A}\nsolved: in two\n\n{B}"), ["#50 (3)", "solved: in two"]),
        (format!("{A}Comment:\n{B}Title: not this\nComment-End:\n\n##########\n\n:: remark\n{B}"), ["", ""]),
    ] {
        let pack = read(&text);
        assert_eq!(pack.levels.iter().map(|level| &level.title).collect::<Vec<_>>(), expected, "{text}");
        assert_survives_conversion(&pack);
    }
}

#[test]
fn solutions_are_unwrapped_and_their_pushes_worked_out() {
    let pack = read(&format!(
        "Author: All\n\n{B}Author: Own\n\nSolution\nr l2(\nr)\nTime: 1\n\nSaved game\nr\n\n{A}Solution: r\n"
    ));
    let moves = |level: &Level| {
        level
            .solutions
            .iter()
            .map(|found| (found.moves.clone(), found.outcome.map(|outcome| outcome.solved)))
            .collect::<Vec<_>>()
    };
    assert_eq!(moves(&pack.levels[0]), [("RlrR".into(), Some(true)), ("r".into(), None)]);
    assert_eq!(moves(&pack.levels[1]), [("R".into(), Some(true))]);
    assert_eq!(pack.levels.iter().map(|level| pack.author_of(level)).collect::<Vec<_>>(), ["Own", "All"]);
    assert_survives_conversion(&pack);
}

#[test]
fn a_solution_may_stand_on_the_line_of_its_key_or_alone() {
    for moves in ["Best Solution: rR", "LURD: 2r", "Solution (moves 2, pushes 1): rr", "\n2R"] {
        assert_eq!(read(&format!("{B}{moves}")).levels[0].solutions[0].moves, "RR", "{moves}");
    }
}

#[test]
fn decoration_and_a_wall_of_fixed_boxes_are_allowed() {
    assert_eq!(board(" $$\n#####\n#@$.#$$.\n#####").identity(), board(A).identity());
    assert_eq!(board("  **\n##**#\n#@$.#\n#####").identity(), board(A).identity());
}

#[test]
fn rows_with_no_wall_survive_conversion() {
    for rows in [" $|-|*|5#|#@$.#|5#|.|-|-| $", "7*|7*|**@$.**|7*|7*", "$|-|7*|7*|**+$ **|7*|7*|-|."] {
        let pack = read(&format!("<SokobanLevels><Level><L>{rows}</L></Level></SokobanLevels>"));
        assert_eq!(pack.levels[0].rows.len(), rows.split('|').count());
        assert!(pack.board(1).is_some());
        assert_survives_conversion(&pack);
    }
}

#[test]
fn a_bad_level_is_named_with_its_line_and_the_rest_play() {
    let deep = format!("{B}Solution\n{}r{}", "(".repeat(33), ")".repeat(33));
    for (bad, message) in [
        ("#####\n# $.#\n#####", "line 5: there is no player"),
        ("######\n#@$. #\n#  @ #\n######", "line 7: there are two players"),
        ("######\n#@$$.#\n######", "line 5: there are more boxes (2) than goals (1)"),
        ("#####\n#@$.#\n#   #\n## ##", "line 8: the wall is open"),
        ("#####\n#@$.\n#####", "line 6: the wall is open"),
        ("#####\n#@$.#\n# x #\n#####", "line 7: `x` is not part of a board"),
        ("#####\n#   #\n#@$.# <- here\n#   #\n#####", "line 7: `<` is not part of a board"),
        ("999999999#", "line 5: the board is larger than the limit of 256 × 256"),
        ("3#|257(#@#|)", "line 5: the board is larger"),
        (&format!("{B}Solution\nrl\nrru"), "line 10: in a solution, move 5, `u`, is illegal"),
        (&format!("{B}Solution\n9999(9999(lr))"), "line 9: the solution cannot be read: there are more moves"),
        (&deep, "line 9: the solution cannot be read: brackets"),
    ] {
        let pack = read(&format!("{A}\n{bad}\n\n{B}"));
        assert!(
            matches!(&problems(&pack)[..], [only] if only.starts_with(&format!("level 2, {message}"))),
            "{:?}",
            problems(&pack)
        );
        assert!(pack.levels.len() == 3 && pack.board(1).is_some() && pack.board(3).is_some());
    }
}

#[test]
fn damaged_xml_keeps_the_levels_before_the_damage() {
    let xml = read(&format!("R & D\n{A}\n{B}")).to_slc().replace("&amp;", "&");
    let pack = read(&xml[..xml.rfind("<L>").unwrap()]);
    assert!(pack.is_partial && pack.levels.len() == 1 && pack.levels[0].title == "R & D");
    assert!(problems(&pack)[0].starts_with("line 14: the XML is damaged"), "{:?}", problems(&pack));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_names_and_notes_survive_conversion(names in prop::collection::vec("(Title:|Solution|[#lurd;:'<>&\" é3.-]){0,6}", 6)) {
        let mut pack = read(&format!("{A}\nSolution\nR\n\n{B}"));
        for (level, names) in pack.levels.iter_mut().zip(names.chunks(3)) {
            (level.title, level.author, level.notes) = (names[0].trim().into(), names[1].trim().into(), vec![names[2].trim().into()]);
        }
        assert_survives_conversion(&pack);
    }

    #[test]
    fn no_text_panics(text in "(#####\n|#@\\$\\.#\n|Solution|Comment:|Comment-End:|Title:|<Level>|</Level>|<L>|</L>|[-#@$.*lr29()|;>é \n\n]){0,40}") {
        for source in [text.clone(), format!("<SokobanLevels>{text}")] {
            let pack = read(&source);
            prop_assert!(!pack.levels.is_empty() || !pack.problems.is_empty());
        }
    }
}

#[test]
fn the_end_of_a_comment_among_other_notes_swallows_nothing_once_written() {
    let mut pack = read(&format!("{A}\nSolution\nR\n\n{B}"));
    pack.levels[0].notes = vec!["Comment:".into()];
    pack.levels[1].notes = ["Comment-End:", "Comment:", "kept", "Comment-End:"].map(String::from).into();
    let again = read(&pack.to_sok());
    assert_eq!(again.levels.iter().map(|level| level.solutions.len()).collect::<Vec<_>>(), [1, 0]);
    assert_eq!(again.levels[1].notes, ["Note: Comment-End:", "Comment:", "kept", "Comment-End:"]);
}

#[test]
fn a_first_note_does_not_make_written_text_look_like_xml() {
    let pack = Pack { notes: vec!["<SokobanLevels>".into()], ..read(A) };
    assert!(read(&pack.to_sok()).board(1).is_some());
}

#[test]
fn a_solution_in_xml_holds_nothing_but_moves() {
    for moves in ["\0R", "2é", "5#|#@$.#|5#"] {
        let level = format!("<Level><L>5#|#@$.#|5#</L><Solution>{moves}</Solution></Level>");
        let pack = Pack::read(format!("<SokobanLevels>{level}</SokobanLevels>").as_bytes());
        assert!(pack.problems[0].message.contains("is not a move"), "{:?}", pack.problems);
        assert!(pack.is_partial && pack.board(1).is_some() && pack.levels[0].solutions.is_empty());
    }
}
