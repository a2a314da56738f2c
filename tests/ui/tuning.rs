use crate::*;
use Key::*;
use carom::screens::pong::{Match, Player};
use carom_bricks::Bricks;
use carom_core::rules::{self, Declared};
use carom_pong::{Level, Pong, Rules};
use eframe::egui::Pos2;

pub fn pong(rules: Rules) -> Carom {
    Carom::on(Match::new(rules, [Player::Human, Player::Computer(Level::Hard)], 3))
}

impl Carom {
    /// Drags a slider from its middle to a share of its width.
    pub fn move_slider(&mut self, name: &str, share: f32) {
        let track = self.harness.get_by_label(name).rect();
        let to = Pos2::new(track.left() + track.width() * share, track.center().y);
        self.drag(track.center(), to);
    }

    /// The whole of the label that has these words.
    pub fn reading(&self, words: &str) -> String {
        self.harness.get_by_label_contains(words).value().unwrap()
    }
}

#[test]
fn a_dragged_slider_changes_the_running_game_and_the_replay_holds() {
    let mut carom = pong(Rules::default());
    carom.press(&[Tab]);
    carom.wait(2.0);
    carom.move_slider("Paddle length slider", 0.6);
    carom.set_key(W, true);
    carom.wait(1.0);
    let shown = carom.reading("Paddle length: ");
    let playback = carom.recording::<Pong>();
    let length = playback.game().rules().paddle_length;
    assert!(length > 3.0 && shown == format!("Paddle length: {length} units"), "{shown}");
    assert_eq!(playback.game().state().paddles[0], 5.0 - length / 2.0, "the longer paddle stops sooner");
}

#[test]
fn the_arrows_reach_every_rule_and_leave_the_paddle_alone() {
    let mut carom = pong(Rules::default());
    carom.wait(2.0);
    carom.press(&[Tab]);
    for param in Rules::PARAMS {
        let help = param.help.concat().trim().replace('`', "").replace('_', " ");
        assert!(carom.shows(&help), "{help}");
        carom.press(&[ArrowDown]);
        carom.frame(0.01);
    }
    carom.press(&[ArrowRight, ArrowRight]);
    assert!(carom.shows("From 1 to 10000. Usually 17.8.") && !carom.shows("Field width: 17.8"));
    carom.press(&[Enter]);
    assert!(carom.shows("Field width: 17.8 units"));
    carom.press(&[Escape]);
    assert!(!carom.shows("Field width") && !carom.shows("Paused"));
    assert_eq!(carom.recording::<Pong>().game().state().paddles[0], 0.0);
}

#[test]
fn a_slider_stops_at_a_bound_and_says_why() {
    let mut carom = pong(Rules::default());
    carom.press(&[Tab]);
    carom.move_slider("Paddle length slider", 1.0);
    assert!(carom.shows("Paddle length: 10 units") && carom.shows("Paddle length must be at most 10: field height."));
}

#[test]
fn a_file_is_loaded_into_the_running_game_and_reset_undoes_it() {
    let mut carom = pong(Rules::default());
    carom.wait_for("Score: 0 to 1");
    carom.press(&[Tab]);
    carom.drop_file("mine.toml", &rules::write("classic", &Rules { field_width: 21.5, ..Rules::default() }));
    assert!(carom.shows("Field width: 21.5") && carom.shows("Score: 0 to 1"));
    carom.drop_file("bad.toml", "preset = \"classic\"\nfield_width = 0");
    assert!(carom.shows("line 2") && carom.shows("Field width: 21.5"));
    carom.click("File");
    carom.click("Reset all");
    assert_eq!(carom.recording::<Pong>().game().rules(), &Rules::default());
}

#[test]
fn a_gamepad_opens_the_panel_then_freezes_steps_and_slows_the_game() {
    let mut carom = pong(Rules::default());
    let taps = |carom: &mut Carom, buttons: &[Button]| buttons.iter().for_each(|&button| carom.tap(button));
    taps(&mut carom, &[Button::Start, Button::Down, Button::Down, Button::Main, Button::Third, Button::Right]);
    carom.wait(1.0);
    assert!(carom.shows("FROZEN") && carom.shows("Field width: 19 units"));
    taps(&mut carom, &[Button::Fourth, Button::Fourth, Button::Fourth]);
    taps(&mut carom, &[Button::LeftTrigger, Button::LeftTrigger, Button::Third]);
    carom.wait(1.0);
    assert_eq!(carom.recording::<Pong>().tick(), 3 + 120 / 4);
}

#[test]
fn the_balance_follows_the_rules() {
    let mut carom = pong(Rules::default());
    carom.press(&[Tab, F]);
    carom.wait_for(" matches");
    assert!(carom.shows("Hard wins 9") || carom.shows("Hard wins 100%"));
    carom.drop_file("clumsy.toml", "preset = \"classic\"\nhard_error = 10");
    carom.wait_for(" matches");
    assert!(carom.shows("Hard wins 0%"));
}

#[test]
fn tuned_or_slowed_brick_breaker_keeps_no_score_but_replays() {
    for (keys, ranked) in [(&[Tab][..], true), (&[Tab, ArrowRight], false), (&[Tab, V], false)] {
        let mut carom = Carom::new();
        carom.click("Brick Breaker");
        carom.press(&[Enter]);
        carom.press(keys);
        carom.press(&[Space]);
        carom.wait(4.0);
        let home = carom.home.clone();
        assert!(carom.recording::<Bricks>().game().state().score > 0);
        assert_eq!(!Folder::at(home.path()).list("bricks").unwrap().is_empty(), ranked, "{keys:?}");
    }
}

#[test]
fn a_grid_file_opens_the_town_and_sets_the_pace_of_sokoban() {
    let mut carom = Carom::new();
    carom.drop_file("slow.toml", "preset = \"grid\"\nstep_time = 2");
    assert!(carom.shows("Step time: 2 seconds"));
    carom.drop_file("hall.sok", "##########\n#@     $.#\n##########\n");
    carom.set_key(D, true);
    carom.wait(1.5);
    let steps =
        |carom: &Carom| carom.sounds.try_iter().filter(|sound| sound.cue == carom::app::sound::Cue::Step).count();
    assert_eq!(steps(&carom), 1);
    carom.press(&[Tab, Enter]);
    carom.wait(1.3);
    assert!(steps(&carom) >= 3, "the usual pace is back");
}
