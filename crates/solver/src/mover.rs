//! Finds the pushes that make up a haul.

use crate::cells::Spot;
use crate::layout::{Haul, Side};
use crate::level::{Level, Position};
use crate::obstacles::Obstacles;
use crate::router::{Motion, Router, Stop};
use std::sync::Arc;

pub struct Mover<const N: usize> {
    pub level: Arc<Level<N>>,
    obstacles: Obstacles,
    router: Router,
    /// Of the last haul, from last to first: where the box went, and the side that the player was on.
    pub pushes: Vec<(Spot, Side)>,
    work: u64,
}

impl<const N: usize> Mover<N> {
    pub fn new(level: &Arc<Level<N>>) -> Self {
        let (obstacles, router) = (level.walls.clone(), Router::new(level.grid));
        Self { level: level.clone(), obstacles, router, pushes: Vec::new(), work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.router.work
    }

    /// The position after a haul by the fewest pushes, if it can be made. A side that is blocked stands for any.
    pub fn haul(&mut self, position: &Position<N>, haul: Haul) -> Option<Position<N>> {
        let (level, others) = (&*self.level, position.boxes.without(haul.from));
        let sides = level.sides_in(haul.from, &position.reach);
        if !position.boxes.has(haul.from) || others.has(haul.to) || sides == 0 {
            return None;
        }
        self.obstacles.arrange(others.iter());
        self.work += 2 * level.flood_work + 50 * self.obstacles.boxes() as u64;
        let is_any_side = self.obstacles.open_sides(haul.to) >> haul.side & 1 == 0;
        let is_wanted = |stop: &Stop| stop.spot == haul.to && (is_any_side || stop.effect.sides >> haul.side & 1 != 0);
        self.pushes.clear();
        if haul.from == haul.to && (is_any_side || sides >> haul.side & 1 != 0) {
            return Some(*position);
        }
        let stops = self.router.spread(&self.obstacles, Motion::Push, [(haul.from, sides)], |_| true, is_wanted);
        let last = stops[1..].last().filter(|stop| is_wanted(stop))?;
        let route =
            std::iter::successors(Some(last), |stop| stops.get(stop.before as usize).filter(|_| stop.before > 0));
        self.pushes.extend(route.map(|stop| (stop.spot, stop.side)));
        Some(level.after(&position.boxes, Haul { side: last.side, ..haul }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn a_haul_goes_round_another_box_and_never_onto_it() {
        let level = level("#########\n#       #\n#       #\n#@$ * . #\n#       #\n#########");
        let (from, mut mover) = (level.start.boxes.first().unwrap(), Mover::new(&level));
        let after = mover.haul(&level.start, Haul { from, to: from + 4, side: 0 }).unwrap();
        assert_eq!((after.boxes, mover.pushes.len()), (level.goals, 6));
        assert_eq!(mover.haul(&level.start, Haul { from, to: from + 2, side: 3 }), None);
    }
}
