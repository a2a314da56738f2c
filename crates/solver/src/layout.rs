//! A board cut down to its inside, with its cells numbered.

use crate::cells::Spot;
use carom_core::grid::Cell;
use carom_sokoban::Board;

/// A direction, or the side of a cell that faces it: up, right, down and left are 0 to 3.
pub type Side = u8;

pub const SIDES: [Side; 4] = [0, 1, 2, 3];

#[inline]
pub fn opposite(side: Side) -> Side {
    side ^ 2
}

/// One box taken from a cell to another while the rest stay. The player ends up able to reach `side` of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Haul {
    pub from: Spot,
    pub to: Spot,
    pub side: Side,
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The length of a row, which ends in one cell of wall so that no step wraps round.
    pub stride: usize,
    /// The number of spots.
    pub len: usize,
    steps: [Spot; 4],
    origin: Cell,
}

impl Grid {
    /// A step off the top or the bottom gives a spot that is in no set.
    #[inline]
    pub fn beside(&self, spot: Spot, side: Side) -> Spot {
        spot.wrapping_add(self.steps[usize::from(side & 3)])
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let spot = usize::from(spot);
        Cell { x: self.origin.x + (spot % self.stride) as i32, y: self.origin.y + (spot / self.stride) as i32 }
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        ((cell.y - self.origin.y) * self.stride as i32 + cell.x - self.origin.x) as Spot
    }
}

pub struct Layout {
    pub grid: Grid,
    pub floor: Vec<Spot>,
    pub goals: Vec<Spot>,
    pub boxes: Vec<Spot>,
    pub player: Spot,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let cells = (0..board.height() as i32).flat_map(|y| (0..board.width() as i32).map(move |x| Cell { x, y }));
        let inside: Vec<_> = cells.filter(|&cell| board.square(cell).is_inside()).collect();
        let (mut origin, mut end) = (board.player(), board.player());
        for cell in &inside {
            origin = Cell { x: origin.x.min(cell.x), y: origin.y.min(cell.y) };
            end = Cell { x: end.x.max(cell.x), y: end.y.max(cell.y) };
        }
        let stride = (end.x - origin.x + 2) as usize;
        let steps = [(stride as Spot).wrapping_neg(), 1, stride as Spot, Spot::MAX];
        let grid = Grid { stride, len: stride * (end.y - origin.y + 1) as usize, steps, origin };
        let spots = |wanted: fn(carom_sokoban::Square) -> bool| {
            inside.iter().filter(|&&cell| wanted(board.square(cell))).map(|&cell| grid.spot(cell)).collect()
        };
        Self {
            grid,
            floor: spots(|_| true),
            goals: spots(|square| square.is_goal()),
            boxes: spots(|square| square.has_box()),
            player: grid.spot(board.player()),
        }
    }
}
