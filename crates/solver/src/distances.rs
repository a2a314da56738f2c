//! How many pushes or pulls take a lone box from each cell to each target.

use crate::cells::Spot;
use crate::layout::Grid;
use crate::obstacles::Obstacles;
use crate::router::{Motion, Router};

pub const UNREACHABLE: u16 = u16::MAX;

/// Past these, a table for every target would take longer to fill than a slice of work may last.
const MAX_TARGETS: usize = 256;
const MAX_TABLE: usize = 400_000;

pub struct Distances {
    nearest: Vec<u16>,
    /// A row for each cell, with a column for each target.
    table: Vec<u16>,
    /// 0 if the level is too large for the table.
    pub columns: usize,
}

impl Distances {
    pub fn new(grid: Grid, walls: &Obstacles, motion: Motion, targets: &[Spot]) -> Self {
        let fits = targets.len() <= MAX_TARGETS && targets.len() * grid.len <= MAX_TABLE;
        let columns = if fits { targets.len() } else { 0 };
        let mut router = Router::new(grid);
        let mut measure = |from: &[Spot], table: &mut [u16], stride: usize| {
            // The nearest stop on a cell is written last.
            for stop in router.spread_from(walls, motion.reversed(), from).iter().rev() {
                table[usize::from(stop.spot) * stride] = stop.pushes.min(UNREACHABLE - 1);
            }
        };
        let (mut nearest, mut table) = (vec![UNREACHABLE; grid.len], vec![UNREACHABLE; grid.len * columns]);
        measure(targets, &mut nearest, 1);
        (0..columns).for_each(|column| measure(&targets[column..=column], &mut table[column..], columns));
        Self { nearest, table, columns }
    }

    #[inline]
    pub fn nearest(&self, spot: Spot) -> Option<u16> {
        Some(self.nearest[usize::from(spot)]).filter(|&distance| distance != UNREACHABLE)
    }

    #[inline]
    pub fn row(&self, spot: Spot) -> &[u16] {
        &self.table[usize::from(spot) * self.columns..][..self.columns]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn a_push_needs_room_behind_the_box() {
        let level = level("########\n#      #\n#@$  . #\n#      #\n########");
        let [from, goal] = [level.start.boxes, level.goals].map(|cells| cells.first().unwrap());
        let distances = Distances::new(level.grid, &level.walls, Motion::Push, &[goal]);
        assert_eq!((distances.nearest(from), distances.row(from)), (Some(3), &[3][..]));
        let by_the_wall = level.grid.beside(from, 0);
        assert_eq!((distances.nearest(by_the_wall), distances.row(by_the_wall)), (None, &[UNREACHABLE][..]));
    }
}
