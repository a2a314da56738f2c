//! A greedy search soon spoils some corner of a level, and then spends its time on the rest. So a share of the work
//! goes into inquests on the positions that it is busy with. What they prove rules out whole branches.

use super::buckets::Buckets;
use crate::cells::{NARROW, Spot};
use crate::level::Position;
use crate::prune::{Inquest, Lessons};
use crate::tree::{NO_NODE, NodeId, Tree};
use crate::way::Way;
use std::task::Poll;

/// The work that a search does before it begins to look back, which is all that an easy level needs.
const UNEXAMINED: u64 = 3_000_000;
/// Inquests get a tenth as much work as the search, and this much more for each lesson, up to a half.
const REWARD: u64 = 3_000_000;

const LOST: u32 = u32::MAX;

pub struct Hindsight<const N: usize> {
    way: Way<N>,
    inquest: Inquest<N>,
    lessons: Lessons<N>,
    /// The node that the last move was made from.
    busy: NodeId,
    /// The node under inquest.
    case: Option<NodeId>,
    /// For each node, how many lessons it and its ancestors have been held against, or `LOST`.
    checked: Vec<u32>,
    unchecked: Vec<NodeId>,
    work: u64,
}

impl<const N: usize> Hindsight<N> {
    pub fn new(way: &Way<N>) -> Self {
        let (inquest, lessons) = (Inquest::new(way), Lessons::new(way.level.grid.len));
        Self {
            way: way.clone(),
            inquest,
            lessons,
            busy: NO_NODE,
            case: None,
            checked: Vec::new(),
            unchecked: Vec::new(),
            work: 0,
        }
    }

    pub fn work(&self) -> u64 {
        self.work + self.inquest.work()
    }

    pub fn memory(&self) -> usize {
        self.inquest.memory() + self.lessons.memory() + size_of_val(&self.checked[..])
    }

    /// Gives a search its next move from a node that is not lost, or None if it has no more. Pending if the turn
    /// went into looking back. The search has done `work` in all.
    pub fn next<T, K: Ord + Copy, M: Ord>(
        &mut self,
        tree: &Tree<N, T>,
        waiting: &mut Buckets<K, M>,
        parent: impl Fn(&M) -> NodeId,
        work: u64,
    ) -> Poll<Option<M>> {
        let searching = work - self.work();
        let allowance = (searching / 10 + REWARD * self.lessons.len() as u64).min(searching / 2);
        let is_due = self.case.is_some() || self.inquest.work() < allowance;
        // On a larger board one step of a trial would take longer than a slice may.
        if N <= NARROW && searching > UNEXAMINED && is_due && self.busy != NO_NODE {
            self.look_back(tree);
            return Poll::Pending;
        }
        let next = waiting.take(|next| self.is_lost(tree, parent(next)));
        self.busy = next.as_ref().map_or(NO_NODE, parent);
        if next.is_some() || waiting.is_empty() { Poll::Ready(next) } else { Poll::Pending }
    }

    /// Whether the box that has just `moved` completes a group that is known to lose.
    pub fn forbids(&mut self, position: &Position<N>, moved: Spot) -> bool {
        self.lessons.forbid(position, moved, &mut self.work)
    }

    /// Whether a node, or one that it came from, is known to lose.
    fn is_lost<T>(&mut self, tree: &Tree<N, T>, mut id: NodeId) -> bool {
        let known = self.lessons.len() as u32;
        self.checked.resize(tree.len(), 0);
        while self.checked.get(id as usize).is_some_and(|&checked| checked < known) {
            self.unchecked.push(id);
            id = tree[id].parent;
        }
        let mut is_lost = self.checked.get(id as usize) == Some(&LOST);
        while let Some(id) = self.unchecked.pop() {
            let (node, checked) = (&tree[id], &mut self.checked[id as usize]);
            is_lost = is_lost || self.lessons.condemn(*checked as usize, &node.boxes, node.player, &mut self.work);
            *checked = if is_lost { LOST } else { known };
        }
        self.work += 60;
        is_lost
    }

    /// Goes on with the inquest, or opens one on the node that the search is busy with.
    fn look_back<T>(&mut self, tree: &Tree<N, T>) {
        let Some(mut id) = self.case else { return self.open(tree, self.busy) };
        let Poll::Ready(has_learnt) = self.inquest.step(&mut self.lessons) else { return };
        self.case = None;
        if has_learnt {
            // The position before the group was formed may have been lost already.
            while self.is_lost(tree, id) {
                id = tree[id].parent;
            }
            self.open(tree, id);
        }
    }

    fn open<T>(&mut self, tree: &Tree<N, T>, id: NodeId) {
        if let Some(node) = tree.get(id) {
            self.inquest.open(self.way.level.position(node.boxes, node.player), node.haul.to);
            self.case = Some(id);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::Haul;
    use crate::router::Motion;
    use crate::testing::level;
    use crate::tree::NO_NODE;

    #[test]
    fn the_blame_goes_back_to_the_first_push_that_lost() {
        let level = level("###############\n#   ########  #\n# $      $ .. #\n#@   #####    #\n###############");
        let (way, mut tree) = (Way::new(&level, Motion::Push), Tree::new());
        let (mut position, mut from) = (level.start, level.start.boxes.first().unwrap());
        let mut id = tree.add(&position, NO_NODE, Haul::default(), ());
        for _ in 0..5 {
            let haul = way.haul(from, 1);
            (position, from) = (level.after(&position.boxes, haul), haul.to);
            id = tree.add(&position, id, haul, ());
        }
        let mut hindsight = Hindsight::new(&way);
        hindsight.open(&tree, id);
        while hindsight.case.is_some() {
            hindsight.look_back(&tree);
        }
        let lost: Vec<_> = (0..=id).map(|id| hindsight.is_lost(&tree, id)).collect();
        assert_eq!(lost, [false, false, true, true, true, true]);
    }
}
