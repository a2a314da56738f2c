//! Far-apart boxes can be shuffled in millions of ways that tell nothing new. So each position is judged by the
//! rarest fact about it: a box on a cell, a push that can be made, a cleared cell that can be reached.

use crate::level::Position;
use crate::way::Way;

const FACTS_PER_CELL: usize = 6;

#[derive(Default)]
pub struct Novelty {
    counts: Vec<u16>,
}

impl Novelty {
    pub fn memory(cells: usize) -> usize {
        FACTS_PER_CELL * cells * size_of::<u16>()
    }

    /// Counts a position, and gives the number of times that its rarest fact had been seen.
    pub fn staleness<const N: usize>(&mut self, way: &Way<N>, position: &Position<N>) -> u16 {
        self.counts.resize(FACTS_PER_CELL * way.level.grid.len, 0);
        let [up, right, down, left] = way.moves(position);
        let facts = [position.boxes, way.level.start.boxes & position.reach, up, right, down, left];
        let mut least = u16::MAX;
        for (cells, counts) in facts.iter().zip(self.counts.chunks_mut(way.level.grid.len)) {
            for spot in cells.iter() {
                let count = &mut counts[usize::from(spot)];
                least = least.min(*count);
                *count = count.saturating_add(1);
            }
        }
        least
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::level;

    #[test]
    fn a_mix_of_known_moves_is_not_new() {
        let level = level("###########\n#         #\n# $ .@$ . #\n#         #\n###########");
        let (way, mut novelty) = (Way::new(&level, Motion::Push), Novelty::default());
        let [one, other] = [0, 1].map(|nth| way.haul(level.start.boxes.iter().nth(nth).unwrap(), 1));
        let [first, second] = [one, other].map(|haul| level.after(&level.start.boxes, haul));
        let both = level.after(&first.boxes, other);
        assert_eq!([first, second, both].map(|position| novelty.staleness(&way, &position)), [0, 0, 1]);
    }
}
