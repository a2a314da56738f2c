//! A* over single pushes, for the fewest of them.

use super::steps::Steps;
use super::{Finding, Search};
use crate::layout::Haul;
use crate::prune::Pruner;
use crate::tree::{NO_NODE, Tree};
use crate::way::Way;

pub struct Optimal<const N: usize> {
    steps: Steps<N>,
    /// Each with the pushes that led to it.
    tree: Tree<N, u32>,
}

impl<const N: usize> Optimal<N> {
    pub fn new(way: &Way<N>) -> Self {
        let (mut steps, mut tree) = (Steps::new(Pruner::new(way)), Tree::new());
        if let Some(examined) = steps.pruner.examine(&way.level.start) {
            steps.offer(tree.add(&way.level.start, NO_NODE, Haul::default(), 0), &examined, |left| 1 + left);
        }
        Self { steps, tree }
    }
}

impl<const N: usize> Search for Optimal<N> {
    fn step(&mut self) -> Option<Finding> {
        let Some((step, haul)) = self.steps.take() else { return Some(Finding::Unsolvable) };
        let (level, parent) = (&self.steps.pruner.way.level, &self.tree[step.parent]);
        let (position, pushes) = (level.after(&parent.boxes, haul), parent.note + 1);
        if position.boxes.is_within(&level.goals) {
            if pushes <= step.rank.0 {
                return Some(Finding::Solution([self.tree.hauls_to(step.parent), vec![haul]].concat()));
            }
            self.steps.put_back(step, pushes);
            return None;
        }
        let known = self.tree.find(&position);
        if known.is_some_and(|known| self.tree[known].note <= pushes) {
            return None;
        }
        let examined = self.steps.pruner.examine(&position)?;
        if pushes + examined.1 > step.rank.0 {
            self.steps.put_back(step, pushes + examined.1);
        } else if !self.steps.pruner.is_trapped(&position, haul.to) {
            // The estimate can fall by more than a push, when the player gets round a box, so a better way may come late.
            let id = match known {
                Some(known) => self.tree.rehang(known, step.parent, haul, pushes),
                None => self.tree.add(&position, step.parent, haul, pushes),
            };
            self.steps.offer(id, &examined, |left| pushes + 1 + left);
        }
        None
    }

    fn work(&self) -> u64 {
        self.tree.work + self.steps.work()
    }

    fn memory(&self) -> usize {
        self.tree.memory() + self.steps.memory()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::level;

    #[test]
    fn each_box_goes_by_a_shortest_way_when_it_can() {
        let level = level("############\n#          #\n#@$  . $   #\n#       . ##\n#          #\n############");
        let mut search = Optimal::new(&Way::new(&level, Motion::Push));
        let finding = (0..1000).find_map(|_| search.step());
        assert!(matches!(finding, Some(Finding::Solution(pushes)) if pushes.len() == 5));
    }
}
