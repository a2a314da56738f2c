use crate::levels::brick_level;
use crate::*;
use Key::*;
use carom::app::controls::Button;
use carom_bricks::Bricks;
use eframe::egui::{PointerButton, pos2};

fn new_game() -> Carom {
    let mut carom = Carom::new();
    carom.press(&[ArrowRight, Enter, Enter]);
    carom
}

/// A level that the launch alone clears.
fn one_brick(title: &str) -> String {
    let mut rows = [""; 18];
    rows[17] = ".......d";
    brick_level(title, &rows, &[])
}

#[test]
fn the_ball_waits_for_a_key_a_click_or_a_button() {
    let launches: [fn(&mut Carom); 4] = [
        |_| {},
        |carom| carom.press(&[Space]),
        |carom| carom.pad(0, PadChange::Button(Button::Main, true)),
        |carom| {
            carom.send(Event::PointerButton {
                pos: pos2(9.0, 9.0),
                button: PointerButton::Primary,
                pressed: true,
                modifiers: Modifiers::NONE,
            })
        },
    ];
    let launched = launches.map(|launch| {
        let mut carom = Carom::new();
        carom.press(&[ArrowRight, Space, Space]);
        carom.wait(0.2);
        launch(&mut carom);
        carom.wait(0.2);
        carom.recording::<Bricks>().game().state().balls[0].perch.is_none()
    });
    assert_eq!(launched, [false, true, true, true]);
}

#[test]
fn the_paddle_goes_exactly_to_the_pointer_and_keys_take_over() {
    let mut carom = new_game();
    // The field is 636 high and in the middle, so a unit is 636 / 11.5 wide.
    for x in [640.0, 640.0 + 3.0 * 636.0 / 11.5] {
        carom.send(Event::PointerMoved(pos2(x, 300.0)));
        carom.wait(0.05);
    }
    carom.set_key(A, true);
    carom.wait(0.1);
    assert!((carom.recording::<Bricks>().game().state().paddle - (3.0 - 1.4)).abs() < 0.001);
}

#[test]
fn a_game_resumes_exactly_where_it_was_quit() {
    let mut carom = new_game();
    carom.press(&[Space]);
    carom.wait(1.0);
    let home = carom.home.clone();
    let quit_at = carom.recording::<Bricks>().game().clone();

    let mut carom = Carom::start(home, None);
    carom.click("Brick Breaker");
    carom.click("New game");
    carom.press(&[Space]);
    carom.wait(0.1);
    let mut carom = carom.restart();
    carom.click("Brick Breaker");
    carom.click(&format!("Continue: level 1, {} points", quit_at.state().score));
    assert!(carom.shows("Get ready"));
    carom.wait(2.0);
    let mut resumed = carom.recording::<Bricks>();
    resumed.seek(0);
    assert!(*resumed.game() == quit_at && quit_at.state().score > 0);
}

#[test]
fn a_dropped_set_plays_past_a_bad_level_and_a_skip_to_its_high_score() {
    let mut carom = Carom::new();
    let set = [
        one_brick("First"),
        brick_level("Bad", &["Q"], &[]),
        brick_level("Sealed", &["ddddddE", "EEEEEEE"], &[]),
        one_brick("Last"),
    ];
    carom.drop_file("Mine", &set.concat());
    assert!(carom.shows("First") && carom.shows("level 2, line 46"));
    carom.press(&[Space]);
    carom.wait_for("Sealed");
    carom.press(&[Escape]);
    assert!(carom.shows("Bad magnet") && carom.shows("Steel"), "the legend");
    carom.click("Skip level");
    carom.press(&[Space]);
    carom.wait_for("Set complete!");
    assert!(carom.shows("NEW HIGH SCORE"));

    let mut carom = carom.restart();
    carom.click("Brick Breaker");
    assert!(
        carom.shows("Mine") && carom.shows("200") && carom.shows("2 of 4 levels cleared") && !carom.shows("Continue")
    );
    carom.click("Choose a level");
    carom.click("4  Last, done");
    assert!(carom.shows("LEVEL 4"));
    assert_eq!(carom.recording::<Bricks>().game().state().score, 200);
}

#[test]
fn losing_every_life_ends_the_game_at_the_chosen_difficulty() {
    let mut carom = Carom::new();
    carom.click("Brick Breaker");
    carom.click("Previous: Difficulty");
    carom.click("New game");
    carom.set_key(A, true);
    for lives in (1..=5).rev() {
        carom.wait_for(&format!("Lives: {lives}"));
        carom.press(&[Space]);
    }
    carom.wait_for("Game over");
    assert!(carom.shows("HIGH SCORES · EASY"));
}

#[test]
fn a_game_over_outlasts_the_launch_key_and_offers_the_level_that_was_reached() {
    let mut carom = Carom::new();
    carom.drop_file("rules", "preset = 'bricks'\nlives = 1");
    carom.press(&[Escape]);
    carom.click("Skip level");
    carom.set_key(A, true);
    carom.wait(0.2);
    carom.press(&[Space]);
    carom.wait_for("Game over");
    carom.wait(1.0);
    carom.press(&[Space]);
    carom.click("Try level 2 again");
    assert!(carom.shows("Take Aim") && carom.shows("Lives: 1"));
}
