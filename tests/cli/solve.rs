use crate::Scratch;
use serde_json::json;

const PACK: &str = "Bend\n\n######\n#    #\n#+$  #\n#    #\n######\n\nCorner\n\n#####\n#$ .#\n# @ #\n#####\n\n\
                    Nobody\n\n#####\n# $.#\n#####\n\nLine\n\n######\n#@$ .#\n######\n";

/// Hundreds of boxes, each far from a goal.
fn crowd(side: usize) -> String {
    let symbol = |x: usize, y: usize| match (x, y) {
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
        (1, 1) => '@',
        _ if x % 2 == 1 || y % 2 == 1 || x > side - 3 || y > side - 3 => ' ',
        _ if y < side / 3 => '$',
        _ => '.',
    };
    (0..side).flat_map(|y| (0..side).map(move |x| symbol(x, y)).chain(['\n'])).collect()
}

#[test]
fn each_level_gets_its_verdict_in_order_and_solutions_verify() {
    let scratch = Scratch::new();
    scratch.write("pack", PACK);
    let run = scratch.carom("solve pack --json");
    let verdicts: Vec<_> =
        run.json().iter().map(|line| json!([line["title"], line["status"], line["pushes"]])).collect();
    let expected = json!([
        ["Bend", "solved", 1],
        ["Corner", "unsolvable", null],
        ["Nobody", "invalid", null],
        ["Line", "solved", 2]
    ]);
    assert_eq!((run.status, json!(verdicts)), (1, expected));
    assert!(run.err.contains("no player"));
    let lurd = run.json()[0]["lurd"].as_str().unwrap().to_owned();
    assert_eq!(scratch.carom(&format!("verify pack --level 1 --moves {lurd}")).status, 0);
    assert_eq!(scratch.carom("solve pack --level 4 --optimal").status, 0);
    assert!(scratch.carom("solve pack --level 1-2").out.ends_with("solved 1 of 2\n"));
}

#[test]
fn wrong_calls_are_explained() {
    let scratch = Scratch::new();
    scratch.write("pack", PACK);
    for (words, cause) in [
        ("--level 0", "no level 0"),
        ("--level 2-9", "no level 9"),
        ("--level 3-1", "comes after"),
        ("--level x", "such as 7"),
        ("--time-limit 0", "above 0"),
        ("--time-limit nan", "above 0"),
        ("--memory-limit 0", "0 is not in"),
    ] {
        let run = scratch.carom(&format!("solve pack {words}"));
        assert!(run.status == 2 && run.err.contains(cause), "{words}: {}", run.err);
    }
}

#[test]
fn either_limit_gives_up() {
    let scratch = Scratch::new();
    scratch.write("crowd", crowd(256));
    for limits in ["--time-limit 0.05", "--time-limit 9999 --memory-limit 20"] {
        let run = scratch.carom(&format!("solve crowd --json {limits}"));
        assert_eq!((run.status, &run.json()[0]["status"]), (1, &json!("gave-up")));
    }
}

#[test]
#[ignore = "needs the public files"]
fn public_awkward_levels_get_the_verdicts_in_their_titles() {
    let folder = std::env::var("CAROM_PUBLIC_FILES").unwrap();
    let answers = Scratch::new().carom(&format!("solve {folder}/cases/sokoban.sok --json")).json();
    assert_eq!(answers.len(), 13);
    for answer in answers {
        assert_eq!(answer["title"].as_str().unwrap().split(':').next(), answer["status"].as_str());
    }
}
