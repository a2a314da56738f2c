//! Moves sorted by the kind of position that they start from. The kinds take turns, so that a kind with
//! millions of hopeless positions cannot starve one with a few good ones.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

struct Bucket<T> {
    items: BinaryHeap<Reverse<T>>,
    taken: u64,
}

pub struct Buckets<K, T> {
    buckets: BTreeMap<K, Bucket<T>>,
    /// When each bucket that is not empty has its next turn.
    turns: BinaryHeap<Reverse<(u64, K)>>,
    now: u64,
    len: usize,
}

impl<K: Ord + Copy, T: Ord> Buckets<K, T> {
    pub fn new() -> Self {
        Self { buckets: BTreeMap::new(), turns: BinaryHeap::new(), now: 0, len: 0 }
    }

    pub fn memory(&self) -> usize {
        // Small heaps are half empty.
        self.len * size_of::<T>() * 3 / 2
    }

    pub fn add(&mut self, kind: K, items: impl ExactSizeIterator<Item = T>) {
        let bucket = self.buckets.entry(kind).or_insert_with(|| Bucket { items: BinaryHeap::new(), taken: 0 });
        if bucket.items.is_empty() && items.len() > 0 {
            self.turns.push(Reverse((self.now + u64::from(bucket.taken > 0) * 16, kind)));
        }
        self.len += items.len();
        bucket.items.extend(items.map(Reverse));
    }

    /// The least item of the kind whose turn it is. The more turns a kind has had, the longer it waits for another.
    pub fn take(&mut self) -> Option<T> {
        let Reverse((now, kind)) = self.turns.pop()?;
        let bucket = self.buckets.get_mut(&kind)?;
        let Reverse(item) = bucket.items.pop()?;
        bucket.taken += 1;
        if !bucket.items.is_empty() {
            self.turns.push(Reverse((now + (256 * bucket.taken).isqrt(), kind)));
        }
        (self.now, self.len) = (now, self.len - 1);
        Some(item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_take_turns_and_each_gives_its_least() {
        let mut buckets = Buckets::new();
        buckets.add('a', [3, 1, 2].into_iter());
        buckets.add('b', [9].into_iter());
        assert_eq!(std::iter::from_fn(|| buckets.take()).collect::<Vec<_>>(), [1, 9, 2, 3]);
    }
}
