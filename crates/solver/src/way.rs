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
        let moves = |way| match self.motion {
            Motion::Push => *boxes & level.shifted(footing, way) & level.shifted(&(*free & self.live), opposite(way)),
            Motion::Pull => {
                *boxes & level.shifted(&(*footing & self.live & level.shifted(footing, opposite(way))), opposite(way))
            }
        };
        [moves(0), moves(1), moves(2), moves(3)]
    }

    pub fn hauls(&self, moves: &Moves<N>) -> impl Iterator<Item = Haul> {
        SIDES.into_iter().flat_map(move |way| moves[usize::from(way)].iter().map(move |from| self.haul(from, way)))
    }
}

#[inline]
pub fn movers<const N: usize>(moves: &Moves<N>) -> Cells<N> {
    moves[0] | moves[1] | moves[2] | moves[3]
}
