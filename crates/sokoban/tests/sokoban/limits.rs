//! Files that would take far more time or memory than their size.

use carom_sokoban::Pack;

const ROOM: &str = "#####\n#@$.#\n#####\n";

fn xml(content: &str) -> String {
    format!("<SokobanLevels><Level><L>#####</L><L>#@$.#</L><L>#####</L>{content}</Level></SokobanLevels>")
}

#[track_caller]
fn assert_refused(text: &str, limit: &str) {
    let pack = Pack::read(text.as_bytes());
    assert!(pack.levels.is_empty() && pack.problems[0].message.contains(limit), "{:?}", pack.problems.first());
}

#[test]
fn a_small_file_cannot_expand_past_the_limit() {
    let moves = ["Solution\n9000000(rl)", "Solution\n9000000(rl)(", "19000000l", "19000000l9000000l"];
    let boards = ["255(255#|)#@$.#", "65000-#@$.#"].map(String::from);
    for piece in moves.map(|moves| format!("{ROOM}\n{moves}")).into_iter().chain(boards) {
        assert_refused(&format!("{piece}\n\n").repeat(2000), "64 MB");
    }
    assert_refused(&xml(&"<Solution>19000000l</Solution>".repeat(100_000)), "64 MB");
}

#[test]
fn tiny_levels_and_solutions_cannot_fill_the_memory() {
    assert_refused(&format!("<SokobanLevels>{}", "<Level/>".repeat(500_001)), "limit of 500000");
    assert_refused(&format!("{ROOM}{}", "\nSolution\nR\n".repeat(500_000)), "limit of 500000");
    assert_refused(&format!("<SokobanLevels><Level>{}", "<Solution/>".repeat(500_001)), "limit of 500000");
}

#[test]
fn tiny_lines_cannot_fill_the_memory() {
    let notes = "x\n".repeat(2_000_001);
    assert_refused(&format!("{ROOM}{notes}"), "lines of notes than the limit of 2000000");
    assert_refused(&xml(&format!("<Comment>{notes}</Comment>")), "lines of notes than the limit of 2000000");
    let moves = "l\n".repeat(8_000_000);
    assert_refused(&format!("{ROOM}{moves}"), "lines than the limit of 8000000");
    assert_refused(&xml(&format!("<Solution>{moves}</Solution>")), "lines than the limit of 8000000");
}

#[test]
fn a_gap_of_any_length_is_one_line_and_keeps_the_numbers_of_the_rest() {
    let text = format!("{}Far\n{ROOM}", "\n".repeat(9_000_000));
    let level = Pack::read(text.as_bytes()).levels.remove(0);
    assert!(Pack::recognises(&text));
    assert_eq!((&*level.title, level.lines), ("Far", 9_000_002..=9_000_004));
}

#[test]
fn a_board_after_pages_of_text_is_recognised() {
    assert!(Pack::recognises(&format!("{}{ROOM}", "Some words\n".repeat(5000))));
}

/// These are not played on a copy, which for a large board would take far longer than the moves.
#[test]
fn short_moves_leave_a_large_board_as_it_was() {
    let hall = "40#\n#@$-.34-#\n38(#38-#|)40#\n";
    let pack = Pack::read(format!("{hall}\nSolution\nruu\n\nrd\n\nrr\n").as_bytes());
    let solutions: Vec<_> =
        pack.levels[0].solutions.iter().map(|found| (&*found.moves, found.outcome.unwrap().solved)).collect();
    assert_eq!(solutions, [("Ruu", false), ("RR", true)]);
    assert_eq!(pack.board(1).unwrap(), Pack::read(hall.as_bytes()).board(1).unwrap());
}
