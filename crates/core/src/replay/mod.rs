//! Recording a [`Game`], and playing, seeking and verifying the record.
//!
//! A replay is JSON, a value a line: a [`Header`], then a segment for every five seconds. A segment
//! is a snapshot of the state and the inputs and commands that followed it. The last has a snapshot
//! alone, which shows that the file is whole.

mod file;
mod playback;
mod session;

pub use file::{Header, Replay};
pub use playback::Playback;
pub use session::Session;

use crate::{Game, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// Ticks from one snapshot to the next, and so the most that a seek has to play.
const SEGMENT_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
struct Segment<G: Game> {
    tick: u64,
    state: G,
    /// None in the last segment.
    then: Option<Vec<Entry<G>>>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename_all = "lowercase")]
enum Entry<G: Game> {
    /// One input, held for this many ticks.
    Hold(u16, G::Input),
    Command(G::Command),
}

impl<G: Game> Segment<G> {
    fn entries(&self) -> &[Entry<G>] {
        self.then.as_deref().unwrap_or_default()
    }
}
