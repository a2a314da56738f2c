//! Tries a group of boxes with the board to itself, under easier rules: a box that can be taken straight to a
//! free target is gone. If even then the group cannot be cleared, no position that holds it can be solved.

use super::corral;
use super::freeze::Freeze;
use super::lessons::Lessons;
use crate::cells::Cells;
use crate::layout::Haul;
use crate::level::Position;
use crate::obstacles::Obstacles;
use crate::router::{Router, Stop};
use crate::tree::{NO_NODE, NodeId, Tree};
use crate::way::{Way, movers};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Lost,
    Cleared,
    Undecided,
}

pub struct Trial<const N: usize> {
    pub way: Way<N>,
    obstacles: Obstacles,
    router: Router,
    freeze: Freeze<N>,
    precedents: Tree<N, Ruling>,
    seen: Tree<N, ()>,
    /// Fewest boxes astray first, then oldest.
    open: BinaryHeap<Reverse<(u16, NodeId, Haul)>>,
    /// The number of positions after which it is left undecided.
    patience: usize,
    work: u64,
}

impl<const N: usize> Trial<N> {
    pub fn new(way: &Way<N>) -> Self {
        Self {
            way: way.clone(),
            obstacles: way.level.walls.clone(),
            router: Router::new(way.level.grid),
            freeze: Freeze::new(),
            precedents: Tree::new(),
            seen: Tree::new(),
            open: BinaryHeap::new(),
            patience: 0,
            work: 0,
        }
    }

    pub fn work(&self) -> u64 {
        self.work + self.router.work + self.freeze.work + self.precedents.work + self.seen.work
    }

    pub fn memory(&self) -> usize {
        self.precedents.memory() + self.seen.memory() + self.freeze.memory()
    }

    /// What is left when every box that can go has gone.
    pub fn core(&mut self, mut position: Position<N>) -> Position<N> {
        let (way, level) = (&self.way, &*self.way.level);
        loop {
            self.obstacles.arrange(position.boxes.iter());
            self.work += 40 * self.obstacles.boxes() as u64;
            let gone = movers(&way.moves(&position)).iter().find(|&from| {
                let is_target = |stop: &Stop| stop.spot != from && way.targets.has(stop.spot);
                let start = [(from, level.sides_in(from, &position.reach))];
                self.work += 100;
                self.obstacles.without(from, |obstacles| {
                    let stops = self.router.spread(obstacles, way.motion, start, |spot| way.live.has(spot), is_target);
                    stops.last().is_some_and(is_target)
                })
            });
            let Some(boxes) = gone.map(|from| position.boxes.without(from)) else { return position };
            position = Position { boxes, reach: level.spread(position.reach, &(level.floor - boxes)) };
            self.work += level.flood_work;
        }
    }

    pub fn begin(&mut self, group: Position<N>, patience: usize, lessons: &Lessons<N>) -> Option<Ruling> {
        self.seen.clear();
        self.open.clear();
        self.patience = patience;
        if lessons.condemn(0, &group.boxes, group.player(), &mut self.work) {
            return Some(Ruling::Lost);
        }
        self.visit(group, NO_NODE)
    }

    /// Tries one push.
    pub fn step(&mut self, lessons: &Lessons<N>) -> Option<Ruling> {
        let Some(Reverse((_, parent, haul))) = self.open.pop() else {
            (0..self.seen.len() as NodeId).for_each(|id| self.remember(id, Ruling::Lost));
            return Some(Ruling::Lost);
        };
        let position = self.way.level.after(&self.seen[parent].boxes, haul);
        self.work += 80 + self.way.level.flood_work;
        if self.seen.find(&position).is_some() || lessons.forbid(&position, haul.to, &mut self.work) {
            return None;
        }
        self.visit(position, parent).or((self.seen.len() > self.patience).then_some(Ruling::Undecided))
    }

    fn visit(&mut self, position: Position<N>, mut parent: NodeId) -> Option<Ruling> {
        if self.freeze.is_lost(&self.way, &position) {
            return None;
        }
        let core = self.core(position);
        let astray = (core.boxes - self.way.targets).count() as u16;
        let precedent = self.precedents.find(&core).map(|id| self.precedents[id].note);
        if astray == 0 || precedent == Some(Ruling::Cleared) {
            while parent != NO_NODE {
                self.remember(parent, Ruling::Cleared);
                parent = self.seen[parent].parent;
            }
            return Some(Ruling::Cleared);
        }
        if precedent.is_none() && self.seen.find(&core).is_none() {
            let id = self.seen.add(&core, parent, Haul::default(), ());
            let moves = corral::moves(&self.way, &core, &Cells::NONE, &mut self.work);
            self.open.extend(self.way.hauls(&moves).map(|haul| Reverse((astray, id, haul))));
            self.work += 200;
        }
        None
    }

    fn remember(&mut self, id: NodeId, ruling: Ruling) {
        let position = self.way.level.position(self.seen[id].boxes, self.seen[id].player);
        self.work += self.way.level.flood_work;
        self.precedents.add(&position, NO_NODE, Haul::default(), ruling);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::level;

    fn ruling(text: &str, patience: usize) -> Ruling {
        let level = level(text);
        let (mut trial, lessons) = (Trial::new(&Way::new(&level, Motion::Push)), Lessons::new(level.grid.len));
        let first = trial.begin(level.start, patience, &lessons);
        first.or_else(|| (0..10_000).find_map(|_| trial.step(&lessons))).unwrap()
    }

    #[test]
    fn boxes_that_can_move_but_never_get_out_are_lost() {
        let one_behind_another = "#############\n#   #####   #\n#@   $  $ ..#\n#   #####   #\n#############";
        assert_eq!(ruling(one_behind_another, 100), Ruling::Lost);
        assert_eq!(ruling(one_behind_another, 1), Ruling::Undecided);
        let with_room_to_pass = "#############\n#   #   #   #\n#@   $  $ ..#\n#   #####   #\n#############";
        assert_eq!(ruling(with_room_to_pass, 100), Ruling::Cleared);
    }
}
