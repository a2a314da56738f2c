//! Every haul that a position offers, with how much each would leave the floor cut up.

use crate::cells::Spot;
use crate::layout::{Haul, SIDES};
use crate::level::Position;
use crate::obstacles::Obstacles;
use crate::router::Router;
use crate::way::{Moves, Way, movers};

/// How cut up the floor is. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clutter {
    /// The pieces that it is in.
    pub regions: u8,
    /// The ways round an island of wall that are closed.
    pub loops: u8,
}

#[derive(Clone, Copy)]
pub struct Offer {
    pub haul: Haul,
    pub pushes: u16,
    pub clutter: Clutter,
}

pub struct Survey {
    obstacles: Obstacles,
    router: Router,
    offers: Vec<Offer>,
    pub clutter: Clutter,
    work: u64,
}

impl Survey {
    pub fn new<const N: usize>(way: &Way<N>) -> Self {
        let (obstacles, router) = (way.level.walls.clone(), Router::new(way.level.grid));
        Self { obstacles, router, offers: Vec::new(), clutter: Clutter::default(), work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.router.work
    }

    pub fn look_at<const N: usize>(&mut self, way: &Way<N>, position: &Position<N>) {
        let level = &*way.level;
        self.obstacles.arrange(position.boxes.iter());
        let regions = 1 + level.regions(level.floor - position.boxes - position.reach).count();
        self.clutter = Clutter { regions: regions.min(200) as u8, loops: self.obstacles.closed_loops().min(200) as u8 };
        self.work += 40 * self.obstacles.boxes() as u64 + regions as u64 * level.flood_work / 2;
    }

    /// For each box of the position last looked at, its hauls that begin with one of `moves`, shortest first.
    pub fn each<const N: usize>(&mut self, way: &Way<N>, moves: &Moves<N>, mut take: impl FnMut(Spot, &[Offer])) {
        for from in movers(moves).iter() {
            let ways = SIDES.into_iter().filter(|&side| moves[usize::from(side)].has(from));
            let sides = ways.fold(0, |sides, side| sides | 1 << way.motion.stand(side));
            self.offers.clear();
            self.work += 100 + 5 * self.obstacles.boxes() as u64;
            self.obstacles.without(from, |obstacles| {
                let here = obstacles.effect(from, u8::trailing_zeros(sides) as u8);
                let stops =
                    self.router.spread(obstacles, way.motion, [(from, sides)], |spot| way.live.has(spot), |_| false);
                let changes = stops[1..].iter().filter(|stop| stop.spot != from || stop.effect.sides & sides == 0);
                self.offers.extend(changes.map(|stop| Offer {
                    haul: Haul { from, to: stop.spot, side: stop.side },
                    pushes: stop.pushes,
                    clutter: Clutter {
                        regions: self.clutter.regions.saturating_add_signed(stop.effect.regions - here.regions),
                        loops: self.clutter.loops.saturating_add_signed(stop.effect.loops - here.loops),
                    },
                }));
            });
            self.work += 15 * self.offers.len() as u64;
            take(from, &self.offers);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::random_levels;

    #[test]
    fn an_offer_foretells_the_clutter_that_it_leaves() {
        let mut offered = 0;
        for (level, motion) in random_levels(400).zip([Motion::Push, Motion::Pull].into_iter().cycle()) {
            let way = Way::new(&level, motion);
            let [mut before, mut after] = [(); 2].map(|()| Survey::new(&way));
            before.look_at(&way, &level.start);
            before.each(&way, &way.moves(&level.start), |_, offers| {
                for offer in offers {
                    after.look_at(&way, &level.after(&level.start.boxes, offer.haul));
                    assert_eq!(offer.clutter, after.clutter);
                    offered += 1;
                }
            });
        }
        assert!(offered > 1000);
    }
}
