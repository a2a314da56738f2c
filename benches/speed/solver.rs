//! `carom solve` beside YASS and Festival, on one thread. `SOKOBAN_SETS` names a folder of public level sets,
//! `YASS` and `FESTIVAL` the peers' programs, and `SET` a part of the names of the sets to run.

use crate::headless::CAROM;
use carom_sokoban::Pack;
use std::path::Path;
use std::process::{Command, Stdio};

/// Each set, the seconds for a level, and whether the peer is Festival.
const RUNS: [(&str, u32, bool); 10] = [
    ("Microban.txt", 3, false),
    ("boxoban_hard_000.txt", 3, false),
    ("Microban II_135.xsb", 3, false),
    ("XSokoban_90.xsb", 3, false),
    ("XSokoban_90.xsb", 3, true),
    ("XSokoban_90.xsb", 100, true),
    ("Sasquatch.txt", 3, true),
    ("Holland_81.xsb", 3, true),
    ("Grigr2001_100.xsb", 3, true),
    ("Sasquatch VI.txt", 3, true),
];

/// What a program printed, and its cost in words.
fn timed(program: &str, words: &str, folder: &Path) -> (String, String) {
    let mut time = Command::new("/usr/bin/time");
    time.args(["-o", "cost", "-qf", "%U %S %M", program]).args(words.split(' ')).current_dir(folder);
    let printed = String::from_utf8_lossy(&time.stdin(Stdio::null()).output().unwrap().stdout).into_owned();
    let cost = std::fs::read_to_string(folder.join("cost")).unwrap();
    let cost: Vec<f64> = cost.split_whitespace().map(|number| number.parse().unwrap()).collect();
    (printed, format!("{:.2} s of CPU, {:.0} MB", cost[0] + cost[1], cost[2] / 1000.0))
}

fn report(name: &str, pushes: impl Iterator<Item = usize>, cost: &str) {
    let pushes: Vec<_> = pushes.collect();
    println!("  {name:<9}{} solved with {} pushes; {cost}", pushes.len(), pushes.iter().sum::<usize>());
}

/// The peer's solutions are counted only if they replay.
fn peer(is_festival: bool, seconds: u32, folder: &Path) {
    let (name, words, answers) = match is_festival {
        true => ("FESTIVAL", format!("set.sok -time {seconds} -cores 1 -out_dir . -out_file out.sok"), "out.sok"),
        false => ("YASS", format!("set.sok -maxtime {seconds} -prompt no"), "Solutions.sok"),
    };
    let Ok(program) = std::env::var(name) else { return println!("  (set {name} to time it)") };
    let (_, cost) = timed(&program, &words, folder);
    let mut files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let answers = files.find(|path| path.to_string_lossy().ends_with(answers)).unwrap();
    let levels = Pack::read(&std::fs::read(answers).unwrap()).levels;
    let outcomes = levels.iter().filter_map(|level| level.solutions.last()?.outcome.filter(|outcome| outcome.solved));
    report(name, outcomes.map(|outcome| outcome.pushes), &cost);
}

pub fn run() {
    let Ok(sets) = std::env::var("SOKOBAN_SETS") else { return println!("(set SOKOBAN_SETS to a folder of sets)") };
    for (set, seconds, is_festival) in RUNS {
        let title = format!("{set} at {seconds} s a level, beside {}", if is_festival { "Festival" } else { "YASS" });
        if std::env::var("SET").is_ok_and(|part| !title.contains(&part)) {
            continue;
        }
        println!("{title}");
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy(Path::new(&sets).join(set), folder.path().join("set.sok")).unwrap();
        let words = format!("solve set.sok --time-limit {seconds} --threads 1 --json");
        let (printed, cost) = timed(CAROM, &words, folder.path());
        let answers = printed.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        report("Carom", answers.filter_map(|answer| Some(answer["pushes"].as_u64()? as usize)), &cost);
        peer(is_festival, seconds, folder.path());
    }
}
