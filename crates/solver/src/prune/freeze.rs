//! Boxes that can never move again, and what they cut off.

use crate::cells::{Cells, NARROW};
use crate::layout::{SIDES, opposite};
use crate::level::{Level, Position};
use crate::router::Motion;
use crate::way::{Way, movers};

const REMEMBERED: usize = 256;

/// Lifts off each box that could move, until none can. Gives those left, and the floor then in reach.
pub fn stuck<const N: usize>(way: &Way<N>, position: &Position<N>, work: &mut u64) -> Option<Position<N>> {
    let (level, mut left) = (&*way.level, *position);
    for _ in 0..if N > NARROW { 8 } else { 64 } {
        let loose = movers(&way.moves(&left));
        if loose.is_empty() {
            return Some(left);
        }
        left.boxes -= loose;
        if left.boxes.is_empty() {
            break;
        }
        left.reach = level.spread(left.reach | loose, &(level.floor - left.boxes));
        *work += level.flood_work;
    }
    None
}

/// Where lone boxes can be taken from `cells`, keeping to `free` floor, if the player can be anywhere on it.
fn range<const N: usize>(level: &Level<N>, motion: Motion, mut cells: Cells<N>, free: &Cells<N>) -> Cells<N> {
    let arrivals = SIDES.map(|way| match motion {
        Motion::Push => *free & level.shifted(&level.shifted(free, way), way),
        Motion::Pull => *free & level.shifted(free, opposite(way)),
    });
    loop {
        let before = cells;
        SIDES.iter().for_each(|&way| cells |= level.shifted(&cells, way) & arrivals[usize::from(way)]);
        if cells == before {
            return cells;
        }
    }
}

pub struct Freeze<const N: usize> {
    /// For some positions that boxes are stuck in, the cells from which another can still get to a target.
    live: Vec<(Position<N>, Cells<N>)>,
    pub work: u64,
}

impl<const N: usize> Freeze<N> {
    pub fn new() -> Self {
        Self { live: Vec::new(), work: 0 }
    }

    pub fn memory(&self) -> usize {
        size_of_val(&self.live[..])
    }

    pub fn is_lost(&mut self, way: &Way<N>, position: &Position<N>) -> bool {
        let level = &*way.level;
        let Some(stuck) = stuck(way, position, &mut self.work) else { return false };
        let (loose, wanted) = (position.boxes - stuck.boxes, way.targets - stuck.boxes);
        // Not so with spare goals, or when only some of the boxes are being tried.
        let fills_all = loose.count() == wanted.count();
        if !stuck.boxes.is_within(&way.targets) || fills_all && !wanted.is_within(&stuck.reach) {
            return true;
        } else if N > NARROW {
            return false;
        }
        self.live.resize(REMEMBERED, (Position { boxes: Cells::NONE, reach: Cells::NONE }, Cells::NONE));
        let (key, live) = &mut self.live[stuck.boxes.hash(1) as usize % REMEMBERED];
        if *key != stuck {
            (*key, *live) = (stuck, range(level, way.motion.reversed(), wanted & stuck.reach, &stuck.reach));
            self.work += 2 * level.flood_work;
        }
        self.work += 2 * level.flood_work;
        !loose.is_within(live) || fills_all && !wanted.is_within(&range(level, way.motion, loose, &stuck.reach))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    fn is_lost(text: &str) -> bool {
        let level = level(text);
        Freeze::new().is_lost(&Way::new(&level, Motion::Push), &level.start)
    }

    #[test]
    fn stuck_boxes_lose_unless_they_are_home_and_in_nobodys_way() {
        assert!(is_lost("########\n# $$ ..#\n#@     #\n########"));
        assert!(!is_lost("########\n# $ $..#\n#@     #\n########"));
        assert!(is_lost("#########\n# $ ** .#\n#@      #\n#########"));
        assert!(!is_lost("#########\n# $. ** #\n#@      #\n#########"));
    }
}
