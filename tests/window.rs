//! The real window, under Xvfb, with real key presses.
#![cfg(target_os = "linux")]

#[path = "support/desktop.rs"]
mod desktop;

use carom::app::storage::{Folder, Storage, replays};
use carom_core::replay::{Playback, Replay};
use carom_pong::Pong;
use desktop::{Desktop, Running, wait_for};

#[test]
fn from_the_menu_to_a_point_scored() {
    let desktop = Desktop::start();
    let _carom = Running(desktop.command(env!("CARGO_BIN_EXE_carom")).spawn().unwrap());
    desktop.focus("^Carom$");
    desktop.xdotool("key Caps_Lock Return Return keydown w");

    let home = Folder::at(desktop.home.path());
    let name = wait_for("a point", || replays::latest(&home));
    let replay = Replay::<Pong>::read(&home.read(&name).unwrap().unwrap()).unwrap();
    assert_eq!(replay.first_divergence(), None);
    let mut playback = Playback::new(replay);
    playback.seek(u64::MAX);
    let state = playback.game().state();
    assert!(state.score[0] + state.score[1] >= 1);
    assert_eq!(state.paddles[0], 4.0, "W holds the left paddle against the top wall");
}

/// `CAROM_PROGRAM` names an installed copy to try instead.
#[test]
fn all_four_games_play_from_any_folder() {
    let program = std::env::var("CAROM_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_carom").into());
    let games = [
        ("pong", "w", "replays"),
        ("bricks", "space sleep 1 key Escape Escape", "bricks"),
        ("sokoban", "Right Down Left Up", "sokoban/positions"),
        ("town", "Return Down", "town"),
    ];
    for (game, keys, folder) in games {
        let desktop = Desktop::start();
        let _carom = Running(desktop.command(&program).arg(game).current_dir(desktop.home.path()).spawn().unwrap());
        desktop.focus("^Carom$");
        let home = Folder::at(desktop.home.path());
        wait_for(&format!("{game} to save its play"), || {
            desktop.xdotool(&format!("key --delay 100 {keys}"));
            home.list(folder).unwrap().pop()
        });
    }
}
