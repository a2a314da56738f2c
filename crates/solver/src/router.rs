//! Everywhere that one box can be taken while the others stay, each by the fewest pushes or pulls.

use crate::cells::Spot;
use crate::layout::{Grid, Side, opposite};
use crate::obstacles::{Effect, Obstacles};

/// A search from the start pushes boxes. One from the end pulls them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Push,
    Pull,
}

impl Motion {
    pub fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }

    /// The side of a box on which the player stands to move it one way, and the other way about.
    #[inline]
    pub fn stand(self, way: Side) -> Side {
        if self == Self::Push { opposite(way) } else { way }
    }
}

/// A place that the box can get to.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub spot: Spot,
    /// The side of it that the player is on.
    pub side: Side,
    pub effect: Effect,
    pub pushes: u16,
    /// The index of the stop before, or its own at the start.
    pub before: u32,
}

#[derive(Clone)]
pub struct Router {
    grid: Grid,
    /// For each cell, the sides from which the box has been there.
    seen: Vec<u8>,
    stops: Vec<Stop>,
    pub work: u64,
}

impl Router {
    pub fn new(grid: Grid) -> Self {
        Self { grid, seen: vec![0; grid.len], stops: Vec::new(), work: 0 }
    }

    /// The stops in order of distance, beginning with the `starts`: each a free cell and the sides of
    /// it that the player can reach. The box keeps to `allowed` cells, and goes no further once `is_wanted`.
    #[inline]
    pub fn spread(
        &mut self,
        obstacles: &Obstacles,
        motion: Motion,
        starts: impl IntoIterator<Item = (Spot, u8)>,
        allowed: impl Fn(Spot) -> bool,
        is_wanted: impl Fn(&Stop) -> bool,
    ) -> &[Stop] {
        self.stops.drain(..).for_each(|stop| self.seen[usize::from(stop.spot)] = 0);
        for (spot, sides) in starts {
            let effect = Effect { sides: sides & obstacles.open_sides(spot), ..Effect::default() };
            let (side, before) = (effect.sides.trailing_zeros() as Side & 3, self.stops.len() as u32);
            self.seen[usize::from(spot)] = effect.sides;
            self.stops.push(Stop { spot, side, effect, pushes: 0, before });
        }
        let mut done = 0;
        'search: while let Some(&stop) = self.stops.get(done) {
            let open = obstacles.open_sides(stop.spot);
            let usable = stop.effect.sides & if motion == Motion::Push { open << 2 | open >> 2 } else { open };
            // Straight on comes first, since every turn costs the player a walk.
            let mut turns = (usable | usable << 4) >> stop.side & 0x0f;
            while turns != 0 {
                let side = (stop.side + turns.trailing_zeros() as Side) & 3;
                turns &= turns - 1;
                let spot = self.grid.beside(stop.spot, motion.stand(side));
                let seen = &mut self.seen[usize::from(spot)];
                if (obstacles.open_sides(spot) & !*seen) >> side & 1 != 0 && allowed(spot) {
                    let effect = obstacles.effect(spot, side);
                    *seen |= effect.sides;
                    let next = Stop { spot, side, effect, pushes: stop.pushes.saturating_add(1), before: done as u32 };
                    self.stops.push(next);
                    if is_wanted(&next) {
                        break 'search;
                    }
                }
            }
            done += 1;
        }
        self.work += 30 + 20 * self.stops.len() as u64;
        &self.stops
    }

    /// Where a lone box can be taken from any of `starts`, wherever the player is.
    pub fn spread_from(&mut self, obstacles: &Obstacles, motion: Motion, starts: &[Spot]) -> &[Stop] {
        self.spread(obstacles, motion, starts.iter().map(|&spot| (spot, 0x0f)), |_| true, |_| false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{level_of, random_boards};
    use carom_sokoban::BoxRoutes;

    #[test]
    fn agrees_with_the_routes_of_the_game() {
        let mut reached = 0;
        for board in random_boards(500) {
            let level = level_of(&board);
            let (mut obstacles, mut router) = (level.walls.clone(), Router::new(level.grid));
            obstacles.arrange(level.start.boxes.iter());
            for from in level.start.boxes.iter() {
                let start = [(from, level.sides_in(from, &level.start.reach))];
                let stops = obstacles
                    .without(from, |obstacles| router.spread(obstacles, Motion::Push, start, |_| true, |_| false));
                let routes = BoxRoutes::new(&board, level.grid.cell(from)).unwrap();
                for to in level.floor.without(from).iter() {
                    assert_eq!(stops.iter().any(|stop| stop.spot == to), routes.reaches(level.grid.cell(to)));
                }
                reached += stops.len() - 1;
            }
        }
        assert!(reached > 1000);
    }
}
