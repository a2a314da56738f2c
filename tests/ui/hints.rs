use crate::sokoban::in_room;
use crate::*;
use Key::*;

/// Five pushes to the right lose it.
const TWO_BOXES: &str = "#########\n#       #\n#@$  .  #\n# $  .  #\n#       #\n#########\n";

/// So crowded that no search ends within a test's few frames.
fn crowded() -> String {
    let row = |y: usize| -> String {
        let cell = |x: usize| match (x, y) {
            (0 | 59, _) | (_, 0 | 59) => '#',
            (1, 1) => '@',
            (3..=27, 3..=56) if x % 2 == 1 && y % 2 == 1 => '$',
            (40..=52, 3..=29) => '.',
            _ => ' ',
        };
        (0..60).map(cell).chain(['\n']).collect()
    };
    (0..60).map(row).collect()
}

fn on(level: &str) -> Carom {
    let mut carom = Carom::new();
    carom.drop_file("pack", level);
    carom
}

#[test]
fn a_hint_stays_while_its_box_is_on_the_way_and_then_goes() {
    let mut carom = on(&format!("{TWO_BOXES}\nSolution\nRRRllldRRR\n"));
    carom.press(&[H]);
    assert!(carom.shows("ring: 3 pushes"));
    carom.press(&[D, W, S]);
    assert!(carom.shows("ring: 2 pushes"));
    carom.press(&[D, D]);
    assert!(!carom.shows("ring"));
    carom.press(&[H]);
    assert!(carom.shows("ring: 3 pushes"));
    carom.press(&[Escape]);
    assert!(!carom.shows("ring") && !carom.shows("Resume"));
    carom.wait(2.0);
    assert!(!carom.shell().animating);
}

#[test]
fn a_lost_position_is_undone_by_keyboard_gamepad_or_mouse() {
    let ways: [[fn(&mut Carom); 2]; 3] = [
        [|carom| carom.press(&[H]), |carom| carom.press(&[Enter])],
        [|carom| carom.tap(Button::LeftTrigger), |carom| carom.tap(Button::Main)],
        [|carom| carom.click("Hint"), |carom| carom.click("Undo 3 pushes")],
    ];
    for [ask, accept] in ways {
        let mut carom = on(TWO_BOXES);
        carom.paste("5R5ldRR");
        ask(&mut carom);
        carom.wait_for("This position is lost");
        accept(&mut carom);
        carom.assert_counts(4, 4);
        assert!(carom.shows("Take the framed box"));
        carom.press(&[X]);
        carom.assert_counts(5, 5);
    }
}

#[test]
fn a_level_with_no_solution_is_called_so() {
    let mut carom = on("######\n#$ @.#\n######");
    carom.press(&[H]);
    carom.wait_for("This level cannot be solved");
}

#[test]
fn show_me_plays_from_here_can_be_stopped_and_earns_nothing() {
    let mut carom = in_room();
    carom.press(&[D, D, W, G]);
    carom.wait_for("A solution from where you stand");
    carom.press(&[Space]);
    carom.wait(2.0);
    assert!(carom.shows("PUSHES: 1."), "it is paused");
    carom.press(&[Escape]);
    carom.assert_counts(3, 1);
    carom.tap(Button::RightTrigger);
    carom.wait_for("Again");
    carom.settle();
    carom.assert_counts(5, 2);
    carom.tap(Button::Back);
    carom.press(&[X, X]);
    carom.assert_counts(3, 1);
    assert!(carom.exported().is_empty() && !carom.shows("Best"));
}

#[test]
fn a_long_search_shows_itself_lets_the_player_walk_and_can_be_cancelled() {
    let cancels: [fn(&mut Carom); 4] = [
        |carom| carom.press(&[H]),
        |carom| carom.press(&[Escape]),
        |carom| carom.click("Cancel"),
        |carom| carom.press(&[S, D, D]),
    ];
    for cancel in cancels {
        let mut carom = on(&crowded());
        carom.press(&[H, S]);
        carom.wait(0.2);
        carom.assert_counts(1, 0);
        assert!(carom.shows("Thinking") && carom.shell().animating);
        cancel(&mut carom);
        carom.wait(1.0);
        assert!(!carom.shows("Thinking") && !carom.shell().animating);
    }
}

#[test]
fn par_shows_during_a_level_and_after_it() {
    for (moves, verdict) in [("RRRllldRRR", "On par!"), ("RRRRurrdLu5ldd3R", "Par is 6 pushes.")] {
        let mut carom = on(&format!("{TWO_BOXES}\nSolution\nRRRllldRRR\n"));
        assert!(carom.shows("Par 6"));
        carom.paste(moves);
        carom.wait_for(verdict);
    }
}

#[test]
fn the_last_built_in_level_is_reached_from_the_list_and_has_a_hint() {
    let count = carom_sokoban::Pack::first_steps().levels.len();
    let mut carom = Carom::new();
    carom.press(&[ArrowRight, ArrowRight, Enter, ArrowDown, Enter, End]);
    carom.wait(1.0);
    assert!(carom.shows(&format!("0 of {count} solved")));
    carom.press(&[Enter, H]);
    assert!(carom.shows(&format!("{count}  ")) && carom.shows("Par ") && carom.shows("Take the framed box"));
}
