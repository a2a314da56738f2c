use super::{Entry, Replay};
use crate::Game;

/// A place in a [`Replay`]. It resumes from each snapshot that it passes, so a recording stays
/// watchable after a change to the physics. [`Game`] has an example.
pub struct Playback<G: Game> {
    replay: Replay<G>,
    game: G,
    tick: u64,
    segment: usize,
    entry: usize,
    /// Ticks already played of the entry.
    held: u16,
}

impl<G: Game> Playback<G> {
    /// Stands at the start.
    pub fn new(replay: Replay<G>) -> Self {
        let game = replay.segments[0].state.clone();
        Self { replay, game, tick: 0, segment: 0, entry: 0, held: 0 }
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The state at this place.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Ticks from the start of the replay.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Whether every tick has been played.
    pub fn is_over(&self) -> bool {
        self.tick == self.replay.ticks()
    }

    /// Plays the next tick, if there is one.
    pub fn step(&mut self, emit: &mut impl FnMut(G::Event)) {
        let mut played = false;
        loop {
            match self.replay.segments[self.segment].entries().get(self.entry) {
                Some(Entry::Hold(ticks, _)) if self.held == *ticks => (self.entry, self.held) = (self.entry + 1, 0),
                Some(Entry::Hold(..)) if played => return,
                Some(Entry::Hold(_, input)) => {
                    self.game.step(*input, emit);
                    self.held += 1;
                    self.tick += 1;
                    played = true;
                }
                Some(Entry::Command(command)) => {
                    self.game.apply(command);
                    self.entry += 1;
                }
                None if self.segment + 1 == self.replay.segments.len() => return,
                None => self.enter(self.segment + 1),
            }
        }
    }

    /// Goes to a tick, or to the end if the replay is shorter.
    pub fn seek(&mut self, tick: u64) {
        let tick = tick.min(self.replay.ticks());
        let start = self.replay.segments[0].tick;
        self.enter(self.replay.segments.partition_point(|segment| segment.tick - start <= tick) - 1);
        while self.tick < tick {
            self.step(&mut |_| {});
        }
    }

    fn enter(&mut self, index: usize) {
        let segments = &self.replay.segments;
        self.game = segments[index].state.clone();
        self.tick = segments[index].tick - segments[0].tick;
        (self.segment, self.entry, self.held) = (index, 0, 0);
    }
}
