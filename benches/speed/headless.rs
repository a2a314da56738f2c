//! The commands that need no window.

use crate::levels::brick_level;
use crate::{percentile, warehouse};
use carom_core::{Rng, Stream};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

pub const CAROM: &str = env!("CARGO_BIN_EXE_carom");

/// The CPU seconds of every child that has ended.
fn children_cpu() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    fields.skip(13).take(2).map(|hundredths| hundredths.parse::<f64>().unwrap() / 100.0).sum()
}

/// Millions of ticks a CPU second, by a program that prints JSON lines with their `ticks`.
fn tick_rate(program: &str, words: &str, folder: &Path) -> f64 {
    let before = children_cpu();
    let output = Command::new(program).args(words.split_whitespace()).current_dir(folder).output().unwrap();
    let ticks = |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap()["ticks"].as_f64().unwrap();
    String::from_utf8(output.stdout).unwrap().lines().map(ticks).sum::<f64>() / 1e6 / (children_cpu() - before)
}

/// Each of Carom's runs is followed by one of the peer's, so that both meet the same machine.
fn compare(peer_variable: &str, cases: &[String], folder: &Path) {
    let peer = std::env::var(peer_variable).ok();
    if peer.is_none() {
        println!("(set {peer_variable} to time a peer)");
    }
    for words in cases {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..3 {
            ours.push(tick_rate(CAROM, &format!("{words} --threads 1 --json"), folder));
            theirs.extend(peer.iter().map(|peer| tick_rate(peer, "", folder)));
        }
        let ours = percentile(&ours, 0.5);
        print!("{words:<72} {ours:4.0} M ticks a CPU second");
        if peer.is_some() {
            let theirs = percentile(&theirs, 0.5);
            print!("; peer {theirs:.0}; {:.2} times", ours / theirs);
        }
        println!();
    }
}

pub fn sim() {
    let folder = tempfile::tempdir().unwrap();
    let pong = [
        ("classic", "normal", 15_000),
        ("classic", "hard", 8000),
        ("classic", "expert", 8000),
        ("arcade", "normal", 15_000),
        ("spin", "normal", 15_000),
    ]
    .map(|(rules, level, matches)| {
        format!("sim pong --rules {rules} --left {level} --right {level} --matches {matches}")
    });
    compare("PONG_PEER", &pong, folder.path());

    for (name, rows, copies) in [("rows-18", 18, 5000), ("rows-6", 6, 8000)] {
        let level = brick_level("", &vec!["dddddddddddddd"; rows], &[]);
        std::fs::write(folder.path().join(name), level.repeat(copies)).unwrap();
    }
    compare("BRICKS_PEER", &["sim bricks rows-18".into(), "sim bricks rows-6".into()], folder.path());
}

pub fn files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("3000-levels"), brick_level("", &["dd#*zz!!EEccvv"; 12], &["0123"]).repeat(3000))
        .unwrap();
    let level = |number| {
        format!(
            "<Level Id=\"{number}\">{}</Level>",
            warehouse(18).lines().map(|row| format!("\n<L>{row}</L>")).collect::<String>()
        )
    };
    for count in [2304, 23_040] {
        let xml = format!(
            "<SokobanLevels><LevelCollection>{}</LevelCollection></SokobanLevels>",
            (0..count).map(level).collect::<String>()
        );
        std::fs::write(folder.path().join(format!("{count}-levels.slc")), xml).unwrap();
    }
    std::fs::write(folder.path().join("20-million-moves.sok"), long_solution()).unwrap();
    std::fs::write(folder.path().join("60-levels.sok"), carom_sokoban::Pack::first_steps().to_sok()).unwrap();
    for words in [
        "generate --count 10",
        "generate --count 100",
        "generate --grade hard",
        "solve 60-levels.sok",
        "solve 60-levels.sok --optimal",
        "solve 2304-levels.slc",
        "solve 23040-levels.slc",
        "link 60-levels.sok",
        "check 2304-levels.slc",
        "check 23040-levels.slc",
        "convert 2304-levels.slc",
        "verify 20-million-moves.sok",
        "check 3000-levels",
        "sim bricks",
        "sim pong --record one",
        "replay one --verify",
        "sim pong --matches 200 --record many",
        "replay many --verify",
        "sim pong --matches 200 --events",
    ] {
        let time = |_| {
            let start = Instant::now();
            let output = Command::new(CAROM).args(words.split(' ')).current_dir(&folder).output().unwrap();
            assert!(output.status.success(), "{words}");
            start.elapsed().as_secs_f64() * 1e3
        };
        println!("{words:<50} {:7.1} ms", percentile(&[0; 5].map(time), 0.5));
    }
}

/// A random walk about a room and back, so that no branch can be predicted, and then one push.
fn long_solution() -> String {
    let (mut rng, mut at, mut moves) = (Rng::new(1, Stream::Play), [0_i32; 2], Vec::new());
    while moves.len() < 19_999_900 || at != [0, 0] {
        let (letter, axis, step) = [(b'r', 0, 1), (b'l', 0, -1), (b'd', 1, 1), (b'u', 1, -1)][rng.below(4)];
        if (0..20).contains(&(at[axis] + step)) && (moves.len() < 19_999_900 || step < 0) {
            at[axis] += step;
            moves.push(letter);
        }
    }
    let lines: Vec<_> = moves.chunks(70).map(|line| str::from_utf8(line).unwrap()).collect();
    format!("24#|#.$@19-#|19(3#20-#|)24#\n\nSolution\n{}\nL\n", lines.join("\n"))
}
