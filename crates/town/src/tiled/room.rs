//! A limit on all of an adventure, since small files can name large ones any number of times.

/// Enough for the largest map with the largest image.
const MAX_BYTES: usize = 512 << 20;

/// What an adventure's files have been unpacked to so far.
#[derive(Default)]
pub(super) struct Room {
    taken: usize,
    /// For the parsed files of the map that is being read.
    pub lent: usize,
}

impl Room {
    pub fn take(&mut self, bytes: usize) -> Result<(), String> {
        self.taken = self.taken.saturating_add(bytes);
        if self.taken.saturating_add(self.lent) > MAX_BYTES {
            // It stays full, or each door that leads to this map would have it read again.
            self.taken = usize::MAX;
            return Err(format!("unpacked, the maps and images are over the limit of {} MB in all", MAX_BYTES >> 20));
        }
        Ok(())
    }

    pub fn lend(&mut self, bytes: usize) -> Result<(), String> {
        self.lent += bytes;
        self.take(0)
    }
}
