//! Rules as people write them.

use crate::*;
use carom_core::rules::{self, Tunable};

fn read(text: &str) -> Result<Rules, Vec<String>> {
    rules::read(text.as_bytes()).map_err(|problems| problems.iter().map(ToString::to_string).collect())
}

#[test]
fn a_printed_preset_reads_back_whichever_preset_it_names() {
    for (_, make) in Rules::PRESETS {
        for (base, _) in Rules::PRESETS {
            assert_eq!(read(&rules::write(base, &make())), Ok(make()));
        }
    }
}

#[test]
fn missing_keys_come_from_the_preset() {
    assert_eq!(read("\n"), Err(vec!["the file is empty".into()]));
    assert_eq!(read("ball_size = 1"), Ok(Rules { ball_size: 1.0, ..Rules::default() }));
    assert_eq!(read("match_points = 3.0\npreset = 'spin'"), Ok(Rules { match_points: 3, ..Rules::spin() }));
}

#[test]
fn encodings_line_ends_and_letter_case_do_not_matter() {
    let expected = Rules { serve_speed: 400.0, ..Rules::arcade() };
    let text = "\u{feff}Preset = \"Arcade\"  \r\n\r\nSERVE_SPEED\u{a0}= 4_00 # fast\r";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(text), Ok(expected.clone()));
    assert_eq!(rules::read(&utf16), Ok(expected));
}

#[test]
fn a_mistake_is_named_with_its_key_its_line_and_what_is_allowed() {
    let speeds = "but must be a number from 0.01 to 1000000 (units a second)";
    for (line, message) in [
        ("serve_sped = 8", "there is no key `serve_sped`; did you mean `serve_speed`?"),
        ("serve_speed = \"8\"", &format!("`serve_speed` is `\"8\"`, {speeds}")),
        ("serve_speed = nan", &format!("`serve_speed` is nan, {speeds}")),
        ("serve_speed = NaN", &format!("`serve_speed` is `NaN`, {speeds}")),
        ("serve_speed = -inf", &format!("`serve_speed` is -inf, {speeds}")),
        ("serve_speed = 8,5", &format!("`serve_speed` is `8,5`, {speeds}")),
        ("match_points = 2.5", "`match_points` is 2.5, but must be a whole number from 1 to 999 (points)"),
        ("ball_shape = square", "`ball_shape` is `square`, but must be one of \"circle\", \"square\""),
        ("preset = \"tennis\"", "`preset` is `\"tennis\"`, but must be one of \"classic\", \"arcade\", \"spin\""),
        (
            "ball_size = 20",
            "`ball_size` is 20, but must be at most 5: half of `field_width` or `field_height`, whichever is less",
        ),
        ("top_speed = 5", "`top_speed` is 5, but must be at least 8: `serve_speed`"),
        ("serve_speed = 30", "`top_speed` is 18, but must be at least 30: `serve_speed`"),
        ("Countdown = 2", "`countdown` is already set on line 1"),
    ] {
        assert_eq!(read(&format!("countdown = 1\n\n{line}\n")), Err(vec![format!("line 3: {message}")]));
    }
}

#[test]
fn every_mistake_in_a_file_is_reported_in_order() {
    let problems = read("zzz = 1\nlook = 3\nball_size = 0").unwrap_err();
    assert_eq!(problems.iter().map(|problem| &problem[..6]).collect::<Vec<_>>(), ["line 1", "line 2", "line 3"]);
}
