use super::{Entry, Header, SEGMENT_TICKS, Segment};
use crate::{Game, MAX_FILE_BYTES};
use serde::Serialize;
use std::collections::VecDeque;

/// Leaves room, under the limit on files, for the header and the segments still open.
const MAX_CLOSED_BYTES: usize = MAX_FILE_BYTES - (2 << 20);

/// A game that is being played and recorded. [`Game`] has an example.
pub struct Session<G: Game> {
    game: G,
    tick: u64,
    header: Header,
    /// Finished segments, kept as text so that saving never has much to do.
    closed: VecDeque<String>,
    closed_bytes: usize,
    whole: bool,
    open: Segment<G>,
}

impl<G: Game> Session<G> {
    /// Starts to record `game`. The players' names are only for showing with the replay.
    pub fn new(game: G, players: Vec<String>) -> Self {
        Self {
            open: Segment { tick: 0, state: game.clone(), then: Some(Vec::new()) },
            game,
            tick: 0,
            header: Header::new::<G>(players),
            closed: VecDeque::new(),
            closed_bytes: 0,
            whole: true,
        }
    }

    /// Notes the seed that the computer players had at the first tick.
    pub fn note_seed(&mut self, seed: u64) {
        self.header.seed = Some(seed);
    }

    /// The present state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The number of ticks played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// False once the record has outgrown [`MAX_FILE_BYTES`] and begun to drop its oldest seconds.
    pub fn is_whole(&self) -> bool {
        self.whole
    }

    /// Plays and records one tick.
    pub fn step(&mut self, input: G::Input, emit: &mut impl FnMut(G::Event)) {
        self.game.step(input, emit);
        self.tick += 1;
        let entries = self.open.then.get_or_insert_default();
        match entries.last_mut() {
            Some(Entry::Hold(ticks, held)) if *held == input => *ticks += 1,
            _ => entries.push(Entry::Hold(1, input)),
        }
        if self.tick - self.open.tick == SEGMENT_TICKS {
            self.close_segment();
        }
    }

    /// Carries out and records a command.
    pub fn apply(&mut self, command: G::Command) {
        self.game.apply(&command);
        self.open.then.get_or_insert_default().push(Entry::Command(command));
    }

    /// The replay file of everything so far.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = line(&self.header);
        file.extend(self.closed.iter().map(String::as_str));
        file.extend([line(&self.open), line(&self.snapshot())]);
        file.into_bytes()
    }

    fn snapshot(&self) -> Segment<G> {
        Segment { tick: self.tick, state: self.game.clone(), then: None }
    }

    fn close_segment(&mut self) {
        let text = line(&self.open);
        self.open = Segment { then: Some(Vec::new()), ..self.snapshot() };
        self.closed_bytes += text.len();
        self.closed.push_back(text);
        while self.closed_bytes > MAX_CLOSED_BYTES {
            self.closed_bytes -= self.closed.pop_front().map_or(0, |oldest| oldest.len());
            (self.whole, self.header.seed) = (false, None);
        }
    }
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game's state is plain data") + "\n"
}
