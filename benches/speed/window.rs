//! The real window under Xvfb, beside LBreakoutHD. Frames are counted by the X server.

use crate::desktop::{Desktop, Running};
use crate::percentile;
use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat};
use x11rb::rust_connection::RustConnection;

const CAROM: &str = env!("CARGO_BIN_EXE_carom");
const PEER: &str = "/usr/games/lbreakouthd";

struct Watcher {
    desktop: Desktop,
    connection: RustConnection,
}

fn cpu_seconds(program: &Running) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", program.0.id())).unwrap();
    let stats = threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9).sum()
}

fn peak_megabytes(program: &Running) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", program.0.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

impl Watcher {
    fn new() -> Self {
        let desktop = Desktop::start();
        let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
        connection.damage_query_version(1, 1).unwrap().reply().unwrap();
        let root = connection.setup().roots[0].root;
        connection.damage_create(connection.generate_id().unwrap(), root, ReportLevel::RAW_RECTANGLES).unwrap();
        Self { desktop, connection }
    }

    /// The pixels of one column of the screen.
    fn column(&self, x: i16) -> Vec<u8> {
        let root = self.connection.setup().roots[0].root;
        self.connection.get_image(ImageFormat::Z_PIXMAP, root, x, 0, 1, 720, !0).unwrap().reply().unwrap().data
    }

    fn is_blank(&self) -> bool {
        let column = self.column(640);
        column.chunks(4).all(|pixel| pixel[..3] == column[..3])
    }

    /// Starts a program, and returns at its first picture.
    fn start(&self, program: &str, words: &str) -> Running {
        while !self.is_blank() {
            sleep(Duration::from_millis(10));
        }
        let mut command = self.desktop.command(program);
        let program = Running(
            command.args(words.split_whitespace()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(),
        );
        while self.is_blank() {
            sleep(Duration::from_millis(1));
        }
        program
    }

    /// The pictures that have been put over the middle of the screen since the last call.
    fn frames(&self) -> usize {
        self.column(0);
        let is_frame = |event: &Event| {
            matches!(event, Event::DamageNotify(damage)
                if damage.area.width > 1000 && (damage.area.y..damage.area.y + damage.area.height as i16).contains(&360))
        };
        std::iter::from_fn(|| self.connection.poll_for_event().unwrap()).filter(is_frame).count()
    }

    /// CPU seconds and frames in the next five seconds.
    fn observe(&self, program: &Running) -> (f64, f64) {
        self.frames();
        let before = cpu_seconds(program);
        sleep(Duration::from_secs(5));
        (cpu_seconds(program) - before, self.frames() as f64)
    }

    fn report_play(&self, name: &str, program: &Running) {
        sleep(Duration::from_secs(2));
        let (cpu, frames) = self.observe(program);
        let (each, rate, memory) = (cpu * 1e3 / frames, frames / 5.0, peak_megabytes(program));
        println!("{name:<24} {each:.1} ms of CPU a frame at {rate:.0} frames a second; peak {memory:.0} MB");
    }

    /// Milliseconds from a key going down to its paddle moving on the screen, and the frames drawn.
    fn key_to_picture(&self, keycode: u8) -> (f64, f64) {
        use x11rb::protocol::xtest::ConnectionExt as _;
        let key = |kind| self.connection.xtest_fake_input(kind, keycode, 0, 0, 0, 0, 0).unwrap().check().unwrap();
        let (before, start) = (self.column(131), Instant::now());
        self.frames();
        key(x11rb::protocol::xproto::KEY_PRESS_EVENT);
        while self.column(131) == before {
            sleep(Duration::from_micros(300));
        }
        let result = (start.elapsed().as_secs_f64() * 1e3, self.frames() as f64);
        key(x11rb::protocol::xproto::KEY_RELEASE_EVENT);
        sleep(Duration::from_millis(107));
        result
    }
}

pub fn run() {
    let watcher = Watcher::new();
    let has_peer = fs::exists(PEER).unwrap();
    for program in [CAROM].into_iter().chain(has_peer.then_some(PEER)) {
        let starts = [0; 8].map(|_| cpu_seconds(&watcher.start(program, "")));
        let name = program.rsplit('/').next().unwrap();
        println!(
            "{name:<24} {:.3} s of CPU to the first picture; {:.3} s on the first run",
            percentile(&starts[1..], 0.5),
            starts[0]
        );
    }
    if has_peer {
        let peer = watcher.start(PEER, "");
        watcher.report_play("lbreakouthd, menu", &peer);
        watcher.desktop.xdotool(PEER_NEW_GAME);
        watcher.report_play("lbreakouthd, playing", &peer);
    }
    watcher.report_play("carom, menu", &watcher.start(CAROM, ""));
    watcher.report_play("carom pong", &watcher.start(CAROM, "pong --left hard --right hard"));

    watcher.report_play("carom bricks", &watcher.start(CAROM, "bricks --level 7"));

    let still = watcher.desktop.home.path().join("still.toml");
    fs::write(&still, "serve_pause = 10\ncountdown = 0").unwrap();
    let carom = watcher.start(CAROM, &format!("pong --rules {}", still.display()));
    watcher.desktop.focus("^Carom$");
    sleep(Duration::from_millis(500));
    let (delays, frames): (Vec<_>, Vec<_>) =
        [25, 39].repeat(20).into_iter().map(|w_or_s| watcher.key_to_picture(w_or_s)).unzip();
    let [delay, worst, frames] = [percentile(&delays, 0.5), percentile(&delays, 1.0), percentile(&frames, 1.0)];
    println!("key to picture           median {delay:.1} ms, worst {worst:.1} ms; at most {frames} frames drawn");
    watcher.desktop.xdotool("key Escape sleep 1");
    println!("paused                   {:.2}% of a core", watcher.observe(&carom).0 / 5.0 * 100.0);
    drop(carom);

    let carom = watcher.start(CAROM, "sokoban --level 8");
    watcher.desktop.focus("^Carom$");
    watcher.desktop.xdotool("key Up sleep 2");
    println!("Sokoban, thinking        {:.2}% of a core", watcher.observe(&carom).0 / 5.0 * 100.0);
}

/// Goes through LBreakoutHD's menus to a game.
const PEER_NEW_GAME: &str = "mousemove 640 360 key Return sleep 0.5 key Return";
