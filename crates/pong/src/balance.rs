//! How some rules play out, from matches between computers.

use crate::{Command, Computer, Event, Level, Pong, Side};
use carom_core::{Game, TICKS_PER_SECOND};

/// Each level plays this many matches, or as many as fit in this many ticks.
const MATCHES: u32 = 200;
const TICKS: u32 = 4_000_000;

/// A match is given up after this long with no point.
const PATIENCE: u32 = 300 * TICKS_PER_SECOND;

/// What came of one level's matches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// Matches that had a winner.
    pub decided: u32,
    /// Those that this level won.
    pub won: u32,
    /// Matches in which nobody could score.
    pub given_up: u32,
    /// For each number of hits, the points that took that many.
    pub rallies: Vec<u32>,
}

#[derive(Clone, Debug)]
struct Series {
    level: Level,
    pong: Pong,
    players: [Computer; 2],
    ticks: u32,
    last_point: u32,
    tally: Tally,
}

/// The level plays on the left, then on the right, and so on.
fn side_in(game: u32) -> Side {
    Side::BOTH[game as usize % 2]
}

fn players(level: Level, game: u32) -> [Computer; 2] {
    Side::BOTH.map(|side| Computer::new(if side == side_in(game) { level } else { Balance::RIVAL }, side, game.into()))
}

impl Series {
    fn played(&self) -> u32 {
        self.tally.decided + self.tally.given_up
    }

    fn is_done(&self) -> bool {
        self.played() >= MATCHES || self.ticks >= TICKS
    }

    fn tick(&mut self) {
        let mut scored = false;
        let input = [self.players[0].steer(&self.pong), self.players[1].steer(&self.pong)];
        self.pong.step(input, &mut |event| scored |= matches!(event, Event::Point { .. }));
        self.ticks += 1;
        if scored || self.ticks - self.last_point >= PATIENCE {
            self.end_rally(scored);
        }
    }

    #[cold]
    fn end_rally(&mut self, scored: bool) {
        self.last_point = self.ticks;
        let (side, hits, tally) = (side_in(self.played()), self.pong.state().rally as usize, &mut self.tally);
        if scored {
            tally.rallies.resize(tally.rallies.len().max(hits + 1), 0);
            tally.rallies[hits] += 1;
            let Some(winner) = self.pong.winner() else { return };
            tally.decided += 1;
            tally.won += u32::from(winner == side);
        } else {
            tally.given_up += 1;
        }
        self.pong.apply(&Command::NewMatch(self.played().into()));
        self.players = players(self.level, self.played());
    }
}

/// Matches of every level against [`Balance::RIVAL`], played a little at a time. The seeds are
/// fixed, so two results differ only by their rules.
#[derive(Clone, Debug)]
pub struct Balance([Series; 4]);

impl Balance {
    /// The level that all are measured against.
    pub const RIVAL: Level = Level::Normal;

    /// For the rules of this match.
    pub fn new(pong: &Pong) -> Self {
        let mut pong = pong.clone();
        pong.apply(&Command::NewMatch(0));
        Self([Level::Easy, Level::Normal, Level::Hard, Level::Expert].map(|level| Series {
            level,
            pong: pong.clone(),
            players: players(level, 0),
            ticks: 0,
            last_point: 0,
            tally: Tally::default(),
        }))
    }

    /// Plays up to `ticks` more for each level.
    pub fn play(&mut self, ticks: u32) {
        for series in &mut self.0 {
            let until = series.ticks.saturating_add(ticks);
            while series.ticks < until && !series.is_done() {
                series.tick();
            }
        }
    }

    /// Whether every match has been played.
    pub fn is_done(&self) -> bool {
        self.0.iter().all(Series::is_done)
    }

    /// A level's results so far.
    pub fn tally(&self, level: Level) -> &Tally {
        &self.0[level as usize].tally
    }
}
