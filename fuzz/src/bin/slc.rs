//! Sokoban XML.
#![no_main]

use carom_fuzz::{check_pack, small_packs, sow};
use carom_sokoban::Pack;
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(init: sow(small_packs().iter().map(Pack::to_slc)), |bytes: &[u8]| -> Corpus {
    if !bytes.starts_with(b"<") {
        return Corpus::Reject;
    }
    check_pack(bytes);
    Corpus::Keep
});
