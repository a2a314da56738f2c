//! A level seen from one end: pushing the boxes to the goals, or pulling them back to where they began.

use crate::cells::{Cells, Spot};
use crate::distances::Distances;
use crate::layout::{Haul, SIDES, Side, opposite};
use crate::level::{Level, Position};
use crate::router::Motion;
use std::sync::Arc;

/// For each direction, the boxes that can be moved one cell that way.
pub type Moves<const N: usize> = [Cells<N>; 4];

#[derive(Clone)]
pub struct Way<const N: usize> {
    pub level: Arc<Level<N>>,
    pub motion: Motion,
    pub targets: Cells<N>,
    /// The cells from which a lone box can get to a target.
    pub live: Cells<N>,
    pub distances: Arc<Distances>,
}

impl<const N: usize> Way<N> {
    pub fn new(level: &Arc<Level<N>>, motion: Motion) -> Self {
        let targets = if motion == Motion::Push { level.goals } else { level.start.boxes };
        let spots: Vec<Spot> = targets.iter().collect();
        let distances = Distances::new(level.grid, &level.walls, motion, &spots);
        let live = level.floor.iter().filter(|&spot| distances.nearest(spot).is_some()).collect();
        Self { level: level.clone(), motion, targets, live, distances: Arc::new(distances) }
    }

    /// The positions that a search this way begins from.
    pub fn roots(&self) -> Vec<Position<N>> {
        if self.motion == Motion::Push { vec![self.level.start] } else { self.level.endings().collect() }
    }

    pub fn is_end(&self, position: &Position<N>) -> bool {
        if self.motion == Motion::Push {
            position.boxes.is_within(&self.targets)
        } else {
            *position == self.level.start
        }
    }

    /// The move of one cell.
    #[inline]
    pub fn haul(&self, from: Spot, way: Side) -> Haul {
        Haul { from, to: self.level.grid.beside(from, way), side: self.motion.stand(way) }
    }

    #[inline]
    pub fn moves(&self, position: &Position<N>) -> Moves<N> {
        self.moves_among(&position.boxes, &position.reach, &(self.level.floor - position.boxes))
    }

    /// The moves of `boxes` onto `free` cells, by a player who keeps to `footing`.
    #[inline(always)]
    pub fn moves_among(&self, boxes: &Cells<N>, footing: &Cells<N>, free: &Cells<N>) -> Moves<N> {
        let level = &*self.level;
        let (mut moves, ahead) = ([*boxes; 4], self.live & if self.motion == Motion::Push { *free } else { *footing });
        for way in SIDES {
            let moves = &mut moves[usize::from(way)];
            *moves = *moves
                & match self.motion {
                    Motion::Push => level.shifted(footing, way) & level.shifted(&ahead, opposite(way)),
                    Motion::Pull => level.shifted(&(ahead & level.shifted(footing, opposite(way))), opposite(way)),
                };
        }
        moves
    }

    pub fn hauls(&self, moves: &Moves<N>) -> impl Iterator<Item = Haul> {
        SIDES.into_iter().flat_map(move |way| moves[usize::from(way)].iter().map(move |from| self.haul(from, way)))
    }
}

#[inline]
pub fn movers<const N: usize>(moves: &Moves<N>) -> Cells<N> {
    moves[0] | moves[1] | moves[2] | moves[3]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::random_levels;

    #[test]
    fn each_push_is_undone_by_a_pull() {
        let mut pushes = 0;
        for level in random_levels(300) {
            let [forward, backward] = [Motion::Push, Motion::Pull].map(|motion| Way::new(&level, motion));
            for push in forward.hauls(&forward.moves(&level.start)) {
                let pulls = backward.moves(&level.after(&level.start.boxes, push));
                assert!(backward.hauls(&pulls).any(|pull| (pull.from, pull.to) == (push.to, push.from)));
                pushes += 1;
            }
        }
        assert!(pushes > 300);
    }
}
