use super::Options;
use crate::app::storage::replace_file;
use crate::cli::output::Output;
use anyhow::{Context, ensure};
use carom_core::replay::Session;
use carom_core::{Game, MAX_FILE_BYTES};
use serde::Serialize;

/// Where a simulated game is played: bare for speed, or on a [`Tape`].
pub trait Table<G: Game> {
    fn game(&self) -> &G;
    fn step(&mut self, input: G::Input, emit: &mut impl FnMut(&G::Event));

    /// Whether it is worth playing on.
    fn is_open(&self) -> bool {
        true
    }
}

impl<G: Game> Table<G> for G {
    #[inline(always)]
    fn game(&self) -> &G {
        self
    }

    #[inline(always)]
    fn step(&mut self, input: G::Input, emit: &mut impl FnMut(&G::Event)) {
        Game::step(self, input, &mut |event| emit(&event));
    }
}

enum Reel<G: Game> {
    Bare(G),
    Recorded(Session<G>),
}

/// Play that `--events` prints or `--record` keeps. Ticks count on from one game to the next.
pub struct Tape<'a, G: Game> {
    options: &'a Options,
    reel: Reel<G>,
    tick: u64,
    output: Output,
    printed: std::io::Result<()>,
}

impl<'a, G: Game> Tape<'a, G> {
    pub fn new(game: G, players: Vec<String>, options: &'a Options) -> Self {
        let reel =
            if options.record.is_some() { Reel::Recorded(Session::new(game, players)) } else { Reel::Bare(game) };
        Self { options, reel, tick: 0, output: Output::new(), printed: Ok(()) }
    }

    pub fn apply(&mut self, command: G::Command) {
        match &mut self.reel {
            Reel::Bare(game) => game.apply(&command),
            Reel::Recorded(session) => session.apply(command),
        }
    }

    pub fn finish(mut self) -> anyhow::Result<()> {
        if let (Reel::Recorded(session), Some(path)) = (&self.reel, &self.options.record) {
            ensure!(
                session.is_whole(),
                "the replay would be over the limit of {} MB; record less play",
                MAX_FILE_BYTES >> 20
            );
            replace_file(path, &session.to_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(self.printed.and_then(|()| self.output.flush())?)
    }
}

impl<G: Game<Event: Serialize>> Table<G> for Tape<'_, G> {
    fn game(&self) -> &G {
        match &self.reel {
            Reel::Bare(game) => game,
            Reel::Recorded(session) => session.game(),
        }
    }

    fn step(&mut self, input: G::Input, emit: &mut impl FnMut(&G::Event)) {
        #[derive(Serialize)]
        struct Line<E> {
            tick: u64,
            #[serde(flatten)]
            event: E,
        }
        self.tick += 1;
        let mut follow = |event| {
            emit(&event);
            if self.options.events && self.printed.is_ok() {
                self.printed = self.output.json(&Line { tick: self.tick, event });
            }
        };
        match &mut self.reel {
            Reel::Bare(game) => Game::step(game, input, &mut follow),
            Reel::Recorded(session) => session.step(input, &mut follow),
        }
    }

    fn is_open(&self) -> bool {
        match &self.reel {
            Reel::Bare(_) => self.printed.is_ok(),
            Reel::Recorded(session) => session.is_whole(),
        }
    }
}
