//! A box is on a hotspot if it stands between another and every target.

use crate::cells::{Cells, Spot};
use crate::router::Router;
use crate::way::Way;

pub struct Hotspots {
    len: usize,
    /// For each two cells, how many of two boxes on them would bar the other.
    pairs: Vec<u8>,
    pub work: u64,
}

impl Hotspots {
    pub fn new<const N: usize>(way: &Way<N>) -> Self {
        let (level, len) = (&*way.level, way.level.grid.len);
        let (mut obstacles, mut router, mut pairs) = (level.walls.clone(), Router::new(level.grid), vec![0; len * len]);
        for spot in (way.live - way.targets).iter().take(if len > 1000 { 0 } else { len }) {
            obstacles.arrange([spot].into_iter());
            let targets: Vec<_> = way.targets.iter().collect();
            let free = router.spread_from(&obstacles, way.motion.reversed(), &targets).iter().map(|stop| stop.spot);
            for barred in (way.live.without(spot) - free.collect()).iter() {
                pairs[usize::from(spot) * len + usize::from(barred)] += 1;
                pairs[usize::from(barred) * len + usize::from(spot)] += 1;
            }
        }
        Self { len, pairs, work: router.work }
    }

    pub fn memory(&self) -> usize {
        self.pairs.len()
    }

    #[inline]
    pub fn between(&self, one: Spot, other: Spot) -> u8 {
        self.pairs[usize::from(one) * self.len + usize::from(other)]
    }

    /// Fills in, for each cell, the bars between a box there and `boxes`. Gives the bars among `boxes`.
    pub fn heat<const N: usize>(&self, boxes: &Cells<N>, heat: &mut Vec<u8>) -> i32 {
        heat.clear();
        heat.resize(self.len, 0);
        for spot in boxes.iter() {
            let row = &self.pairs[usize::from(spot) * self.len..][..self.len];
            heat.iter_mut().zip(row).for_each(|(heat, &bars)| *heat = heat.saturating_add(bars));
        }
        boxes.iter().map(|spot| i32::from(heat[usize::from(spot)])).sum::<i32>() / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::level;

    #[test]
    fn a_box_in_the_door_bars_those_behind_it() {
        let bars = |text| {
            let level = level(text);
            Hotspots::new(&Way::new(&level, Motion::Push)).heat(&level.start.boxes, &mut Vec::new())
        };
        assert_eq!(bars("##########\n#  #     #\n#..$  $  #\n#  #    @#\n#  #     #\n##########"), 1);
        assert_eq!(bars("##########\n#  #     #\n#..   $  #\n#  #  $ @#\n#  #     #\n##########"), 0);
    }
}
