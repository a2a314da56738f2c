//! Shortens a solution: two hauls that one could do are made one, at the time of either.

use crate::layout::Haul;
use crate::level::{Level, Position};
use crate::mover::Mover;
use std::sync::Arc;

/// How many hauls apart two may be, to be joined.
const REACH: usize = 100;

pub struct Trimmer<const N: usize> {
    mover: Mover<N>,
    pub hauls: Vec<Haul>,
    /// The hauls before this one have been tried in this pass.
    next: usize,
    /// Before that haul.
    position: Position<N>,
    has_gained: bool,
    /// A level that starts solved keeps its first push, or nothing would be left.
    kept: usize,
}

impl<const N: usize> Trimmer<N> {
    pub fn new(level: &Arc<Level<N>>, mut hauls: Vec<Haul>) -> Self {
        let kept = usize::from(level.starts_solved());
        let mut rest = hauls.split_off(kept);
        rest.dedup_by(|later, earlier| {
            let is_same_box = later.from == earlier.to;
            if is_same_box {
                *earlier = Haul { from: earlier.from, ..*later };
            }
            is_same_box
        });
        hauls.extend(rest);
        Self { mover: Mover::new(level), hauls, next: 0, position: level.start, has_gained: false, kept }
    }

    pub fn work(&self) -> u64 {
        self.mover.work()
    }

    /// Tries one haul. False once a whole pass has gained nothing.
    pub fn step(&mut self) -> bool {
        let Some(&haul) = self.hauls.get(self.next) else {
            (self.next, self.position) = (0, self.mover.level.start);
            return std::mem::take(&mut self.has_gained);
        };
        if self.next >= self.kept && self.improve() {
            self.has_gained = true;
            return true;
        }
        self.next += 1;
        self.mover.haul(&self.position, haul).map(|after| self.position = after).is_some()
    }

    fn improve(&mut self) -> bool {
        let first = self.hauls[self.next];
        let later = &self.hauls[self.next + 1..self.hauls.len().min(self.next + REACH)];
        // The same box moves on, or another takes the place that it left.
        let onward = later.iter().position(|haul| haul.from == first.to);
        let refill = later.iter().position(|haul| haul.to == first.from);
        let onward = onward.map(|gap| (gap, Haul { from: first.from, ..later[gap] }));
        let refill = refill.map(|gap| (gap, Haul { from: later[gap].from, ..first }));
        [onward, refill].into_iter().flatten().any(|(gap, joined)| {
            let between = self.hauls[self.next + 1..][..gap].to_vec();
            self.replace(gap + 2, [&between[..], &[joined]].concat())
                || gap > 0 && self.replace(gap + 2, [&[joined], &between[..]].concat())
        })
    }

    /// Puts fewer hauls for the next `count`, if they come to the same and take no more pushes.
    fn replace(&mut self, count: usize, hauls: Vec<Haul>) -> bool {
        let span = self.next..self.next + count;
        let Some((new, pushes)) = play(&mut self.mover, self.position, &hauls) else { return false };
        let is_better = play(&mut self.mover, self.position, &self.hauls[span.clone()]).is_some_and(|(old, before)| {
            pushes <= before && new.boxes == old.boxes && (span.end == self.hauls.len() || new.reach == old.reach)
        });
        if is_better {
            self.hauls.splice(span, hauls);
        }
        is_better
    }
}

/// The position after some hauls, and the pushes that they take.
fn play<const N: usize>(mover: &mut Mover<N>, start: Position<N>, hauls: &[Haul]) -> Option<(Position<N>, usize)> {
    hauls.iter().try_fold((start, 0), |(position, pushes), &haul| {
        Some((mover.haul(&position, haul)?, pushes + mover.pushes.len()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn a_box_that_was_put_aside_for_nothing_goes_straight_home() {
        let level = level("#########\n#       #\n#  $  . #\n#@ $  . #\n#       #\n#########");
        let at = |x, y| level.grid.spot(carom_core::grid::Cell { x, y });
        let haul = |from, to| Haul { from, to, side: 3 };
        let hauls = vec![haul(at(3, 2), at(2, 2)), haul(at(3, 3), at(6, 3)), haul(at(2, 2), at(6, 2))];
        let mut trimmer = Trimmer::new(&level, hauls);
        while trimmer.step() {}
        assert_eq!(trimmer.hauls, [haul(at(3, 3), at(6, 3)), haul(at(3, 2), at(6, 2))]);
    }
}
