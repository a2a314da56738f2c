//! Groups of boxes that have been proved to lose a level, wherever the other boxes are.

use crate::cells::{Cells, Spot};
use crate::level::Position;

pub struct Lessons<const N: usize> {
    /// Each group, with the floor from which the player can do nothing about it.
    groups: Vec<Position<N>>,
    /// For each group, the sketch of its boxes.
    sketches: Vec<u64>,
    /// For each cell, the sketch and the index of each group that has a box there.
    by_cell: Vec<Vec<(u64, usize)>>,
    memory: usize,
}

/// A set folded into one word. A subset's sketch is a subset, and few other sets' sketches are.
#[inline]
fn sketch<const N: usize>(cells: &Cells<N>) -> u64 {
    cells.0.iter().fold(0, |sketch, word| sketch.rotate_left(23) | word)
}

impl<const N: usize> Lessons<N> {
    pub fn new(cells: usize) -> Self {
        Self { groups: Vec::new(), sketches: Vec::new(), by_cell: vec![Vec::new(); cells], memory: 0 }
    }

    pub fn len(&self) -> usize {
        self.groups.len()
    }

    pub fn memory(&self) -> usize {
        self.memory
    }

    pub fn add(&mut self, group: Position<N>) {
        let entry = (sketch(&group.boxes), self.groups.len());
        group.boxes.iter().for_each(|spot| self.by_cell[usize::from(spot)].push(entry));
        self.sketches.push(entry.0);
        self.groups.push(group);
        self.memory += size_of_val(&group) + size_of_val(&entry) * (group.boxes.count() + 1);
    }

    /// Whether the box that has just `moved` completes a group.
    #[inline]
    pub fn forbid(&self, position: &Position<N>, moved: Spot, work: &mut u64) -> bool {
        let (absent, entries) = (!sketch(&position.boxes), &self.by_cell[usize::from(moved)]);
        *work += entries.len() as u64;
        let mut likely = entries.iter().filter(|(sketch, _)| sketch & absent == 0).map(|entry| &self.groups[entry.1]);
        likely.any(|group| group.boxes.is_within(&position.boxes) && group.reach.meets(&position.reach))
    }

    /// Whether a position holds any group but the first `known`.
    #[inline]
    pub fn condemn(&self, known: usize, boxes: &Cells<N>, player: Spot, work: &mut u64) -> bool {
        let (absent, mut newer) = (!sketch(boxes), self.sketches[known..].iter().zip(&self.groups[known..]));
        *work += 10 + newer.len() as u64;
        newer.any(|(sketch, group)| sketch & absent == 0 && group.boxes.is_within(boxes) && group.reach.has(player))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn a_group_counts_among_other_boxes_but_only_from_the_same_side() {
        let level = level("###########\n#   #     #\n# . $ @$ .#\n#   #     #\n###########");
        let [door, other] = [0, 1].map(|nth| level.start.boxes.iter().nth(nth).unwrap());
        let mut lessons = Lessons::new(level.grid.len);
        lessons.add(level.position(Cells::one(door), other));
        for (boxes, player, is_lost) in [
            (level.start.boxes, other + 1, true),
            (level.start.boxes, door - 1, false),
            (Cells::one(other), other + 1, false),
        ] {
            assert_eq!(lessons.forbid(&level.position(boxes, player), door, &mut 0), is_lost);
            assert_eq!(lessons.condemn(0, &boxes, player, &mut 0), is_lost);
            assert!(!lessons.condemn(1, &boxes, player, &mut 0));
        }
    }
}
