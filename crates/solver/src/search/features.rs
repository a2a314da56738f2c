//! The search for large levels, after Shoham and Schaeffer's FESS. A move takes one box anywhere it can go.
//! Positions are sorted into kinds by a few features, the kinds take turns, and within a kind the lightest move
//! goes first. A move weighs more the further it is from the advisers' picks, and the staler its position.

use super::buckets::Buckets;
use super::course::Course;
use super::hindsight::Hindsight;
use super::novelty::Novelty;
use super::plan::Plan;
use super::rating::{ADVISERS, Kind, Rater};
use super::style::Taste;
use super::{Finding, Search};
use crate::layout::Haul;
use crate::level::Position;
use crate::prune::Pruner;
use crate::router::Motion;
use crate::tree::{NO_NODE, NodeId, Tree};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::task::Poll;

/// How many of its favourites an adviser tries, to find one that is new and not lost.
const TRIES: usize = 6;
/// The moves of a position that are queued at first. Most positions never need more.
const FIRST_BATCH: usize = 8;
/// What a move weighs for not being advised: as much as being four times as stale.
const UNADVISED: u16 = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    weight: u16,
    rank: u64,
    parent: Reverse<NodeId>,
    haul: Haul,
    /// If this is the last of a batch, how many of the parent's moves have been queued.
    queued: u16,
}

#[derive(Clone, Copy)]
struct Note {
    kind: Kind,
    weight: u16,
}

/// Four times the binary logarithm of `1 + count`, near enough.
fn quarter_log(count: u32) -> u16 {
    (u128::from(count + 1).pow(4)).ilog2() as u16
}

pub struct Features<const N: usize> {
    pruner: Pruner<N>,
    hindsight: Hindsight<N>,
    rater: Rater<N>,
    novelty: BTreeMap<Kind, Novelty>,
    tree: Tree<N, Note>,
    waiting: Buckets<Kind, Move>,
    /// For each rated haul: how many better ones its box has, its rank and its index.
    order: Vec<(u16, u64, u32)>,
    work: u64,
}

impl<const N: usize> Features<N> {
    /// With no plan: the targets may be filled in any order.
    pub fn unplanned(course: &Course<N>, taste: Taste) -> Self {
        Self::new(course, Plan::any_order(&course.way), taste)
    }

    pub fn new(course: &Course<N>, plan: Plan<N>, taste: Taste) -> Self {
        let way = &course.way;
        let mut search = Self {
            pruner: Pruner::new(way),
            hindsight: Hindsight::new(way),
            rater: Rater::new(course, plan, taste),
            novelty: BTreeMap::new(),
            tree: Tree::new(),
            waiting: Buckets::new(),
            order: Vec::new(),
            work: 0,
        };
        way.roots().iter().for_each(|root| search.visit(root, NO_NODE, Haul::default()));
        search
    }

    fn visit(&mut self, position: &Position<N>, parent: NodeId, haul: Haul) {
        if self.hindsight.forbids(position, haul.to) {
            return;
        }
        let Some((moves, _)) = self.pruner.examine(position) else { return };
        if parent != NO_NODE && self.pruner.is_doomed(position, haul.to) {
            return;
        }
        let own = self.rater.rate(&self.pruner.way, position, &moves);
        let kind = self.tree.get(parent).map_or(own, |parent| own.after(parent.note.kind));
        let staleness = self.novelty.entry(kind).or_default().staleness(&self.pruner.way, position);
        let id = self.tree.add(position, parent, haul, Note { kind, weight: quarter_log(staleness.into()) });
        self.queue_advice(position, id);
        self.queue_batch(id, 0);
    }

    fn queue_advice(&mut self, position: &Position<N>, id: NodeId) {
        let (Note { kind, weight }, mut picks) = (self.tree[id].note, Vec::new());
        for adviser in 0..ADVISERS {
            for _ in 0..TRIES {
                let liked = self.rater.hauls.iter_mut().filter(|rated| rated.advisers >> adviser & 1 != 0);
                let Some(best) = liked.min_by_key(|rated| rated.rank) else { break };
                let (rank, haul) = (best.rank, best.haul);
                let pick = Move { weight, rank, parent: Reverse(id), haul, queued: 0 };
                if picks.contains(&pick) {
                    break;
                }
                let child = self.pruner.way.level.after(&position.boxes, haul);
                self.work += self.pruner.way.level.flood_work;
                let is_open = self.tree.find(&child).is_none() && !self.hindsight.forbids(&child, haul.to);
                if is_open && !self.pruner.is_frozen(&child) && !self.pruner.is_doomed(&child, haul.to) {
                    picks.push(pick);
                    break;
                }
                best.advisers = 0;
            }
            self.work += self.rater.hauls.len() as u64;
        }
        self.waiting.add(kind, picks.into_iter());
    }

    /// Queues more of the moves last rated: the best of each box, then the second best of each, and so on.
    fn queue_batch(&mut self, id: NodeId, done: usize) {
        let Note { kind, weight } = self.tree[id].note;
        let (hauls, order) = (&self.rater.hauls, &mut self.order);
        let count = hauls.len().min(u16::MAX.into());
        let end = count.min(4 * done + FIRST_BATCH);
        order.clear();
        for of_one_box in hauls.chunk_by(|one, other| one.haul.from == other.haul.from) {
            let first = order.len();
            order.extend((first as u32..).zip(of_one_box).map(|(index, rated)| (0, rated.rank, index)));
            order[first..].sort_unstable();
            (0..).zip(&mut order[first..]).for_each(|(better, entry)| entry.0 = better);
        }
        if end < order.len() {
            order.select_nth_unstable(end);
        }
        order[..end].sort_unstable();
        self.work += 25 * count as u64 + 40 * end as u64;
        let batch = (done.min(end)..end).map(|place| {
            let (_, rank, index) = order[place];
            let weight = weight + UNADVISED + quarter_log(place as u32);
            let queued = if place + 1 == end && end < count { end as u16 } else { 0 };
            Move { weight, rank, parent: Reverse(id), haul: hauls[index as usize].haul, queued }
        });
        self.waiting.add(kind, batch);
    }

    fn solution(&self, parent: NodeId, haul: Haul) -> Vec<Haul> {
        let way = &self.pruner.way;
        if way.motion == Motion::Push {
            return [self.tree.hauls_to(parent), vec![haul]].concat();
        }
        let pulls = [(parent, haul)].into_iter().chain(self.tree.lineage(parent).map(|node| (node.parent, node.haul)));
        pulls.map(|(parent, pull)| self.tree.undoing(&way.level, parent, pull)).collect()
    }
}

impl<const N: usize> Search for Features<N> {
    fn step(&mut self) -> Option<Finding> {
        let work = self.work();
        let Poll::Ready(next) = self.hindsight.next(&self.tree, &mut self.waiting, |next| next.parent.0, work) else {
            return None;
        };
        let Some(Move { parent: Reverse(parent), haul, queued, .. }) = next else { return Some(Finding::Nothing) };
        let (way, node) = (&self.pruner.way, &self.tree[parent]);
        let position = way.level.after(&node.boxes, haul);
        self.work += 200 + way.level.flood_work;
        if way.is_end(&position) {
            return Some(Finding::Solution(self.solution(parent, haul)));
        }
        if queued > 0 {
            let again = way.level.position(node.boxes, node.player);
            let moves = self.pruner.moves(&again);
            self.rater.rate(&self.pruner.way, &again, &moves);
            self.queue_batch(parent, queued.into());
        }
        if self.tree.find(&position).is_none() {
            self.visit(&position, parent, haul);
        }
        None
    }

    fn work(&self) -> u64 {
        self.work + self.hindsight.work() + self.pruner.work() + self.rater.work() + self.tree.work
    }

    fn memory(&self) -> usize {
        let novelty = self.novelty.len() * Novelty::memory(self.pruner.way.level.grid.len);
        let judges = self.pruner.memory() + self.hindsight.memory() + self.rater.memory();
        self.tree.memory() + self.waiting.memory() + judges + novelty
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::share_solved;

    #[test]
    fn it_solves_small_levels_from_either_end() {
        for (motion, taste) in [(Motion::Push, Taste::Short), (Motion::Pull, Taste::Inward)] {
            assert_eq!(share_solved(|courses| Some(Features::unplanned(&courses.get(motion)?, taste))), 1.0);
        }
    }
}
