//! A private X server, and programs that run on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A child process that ends with this value.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    pub home: tempfile::TempDir,
    server: Running,
}

impl Desktop {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is needed; `make test` installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), home: tempfile::tempdir().unwrap(), server }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("CAROM_HOME", self.home.path()).env("HOME", self.home.path());
        command
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split(' ')).output();
        String::from_utf8(output.expect("xdotool is needed; `make test` installs it").stdout).unwrap()
    }

    /// With no window manager, a window gets no keys until it is given the focus.
    pub fn focus(&self, title: &str) {
        let find = || self.xdotool(&format!("search --onlyvisible --name {title}")).lines().next().map(str::to_owned);
        self.xdotool(&format!("windowfocus --sync {}", wait_for("a window", find)));
    }
}

impl Drop for Desktop {
    /// A server that is asked to end removes its socket, and a killed one does not.
    fn drop(&mut self) {
        if Command::new("sh").args(["-c", &format!("kill {}", self.server.0.id())]).status().is_ok() {
            let _ = self.server.0.wait();
        }
    }
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}
