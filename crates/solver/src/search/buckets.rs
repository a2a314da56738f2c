//! Moves sorted by the kind of position that they start from. The kinds take turns, so that a kind with
//! millions of hopeless positions cannot starve one with a few good ones.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// The most items that are dropped in one turn, which has to be short.
const DROPPED_AT_ONCE: usize = 256;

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

    pub fn is_empty(&self) -> bool {
        self.len == 0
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
    /// Items that are `outdated` are dropped, and cost their kind no turn. None if only such were met.
    pub fn take(&mut self, mut outdated: impl FnMut(&T) -> bool) -> Option<T> {
        let Reverse((now, kind)) = self.turns.pop()?;
        let bucket = self.buckets.get_mut(&kind)?;
        let items = std::iter::from_fn(|| bucket.items.pop()).take(DROPPED_AT_ONCE).inspect(|_| self.len -= 1);
        let item = items.map(|Reverse(item)| item).find(|item| !outdated(item));
        bucket.taken += u64::from(item.is_some());
        if !bucket.items.is_empty() {
            let wait = if item.is_some() { (256 * bucket.taken).isqrt() } else { 0 };
            self.turns.push(Reverse((now + wait, kind)));
        }
        self.now = now;
        item
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_take_turns_and_each_gives_its_least_that_is_not_outdated() {
        let mut buckets = Buckets::new();
        buckets.add('a', [3, 1, 2].into_iter());
        buckets.add('b', [9].into_iter());
        assert_eq!(std::iter::from_fn(|| buckets.take(|&item| item == 2)).collect::<Vec<_>>(), [1, 9, 3]);
        assert!(buckets.is_empty());
    }
}
