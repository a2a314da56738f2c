//! Limits on a whole file, since a few bytes of it can take hundreds in memory, or stand for millions.

use carom_core::MAX_FILE_BYTES;

/// Enough for 64 MB of boards with rows of seven squares.
pub(crate) const MAX_LINES: usize = 8_000_000;
/// Of levels and solutions together.
pub(crate) const MAX_ENTRIES: usize = 500_000;
const MAX_NOTES: usize = 2_000_000;

/// What a file has used so far.
#[derive(Default)]
pub(crate) struct Allowance {
    pub lines: usize,
    pub entries: usize,
    /// Lines that are neither rows nor moves.
    pub notes: usize,
    /// What boards and moves have expanded to.
    pub bytes: usize,
}

impl Allowance {
    fn passed(&self) -> Option<(&'static str, usize)> {
        let counts = [
            (self.lines, "lines", MAX_LINES),
            (self.entries, "levels and solutions", MAX_ENTRIES),
            (self.notes, "lines of notes", MAX_NOTES),
        ];
        counts.into_iter().find(|(used, _, limit)| used > limit).map(|(_, what, limit)| (what, limit))
    }

    pub fn is_spent(&self) -> bool {
        self.bytes >= MAX_FILE_BYTES || self.passed().is_some()
    }

    /// Names the limit that has been passed, if one has.
    pub fn refusal(&self) -> Option<String> {
        self.is_spent().then(|| match self.passed() {
            Some((what, limit)) => format!("there are more {what} than the limit of {limit}"),
            None => format!("with its run lengths expanded, the file is over the limit of {} MB", MAX_FILE_BYTES >> 20),
        })
    }

    /// Counts a note, and tells whether it may be kept.
    pub fn take_note(&mut self) -> bool {
        self.notes += 1;
        !self.is_spent()
    }
}
