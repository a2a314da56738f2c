//! The command line, as scripts use it.

mod bricks;
mod generate;
#[path = "../support/levels.rs"]
mod levels;
mod online;
mod pong;
mod sokoban;
mod solve;
mod titles;
mod town;

use assert_cmd::Command;
use serde_json::Value;

/// A folder to run Carom in, with no display.
struct Scratch(tempfile::TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn carom(&self, words: &str) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_carom"))
            .args(words.split_whitespace())
            .current_dir(self.0.path())
            .env("CAROM_HOME", self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_names_what_works_without_one() {
    for words in ["", "pong"] {
        let run = Scratch::new().carom(words);
        assert_eq!(run.status, 2);
        assert!(run.err.contains("no display") && run.err.contains("carom sim"), "{}", run.err);
    }
}

#[test]
fn check_goes_on_past_a_file_that_it_cannot_read() {
    let scratch = Scratch::new();
    scratch.write("good", "ball_size = 1");
    scratch.write("letter", "Dear Carom,");
    let run = scratch.carom("check missing letter good --json");
    assert_eq!(run.status, 2);
    assert_eq!(run.json().iter().map(|file| file["kind"].as_str()).collect::<Vec<_>>(), [None, None, Some("rules")]);
}

#[test]
fn check_knows_exported_saves() {
    let scratch = Scratch::new();
    scratch.write("good", r#"{"format": "carom-saves", "version": 1, "files": {}}"#);
    scratch.write("bad", r#"{"format": "carom-saves", "version": 1, "files": {"notes.txt": ""}}"#);
    let run = scratch.carom("check good bad");
    assert!(run.status == 1 && run.out.contains("good: ok (saves)") && run.out.contains("notes.txt"), "{}", run.out);
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let scratch = Scratch::new();
    std::fs::File::create(scratch.0.path().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    let run = scratch.carom("check huge");
    assert!(run.status == 2 && run.err.contains("64 MB"), "{}", run.err);
}

#[test]
fn control_characters_from_a_file_do_not_reach_the_terminal() {
    let scratch = Scratch::new();
    scratch.write("rules", "look = \"black\"\n\"\\u001b[2J\" = 1");
    let run = scratch.carom("check rules");
    assert!(run.out.contains("\\u{1b}[2j") && !run.out.contains('\u{1b}'), "{}", run.out);
}

#[test]
#[cfg(unix)]
fn a_write_that_finds_no_room_leaves_the_old_file_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("pack", "#####\n#@$.#\n#####\n\n".repeat(200));
    for words in ["convert pack -o pack", "sim pong --record pack"] {
        let before = scratch.read("pack");
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {words}");
        let mut shell = Command::new("sh");
        let run =
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_carom")]).current_dir(scratch.0.path()).output().unwrap();
        let err = String::from_utf8(run.stderr).unwrap();
        assert!(run.status.code() == Some(2) && err.contains("cannot write pack") && !err.contains(".carom"), "{err}");
        assert_eq!((scratch.read("pack"), scratch.0.path().read_dir().unwrap().count()), (before, 1));
    }
}
