//! A corral that can be neither opened nor finished, even with every other box gone, loses the level.
//! A small search finds out, and its answers are kept, since the same corral comes up again and again.

use super::{corral, freeze};
use crate::cells::{Cells, Spot};
use crate::layout::Haul;
use crate::level::Position;
use crate::tree::{NO_NODE, NodeId, Tree};
use crate::way::Way;

/// A search that has met this many positions gives the corral the benefit of the doubt.
const PATIENCE: usize = 100;

pub struct Traps<const N: usize> {
    answers: Tree<N, bool>,
    seen: Tree<N, ()>,
    open: Vec<(NodeId, Haul)>,
    work: u64,
}

impl<const N: usize> Traps<N> {
    pub fn new() -> Self {
        Self { answers: Tree::new(), seen: Tree::new(), open: Vec::new(), work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.answers.work + self.seen.work
    }

    pub fn memory(&self) -> usize {
        self.answers.memory()
    }

    pub fn is_lost(&mut self, way: &Way<N>, position: &Position<N>, moved: Spot) -> bool {
        let level = &*way.level;
        let shut = level.floor - position.boxes - position.reach;
        let near = level.grown(&(level.grown(&Cells::one(moved)) & position.boxes)) & shut;
        let Some(player) = position.reach.first().filter(|_| !near.is_empty()) else { return false };
        let fence = level.grown(&level.spread(near, &shut)) & position.boxes;
        let reach = level.flood(player, &(level.floor - fence));
        let start = Position { boxes: position.boxes - reach, reach };
        self.work += 3 * level.flood_work;
        if let Some(known) = self.answers.find(&start) {
            return self.answers[known].note;
        }
        let is_lost = self.search(way, start);
        self.answers.add(&start, NO_NODE, Haul::default(), is_lost);
        is_lost
    }

    fn search(&mut self, way: &Way<N>, start: Position<N>) -> bool {
        let (level, mut position) = (&*way.level, start);
        // Goals count only while they are shut off, since a box from outside could fill any other.
        let wanted =
            if start.boxes.is_within(&level.goals) { level.wanted - start.boxes - start.reach } else { Cells::NONE };
        self.seen.clear();
        self.open.clear();
        loop {
            if self.seen.find(&position).is_none() {
                let id = self.seen.add(&position, NO_NODE, Haul::default(), ());
                let shut = level.floor - position.boxes - position.reach;
                let is_finished = position.boxes.is_within(&level.goals) && wanted.is_within(&position.boxes);
                if shut.is_empty() || is_finished || position.reach.meets(&wanted) || self.seen.len() > PATIENCE {
                    return false;
                }
                let stuck = freeze::stuck(way, &position, &mut self.work);
                if stuck.is_none_or(|stuck| stuck.boxes.is_within(&level.goals)) {
                    let moves = corral::moves(way, &position, &wanted, &mut self.work);
                    let older = self.open.len();
                    self.open.extend(way.hauls(&moves).map(|haul| (id, haul)));
                    self.open[older..].sort_by_key(|(_, haul)| start.reach.has(haul.to));
                }
            }
            let Some((id, haul)) = self.open.pop() else { return true };
            // A box that gets out is as good as gone.
            let boxes = self.seen[id].boxes.without(haul.from);
            position = level.position(if start.reach.has(haul.to) { boxes } else { boxes.with(haul.to) }, haul.from);
            self.work += 2 * level.flood_work;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::level;

    fn is_lost(text: &str) -> bool {
        let level = level(text);
        Traps::new().is_lost(&Way::new(&level, Motion::Push), &level.start, level.start.boxes.first().unwrap())
    }

    #[test]
    fn a_corral_is_lost_only_if_no_pushes_open_it() {
        assert!(is_lost("########\n#  $  .#\n#  $ @.#\n####   #\n########"));
        assert!(!is_lost("##########\n#   #    #\n#.  $ @  #\n#   #    #\n##########"));
    }
}
