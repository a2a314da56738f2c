//! A level as sets of cells, and the floods over them.

use crate::cells::{Cells, NARROW, Spot};
use crate::layout::{Grid, Haul, Layout, SIDES, Side};
use crate::obstacles::Obstacles;

/// The boxes, and every cell that the player can walk to among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<const N: usize> {
    pub boxes: Cells<N>,
    pub reach: Cells<N>,
}

impl<const N: usize> Position<N> {
    /// The first cell of the player's reach, which stands for all of it.
    #[inline]
    pub fn player(&self) -> Spot {
        self.reach.first().unwrap_or_default()
    }
}

pub struct Level<const N: usize> {
    pub grid: Grid,
    pub floor: Cells<N>,
    pub goals: Cells<N>,
    /// The goals that are sure to be filled in the end: all of them, or none if there are more goals than boxes.
    pub wanted: Cells<N>,
    pub start: Position<N>,
    /// With no boxes.
    pub walls: Obstacles,
    /// About what one flood costs, in units of work.
    pub flood_work: u64,
}

impl<const N: usize> Level<N> {
    pub fn new(layout: &Layout) -> Self {
        let set = |spots: &[Spot]| spots.iter().copied().collect::<Cells<N>>();
        let mut level = Self {
            grid: layout.grid,
            floor: set(&layout.floor),
            goals: set(&layout.goals),
            start: Position { boxes: Cells::NONE, reach: Cells::NONE },
            walls: Obstacles::new(layout),
            wanted: if layout.goals.len() > layout.boxes.len() { Cells::NONE } else { set(&layout.goals) },
            flood_work: if N <= NARROW { 20 + 5 * N * N } else { 8 * N + layout.floor.len() / 2 } as u64,
        };
        level.start = level.position(set(&layout.boxes), layout.player);
        level
    }

    #[inline]
    pub fn position(&self, boxes: Cells<N>, player: Spot) -> Position<N> {
        Position { boxes, reach: self.flood(player, &(self.floor - boxes)) }
    }

    #[inline]
    pub fn after(&self, boxes: &Cells<N>, haul: Haul) -> Position<N> {
        self.position(boxes.without(haul.from).with(haul.to), self.grid.beside(haul.to, haul.side))
    }

    pub fn has_spare_goals(&self) -> bool {
        self.wanted.is_empty()
    }

    pub fn starts_solved(&self) -> bool {
        self.start.boxes.is_within(&self.goals)
    }

    /// Whether there are a few end positions, none of them the start, from which to search backwards.
    pub fn has_known_end(&self) -> bool {
        !self.has_spare_goals()
            && !self.starts_solved()
            && self.endings().nth(if N > NARROW { 8 } else { 64 }).is_none()
    }

    /// The ways that the level can end: the goals filled, and the player in each piece of floor left.
    pub fn endings(&self) -> impl Iterator<Item = Position<N>> {
        self.regions(self.floor - self.goals).map(|reach| Position { boxes: self.goals, reach })
    }

    /// The sides of a cell that are in a set, as bits.
    #[inline]
    pub fn sides_in(&self, spot: Spot, cells: &Cells<N>) -> u8 {
        SIDES.iter().fold(0, |sides, &side| sides | u8::from(cells.has(self.grid.beside(spot, side))) << side)
    }

    /// Each cell moved one step.
    #[inline(always)]
    pub fn shifted(&self, cells: &Cells<N>, side: Side) -> Cells<N> {
        match side {
            0 => cells.lowered(self.grid.stride),
            1 => cells.raised(1),
            2 => cells.raised(self.grid.stride),
            _ => cells.lowered(1),
        }
    }

    /// The cells and their neighbours.
    #[inline]
    pub fn grown(&self, cells: &Cells<N>) -> Cells<N> {
        *cells | cells.raised(1) | cells.lowered(1) | cells.raised(self.grid.stride) | cells.lowered(self.grid.stride)
    }

    /// The connected pieces of a set.
    pub fn regions(&self, mut cells: Cells<N>) -> impl Iterator<Item = Cells<N>> {
        std::iter::from_fn(move || {
            let region = self.flood(cells.first()?, &cells);
            cells -= region;
            Some(region)
        })
    }

    /// The piece of `open` that holds `seed`.
    #[inline]
    pub fn flood(&self, seed: Spot, open: &Cells<N>) -> Cells<N> {
        self.spread(Cells::one(seed), open)
    }

    /// The pieces of `open` that hold any of `reached`, which is within it.
    pub fn spread(&self, mut reached: Cells<N>, open: &Cells<N>) -> Cells<N> {
        if N > NARROW {
            return self.spread_widely(reached, open);
        }
        // Each word is brought up to date in turn, from neighbours that may just have been.
        let (stride, mut gained) = (self.grid.stride % 64, 1);
        while gained != 0 {
            gained = 0;
            for index in 0..N {
                let [before, old, after] =
                    [index.wrapping_sub(1), index, index + 1].map(|at| *reached.0.get(at).unwrap_or(&0));
                let open = open.0[index];
                let entering = before >> 63 | before >> 1 >> (63 - stride) | after << 63 | after << 1 << (63 - stride);
                let grown = |word: u64| word | (word >> 1 | word >> stride | word << stride) & open;
                reached.0[index] = grown(grown(run_on(grown(old) | entering & open, open)));
                gained |= reached.0[index] ^ old;
            }
        }
        reached
    }

    /// On a large board, sweeping every word for each step of a long path would cost far more than
    /// visiting only the words that have changed.
    fn spread_widely(&self, mut reached: Cells<N>, open: &Cells<N>) -> Cells<N> {
        let (rows, bits) = (self.grid.stride / 64, self.grid.stride % 64);
        let mut changed: Vec<_> = (0..N).filter(|&index| reached.0[index] != 0).collect();
        while let Some(index) = changed.pop() {
            let word = run_on(reached.0[index], open.0[index]);
            let word = run_on(word.reverse_bits(), open.0[index].reverse_bits()).reverse_bits();
            reached.0[index] = word;
            let neighbours = [
                (index.wrapping_sub(1), word << 63),
                (index + 1, word >> 63),
                (index + rows, word << bits),
                (index + rows + 1, word >> 1 >> (63 - bits)),
                (index.wrapping_sub(rows), word >> bits),
                (index.wrapping_sub(rows + 1), word << 1 << (63 - bits)),
            ];
            for (next, cells) in neighbours.into_iter().filter(|&(next, _)| next < N) {
                let gained = cells & open.0[next] & !reached.0[next];
                if gained != 0 {
                    reached.0[next] |= gained;
                    changed.push(next);
                }
            }
        }
        reached
    }
}

/// Each cell carried to the end of its run of open cells, which the carry of a sum does at once.
#[inline]
fn run_on(cells: u64, open: u64) -> u64 {
    cells | (cells.wrapping_add(open) ^ open) & open
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;
    use carom_core::{Rng, Stream};

    #[test]
    fn a_wide_flood_reaches_what_the_player_can_walk_to() {
        let mut rng = Rng::new(3, Stream::Play);
        for width in [9, 40, 64, 65, 66, 129, 150] {
            let mut row = || (2..width).map(|_| [' ', ' ', ' ', '*'][rng.below(4)]).collect::<String>();
            let (wall, rows) = ("#".repeat(width), (0..6).map(|_| format!("#{}#\n", row())).collect::<String>());
            let board = board(&format!("{wall}\n#@$.{}#\n{rows}{wall}", " ".repeat(width - 5)));
            let level = Level::<40>::new(&Layout::new(&board));
            for spot in level.floor.iter() {
                assert_eq!(level.start.reach.has(spot), carom_sokoban::walk(&board, level.grid.cell(spot)).is_some());
            }
        }
    }
}
