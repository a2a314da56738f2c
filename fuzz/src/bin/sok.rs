//! Sokoban text.
#![no_main]

use carom_fuzz::{check_pack, small_packs, sow};
use carom_sokoban::Pack;

const TERSE: &str = "; 1\n5#|#@$.#|5#\nTitle: Hall\nAuthor: A\nComment:\nShort\nComment-End:\n\nSolution\n1(r)\n";

libfuzzer_sys::fuzz_target!(
    init: sow(small_packs().iter().map(Pack::to_sok).chain([TERSE.into()])),
    |bytes: &[u8]| check_pack(bytes)
);
