//! What goes in a datagram: a mark, a checksum, and a [`Packet`] in bincode.

use super::Ending;
use bincode::Options;
use carom_core::rules;
use carom_pong::{Pong, Rules};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The most that UDP carries.
pub const MAX_BYTES: usize = 1 << 16;

/// Four times what ggrs ever has waiting to be sent.
const MAX_INPUT_BYTES: u64 = 4096;

const MARK: &[u8] = b"CAROM";

/// Every version must be able to read the first two, so they keep their places and their fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Packet {
    Hello {
        version: String,
    },
    OtherVersion {
        version: String,
    },
    Busy,
    Welcome(Terms),
    /// A round is one match. Its number keeps late packets out of the rematch.
    Play {
        round: u32,
        message: ggrs::Message,
    },
    Standing {
        round: u32,
        finished: bool,
        wants_rematch: bool,
    },
    Goodbye(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Left,
    Silent,
    Desync,
}

/// What the host decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// A rules file.
    pub rules: String,
    pub seed: u64,
}

impl Terms {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        // Without its comments, the file fits in a datagram that no network has to split.
        let file = rules::write("classic", rules);
        let lines: Vec<_> = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        Self { rules: lines.join("\n"), seed }
    }

    /// The start of a round's match, if the rules pass as a file would.
    pub fn game(&self, round: u32) -> Result<Pong, Ending> {
        let rules = rules::read(self.rules.as_bytes()).map_err(|mut problems| problems.remove(0));
        let pong = rules.and_then(|rules| Pong::new(rules, self.seed.wrapping_add(round.into())));
        pong.map_err(|problem| Ending::Rules(problem.message))
    }
}

fn encoding() -> impl Options {
    bincode::options().with_limit(MAX_BYTES as u64)
}

impl Packet {
    pub fn to_bytes(&self) -> Vec<u8> {
        seal(&encoding().serialize(self).expect("a packet is small, plain data"))
    }
}

/// Puts the mark and the checksum before a body.
pub fn seal(body: &[u8]) -> Vec<u8> {
    [MARK, &xxh3_64(body).to_le_bytes(), body].concat()
}

/// None for anything but a whole packet of Carom's. A damaged one could make ggrs panic.
pub fn parse(datagram: &[u8]) -> Option<Packet> {
    let (checksum, body) = datagram.strip_prefix(MARK)?.split_first_chunk()?;
    let packet = (u64::from_le_bytes(*checksum) == xxh3_64(body)).then(|| encoding().deserialize(body).ok())??;
    match &packet {
        Packet::Play { message, .. } if unpacked_length(&packed_inputs(message))? > MAX_INPUT_BYTES => None,
        _ => Some(packet),
    }
}

/// ggrs keeps a message's fields to itself, so they are read from its bytes: the sender, the kind, the players'
/// standing, a wish to leave, two frames and the inputs.
pub(super) type InputFields = (u16, u32, Vec<(bool, i32)>, bool, [i32; 2], Vec<u8>);
pub(super) const INPUT: u32 = 2;

/// Empty if it has no inputs.
fn packed_inputs(message: &ggrs::Message) -> Vec<u8> {
    match bincode::serialize(message).and_then(|bytes| bincode::deserialize::<InputFields>(&bytes)) {
        Ok((_, INPUT, .., packed)) => packed,
        _ => Vec::new(),
    }
}

/// The sum of some run lengths, if they are whole. ggrs allocates whatever they ask for, and a failed
/// allocation, unlike a panic, cannot be caught.
fn unpacked_length(mut runs: &[u8]) -> Option<u64> {
    let mut total = 0;
    while !runs.is_empty() {
        let digits = runs.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1;
        let head = runs[..digits].iter().rfold(0, |head, byte| head << 7 | usize::from(byte & 0x7f));
        let (length, spelled_out) = if head & 1 == 1 { (head >> 2, 0) } else { (head >> 1, head >> 1) };
        runs = runs.get(digits + spelled_out..)?;
        total += length as u64;
    }
    Some(total)
}
