//! LURD text: read, played and taken back.
#![no_main]

use carom_sokoban::{Attempt, Board, moves};

const ROOM: [&str; 6] = ["#######", "#     #", "# $@$ #", "# .#. #", "#     #", "#######"];

libfuzzer_sys::fuzz_target!(init: carom_fuzz::sow(["ullDurrrrddd", "2(lr 3(ud))\r\nU2l"]), |text: &str| {
    let Ok(mut letters) = moves::read(text) else { return };
    assert!(letters.len() <= moves::MAX_MOVES);
    letters.truncate(2000);
    assert_eq!(moves::read(str::from_utf8(&letters).unwrap()).as_ref(), Ok(&letters));

    let board = Board::from_rows(&ROOM.map(String::from)).unwrap();
    let outcome = moves::replay(&board, &mut letters);
    let mut attempt = Attempt::new(board.clone());
    let made = letters.iter().map_while(|&letter| attempt.step(moves::direction(letter).unwrap())).count();
    assert!(attempt.is_solved() || (made, attempt.pushes()) == (outcome.moves, outcome.pushes));
    assert_eq!(attempt.lurd().as_bytes(), &letters[..made]);
    attempt.seek(0);
    assert_eq!(attempt.board(), &board);
});
