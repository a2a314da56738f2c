//! Titles with control characters or markup stay plain text.

use crate::levels::brick_level;
use crate::*;
use carom_sokoban::Pack;

const CONTROLS: &str = "a\u{1b}[2J\u{7}\u{8}\u{7f}\u{9b}2J\u{9d}0;z";
const MARKUP: &str = "a </Level><b c=\"d\">&amp; ]]> <!-- \\u0041 '\"} z";

fn with_title(title: &str) -> Scratch {
    let scratch = Scratch::new();
    let notes = format!("Title: {title}\nAuthor: {title}\nComment: {title}\n");
    scratch.write("pack", format!("#####\n#@$.#\n#####\n{notes}\nSolution\nR\n\n#####\n#@$ #\n#####\n{notes}"));
    scratch.write("set", brick_level(title, &["d"], &[]) + &brick_level(title, &["\u{9b}"], &[]));
    scratch.write("rules", format!("look = {0}\n{0} = 1", Value::from(title)));
    scratch.write(
        "saves",
        format!(r#"{{"format": "carom-saves", "version": 1, "files": {{{}: ""}}}}"#, Value::from(title)),
    );
    scratch
}

#[test]
fn no_command_prints_a_control_character() {
    let scratch = with_title(CONTROLS);
    let reports = [
        "check pack set rules saves",
        "solve pack",
        "verify pack",
        "sim bricks set --seconds 1",
        "sim pong --rules rules",
    ];
    let others =
        ["link pack", "link set", "link rules", "convert pack --to slc", "sokoban pack", "bricks set", "saves"];
    let reports = reports.into_iter().flat_map(|words| [words.into(), format!("{words} --json")]);
    for words in reports.chain(others.map(String::from)) {
        let run = scratch.carom(&words);
        let printed = run.out + &run.err;
        assert!(
            !printed.is_empty() && !printed.contains(|c: char| c.is_control() && c != '\n'),
            "{words}: {printed:?}"
        );
    }
}

#[test]
fn json_gives_a_title_back_exactly() {
    for title in [CONTROLS, MARKUP] {
        for words in ["solve pack --json", "sim bricks set --seconds 1 --json"] {
            assert_eq!(with_title(title).carom(words).json()[0]["title"], title, "{words}");
        }
    }
}

#[test]
fn xml_gives_markup_back_exactly() {
    let pack = Pack::read(with_title(MARKUP).carom("convert pack --to slc").out.as_bytes());
    assert_eq!(pack.levels.iter().map(|level| [&*level.title, &*level.author]).collect::<Vec<_>>(), [[MARKUP; 2]; 2]);
}

#[test]
fn line_ends_in_a_title_add_no_level_and_no_line() {
    let scratch = Scratch::new();
    for end in ["&#10;", "&#13;", "&#x85;", "&#x2028;"] {
        let title = ["a", "", "#####", "#@$.#", "#####", "", "z"].join(end);
        let level = format!("<Level Id='{title}' Copyright='{title}'><L>#####</L><L>#@$.#</L><L>#####</L></Level>");
        scratch.write(
            "pack",
            format!("<SokobanLevels><Title>{title}</Title><LevelCollection>{level}</LevelCollection></SokobanLevels>"),
        );
        assert_eq!(Pack::read(scratch.carom("convert pack").out.as_bytes()).levels.len(), 1, "{end}");
        assert_eq!(scratch.carom("solve pack").out.lines().count(), 1, "{end}");
    }
}
