//! Run-length text such as `3#2(-$)`, which boards and moves share.

/// How deeply brackets may nest.
pub(crate) const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// It would expand past the limit. Nothing of that size has been allocated.
    TooLong,
    TooDeep,
    /// A bracket has no partner, or a count has nothing to repeat.
    Malformed,
}

/// Expands text that comes in pieces, as the lines of a solution do.
pub(crate) struct Expander {
    pub output: Vec<u8>,
    limit: usize,
    count: Option<usize>,
    /// Where each open bracket's content starts, and its count.
    open: Vec<(usize, usize)>,
}

impl Expander {
    pub fn new(limit: usize) -> Self {
        Self { output: Vec::new(), limit, count: None, open: Vec::new() }
    }

    pub fn feed(&mut self, mut text: &[u8]) -> Result<(), Flaw> {
        while let Some((&byte, rest)) = text.split_first() {
            let mut next = rest;
            match (byte, self.count) {
                (b'0'..=b'9', count) => {
                    self.count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(usize::from(byte - b'0')));
                }
                (b'(', _) if self.open.len() == MAX_DEPTH => return Err(Flaw::TooDeep),
                (b'(', _) => self.open.push((self.output.len(), self.count.take().unwrap_or(1))),
                (b')', Some(_)) => return Err(Flaw::Malformed),
                (b')', None) => {
                    let (start, count) = self.open.pop().ok_or(Flaw::Malformed)?;
                    self.repeat(start, count)?;
                }
                (_, Some(count)) => {
                    self.count = None;
                    self.output.push(byte);
                    self.repeat(self.output.len() - 1, count)?;
                }
                (_, None) => {
                    let plain;
                    (plain, next) = text.split_at(
                        text.iter().position(|byte| matches!(byte, b'0'..=b'9' | b'(' | b')')).unwrap_or(text.len()),
                    );
                    if plain.len() > self.limit - self.output.len() {
                        return Err(Flaw::TooLong);
                    }
                    self.output.extend_from_slice(plain);
                }
            }
            text = next;
        }
        Ok(())
    }

    /// Makes what stands from `start` on stand `count` times.
    fn repeat(&mut self, start: usize, count: usize) -> Result<(), Flaw> {
        // A count of 0 would let a short text do any amount of work for no output.
        if count == 0 {
            return Err(Flaw::Malformed);
        }
        let end = (self.output.len() - start).saturating_mul(count).saturating_add(start);
        if end > self.limit {
            return Err(Flaw::TooLong);
        }
        while self.output.len() < end {
            self.output.extend_from_within(start..start + (end - self.output.len()).min(self.output.len() - start));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, Flaw> {
        if self.count.is_some() || !self.open.is_empty() { Err(Flaw::Malformed) } else { Ok(self.output) }
    }
}
