use crate::Scratch;
use serde_json::json;

#[test]
fn sim_gives_one_result_for_any_threads_and_when_it_is_followed() {
    let scratch = Scratch::new();
    let sim = |more: &str| scratch.carom(&format!("sim pong --matches 70 --left hard --json {more}"));
    let one = sim("--threads 1");
    assert_eq!(one.status, 0);
    assert_eq!(one.out, sim("--threads 2").out);
    assert_eq!(one.out, sim("--record all").out);
    assert_ne!(one.out, sim("--seed 2").out);

    let (summary, events) = (&one.json()[0], sim("--events").json());
    let count = |name: &str| events.iter().filter(|event| event["event"] == name).count();
    assert_eq!(json!([count("win"), count("point"), count("hit")]), json!([70, summary["points"], summary["hits"]]));
    assert_eq!(summary["left_wins"].as_u64().unwrap() + summary["right_wins"].as_u64().unwrap(), 70);
    assert_eq!(events.last().unwrap()["tick"], summary["ticks"]);
    let verdict = json!({"ok": true, "ticks": summary["ticks"], "diverged_at": null});
    assert_eq!(scratch.carom("replay all --verify --json").json(), [verdict]);
}

#[test]
fn events_are_in_the_rules_own_units() {
    let events = Scratch::new().carom("sim pong --rules spin --events").json();
    let serve =
        json!({"tick": 1, "event": "serve", "toward": "right", "ball": [0.0, 0.0], "velocity": [300.0, -240.0]});
    assert_eq!(events[0], serve);
    let hit = events.iter().find(|event| event["event"] == "hit" && event["side"] == "left").unwrap();
    assert_eq!(hit["paddle"][0], -312.5);
}

#[test]
fn sim_ends_and_says_why_when_nobody_can_score() {
    let scratch = Scratch::new();
    for (rules, why) in [
        ("paddle_length = 10", "no room to pass"),
        ("serve_speed = 0.01", "too slow"),
        ("normal_error = 0\nserve_angle = 0", "neither side misses"),
    ] {
        scratch.write("rules", rules);
        let run = scratch.carom("sim pong --rules rules --matches 3 --json");
        assert_eq!((run.status, &run.json()[0]["unfinished"]), (1, &json!(3)));
        assert!(run.err.contains(why), "{}", run.err);
    }
}

#[test]
fn printed_rules_pass_check_and_play_like_their_preset() {
    let scratch = Scratch::new();
    for preset in ["classic", "arcade", "spin"] {
        scratch.write("file", scratch.carom(&format!("rules {preset}")).out);
        assert_eq!(
            scratch.carom("check file --json").json(),
            [json!({"file": "file", "kind": "rules", "levels": 0, "problems": []})]
        );
        assert_eq!(
            scratch.carom("sim pong --rules file").out,
            scratch.carom(&format!("sim pong --rules {preset}")).out
        );
    }
}

#[test]
fn bad_rules_are_a_finding_to_check_and_an_error_to_the_rest() {
    let scratch = Scratch::new();
    scratch.write("bad", "\nball_size = nan");
    let check = scratch.carom("check bad --json");
    assert_eq!((check.status, &check.json()[0]["problems"][0]["line"]), (1, &json!(2)));
    for words in ["sim pong --rules bad", "pong --rules bad", "bad"] {
        let run = scratch.carom(words);
        assert!(run.status == 2 && run.err.contains("bad: line 2: `ball_size`"), "{}", run.err);
    }
    assert!(scratch.carom("sim pong --rules clasic").err.contains("classic, arcade, spin"));
    assert_eq!(scratch.carom("sim pong --left human").status, 2);
}

#[test]
fn a_changed_replay_differs_and_a_cut_one_is_an_error() {
    let scratch = Scratch::new();
    scratch.carom("sim pong --record match");
    let replay = scratch.read("match");
    scratch.write("changed", replay.replacen("\"paddle_speed\":10.0", "\"paddle_speed\":9.0", 1));
    let run = scratch.carom("replay changed --verify --json");
    assert_eq!((run.status, &run.json()[0]["diverged_at"]), (1, &json!(600)));
    scratch.write("cut", &replay[..replay.len() / 2]);
    let run = scratch.carom("replay cut --verify");
    assert!(run.status == 2 && run.err.contains("cut off"), "{}", run.err);
    assert_eq!(
        [scratch.carom("check match").status, scratch.carom("check changed").status, scratch.carom("check cut").status],
        [0, 1, 1]
    );
}
