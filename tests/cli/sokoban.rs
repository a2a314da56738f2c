use crate::Scratch;
use serde_json::json;

const PACK: &str = "Author: Anon\n\n<One> & co\n6#|#p-b.#|6#\n\nSolution\n2r\n\nTwo\n#####\n#@$.#\n#####\n";

#[test]
fn convert_writes_plain_characters_and_keeps_everything_there_and_back() {
    let scratch = Scratch::new();
    scratch.write("pack", PACK);
    let sok = scratch.carom("convert pack");
    assert!(
        sok.status == 0 && sok.out.contains("######\n#@ $.#\n######\nTitle: <One> & co\n\nSolution\nrR\n"),
        "{}",
        sok.out
    );
    assert_eq!(scratch.carom("convert pack -o pack.slc").out, "");
    assert_eq!(scratch.read("pack.slc"), scratch.carom("convert pack --to slc").out);
    assert!(scratch.read("pack.slc").contains("Id=\"&lt;One&gt; &amp; co\""));
    assert_eq!(scratch.carom("convert pack.slc").out, sok.out);
    assert_eq!(
        scratch.carom("check pack.slc --json").json(),
        [json!({"file": "pack.slc", "kind": "sokoban", "levels": 2, "problems": []})]
    );
}

#[test]
fn convert_keeps_a_bad_level_and_will_not_lose_an_unreadable_one() {
    let scratch = Scratch::new();
    scratch.write("pack", format!("{PACK}\n#####\n# $.#\n#####\n"));
    let run = scratch.carom("convert pack");
    assert!(
        run.status == 1 && run.out.contains("# $.#") && run.err.contains("level 3, line 14: there is no player"),
        "{}",
        run.err
    );
    let original = format!("{PACK}\n999999999#\n");
    scratch.write("pack", &original);
    assert_eq!((scratch.carom("convert pack -o pack").status, scratch.read("pack")), (2, original));
}

#[test]
fn verify_replays_the_packs_solutions_or_the_given_moves() {
    let scratch = Scratch::new();
    scratch.write("pack", PACK);
    let verify = |more: &str| {
        let run = scratch.carom(&format!("verify pack --json {more}"));
        let verdicts = run
            .json()
            .iter()
            .map(|verdict| json!([verdict["level"], verdict["solved"], verdict["moves"], verdict["pushes"]]))
            .collect::<Vec<_>>();
        json!([run.status, verdicts])
    };
    assert_eq!(verify(""), json!([0, [[1, true, 2, 1]]]));
    assert_eq!(verify("--level 1 --moves 2(rl)rr"), json!([0, [[1, true, 6, 1]]]));
    assert_eq!(verify("--level 1 --moves r"), json!([1, [[1, false, 1, 0]]]));
    assert_eq!(verify("--level 2 --moves RR"), json!([1, [[2, false, 1, 1]]]));
    assert_eq!(verify("--level 2"), json!([1, []]));
    assert_eq!([verify("--level 3 --moves r"), verify("--level 1 --moves x")], [json!([2, []]), json!([2, []])]);
}

#[test]
fn every_printed_preset_is_taken_for_rules() {
    let scratch = Scratch::new();
    for preset in ["grid", "bricks-hard", "spin"] {
        scratch.write(
            "rules",
            format!("##########\n# 2\n#---#\n# Mine #\n#######\n{}", scratch.carom(&format!("rules {preset}")).out),
        );
        assert_eq!(scratch.carom("check rules").out, "rules: ok (rules)\n");
    }
}
