//! Links, and telling what kind of file one carries.
#![no_main]

#[path = "../../../src/document/kind.rs"]
mod document;
#[path = "../../../src/link.rs"]
mod link;

/// The real one would bring in the window. No link carries saves.
mod app {
    pub mod storage {
        pub mod bundle {
            pub struct Bundle;

            impl Bundle {
                pub fn recognises(_: &str) -> bool {
                    false
                }
            }
        }
    }
}

use link::Link;

const LEVEL: &str = "#####\n#@$.#\n#####";

fn seeds() -> [String; 6] {
    let file = Link::File(LEVEL.into()).fragment();
    [&file, "#pong", "#sokoban/3).", LEVEL, "preset = 'spin'", "Level:\nBricks:"].map(String::from)
}

libfuzzer_sys::fuzz_target!(init: carom_fuzz::sow(seeds()), |bytes: &[u8]| {
    let read = Link::read(&String::from_utf8_lossy(bytes)).ok().flatten();
    for link in read.into_iter().chain(Link::to_file(bytes.into()).ok()) {
        assert!(!matches!(&link, Link::File(file) if file.len() > 1 << 20));
        assert_eq!(Link::read(&link.fragment()).unwrap(), Some(link));
    }
});
