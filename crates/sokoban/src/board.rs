use crate::{DeadEnds, MAX_SIDE, Move};
use carom_core::grid::{self, Advance, Cell, Content, Direction};
use carom_core::rules::Choice;

/// What is on one cell of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    const WALL: u8 = 1;
    const GOAL: u8 = 2;
    const BOX: u8 = 4;
    const INSIDE: u8 = 8;

    /// Whether it is a wall.
    #[inline]
    pub fn is_wall(self) -> bool {
        self.0 & Self::WALL != 0
    }

    /// Whether it is a goal.
    #[inline]
    pub fn is_goal(self) -> bool {
        self.0 & Self::GOAL != 0
    }

    /// Whether it has a box.
    #[inline]
    pub fn has_box(self) -> bool {
        self.0 & Self::BOX != 0
    }

    /// Whether it is floor within the player's walls. Boxes and goals elsewhere are decoration.
    #[inline]
    pub fn is_inside(self) -> bool {
        self.0 & Self::INSIDE != 0
    }

    /// What it is to a walker.
    #[inline]
    pub fn content(self) -> Content {
        match (self.is_inside(), self.has_box()) {
            (false, _) => Content::Solid,
            (true, true) => Content::Box,
            (true, false) => Content::Free,
        }
    }

    /// The plain character for any that level files use, or None.
    pub(crate) fn plain(symbol: u8) -> Option<u8> {
        Some(match symbol {
            b'#' | b'W' => b'#',
            b'@' | b'p' => b'@',
            b'+' | b'P' => b'+',
            b'$' | b'b' => b'$',
            b'*' | b'B' => b'*',
            b'.' => b'.',
            b' ' | b'-' | b'_' => b' ',
            _ => return None,
        })
    }
}

/// What makes some rows unplayable, and the row, from 0, to look at.
pub(crate) type Fault = (usize, String);

/// A position that obeys the rules: one player, walled in with some boxes and enough goals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Row by row, with a rim of one empty square, so that each square of the level has neighbours.
    pub(crate) squares: Vec<Square>,
    stride: usize,
    pub(crate) player: usize,
    /// Boxes that are inside and not on a goal.
    strays: u32,
}

impl Board {
    /// From rows of `# @ + $ * .` and space. None if they cannot be played.
    pub fn from_rows(rows: &[String]) -> Option<Self> {
        Self::checked(rows).ok()
    }

    /// As [`Self::from_rows`], with the reason if they cannot be played.
    pub fn checked(rows: &[String]) -> Result<Self, String> {
        let is_plain = |row: &String| row.bytes().all(|symbol| Square::plain(symbol) == Some(symbol));
        let fits = rows.len() <= MAX_SIDE && rows.iter().all(|row| row.len() <= MAX_SIDE && is_plain(row));
        if !fits {
            return Err(format!("a board has at most {MAX_SIDE} × {MAX_SIDE} of # @ + $ * . and space"));
        }
        Self::new(rows).map_err(|(_, cause)| cause)
    }

    /// From rows of plain characters, which are within the limit of size.
    pub(crate) fn new(rows: &[String]) -> Result<Self, Fault> {
        let stride = rows.iter().map(String::len).max().unwrap_or(0) + 2;
        debug_assert!(stride <= MAX_SIDE + 2 && rows.len() <= MAX_SIDE);
        let mut squares = vec![Square::default(); stride * (rows.len() + 2)];
        let mut player = None;
        for (row, text) in rows.iter().enumerate() {
            for (index, symbol) in ((row + 1) * stride + 1..).zip(text.bytes()) {
                squares[index].0 = match symbol {
                    b'#' => Square::WALL,
                    b'.' | b'+' => Square::GOAL,
                    b'$' => Square::BOX,
                    b'*' => Square::BOX | Square::GOAL,
                    _ => 0,
                };
                if matches!(symbol, b'@' | b'+') && player.replace(index).is_some() {
                    return Err((row, "there are two players (`@` or `+`), and there must be one".into()));
                }
            }
        }
        let player = player.ok_or((0, "there is no player (`@` or `+`)".to_owned()))?;
        let mut board = Self { squares, stride, player, strays: 0 };
        board.enclose()?;

        let count =
            |flags: u8| board.squares.iter().filter(|square| square.is_inside() && square.0 & flags == flags).count();
        let (boxes, goals, home) = (count(Square::BOX), count(Square::GOAL), count(Square::BOX | Square::GOAL));
        if boxes == 0 {
            return Err((0, "there is no box (`$` or `*`) within the player's reach".into()));
        } else if boxes > goals {
            return Err((0, format!("there are more boxes ({boxes}) than goals ({goals}) within the player's reach")));
        }
        Ok(Self { strays: (boxes - home) as u32, ..board })
    }

    /// Marks the inside. Some levels close their wall with boxes that sit on goals and can never move.
    fn enclose(&mut self) -> Result<(), Fault> {
        let Err(leak) = self.flood(&[]) else { return Ok(()) };
        for index in 0..self.squares.len() {
            let open = !self.squares[index].is_wall();
            self.squares[index].0 |= if open { Square::INSIDE } else { 0 };
        }
        let mut fixed = DeadEnds::frozen(self, |_| false);
        fixed.retain(|&index| self.squares[index].is_goal());
        self.flood(&fixed).map_err(|_| {
            let Cell { x, y } = self.cell(leak);
            (y as usize, format!("the wall is open: the player can walk off the board at column {}", x + 1))
        })
    }

    /// Fails with the nearest square from which the player can leave the board.
    fn flood(&mut self, fixed: &[usize]) -> Result<(), usize> {
        self.squares.iter_mut().for_each(|square| square.0 &= !Square::INSIDE);
        // Marking the fixed boxes keeps the flood from them.
        fixed.iter().chain([&self.player]).for_each(|&index| self.squares[index].0 |= Square::INSIDE);
        let (mut reached, mut done) = (vec![self.player], 0);
        while let Some(&index) = reached.get(done) {
            done += 1;
            let (column, last_row) = (index % self.stride, self.squares.len() - 2 * self.stride);
            if column == 1 || column == self.stride - 2 || index < 2 * self.stride || index >= last_row {
                return Err(index);
            }
            for next in self.neighbours(index) {
                if self.squares[next].0 & (Square::WALL | Square::INSIDE) == 0 {
                    self.squares[next].0 |= Square::INSIDE;
                    reached.push(next);
                }
            }
        }
        fixed.iter().for_each(|&index| self.squares[index].0 &= !Square::INSIDE);
        Ok(())
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.stride - 2
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.squares.len() / self.stride - 2
    }

    /// What is on a cell. Beyond the board there is nothing.
    #[inline]
    pub fn square(&self, cell: Cell) -> Square {
        self.index(cell).map_or(Square::default(), |index| self.squares[index])
    }

    /// Where the player is.
    pub fn player(&self) -> Cell {
        self.cell(self.player)
    }

    /// The number of boxes that are not on a goal.
    pub fn strays(&self) -> u32 {
        self.strays
    }

    /// Moves the player, and any box ahead, if the rules allow it.
    #[inline(always)]
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        let ahead = self.beside(self.player, direction);
        let behind = self.beside(ahead, direction);
        let advance = grid::advance(self.squares[ahead].content(), || self.squares[behind].content());
        match advance {
            Advance::Blocked => return None,
            Advance::Walk => {}
            Advance::Push => self.move_box(ahead, behind),
        }
        self.player = ahead;
        Some(Move { direction, push: advance == Advance::Push })
    }

    /// Takes back the last move, which must be this one.
    #[inline]
    pub(crate) fn unstep(&mut self, last: Move) {
        if last.push {
            self.move_box(self.beside(self.player, last.direction), self.player);
        }
        self.player = self.beside(self.player, last.direction.opposite());
    }

    #[inline]
    pub(crate) fn move_box(&mut self, from: usize, to: usize) {
        self.squares[from].0 &= !Square::BOX;
        self.squares[to].0 |= Square::BOX;
        self.strays = self.strays + u32::from(self.squares[from].is_goal()) - u32::from(self.squares[to].is_goal());
    }

    /// Bytes that are the same for the same puzzle, whatever its margins and decoration.
    pub fn identity(&self) -> Vec<u8> {
        let inside = || (0..self.squares.len()).filter(|&index| self.squares[index].is_inside());
        let origin = self.player();
        let describe = |index| {
            let cell = self.cell(index);
            let [x, y] = [cell.x - origin.x, cell.y - origin.y].map(|along| (along as i16).to_le_bytes());
            [x[0], x[1], y[0], y[1], self.squares[index].0]
        };
        inside().flat_map(describe).collect()
    }

    #[inline]
    pub(crate) fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok().filter(|&x| x < self.width())?, usize::try_from(y).ok()?);
        Some((y + 1) * self.stride + x + 1).filter(|&index| index < self.squares.len())
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell { x: (index % self.stride) as i32 - 1, y: (index / self.stride) as i32 - 1 }
    }

    #[inline(always)]
    pub(crate) fn beside(&self, index: usize, direction: Direction) -> usize {
        let [x, y] = direction.offset();
        index.wrapping_add_signed(y as isize * self.stride as isize + x as isize)
    }

    /// In the order of the directions.
    #[inline]
    pub(crate) fn neighbours(&self, index: usize) -> [usize; 4] {
        std::array::from_fn(|way| self.beside(index, Direction::ALL[way]))
    }
}
