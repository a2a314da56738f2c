//! A program that is killed while it saves leaves the old file or the new one.

use carom::app::storage::{self, Folder, Storage, Stored};
use serde::{Deserialize, Serialize};
use std::process::{Command, Stdio};
use std::time::Duration;

const TEST: &str = "two_hundred_kills_damage_nothing";
const NAMES: [&str; 2] = ["saves/at-once.json", "saves/soon.json"];

/// The count of saves so far, many times over, so that a mixture of two saves would show.
#[derive(Default, Serialize, Deserialize)]
struct Counts(Vec<u32>);

impl Stored for Counts {
    const VERSION: u32 = 1;
}

fn save_for_ever(home: &Folder) -> ! {
    loop {
        let mut next = Vec::new();
        storage::update(home, NAMES[0], &mut |message| panic!("{message}"), |counts: &mut Counts| {
            next = vec![counts.0.first().unwrap_or(&0) + 1; 1000];
            counts.0.clone_from(&next);
        });
        storage::put_soon(home, NAMES[1], Counts(next));
    }
}

#[test]
#[ignore = "takes about half a minute"]
fn two_hundred_kills_damage_nothing() {
    if let Some(home) = std::env::var_os("CAROM_SAVE_FOR_EVER") {
        save_for_ever(&Folder::at(home));
    }
    let folder = tempfile::tempdir().unwrap();
    let home = Folder::at(folder.path());
    let saves = |name| {
        let Counts(counts) = storage::load(&home, name, &mut |message| panic!("{message}"));
        assert!(counts.iter().all(|count| *count == counts[0]), "{name} is a mixture");
        counts.first().copied().unwrap_or(0)
    };
    for kill in 0..200 {
        let before = NAMES.map(saves);
        let mut saver = Command::new(std::env::current_exe().unwrap());
        saver.args([TEST, "--ignored"]).env("CAROM_SAVE_FOR_EVER", folder.path()).stdout(Stdio::null());
        let mut saver = saver.spawn().unwrap();
        while saves(NAMES[0]) == before[0] {
            assert!(saver.try_wait().unwrap().is_none(), "the saver failed");
            std::thread::sleep(Duration::from_millis(2));
        }
        std::thread::sleep(Duration::from_micros(97 * kill));
        saver.kill().unwrap();
        saver.wait().unwrap();
        assert!(saves(NAMES[0]) > before[0] && saves(NAMES[1]) >= before[1], "a save was lost");
    }
    let cut_short = home.list("saves").unwrap().len() - NAMES.len();
    println!("{} saves, and {cut_short} writes cut short", saves(NAMES[0]));
    assert!(cut_short > 0, "no kill came during a write");
}
