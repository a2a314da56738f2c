//! A corral is floor that boxes fence off from the player. If it has to be opened, and the only pushes that
//! could ever begin to open it go inwards and can be made now, then nothing is gained by putting them off.

use crate::cells::{Cells, NARROW};
use crate::layout::{SIDES, opposite};
use crate::level::Position;
use crate::router::Motion;
use crate::way::{Moves, Way};

/// The pushes into the corral that has fewest, among those that cannot wait.
pub fn urgent<const N: usize>(way: &Way<N>, position: &Position<N>, work: &mut u64) -> Option<Moves<N>> {
    let level = &*way.level;
    let shut = level.floor - position.boxes - position.reach;
    if way.motion == Motion::Pull || shut.is_empty() {
        return None;
    }
    let corrals = level.regions(shut).take(if N > NARROW { 4 } else { 64 });
    let openings = corrals.filter_map(|corral| openings(way, position, &shut, corral, work));
    openings.min_by_key(|moves| moves.iter().map(Cells::count).sum::<usize>())
}

fn openings<const N: usize>(
    way: &Way<N>,
    position: &Position<N>,
    shut: &Cells<N>,
    mut corral: Cells<N>,
    work: &mut u64,
) -> Option<Moves<N>> {
    let level = &*way.level;
    let mut fence = Cells::NONE;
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
            let is_settled = fence.is_within(&level.goals) && (level.has_spare_goals || !corral.meets(&level.goals));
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

    fn pushes(text: &str) -> Option<usize> {
        let level = level(text);
        let way = Way::new(&level, Motion::Push);
        urgent(&way, &level.start, &mut 0).map(|moves| way.hauls(&moves).count())
    }

    #[test]
    fn only_a_door_that_must_be_opened_inwards_comes_first() {
        assert_eq!(pushes("##########\n#  ##    #\n#. $   $.#\n#  ## @  #\n##########"), Some(1));
        assert_eq!(pushes("##########\n#  ##    #\n#  *   $.#\n#  ## @  #\n##########"), None);
    }
}
