//! The fewest pushes that could finish a position, if the boxes never met: the cheapest way to give
//! each a target of its own. It is the Hungarian method, mended for only the boxes that have moved.

use crate::cells::Spot;
use crate::distances::{Distances, UNREACHABLE};
use std::sync::Arc;

/// Dearer than any whole matching that is possible.
const IMPOSSIBLE: i32 = 1 << 24;
/// A row that takes up a spare goal, at no cost.
const SPARE: Spot = Spot::MAX;
const UNMATCHED: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Column {
    row: usize,
    /// The dual value: no row is cheaper on another column than on its own, once these are taken off.
    discount: i32,
    distance: i32,
    before: usize,
    is_settled: bool,
}

pub struct Estimate {
    distances: Arc<Distances>,
    rows: Vec<Spot>,
    columns: Vec<Column>,
    /// For each cell, the call that last saw a box there, or that matched one.
    stamps: Vec<u64>,
    call: u64,
    arrivals: Vec<Spot>,
    vacant: Vec<usize>,
    pub work: u64,
}

#[inline]
fn cost(distance: u16) -> i32 {
    if distance == UNREACHABLE { IMPOSSIBLE } else { distance.into() }
}

impl Estimate {
    pub fn new(distances: &Arc<Distances>, cells: usize) -> Self {
        let column = Column { row: UNMATCHED, discount: 0, distance: 0, before: 0, is_settled: false };
        Self {
            distances: distances.clone(),
            rows: vec![SPARE; distances.columns],
            columns: vec![column; distances.columns],
            stamps: vec![0; cells],
            call: 1,
            arrivals: Vec::new(),
            vacant: (0..distances.columns).collect(),
            work: 0,
        }
    }

    /// None if some box must go without a target. Every call has the same number of boxes.
    pub fn assess(&mut self, boxes: impl Iterator<Item = Spot>) -> Option<u32> {
        if self.columns.is_empty() {
            return boxes.map(|spot| self.distances.nearest(spot).map(u32::from)).sum();
        }
        self.call += 1;
        for spot in boxes {
            if std::mem::replace(&mut self.stamps[usize::from(spot)], self.call) != self.call - 1 {
                self.arrivals.push(spot);
            }
        }
        self.rematch()
    }

    /// Moving a box changes the last estimate by at least the difference between the prices of its two cells.
    #[inline]
    pub fn price(&self, spot: Spot) -> i32 {
        let prices =
            self.distances.row(spot).iter().zip(&self.columns).map(|(&far, column)| cost(far) - column.discount);
        prices.min().unwrap_or_else(|| self.distances.nearest(spot).map_or(IMPOSSIBLE, i32::from))
    }

    fn rematch(&mut self) -> Option<u32> {
        for column in self.columns.iter_mut().filter(|column| column.row != UNMATCHED) {
            let spot = self.rows[column.row];
            if spot != SPARE && self.stamps[usize::from(spot)] != self.call {
                self.vacant.push(std::mem::replace(&mut column.row, UNMATCHED));
            }
        }
        while let Some(row) = self.vacant.pop() {
            self.rows[row] = self.arrivals.pop().unwrap_or(SPARE);
            self.seat(row);
        }
        // Discounts only fall, and only their differences matter.
        let highest = self.columns.iter().map(|column| column.discount).max().unwrap_or(0);
        self.columns.iter_mut().for_each(|column| column.discount -= highest);
        self.work += 8 * self.columns.len() as u64;
        let costs = (0..self.columns.len()).map(|index| self.cost(self.columns[index].row, index));
        costs.map(|cost| (cost != IMPOSSIBLE).then_some(cost as u32)).sum()
    }

    #[inline]
    fn cost(&self, row: usize, column: usize) -> i32 {
        if self.rows[row] == SPARE { 0 } else { cost(self.distances.row(self.rows[row])[column]) }
    }

    /// Gives a row a column, by the cheapest chain of rows that make way.
    fn seat(&mut self, newcomer: usize) {
        self.columns.iter_mut().for_each(|column| (column.distance, column.is_settled) = (i32::MAX, false));
        let (mut row, mut last, mut offset) = (newcomer, UNMATCHED, 0);
        while row != UNMATCHED {
            let costs = if self.rows[row] == SPARE { &[] } else { self.distances.row(self.rows[row]) };
            let (mut least, mut nearest) = (i32::MAX, 0);
            for (index, column) in self.columns.iter_mut().enumerate().filter(|(_, column)| !column.is_settled) {
                let distance = offset + costs.get(index).map_or(0, |&far| cost(far)) - column.discount;
                if distance < column.distance {
                    (column.distance, column.before) = (distance, last);
                }
                // Among equals a free column ends the chain soonest.
                let rank = 2 * column.distance + i32::from(column.row != UNMATCHED);
                if rank < least {
                    (least, nearest) = (rank, index);
                }
            }
            self.work += 10 + 2 * self.columns.len() as u64;
            self.columns[nearest].is_settled = true;
            let column = self.columns[nearest];
            (row, last) = (column.row, nearest);
            if row != UNMATCHED {
                offset = column.distance - (self.cost(row, nearest) - column.discount);
            }
        }
        let length = self.columns[last].distance;
        for column in self.columns.iter_mut().filter(|column| column.is_settled) {
            column.discount -= length - column.distance;
        }
        while last != UNMATCHED {
            let before = self.columns[last].before;
            self.columns[last].row = self.columns.get(before).map_or(newcomer, |column| column.row);
            last = before;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::random_levels;
    use crate::way::Way;
    use carom_core::{Rng, Stream};

    fn cheapest(distances: &Distances, boxes: &[Spot], taken: u32) -> Option<u32> {
        let Some((&spot, rest)) = boxes.split_first() else { return Some(0) };
        let free =
            distances.row(spot).iter().enumerate().filter(|&(at, &far)| taken >> at & 1 == 0 && far != UNREACHABLE);
        free.filter_map(|(at, &far)| Some(u32::from(far) + cheapest(distances, rest, taken | 1 << at)?)).min()
    }

    #[test]
    fn is_the_cheapest_of_all_matchings_and_prices_never_overstate() {
        let (mut rng, mut possible) = (Rng::new(1, Stream::Play), 0);
        for level in random_levels(300) {
            let way = Way::new(&level, Motion::Push);
            let mut estimate = Estimate::new(&way.distances, level.grid.len);
            let (mut boxes, live): (Vec<_>, Vec<_>) = (level.start.boxes.iter().collect(), way.live.iter().collect());
            for _ in 0..30 {
                let before = estimate.assess(boxes.iter().copied());
                assert_eq!(before, cheapest(&way.distances, &boxes, 0));
                let (moved, to) = (rng.below(boxes.len()), live[rng.below(live.len())]);
                if !boxes.contains(&to) {
                    let change = estimate.price(to) - estimate.price(std::mem::replace(&mut boxes[moved], to));
                    if let (Some(before), Some(after)) = (before, cheapest(&way.distances, &boxes, 0)) {
                        assert!(before as i32 + change <= after as i32);
                        possible += 1;
                    }
                }
            }
        }
        assert!(possible > 1000);
    }
}
