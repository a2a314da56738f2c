//! Boxes that are stuck on targets are walls. Among those walls, every other box needs a target of its own.

use super::freeze::stuck;
use crate::cells::Cells;
use crate::level::Position;
use crate::obstacles::Obstacles;
use crate::router::Router;
use crate::way::Way;

const REMEMBERED: usize = 1024;

pub struct Shortage<const N: usize> {
    obstacles: Obstacles,
    router: Router,
    /// For some sets of stuck boxes, the cells from which each other target can be filled.
    sources: Vec<(Cells<N>, Vec<Cells<N>>)>,
    /// For each cell with a box that has been given a target, which.
    target_of: Vec<u16>,
    memory: usize,
    work: u64,
}

/// Boxes being given targets, by Kuhn's method.
struct Pairing<'a, const N: usize> {
    sources: &'a [Cells<N>],
    target_of: &'a mut [u16],
    unpaired: Cells<N>,
    work: &'a mut u64,
}

impl<const N: usize> Pairing<'_, N> {
    /// Finds a box for a target, if need be by finding another for the target that has it.
    fn fill(&mut self, target: u16, untried: &mut Cells<N>) -> bool {
        let boxes = self.sources[usize::from(target)] & *untried;
        *untried -= boxes;
        *self.work += 10;
        let free = (boxes & self.unpaired).first();
        let found = free.or_else(|| boxes.iter().find(|&spot| self.fill(self.target_of[usize::from(spot)], untried)));
        let Some(spot) = found else { return false };
        (self.target_of[usize::from(spot)], self.unpaired) = (target, self.unpaired.without(spot));
        true
    }
}

impl<const N: usize> Shortage<N> {
    pub fn new(way: &Way<N>) -> Self {
        let (obstacles, router) = (way.level.walls.clone(), Router::new(way.level.grid));
        Self { obstacles, router, sources: Vec::new(), target_of: vec![0; way.level.grid.len], memory: 0, work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.router.work
    }

    pub fn memory(&self) -> usize {
        self.memory + size_of_val(&self.sources[..])
    }

    pub fn is_lost(&mut self, way: &Way<N>, position: &Position<N>) -> bool {
        let Some(stuck) = stuck(way, position, &mut self.work) else { return false };
        self.sources.resize(REMEMBERED, (Cells::NONE, Vec::new()));
        let (key, sources) = &mut self.sources[stuck.boxes.hash(1) as usize % REMEMBERED];
        if *key != stuck.boxes {
            self.memory -= size_of_val(&sources[..]);
            self.obstacles.arrange(stuck.boxes.iter());
            let sources_of = |target| {
                let stops = self.router.spread_from(&self.obstacles, way.motion.reversed(), &[target]);
                stops.iter().map(|stop| stop.spot).collect()
            };
            (*key, *sources) = (stuck.boxes, (way.targets - stuck.boxes).iter().map(sources_of).collect());
            self.memory += size_of_val(&sources[..]);
        }
        let loose = position.boxes - stuck.boxes;
        let mut pairing = Pairing { sources, target_of: &mut self.target_of, unpaired: loose, work: &mut self.work };
        for target in 0..sources.len() as u16 {
            pairing.fill(target, &mut { loose });
        }
        !pairing.unpaired.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::level;

    fn is_lost(text: &str) -> bool {
        let level = level(text);
        let way = Way::new(&level, Motion::Push);
        Shortage::new(&way).is_lost(&way, &level.start)
    }

    #[test]
    fn two_boxes_cannot_share_the_one_goal_on_their_side_of_a_stuck_block() {
        // The player can pass along the top wall, but no box can leave it.
        let rooms = |row| {
            format!(
                "##############\n#            #\n#    .**..   #\n# $   **  $  #\n{row}\n#@    ##     #\n##############"
            )
        };
        assert!(is_lost(&rooms("#  $  ##     #")));
        assert!(!is_lost(&rooms("#     ##   $ #")));
    }
}
