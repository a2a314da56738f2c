//! Finds an order in which to fill the goals, by emptying them. From the end of the level, each box is pulled
//! to a cell where one began, and vanishes there. When none can get out, some are pulled aside first.
//!
//! For a search from the end of the level all this is the other way about, and its "goals" are where the boxes began.

use super::buckets::Buckets;
use super::hindsight::Hindsight;
use super::novelty::Novelty;
use super::plan::Plan;
use super::style::Planning;
use super::survey::{Clutter, Survey};
use crate::cells::Cells;
use crate::distances::UNREACHABLE;
use crate::layout::Haul;
use crate::level::Position;
use crate::prune::stuck;
use crate::router::Motion;
use crate::tree::{NO_NODE, NodeId, Tree};
use crate::way::Way;
use std::collections::BTreeMap;
use std::task::Poll;

/// How many of a position's moves are kept.
const KEPT: usize = 40;

/// The boxes that are not yet back, and those still on goals.
type Kind = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    /// It grows with each box pulled aside, and with staleness.
    weight: u16,
    stays: bool,
    rank: (u16, Clutter, u16),
    parent: NodeId,
    haul: Haul,
}

pub struct Planner<const N: usize> {
    forward: Way<N>,
    backward: Way<N>,
    planning: Planning,
    novelty: BTreeMap<Kind, Novelty>,
    survey: Survey,
    hindsight: Hindsight<N>,
    /// Each with the cells where a box may yet vanish.
    tree: Tree<N, Cells<N>>,
    waiting: Buckets<Kind, Move>,
    /// The node with fewest boxes out of place, and their number.
    best: (usize, NodeId),
    work: u64,
}

impl<const N: usize> Planner<N> {
    pub fn new(forward: &Way<N>, backward: &Way<N>, planning: Planning) -> Self {
        let mut planner = Self {
            forward: forward.clone(),
            backward: backward.clone(),
            planning,
            novelty: BTreeMap::new(),
            survey: Survey::new(backward),
            hindsight: Hindsight::new(backward),
            tree: Tree::new(),
            waiting: Buckets::new(),
            best: (usize::MAX, NO_NODE),
            work: 0,
        };
        for ending in backward.roots() {
            planner.visit(&ending, backward.targets - forward.targets, NO_NODE, Haul::default(), 0);
        }
        planner
    }

    pub fn work(&self) -> u64 {
        self.work + self.hindsight.work() + self.survey.work() + self.tree.work
    }

    pub fn memory(&self) -> usize {
        let novelty = self.novelty.len() * Novelty::memory(self.forward.level.grid.len);
        self.tree.memory() + self.waiting.memory() + self.hindsight.memory() + novelty
    }

    /// Tries one move. False when there is no more to do.
    pub fn step(&mut self) -> bool {
        let work = self.work();
        let Poll::Ready(next) = self.hindsight.next(&self.tree, &mut self.waiting, |next| next.parent, work) else {
            return true;
        };
        let Some(Move { weight, stays, parent, haul, .. }) = next else { return false };
        let (level, node) = (&*self.forward.level, &self.tree[parent]);
        let (boxes, exits) = match node.boxes.without(haul.from) {
            others if stays => (others.with(haul.to), node.note),
            others => (others, node.note.without(haul.to)),
        };
        let position = level.position(boxes, level.grid.beside(haul.to, haul.side));
        self.work += 100 + level.flood_work;
        if self.tree.find(&position).is_none() && !self.hindsight.forbids(&position, haul.to) {
            self.visit(&position, exits, parent, haul, weight);
        }
        self.best.0 > 0
    }

    /// The number of boxes that the best plan so far does not get back.
    pub fn left_out(&self) -> usize {
        self.best.0
    }

    /// The best so far.
    pub fn plan(&self) -> Plan<N> {
        let nodes = std::iter::successors(self.tree.get(self.best.1), |node| self.tree.get(node.parent));
        let mut stages: Vec<_> = nodes.map(|node| self.forward.level.position(node.boxes, node.player)).collect();
        if !self.planning.keeps_parking {
            let mut staying = self.forward.targets;
            for stage in stages.iter_mut().rev() {
                staying = staying & stage.boxes;
                *stage = self.forward.level.position(staying, stage.player());
            }
            stages.dedup_by_key(|stage| stage.boxes);
        }
        if stages.is_empty() { Plan::any_order(&self.forward) } else { Plan::new(&self.forward, &stages) }
    }

    fn visit(&mut self, position: &Position<N>, exits: Cells<N>, parent: NodeId, haul: Haul, weight: u16) {
        let (way, goals) = (&self.backward, self.forward.targets);
        let homes = if self.planning.empties_all { Cells::NONE } else { way.targets & goals };
        // With more boxes to leave than exits, the exits are used again.
        let exits = if exits.is_empty() && homes.is_empty() { way.targets - goals } else { exits };
        let id = self.tree.add(position, parent, haul, exits);
        if stuck(way, position, &mut self.work).is_some_and(|stuck| !stuck.boxes.is_within(&way.targets)) {
            return;
        }
        let astray = (position.boxes - homes).count();
        let is_behind_the_start = way.motion == Motion::Push || position.reach.meets(&way.level.start.reach);
        self.best = self.best.min((astray + usize::from(!is_behind_the_start), id));
        let kind = (astray, (position.boxes & goals).count());
        let staleness = self.novelty.entry(kind).or_default().staleness(way, position);
        let weight = weight / 2 + staleness.saturating_add(1).ilog2() as u16;
        let distances = &self.forward.distances;
        let awkwardness =
            |spot| (distances.row(spot).iter().filter(|&&far| far == UNREACHABLE).count(), distances.nearest(spot));
        let mut moves = Vec::new();
        self.survey.look_at(way, position);
        self.survey.each(way, &way.moves(position), |from, offers| {
            let ways_out = offers.iter().filter(|offer| exits.has(offer.haul.to));
            let missed = exits.count() - ways_out.clone().map(|offer| offer.haul.to).collect::<Cells<N>>().count();
            let may_leave = !self.planning.is_strict || exits.count() < 4 || 2 * missed <= exits.count();
            // Exits that are near, or that any box could use, are left for the boxes that have no other.
            if let Some(exit) = ways_out.rev().max_by_key(|offer| awkwardness(offer.haul.to)).filter(|_| may_leave) {
                let rank =
                    (0, Clutter::default(), if self.planning.deepest_first { !exit.pushes } else { exit.pushes });
                moves.push(Move { weight, stays: false, rank, parent: id, haul: exit.haul });
                if missed == 0 && homes.is_empty() {
                    return;
                }
            }
            moves.extend(offers.iter().map(|offer| {
                let gain = u16::from(homes.has(offer.haul.to) && !homes.has(from));
                let remoteness = distances.nearest(offer.haul.to).unwrap_or(0);
                let rank = (1 - gain, offer.clutter, if self.planning.parks_far { !remoteness } else { offer.pushes });
                Move { weight: weight + 1 - gain, stays: true, rank, parent: id, haul: offer.haul }
            }));
        });
        if self.planning.seed != 0 {
            for Move { rank, haul, .. } in &mut moves {
                let noise =
                    position.boxes.hash(self.planning.seed ^ u64::from(haul.from) << 32 ^ u64::from(haul.to) << 48);
                rank.2 = (rank.2 / 2).saturating_add((noise % 4) as u16);
            }
        }
        self.work += 30 * moves.len() as u64;
        if moves.len() > KEPT {
            moves.select_nth_unstable(KEPT);
            moves.truncate(KEPT);
        }
        self.waiting.add(kind, moves.into_iter());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::plan::Standing;
    use crate::search::style::NEAR;
    use crate::testing::level;

    /// For each goal, how many boxes count as packed when it alone is filled.
    fn packed_alone(text: &str, planning: Planning) -> Vec<u16> {
        let level = level(text);
        let [forward, backward] = [Motion::Push, Motion::Pull].map(|motion| Way::new(&level, motion));
        let mut planner = Planner::new(&forward, &backward, planning);
        while planner.step() {}
        assert_eq!(planner.left_out(), 0);
        let (plan, mut standing) = (planner.plan(), Standing::default());
        let packed = level.goals.iter().map(|goal| {
            plan.measure(&Cells::one(goal), &mut standing);
            standing.packed
        });
        packed.collect()
    }

    #[test]
    fn a_corridor_of_goals_is_filled_from_its_far_end() {
        for keeps_parking in [true, false] {
            let text = "###########\n####      #\n#... $ $$ #\n####     @#\n###########";
            assert_eq!(packed_alone(text, Planning { keeps_parking, ..NEAR }), [1, 0, 0]);
        }
    }

    #[test]
    fn a_box_that_begins_on_a_goal_has_a_place_in_the_order_only_if_all_are_emptied() {
        let text = "###########\n####      #\n#..* $ $  #\n####     @#\n###########";
        assert_eq!(packed_alone(text, NEAR)[2], 1);
        assert_eq!(packed_alone(text, Planning { empties_all: true, ..NEAR }), [1, 0, 0]);
    }
}
