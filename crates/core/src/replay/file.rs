use super::{Entry, SEGMENT_TICKS, Segment};
use crate::text::{self, quote};
use crate::{Game, Problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "carom-replay";
const VERSION: u32 = 1;
const CUT_OFF: &str = "the replay is cut off: the file ends before the recording does";

/// The first line of a replay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    /// The [`Game::NAME`] of the game that was played.
    pub game: String,
    /// Who played.
    pub players: Vec<String>,
    /// The seed of any computer players, if it is known. It only serves to show what they intended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

impl Header {
    pub(super) fn new<G: Game>(players: Vec<String>) -> Self {
        Self { format: FORMAT.into(), version: VERSION, game: G::NAME.into(), players, seed: None }
    }

    /// Whether a text begins as a replay does, however soon it is cut off.
    pub fn begins(text: &str) -> bool {
        let signature = format!("{{\"format\":\"{FORMAT}\"");
        let text = text.trim();
        text.starts_with(&signature) || (!text.is_empty() && signature.starts_with(text))
    }

    /// Reads the header alone, to learn which game a replay is of.
    ///
    /// # Errors
    /// If it is not a replay, is cut off or comes from a later version.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        Self::parse(&text::decode(bytes))
    }

    fn parse(text: &str) -> Result<Self, Problem> {
        /// All that a later version is bound to keep.
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let first = match filled_lines(text).next() {
            None => return Err(Problem::error("the file is empty")),
            Some(_) if !Self::begins(text) => return Err(Problem::error("this is not a Carom replay")),
            Some(first) => first,
        };
        let Versioned { version } = parse_line(first)?;
        if version != VERSION {
            let message =
                format!("the replay is in format {version} and this Carom reads format {VERSION}; update Carom");
            return Err(Problem::error(message).on_line(first.0));
        }
        parse_line(first)
    }
}

/// A whole recording of a game `G`.
pub struct Replay<G: Game> {
    /// What was played, and by whom.
    pub header: Header,
    /// In order and never empty.
    pub(super) segments: Vec<Segment<G>>,
}

impl<G: Game> Replay<G> {
    /// Reads a replay file.
    ///
    /// # Errors
    /// If it is of another game, cut off or damaged.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let text = text::decode(bytes);
        let header = Header::parse(&text)?;
        if header.game != G::NAME {
            return Err(Problem::error(format!("this is a replay of {}, not of {}", quote(&header.game), G::NAME)));
        }
        let mut segments: Vec<Segment<G>> = Vec::new();
        let mut last_line = 1;
        for line in filled_lines(&text).skip(1) {
            let segment = parse_line(line)?;
            if segments.last().is_some_and(|before| !leads_to(before, &segment)) {
                return Err(damaged("it does not follow from the line before", line.0));
            }
            segments.push(segment);
            last_line = line.0;
        }
        if segments.last().is_none_or(|last| last.then.is_some()) {
            return Err(Problem::error(CUT_OFF).on_line(last_line));
        }
        Ok(Self { header, segments })
    }

    /// The number of ticks recorded.
    pub fn ticks(&self) -> u64 {
        self.segments[self.segments.len() - 1].tick - self.segments[0].tick
    }

    /// Plays the inputs again, and returns the tick of the first snapshot that they do not lead to.
    pub fn first_divergence(&self) -> Option<u64> {
        self.segments.windows(2).find_map(|pair| {
            let mut game = pair[0].state.clone();
            for entry in pair[0].entries() {
                match entry {
                    Entry::Hold(ticks, input) => (0..*ticks).for_each(|_| game.step(*input, &mut |_| {})),
                    Entry::Command(command) => game.apply(command),
                }
            }
            (game != pair[1].state).then_some(pair[1].tick)
        })
    }
}

fn leads_to<G: Game>(before: &Segment<G>, after: &Segment<G>) -> bool {
    let held = |entry: &Entry<G>| match entry {
        Entry::Hold(ticks, _) => u64::from(*ticks),
        Entry::Command(_) => 0,
    };
    let ticks: u64 = before.entries().iter().map(held).sum();
    before.then.is_some() && ticks <= SEGMENT_TICKS && after.tick.checked_sub(before.tick) == Some(ticks)
}

fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text::lines(text).map(str::trim)).filter(|(_, line)| !line.is_empty())
}

fn parse_line<T: DeserializeOwned>((number, line): (usize, &str)) -> Result<T, Problem> {
    serde_json::from_str(line).map_err(|error| {
        if error.is_eof() {
            Problem::error(CUT_OFF).on_line(number)
        } else {
            damaged(&error.to_string().replace(" at line 1 column ", " at column "), number)
        }
    })
}

fn damaged(cause: &str, line: usize) -> Problem {
    Problem::error(format!("the replay is damaged: {cause}")).on_line(line)
}
