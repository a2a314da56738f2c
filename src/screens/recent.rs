//! The list of recent games.

use super::replay::{minutes, watch_bytes};
use super::{Flow, Screen};
use crate::app::storage::replays;
use crate::app::ui::theme::TITLE;
use crate::app::ui::{Canvas, Menu};
use crate::app::{Shell, clock};
use crate::document::AnyReplay;
use carom_core::Game;
use carom_core::replay::{Playback, Replay};
use eframe::egui::{Align2, pos2};

/// Only the games on the page are read.
const PAGE: usize = 5;

struct Entry {
    file: String,
    game: &'static str,
    age: String,
    outcome: String,
}

pub struct Recent {
    menu: Menu,
    page: usize,
    pages: usize,
    entries: Vec<Entry>,
}

fn ending<G: Game>(replay: Replay<G>) -> Playback<G> {
    let mut playback = Playback::new(replay);
    playback.seek(u64::MAX);
    playback
}

fn describe(replay: AnyReplay) -> (&'static str, String) {
    match replay {
        AnyReplay::Pong(replay) => {
            let end = ending(replay);
            let name = |seat: usize| end.replay().header.players.get(seat).map_or("", String::as_str);
            let [left, right] = end.game().state().score;
            ("Pong", format!("{} {left} – {right} {} · {}", name(0), name(1), minutes(end.tick())))
        }
        AnyReplay::Bricks(replay) => {
            let end = ending(replay);
            let state = end.game().state();
            (
                "Brick Breaker",
                format!("Level {} · {} points · {}", state.level.number, state.score, minutes(end.tick())),
            )
        }
    }
}

fn age(file: &str) -> String {
    let began = replays::began(file).unwrap_or_default();
    match clock::since_epoch().saturating_sub(began).as_secs() / 60 {
        0 => "Just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

fn read(file: &str, shell: &Shell) -> std::io::Result<Vec<u8>> {
    shell.storage.read(file).map(Option::unwrap_or_default)
}

impl Recent {
    pub fn new(page: usize, shell: &Shell) -> Self {
        let files = replays::newest_first(&*shell.storage);
        let entry = |file: &String| {
            let replay = read(file, shell).ok().and_then(|bytes| AnyReplay::read(&bytes).ok());
            let (game, outcome) = replay.map_or(("Replay", "This one cannot be read.".into()), describe);
            Entry { file: file.clone(), game, age: age(file), outcome }
        };
        let entries = files.iter().skip(page * PAGE).take(PAGE).map(entry).collect();
        Self { menu: Menu::default(), page, pages: files.len().div_ceil(PAGE), entries }
    }
}

impl Screen for Recent {
    fn frame(&mut self, shell: &mut Shell, canvas: &Canvas) -> Flow {
        let (canvas, mut flow) = (&canvas.page("Replays"), Flow::Stay);
        canvas.label(pos2(0.0, -296.0), Align2::CENTER_CENTER, "Replays", TITLE);
        let mut rows = self.menu.rows(shell, canvas, pos2(0.0, -238.0), 720.0);
        for entry in &self.entries {
            if rows.link(entry.game, &entry.age, &entry.outcome) {
                match read(&entry.file, rows.shell) {
                    Ok(bytes) => flow = watch_bytes(&bytes, rows.shell),
                    Err(cause) => rows.shell.toasts.warn(format!("The replay could not be read: {cause}.")),
                }
            }
        }
        let (pages, mut page): (Vec<_>, _) = ((0..self.pages).collect(), self.page);
        if self.pages > 1 {
            page =
                rows.choice("Page", page, &pages, |page| (format!("{} of {}", page + 1, pages.len()), String::new()));
        }
        if rows.finish("Back") {
            return Flow::Back;
        }
        if page != self.page {
            let menu = std::mem::take(&mut self.menu);
            *self = Self { menu, ..Self::new(page, shell) };
            self.menu.put_focus(self.entries.len());
        }
        flow
    }

    fn resume(&mut self, shell: &mut Shell) {
        *self = Self { menu: std::mem::take(&mut self.menu), ..Self::new(self.page, shell) };
    }
}
