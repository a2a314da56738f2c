//! A search from both ends at once, a push or a pull at a time. It settles small and cramped levels
//! soonest, and it leaves nothing out, so when either end runs dry there is no solution.

use super::steps::Steps;
use super::{Finding, Search};
use crate::layout::Haul;
use crate::level::Position;
use crate::prune::Pruner;
use crate::tree::{NO_NODE, NodeId, Tree};
use crate::way::Way;

const FORWARD: usize = 0;

/// How many pushes made count for as much as one that is still to make.
const GREED: u32 = 4;

#[derive(Clone, Copy)]
struct Note {
    end: u8,
    depth: u16,
}

pub struct Meet<const N: usize> {
    ends: Vec<Steps<N>>,
    tree: Tree<N, Note>,
}

impl<const N: usize> Meet<N> {
    pub fn new(forward: &Way<N>, backward: Option<&Way<N>>) -> Self {
        let ends = std::iter::once(forward).chain(backward).map(|way| Steps::new(Pruner::new(way)));
        let (mut meet, level) = (Self { ends: ends.collect(), tree: Tree::new() }, &forward.level);
        meet.visit(&level.start, NO_NODE, Haul::default(), Note { end: 0, depth: 0 });
        for ending in backward.iter().flat_map(|_| level.endings()) {
            meet.visit(&ending, NO_NODE, Haul::default(), Note { end: 1, depth: 0 });
        }
        meet
    }

    fn visit(&mut self, position: &Position<N>, parent: NodeId, haul: Haul, note: Note) {
        let steps = &mut self.ends[usize::from(note.end)];
        if let Some(examined) = steps.pruner.examine(position) {
            let id = self.tree.add(position, parent, haul, note);
            steps.offer(id, &examined, |left| left.saturating_mul(GREED).saturating_add(note.depth.into()));
        }
    }

    /// Appends the pushes that undo the pulls to a node.
    fn finish(&self, mut hauls: Vec<Haul>, pulled: NodeId) -> Finding {
        let level = &self.ends[FORWARD].pruner.way.level;
        hauls.extend(self.tree.lineage(pulled).map(|node| Haul {
            from: node.haul.to,
            to: node.haul.from,
            ..node.haul
        }));
        debug_assert!(hauls.last().is_some_and(|haul| level.goals.has(haul.to)));
        Finding::Solution(hauls)
    }
}

impl<const N: usize> Search for Meet<N> {
    fn step(&mut self) -> Option<Finding> {
        // The end with fewer choices is the nearer to running dry, or to getting through.
        let (end, steps) = self.ends.iter_mut().enumerate().min_by_key(|(_, steps)| steps.len())?;
        let Some((step, haul)) = steps.take() else { return Some(Finding::Unsolvable) };
        let (level, parent) = (&steps.pruner.way.level, &self.tree[step.parent]);
        let position = level.after(&parent.boxes, haul);
        let pushed = || [self.tree.hauls_to(step.parent), vec![haul]].concat();
        if end == FORWARD && position.boxes.is_within(&level.goals) {
            return Some(Finding::Solution(pushed()));
        }
        match self.tree.find(&position) {
            Some(met) if usize::from(self.tree[met].note.end) == end => {}
            Some(met) if end == FORWARD => return Some(self.finish(pushed(), met)),
            Some(met) => {
                let undone = Haul { from: haul.to, to: haul.from, ..haul };
                return Some(self.finish([self.tree.hauls_to(met), vec![undone]].concat(), step.parent));
            }
            None => {
                let note = Note { depth: parent.note.depth.saturating_add(1), ..parent.note };
                self.visit(&position, step.parent, haul, note);
            }
        }
        None
    }

    fn work(&self) -> u64 {
        self.tree.work + self.ends.iter().map(Steps::work).sum::<u64>()
    }

    fn memory(&self) -> usize {
        self.tree.memory() + self.ends.iter().map(Steps::memory).sum::<usize>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::share_solved;

    #[test]
    fn it_solves_every_small_level_from_both_ends_or_one() {
        assert_eq!(share_solved(|courses| Some(Meet::new(&courses.forward, courses.backward.as_ref()))), 1.0);
        assert_eq!(share_solved(|courses| Some(Meet::new(&courses.forward, None))), 1.0);
    }
}
