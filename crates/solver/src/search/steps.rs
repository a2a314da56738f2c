//! The single pushes or pulls that wait to be tried. A position is only made once its turn comes, and most never do.

use crate::cells::Spot;
use crate::layout::Haul;
use crate::prune::Pruner;
use crate::tree::NodeId;
use crate::way::Moves;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    /// The lowest goes first, and among equals the newest.
    pub rank: Reverse<u32>,
    pub parent: NodeId,
    from: Spot,
    side: u8,
}

pub struct Steps<const N: usize> {
    pub pruner: Pruner<N>,
    waiting: BinaryHeap<Step>,
    work: u64,
}

impl<const N: usize> Steps<N> {
    pub fn new(pruner: Pruner<N>) -> Self {
        Self { pruner, waiting: BinaryHeap::new(), work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.pruner.work()
    }

    pub fn memory(&self) -> usize {
        self.waiting.len() * size_of::<Step>() + self.pruner.memory()
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    /// Queues the moves of the position last examined. Each is ranked by the least pushes that could follow it.
    pub fn offer(&mut self, parent: NodeId, (moves, estimate): &(Moves<N>, u32), rank: impl Fn(u32) -> u32) {
        let Pruner { way, estimate: prices, .. } = &self.pruner;
        for Haul { from, to, side } in way.hauls(moves) {
            let left = estimate.saturating_add_signed((prices.price(to) - prices.price(from)).min(1 << 12));
            self.waiting.push(Step { rank: Reverse(rank(left)), parent, from, side });
            self.work += 30 + 2 * way.distances.columns as u64;
        }
    }

    pub fn put_back(&mut self, step: Step, rank: u32) {
        self.waiting.push(Step { rank: Reverse(rank), ..step });
    }

    pub fn take(&mut self) -> Option<(Step, Haul)> {
        let (way, step) = (&self.pruner.way, self.waiting.pop()?);
        self.work += 120 + way.level.flood_work;
        Some((step, way.haul(step.from, way.motion.stand(step.side))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::level;
    use crate::way::Way;

    #[test]
    fn the_push_towards_the_goal_is_taken_first() {
        let level = level("#########\n#       #\n#@ $  . #\n#       #\n#########");
        let mut steps = Steps::new(Pruner::new(&Way::new(&level, Motion::Push)));
        let examined = steps.pruner.examine(&level.start).unwrap();
        steps.offer(0, &examined, |left| left);
        let taken = std::iter::from_fn(|| steps.take()).map(|(step, haul)| (step.rank.0, haul.to > haul.from));
        assert_eq!(taken.collect::<Vec<_>>(), [(2, true), (4, false)]);
    }
}
