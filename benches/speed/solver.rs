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

/// One program's work on one set.
#[derive(Default)]
struct Tally {
    pushes: Vec<usize>,
    seconds: f64,
    kilobytes: f64,
}

impl Tally {
    /// Gives what the program printed.
    fn run(&mut self, program: &[&str], words: &str, folder: &Path) -> String {
        let mut time = Command::new("/usr/bin/time");
        time.args(["-o", "cost", "-qf", "%U %S %M"]).args(program).args(words.split(' ')).current_dir(folder);
        let printed = String::from_utf8_lossy(&time.stdin(Stdio::null()).output().unwrap().stdout).into_owned();
        let cost = std::fs::read_to_string(folder.join("cost")).unwrap();
        let cost: Vec<f64> = cost.split_whitespace().map(|number| number.parse().unwrap()).collect();
        (self.seconds, self.kilobytes) = (self.seconds + cost[0] + cost[1], self.kilobytes.max(cost[2]));
        printed
    }

    /// Counts the solutions that replay, in a file that a peer has written.
    fn collect(&mut self, ending: &str, folder: &Path) {
        let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        for file in files.filter(|path| path.to_string_lossy().ends_with(ending)) {
            let levels = Pack::read(&std::fs::read(&file).unwrap()).levels;
            let outcomes = levels.iter().filter_map(|level| level.solutions.last()?.outcome);
            self.pushes.extend(outcomes.filter(|outcome| outcome.solved).map(|outcome| outcome.pushes));
            std::fs::remove_file(file).unwrap();
        }
    }

    fn report(&self, name: &str) {
        let (solved, pushes) = (self.pushes.len(), self.pushes.iter().sum::<usize>());
        let cost = format!("{:.2} s of CPU, {:.0} MB", self.seconds, self.kilobytes / 1000.0);
        println!("  {name:<9}{solved} solved with {pushes} pushes; {cost}");
    }
}

fn peer(is_festival: bool, levels: usize, seconds: u32, folder: &Path) {
    let (name, mut tally) = (if is_festival { "FESTIVAL" } else { "YASS" }, Tally::default());
    let Ok(program) = std::env::var(name) else { return println!("  (set {name} to time it)") };
    if is_festival {
        // Its own time limit fails when it is this short, so each level is a run that is ended from outside.
        for level in 1..=levels {
            let words = format!("set.sok -level {level} -cores 1 -out_dir . -out_file out.sok");
            tally.run(&["timeout", "--foreground", &seconds.to_string(), &program], &words, folder);
            tally.collect("out.sok", folder);
        }
    } else {
        tally.run(&[&program], &format!("set.sok -maxtime {seconds} -prompt no"), folder);
        tally.collect("Solutions.sok", folder);
    }
    tally.report(name);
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
        let mut tally = Tally::default();
        let printed = tally.run(&[CAROM], &words, folder.path());
        let answers = printed.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        tally.pushes.extend(answers.filter_map(|answer| Some(answer["pushes"].as_u64()? as usize)));
        tally.report("Carom");
        peer(is_festival, printed.lines().count(), seconds, folder.path());
    }
}
