use crate::Scratch;
use crate::levels::brick_level;
use serde_json::json;

#[test]
fn sim_clears_the_campaign_the_same_way_on_any_threads_and_its_replay_verifies() {
    let scratch = Scratch::new();
    let run = scratch.carom("sim bricks --json --threads 1");
    let levels = run.json();
    assert!(run.status == 0 && levels.len() == 24 && levels.iter().all(|level| level["cleared"] == true));
    assert_eq!(run.out, scratch.carom("sim bricks --json --threads 2").out);
    assert_eq!(run.out, scratch.carom("sim bricks --json --record all").out);
    assert_eq!(scratch.carom("sim bricks --json --level 7").json(), levels[6..7]);
    let ticks: u64 = levels.iter().map(|level| level["ticks"].as_u64().unwrap()).sum();
    assert_eq!(
        scratch.carom("replay all --verify --json").json(),
        [json!({"ok": true, "ticks": ticks, "diverged_at": null})]
    );
    assert_eq!(scratch.carom("sim bricks --json --level 1 --seconds 2").json()[0]["ticks"], 240);
}

#[test]
fn events_show_the_aimed_rebound() {
    let events = Scratch::new().carom("sim bricks --level 2 --events").json();
    let hits: Vec<_> = events.iter().filter(|event| event["event"] == "hit").collect();
    assert!(events[0]["event"] == "launch" && hits.len() > 5);
    for hit in hits {
        let number = |field: &str, axis: usize| hit[field][axis].as_f64().unwrap();
        let offset = (number("ball", 0) - number("paddle", 0)) / (hit["paddle_width"].as_f64().unwrap() / 2.0);
        assert!((number("velocity", 0) / number("velocity", 1) - offset.clamp(-1.0, 1.0)).abs() < 1e-9);
    }
}

#[test]
fn a_bad_level_is_reported_and_the_rest_play() {
    let scratch = Scratch::new();
    let sealed = brick_level("Sealed", &["dE", "E"], &[]);
    scratch.write("set", [sealed.clone(), brick_level("Bad", &["dQ"], &[]), brick_level("Fine", &["d"], &[])].concat());
    let check = scratch.carom("check set --json");
    let report = &check.json()[0];
    let places: Vec<_> =
        report["problems"].as_array().unwrap().iter().map(|p| json!([p["level"], p["line"], p["severity"]])).collect();
    assert_eq!(
        json!([check.status, report["kind"], report["levels"], places]),
        json!([1, "bricks", 3, [[2, 46, "error"], [1, 5, "warning"]]])
    );

    let sim = scratch.carom("sim bricks set --json");
    assert_eq!(
        sim.json().iter().map(|level| json!([level["level"], level["cleared"]])).collect::<Vec<_>>(),
        [json!([1, true]), json!([3, true])]
    );
    assert!(sim.status == 1 && sim.err.contains("set: level 2, line 46"));
    assert_eq!(["sim bricks set --level 2", "bricks set --level 4"].map(|words| scratch.carom(words).status), [2, 2]);
    scratch.write("sealed", sealed);
    assert_eq!(scratch.carom("check sealed").status, 0, "a warning is no error");
}

#[test]
fn printed_rules_are_known_for_the_games_own() {
    let scratch = Scratch::new();
    scratch.write("rules", scratch.carom("rules bricks").out);
    assert_eq!(scratch.carom("check rules").status, 0);
    assert_eq!(scratch.carom("sim bricks --rules rules").out, scratch.carom("sim bricks").out);
    assert_eq!(scratch.carom("sim pong --rules rules").status, 2);
    scratch.write("rules", "lives = 5");
    assert_eq!(scratch.carom("check rules").status, 0);
}
