//! Tells, with no flood, whether a box on a cell would part the floor round it.
//!
//! Walls and boxes that touch, even at a corner, form a clump. A box parts two of its sides exactly
//! when it closes a ring between them: when it touches one clump twice, once on either hand.

use crate::cells::Spot;
use crate::layout::{Layout, Side};

const FREE: u16 = u16::MAX;

/// For each pattern of blocked cells round a cell, clockwise from the one above: one cell of each run.
const RUNS: [u8; 256] = {
    let mut runs = [0; 256];
    let mut pattern = 0;
    while pattern < 256 {
        let blocked = pattern as u8;
        // The player cannot pass a corner next to a blocked side.
        let closed = blocked | (blocked & 0x55).rotate_left(1) | (blocked & 0x55).rotate_right(1);
        let starts = closed & !closed.rotate_left(1);
        runs[pattern] = starts & blocked | (starts & !blocked).rotate_left(1);
        pattern += 1;
    }
    runs
};

/// The sides, as bits, among a pattern of the eight cells round a cell.
#[inline]
fn sides_of(pattern: u8) -> u8 {
    let pairs = (pattern & 0x55 | (pattern & 0x55) >> 1) & 0x33;
    (pairs | pairs >> 2) & 0x0f
}

/// What a box on a cell would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    /// The sides, as bits, that the player could reach from the given one.
    pub sides: u8,
    /// The change in the number of pieces of floor.
    pub regions: i8,
    /// The number of ways round an island of wall that it would close.
    pub loops: i8,
}

#[derive(Clone)]
pub struct Obstacles {
    /// For each cell, after a margin, its island of wall or its box. Islands come first.
    label: Vec<u16>,
    /// For each cell, after the margin, which of the eight round it are blocked.
    round: Vec<u8>,
    margin: usize,
    /// From a spot to the index of each cell round it.
    ring: [usize; 8],
    islands: usize,
    boxes: Vec<Spot>,
    /// For each label, the least in its clump.
    clump: Vec<u16>,
    /// `clump` as it was before a box was lifted.
    unlifted: Vec<u16>,
}

impl Obstacles {
    pub fn new(layout: &Layout) -> Self {
        const UNLABELLED: u16 = FREE - 1;
        let stride = layout.grid.stride;
        let margin = stride + 1;
        let ring = [1, 2, stride + 2, 2 * stride + 2, 2 * stride + 1, 2 * stride, stride, 0];
        let mut label = vec![UNLABELLED; layout.grid.len + 2 * margin];
        layout.floor.iter().for_each(|&spot| label[usize::from(spot) + margin] = FREE);
        let (mut islands, mut frontier) = (0, Vec::new());
        for first in 0..label.len() {
            if label[first] != UNLABELLED {
                continue;
            }
            label[first] = islands;
            frontier.push(first);
            while let Some(index) = frontier.pop() {
                for next in ring.map(|offset| (index + offset).wrapping_sub(margin)) {
                    if label.get(next) == Some(&UNLABELLED) {
                        label[next] = islands;
                        frontier.push(next);
                    }
                }
            }
            islands += 1;
        }
        let mut round = vec![0xff; label.len()];
        for spot in layout.floor.iter().map(|&spot| usize::from(spot)) {
            round[spot + margin] = (0..8).fold(0, |bits, at| bits | u8::from(label[spot + ring[at]] != FREE) << at);
        }
        let clump = (0..islands).collect();
        Self { label, round, margin, ring, islands: islands.into(), boxes: Vec::new(), clump, unlifted: Vec::new() }
    }

    /// Replaces the boxes.
    pub fn arrange(&mut self, boxes: impl Iterator<Item = Spot>) {
        while let Some(spot) = self.boxes.pop() {
            self.relabel(spot, FREE);
        }
        for spot in boxes {
            self.relabel(spot, (self.islands + self.boxes.len()) as u16);
            self.boxes.push(spot);
        }
        self.find_clumps();
    }

    pub fn boxes(&self) -> usize {
        self.boxes.len()
    }

    /// Looks at the board with one of its boxes lifted off.
    pub fn without<T>(&mut self, spot: Spot, look: impl FnOnce(&Self) -> T) -> T {
        let label = self.label[usize::from(spot) + self.margin];
        self.relabel(spot, FREE);
        let runs = RUNS[usize::from(self.pattern(spot))];
        let may_part_its_clump = runs & runs.wrapping_sub(1) != 0;
        if may_part_its_clump {
            std::mem::swap(&mut self.clump, &mut self.unlifted);
            self.find_clumps();
        }
        let seen = look(self);
        if may_part_its_clump {
            std::mem::swap(&mut self.clump, &mut self.unlifted);
        }
        self.relabel(spot, label);
        seen
    }

    /// The number of ways round an island of wall that boxes have closed.
    pub fn closed_loops(&self) -> usize {
        (0..self.islands).filter(|&island| usize::from(self.clump[island]) != island).count()
    }

    /// The sides of a cell of floor, as bits, that have neither wall nor box.
    #[inline]
    pub fn open_sides(&self, spot: Spot) -> u8 {
        sides_of(!self.pattern(spot))
    }

    /// What a box on a free cell would do, to a player on an open side of it.
    #[inline]
    pub fn effect(&self, spot: Spot, side: Side) -> Effect {
        let mut effect = Effect { sides: self.open_sides(spot), regions: 0, loops: 0 };
        let mut runs = RUNS[usize::from(self.pattern(spot))];
        if runs & runs.wrapping_sub(1) == 0 {
            return effect;
        }
        let (mut touched, mut count, mut walled) = ([(0, 0); 4], 0, 0);
        while runs != 0 {
            let at = runs.trailing_zeros() as usize;
            runs &= runs - 1;
            let clump = self.clump[usize::from(self.label[usize::from(spot) + self.ring[at]])];
            if let Some(&(_, earlier)) = touched[..count].iter().rfind(|(other, _)| *other == clump) {
                let between = sides_of((1u8 << at) - (1u8 << earlier));
                effect.sides &= if between >> side & 1 != 0 { between } else { !between };
                effect.regions += 1;
            } else {
                walled += i8::from(usize::from(clump) < self.islands);
            }
            touched[count] = (clump, at);
            count += 1;
        }
        Effect { loops: (walled - 1).max(0), ..effect }
    }

    #[inline]
    fn pattern(&self, spot: Spot) -> u8 {
        self.round[usize::from(spot) + self.margin]
    }

    /// Puts a box on a free cell, or frees the cell of one.
    #[inline]
    fn relabel(&mut self, spot: Spot, label: u16) {
        self.label[usize::from(spot) + self.margin] = label;
        for (at, offset) in self.ring.into_iter().enumerate() {
            self.round[usize::from(spot) + offset] ^= 1 << (at ^ 4);
        }
    }

    fn find_clumps(&mut self) {
        let clump = &mut self.clump;
        clump.clear();
        clump.extend(0..(self.islands + self.boxes.len()) as u16);
        for spot in self.boxes.iter().map(|&spot| usize::from(spot)) {
            let own = self.label[spot + self.margin];
            let (mut least, mut blocked) = (own, if own == FREE { 0 } else { self.round[spot + self.margin] });
            while blocked != 0 {
                let mut other = self.label[spot + self.ring[blocked.trailing_zeros() as usize]];
                blocked &= blocked - 1;
                // A later box will join this one in its own turn.
                if other < own {
                    while clump[usize::from(other)] != other {
                        clump[usize::from(other)] = clump[usize::from(clump[usize::from(other)])];
                        other = clump[usize::from(other)];
                    }
                    clump[usize::from(least.max(other))] = least.min(other);
                    least = least.min(other);
                }
            }
        }
        for label in 0..clump.len() {
            clump[label] = clump[usize::from(clump[label])];
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::random_levels;

    #[test]
    fn agrees_with_floods() {
        let mut parted = 0;
        for level in random_levels(300) {
            let mut obstacles = level.walls.clone();
            obstacles.arrange(level.start.boxes.iter());
            for lifted in level.start.boxes.iter() {
                let free = (level.floor - level.start.boxes).with(lifted);
                for spot in free.iter() {
                    for side in (0..4).filter(|&side| free.has(level.grid.beside(spot, side))) {
                        let effect = obstacles.without(lifted, |obstacles| obstacles.effect(spot, side));
                        let reach = level.flood(level.grid.beside(spot, side), &free.without(spot));
                        assert_eq!(effect.sides, level.sides_in(spot, &reach));
                        let [before, after] = [free, free.without(spot)].map(|cells| level.regions(cells).count());
                        assert_eq!(before + effect.regions as usize, after);
                        parted += effect.regions as usize;
                    }
                }
            }
        }
        assert!(parted > 1000);
    }
}
