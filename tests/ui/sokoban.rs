use crate::*;
use Key::*;
use carom::screens::sokoban::add_best_solutions;
use carom_sokoban::Pack;
use eframe::egui::{OutputCommand, Pos2, pos2};

/// Nine columns and five rows, so that its cells are 96 wide.
const ROOM: &str = "Room\n#########\n#       #\n# @ $ . #\n#       #\n#########\n";
const OTHER: &str = "Other\n#####\n#@$.#\n#####\n";

pub fn in_room() -> Carom {
    let mut carom = Carom::new();
    carom.drop_file("pack", &format!("{ROOM}\n{OTHER}"));
    carom.wait(0.2);
    carom
}

fn cell(x: f32, y: f32) -> Pos2 {
    pos2(640.0 + (x - 4.0) * 96.0, 358.0 + (y - 2.0) * 96.0)
}

impl Carom {
    #[track_caller]
    pub fn assert_counts(&self, moves: usize, pushes: usize) {
        assert!(self.shows(&format!("MOVES: {moves}.")), "moves are not {moves}");
        assert!(self.shows(&format!("PUSHES: {pushes}.")), "pushes are not {pushes}");
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
        self.settle();
    }

    /// The solutions that an export of the room would have, read as another program would read them.
    pub fn exported(&self) -> Vec<String> {
        let mut pack = Pack::read(ROOM.as_bytes());
        add_best_solutions(&mut pack, &Folder::at(self.home.path()), &mut |message| panic!("{message}"));
        Pack::read(pack.to_sok().as_bytes())
            .levels
            .remove(0)
            .solutions
            .into_iter()
            .map(|solution| solution.moves)
            .collect()
    }
}

#[test]
fn from_the_menu_to_the_first_level_solved() {
    let mut carom = Carom::new();
    carom.press(&[ArrowRight, ArrowRight, Enter, Enter, D, D, D]);
    carom.wait_for("Solved!");
    carom.press(&[Enter]);
    assert!(carom.shows("Round the Back"));
}

#[test]
fn each_way_of_stepping_treats_quick_presses_and_a_held_key_as_it_says() {
    for (setting, quick, held) in [(0, 3, 4), (1, 1, 4), (2, 3, 1)] {
        let mut carom = in_room();
        carom.press(&[Escape]);
        carom.click("View and steps");
        (0..setting).for_each(|_| carom.click("Next: Steps"));
        carom.press(&[Escape, Escape, W, S, W]);
        carom.assert_counts(quick, 0);
        carom.wait(1.0);
        carom.set_key(D, true);
        carom.wait(0.65);
        carom.set_key(D, false);
        carom.wait(1.0);
        carom.assert_counts(quick + held, 0);
        assert!(!carom.shell().animating, "nothing is drawn while the player thinks");
    }
}

#[test]
fn of_two_held_keys_the_newer_wins() {
    let mut carom = in_room();
    for key in [W, D] {
        carom.set_key(key, true);
        carom.wait(0.1);
    }
    carom.wait(2.0);
    carom.assert_counts(6, 0);
}

#[test]
fn undo_and_restart_work_mid_step_and_after_solving_and_progress_is_kept() {
    let mut carom = in_room();
    carom.press(&[D, D]);
    carom.frame(0.05);
    carom.press(&[Z]);
    carom.assert_counts(1, 0);
    carom.press(&[X, R]);
    carom.assert_counts(0, 0);
    carom.press(&[Z, D]);
    assert_eq!(carom.exported(), ["rRR"], "it is stored before the walker has even moved");
    carom.wait_for("Solved!");
    carom.press(&[Z]);
    carom.assert_counts(2, 1);
    assert!(!carom.shows("Solved!") && carom.shows("Best 3"));
    carom.drag(pos2(160.0, 650.0), pos2(480.0, 650.0));
    carom.assert_counts(1, 0);
}

#[test]
fn a_gamepad_walks_and_goes_through_the_history_by_pushes() {
    let mut carom = in_room();
    for button in [Button::Right, Button::Right, Button::Up, Button::LeftBumper] {
        carom.tap(button);
    }
    carom.assert_counts(1, 0);
    carom.tap(Button::RightBumper);
    carom.assert_counts(2, 1);
    carom.tap(Button::Back);
    carom.assert_counts(1, 0);
}

#[test]
fn the_pointer_walks_and_sends_a_box_by_click_or_drag() {
    let mut carom = in_room();
    carom.drag(cell(7.0, 2.0), cell(7.0, 2.0));
    carom.assert_counts(7, 0);
    carom.drag(cell(4.0, 2.0), cell(2.0, 2.0));
    carom.assert_counts(11, 2);
    carom.drag(cell(2.0, 2.0), cell(2.0, 2.0));
    carom.drag(cell(6.0, 2.0), cell(6.0, 2.0));
    carom.assert_counts(19, 6);
    carom.wait_for("Solved!");
}

#[test]
fn keys_follow_the_view_when_it_is_turned_or_mirrored() {
    for (view, toward_the_box) in [(&[T][..], S), (&[M], A), (&[T, M], S), (&[M, T], W), (&[T, T, T], W)] {
        let mut carom = in_room();
        carom.press(view);
        carom.press(&[toward_the_box; 2]);
        carom.assert_counts(2, 1);
    }
}

#[test]
fn a_fatal_push_is_warned_of_at_once_unless_that_is_turned_off() {
    let mut carom = in_room();
    carom.press(&[W, D, D]);
    assert!(!carom.shows("Dead end"));
    carom.press(&[S]);
    assert!(carom.shows("Dead end"));
    carom.shell().settings.sokoban.warnings = false;
    carom.settle();
    assert!(!carom.shows("Dead end"));
}

#[test]
fn progress_follows_the_board_into_a_renamed_and_reordered_pack() {
    let mut carom = in_room();
    carom.press(&[D, D, PageDown, D]);
    let mut carom = carom.restart();
    carom.drop_file("renamed", &format!("{}\n{}", OTHER.replace("Other", "First"), ROOM.replace("Room", "Second")));
    assert!(carom.shows("Second"));
    carom.assert_counts(2, 1);
    carom.press(&[Escape]);
    carom.click("Choose a level");
    assert!(carom.shows("First, done") && carom.shows("1 of 2 solved"));
}

#[test]
fn a_position_is_stored_soon_after_a_move_with_no_goodbye() {
    let mut carom = in_room();
    carom.press(&[D, D]);
    carom.wait(0.6);
    let home = carom.home.clone();
    drop(carom);
    let mut carom = Carom::start(home, None);
    carom.drop_file("pack", ROOM);
    carom.assert_counts(2, 1);
}

#[test]
fn two_copies_keep_each_others_best_by_moves_and_by_pushes() {
    let mut first = in_room();
    let mut second = Carom::start(first.home.clone(), None);
    second.drop_file("pack", ROOM);
    second.paste("5(ud)udrRR");
    first.paste("urrrdLulldRRR");
    assert_eq!(first.exported(), ["urrrdLulldRRR", "ududududududrRR"]);
}

#[test]
fn levels_and_moves_copy_and_paste_and_a_solution_plays_back() {
    let mut carom = in_room();
    carom.paste("rx");
    assert!(carom.shows("`x` is not a move"));
    carom.paste("uu");
    carom.assert_counts(0, 0);
    carom.send(Event::Copy);
    carom.frame(0.0);
    let Some(OutputCommand::CopyText(copied)) = carom.harness.output().platform_output.commands.first().cloned() else {
        panic!()
    };
    carom.paste(&copied.replace("Room", "Copy"));
    assert!(carom.shows("Copy") && carom.shows("Pasted"));
    carom.paste("udrrr");
    carom.wait_for("Solved!");
    carom.paste("3r");
    assert_eq!(carom.exported(), ["rRR"]);
    carom.wait_for("Solved!");
    carom.click("Watch it again");
    carom.assert_counts(0, 0);
    carom.wait_for("Again");
    carom.settle();
    carom.assert_counts(3, 2);
}

#[test]
fn the_last_level_left_in_a_pack_ends_it_and_leads_on_to_endless_play() {
    let mut carom = in_room();
    carom.press(&[PageDown, D]);
    carom.wait_for("Solved!");
    carom.click("Choose a level");
    carom.press(&[Home, Enter, D, D, D]);
    carom.wait_for("All solved!");
    carom.click("Play endless levels");
    assert!(carom.shows("Medium"));
}

#[test]
fn a_solution_that_is_shown_can_be_taken_over_before_its_last_push() {
    let mut carom = in_room();
    carom.press(&[G]);
    carom.wait_for("Take over");
    carom.press(&[ArrowLeft, ArrowLeft, ArrowRight, ArrowRight, T]);
    assert!(!carom.shows("Take over"));
    carom.assert_counts(2, 1);
    carom.press(&[D]);
    carom.wait_for("Solved!");

    carom.click("Watch it again");
    carom.wait(2.0);
    assert!(!carom.shows("Take over"));
    carom.press(&[ArrowLeft, ArrowLeft, T]);
    carom.assert_counts(1, 0);
    assert!(!carom.shows("Solved!"));
}
