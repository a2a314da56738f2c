use crate::{Bonus, Brick};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The width of every level, in bricks.
pub const COLUMNS: usize = 14;
/// The height of every level, in bricks.
pub const ROWS: usize = 18;

/// A place for a brick. It is stored as `[column, row]`, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "[usize; 2]", try_from = "[usize; 2]")]
pub struct Cell(u8);

impl Cell {
    /// None outside the grid.
    #[inline]
    pub fn new(column: usize, row: usize) -> Option<Self> {
        (column < COLUMNS && row < ROWS).then(|| Self((row * COLUMNS + column) as u8))
    }

    /// Every cell, row by row from the top.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..(COLUMNS * ROWS) as u8).map(Self)
    }

    /// Its place in [`Self::all`].
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 0 on the left.
    #[inline]
    pub fn column(self) -> usize {
        self.index() % COLUMNS
    }

    /// From 0 at the top.
    #[inline]
    pub fn row(self) -> usize {
        self.index() / COLUMNS
    }

    /// The cell so many columns to the right and rows down.
    #[inline]
    pub fn shifted(self, right: isize, down: isize) -> Option<Self> {
        Self::new(self.column().checked_add_signed(right)?, self.row().checked_add_signed(down)?)
    }

    /// The cells that touch it, at a side or a corner.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        (0..9).filter(|&i| i != 4).filter_map(move |i| self.shifted(i % 3 - 1, i / 3 - 1))
    }
}

impl From<Cell> for [usize; 2] {
    fn from(cell: Cell) -> Self {
        [cell.column(), cell.row()]
    }
}

impl TryFrom<[usize; 2]> for Cell {
    type Error = &'static str;

    fn try_from([column, row]: [usize; 2]) -> Result<Self, Self::Error> {
        Self::new(column, row).ok_or("a cell outside the grid")
    }
}

/// A rectangle of cells.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    /// A bit for each column.
    pub columns: u16,
    pub rows: Range<usize>,
}

/// The bricks of a level, and the bonuses in them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Rows", try_from = "Rows")]
pub struct Layout {
    bricks: [Option<Brick>; COLUMNS * ROWS],
    bonuses: [Option<Bonus>; COLUMNS * ROWS],
    /// A bit for each brick, so that a ball finds those near it without looking at the rest.
    filled: [u16; ROWS],
    breakable: u32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { bricks: [None; _], bonuses: [None; _], filled: [0; _], breakable: 0 }
    }
}

impl Layout {
    /// The brick in a cell.
    #[inline]
    pub fn brick(&self, cell: Cell) -> Option<Brick> {
        self.bricks[cell.index()]
    }

    /// The bonus in a cell.
    pub fn bonus(&self, cell: Cell) -> Option<Bonus> {
        self.bonuses[cell.index()]
    }

    /// Every brick, row by row from the top.
    pub fn bricks(&self) -> impl Iterator<Item = (Cell, Brick)> + Clone {
        Cell::all().filter_map(|cell| Some((cell, self.brick(cell)?)))
    }

    /// The number of bricks that must go for the level to end.
    #[inline]
    pub fn breakable(&self) -> u32 {
        self.breakable
    }

    /// Fills or empties a cell.
    pub fn set_brick(&mut self, cell: Cell, brick: Option<Brick>) {
        let old = std::mem::replace(&mut self.bricks[cell.index()], brick);
        let count = |brick: Option<Brick>| u32::from(brick.is_some_and(Brick::is_breakable));
        self.breakable = self.breakable + count(brick) - count(old);
        let row = &mut self.filled[cell.row()];
        *row = *row & !(1 << cell.column()) | u16::from(brick.is_some()) << cell.column();
    }

    /// Sets a cell's bonus, and returns the one that it had.
    pub fn set_bonus(&mut self, cell: Cell, bonus: Option<Bonus>) -> Option<Bonus> {
        std::mem::replace(&mut self.bonuses[cell.index()], bonus)
    }

    /// The columns and rows of an empty rectangle that holds `patch`: as wide as can be, and then
    /// as tall. None if the patch is not empty.
    #[inline]
    pub(crate) fn clearing_around(&self, patch: &Patch) -> Option<[Range<usize>; 2]> {
        let beside = self.filled[patch.rows.clone()].iter().fold(0, |all, row| all | row);
        if beside & patch.columns != 0 {
            return None;
        }
        let to_the_left = (1 << patch.columns.trailing_zeros()) - 1;
        let left = u16::BITS - (beside & to_the_left).leading_zeros();
        let right = (beside & !to_the_left | 1 << COLUMNS).trailing_zeros();
        let blocks = |row: &u16| row & ((1 << right) - (1 << left)) != 0;
        let top = self.filled[..patch.rows.start].iter().rposition(blocks).map_or(0, |row| row + 1);
        let bottom = self.filled[patch.rows.end..].iter().position(blocks).map_or(ROWS, |row| patch.rows.end + row);
        Some([left as usize..right as usize, top..bottom])
    }

    /// Calls `visit` for each brick in a patch.
    #[inline(always)]
    pub(crate) fn each_in(&self, patch: &Patch, mut visit: impl FnMut(Cell, Brick)) {
        for row in patch.rows.clone() {
            let mut columns = self.filled[row] & patch.columns;
            while columns != 0 {
                let cell = Cell((row * COLUMNS) as u8 + columns.trailing_zeros() as u8);
                self.brick(cell).into_iter().for_each(|brick| visit(cell, brick));
                columns &= columns - 1;
            }
        }
    }

    /// Its rows of bricks and then of bonuses, as a level file has them.
    pub fn rows(&self) -> Vec<String> {
        let Rows { bricks, bonuses } = self.clone().into();
        bricks.into_iter().chain(bonuses).collect()
    }

    /// Reads one row of a level file's bricks or, if `bonuses`, of its bonuses.
    pub(crate) fn read_row(&mut self, row: usize, text: &str, bonuses: bool) -> Result<(), String> {
        let length = text.chars().take(COLUMNS).count();
        if length < COLUMNS {
            return Err(format!("this row has {length} characters, and needs {COLUMNS}; `.` is an empty cell"));
        }
        for (cell, symbol) in Cell::all().skip(row * COLUMNS).zip(text.chars().take(COLUMNS)) {
            let unknown = |what| format!("`{symbol}` in column {} is not a {what}", cell.column() + 1);
            match symbol {
                '.' | ' ' | '\u{a0}' => {}
                _ if bonuses => {
                    self.bonuses[cell.index()] = Some(Bonus::from_symbol(symbol).ok_or_else(|| unknown("bonus"))?);
                }
                _ => self.set_brick(cell, Some(Brick::from_symbol(symbol).ok_or_else(|| unknown("brick"))?)),
            }
        }
        Ok(())
    }
}

/// A layout as a level file has it.
#[derive(Serialize, Deserialize)]
struct Rows {
    bricks: [String; ROWS],
    bonuses: [String; ROWS],
}

impl From<Layout> for Rows {
    fn from(layout: Layout) -> Self {
        fn text<T: Copy>(cells: &[Option<T>], symbol: fn(T) -> char) -> [String; ROWS] {
            std::array::from_fn(|row| {
                cells[row * COLUMNS..][..COLUMNS].iter().map(|cell| cell.map_or('.', symbol)).collect()
            })
        }
        Self { bricks: text(&layout.bricks, Brick::symbol), bonuses: text(&layout.bonuses, char::from) }
    }
}

impl TryFrom<Rows> for Layout {
    type Error = String;

    fn try_from(rows: Rows) -> Result<Self, String> {
        let mut layout = Self::default();
        for row in 0..ROWS {
            layout.read_row(row, &rows.bricks[row], false)?;
            layout.read_row(row, &rows.bonuses[row], true)?;
        }
        Ok(layout)
    }
}
