//! A corral is floor that boxes fence off from the player. If it has to be opened, and the only pushes that
//! could ever begin to open it go inwards and can be made now, then nothing is gained by putting them off.

use crate::cells::{Cells, NARROW};
use crate::layout::{SIDES, opposite};
use crate::level::Position;
use crate::router::Motion;
use crate::way::{Moves, Way};

/// The pushes into the corral that has fewest, among those that cannot wait. With no such corral, every move.
/// A corral has to be opened if it has a `wanted` goal in it, or a box astray in its fence.
pub fn moves<const N: usize>(way: &Way<N>, position: &Position<N>, wanted: &Cells<N>, work: &mut u64) -> Moves<N> {
    let level = &*way.level;
    let shut = if way.motion == Motion::Push { level.floor - position.boxes - position.reach } else { Cells::NONE };
    let corrals = level.regions(shut).take(if N > NARROW { 4 } else { 64 });
    let openings = corrals.filter_map(|corral| openings(way, position, wanted, corral, work));
    openings.min_by_key(|moves| moves.iter().map(Cells::count).sum::<usize>()).unwrap_or_else(|| way.moves(position))
}

fn openings<const N: usize>(
    way: &Way<N>,
    position: &Position<N>,
    wanted: &Cells<N>,
    mut corral: Cells<N>,
    work: &mut u64,
) -> Option<Moves<N>> {
    let level = &*way.level;
    let (shut, mut fence) = (&(level.floor - position.boxes - position.reach), Cells::NONE);
    for _ in 0..if N > NARROW { 4 } else { 32 } {
        *work += level.flood_work;
        fence |= level.grown(&corral) & position.boxes;
        let moves = way.moves_among(&fence, &(level.floor - corral - fence), &(level.floor - fence));
        // Whatever stands in the way of one of those pushes has to count as part of the corral.
        let mut hindrances = Cells::NONE;
        for side in SIDES {
            let movable = moves[usize::from(side)];
            let behind = level.shifted(&movable, opposite(side)) - position.reach;
            let ahead = level.shifted(&(movable - level.shifted(&behind, side)), side) - corral;
            if ahead.meets(&position.reach) {
                return None;
            }
            hindrances |= behind | ahead;
        }
        if hindrances.is_empty() {
            let is_settled = fence.is_within(&level.goals) && !corral.meets(wanted);
            return (!is_settled).then_some(moves);
        }
        fence |= hindrances & position.boxes;
        if hindrances.meets(shut) {
            corral = level.spread(corral | hindrances & *shut, shut);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    fn pushes(text: &str) -> usize {
        let level = level(text);
        let way = Way::new(&level, Motion::Push);
        way.hauls(&moves(&way, &level.start, &level.wanted, &mut 0)).count()
    }

    #[test]
    fn only_a_door_that_must_be_opened_inwards_comes_first() {
        assert_eq!(pushes("##########\n#  ##    #\n#. $   $.#\n#  ## @  #\n##########"), 1);
        assert_eq!(pushes("##########\n#  ##    #\n#  *   $.#\n#  ## @  #\n##########"), 3);
    }
}
