//! Walls and goals, and the small random changes that shape them.

use super::Recipe;
use carom_core::Rng;
use carom_core::grid::{Cell, Direction};
use carom_core::rules::Choice;
use carom_sokoban::Board;

/// The shortest side of a first room, where there is space.
const FIRST_SIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tile {
    Wall,
    Floor,
    Goal,
}

/// Its rim is always wall.
#[derive(Clone)]
pub struct Room {
    width: i32,
    height: i32,
    tiles: Vec<Tile>,
}

impl Room {
    /// A small rough room with one goal, in the middle of the space allowed.
    pub fn new(recipe: &Recipe, random: &mut Rng) -> Self {
        let tiles = vec![Tile::Wall; recipe.width * recipe.height];
        let mut room = Self { width: recipe.width as i32, height: recipe.height as i32, tiles };
        let [columns, rows] = [recipe.width, recipe.height].map(|side| {
            let length = (side - 2).min(FIRST_SIDE + random.below(4));
            let first = (side - length + random.below(2)) / 2;
            first as i32..(first + length) as i32
        });
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            room.set(Cell { x, y }, if random.chance(0.25) { Tile::Wall } else { Tile::Floor });
        }
        room.swap(Tile::Floor, Tile::Goal, random);
        room
    }

    pub fn goals(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile == Tile::Goal).count()
    }

    /// Makes a change or two that keep the number of goals.
    pub fn vary(&mut self, random: &mut Rng) {
        for _ in 0..=random.below(2) {
            match random.below(8) {
                0..3 => _ = self.swap(Tile::Wall, Tile::Floor, random),
                3..5 => _ = self.swap(Tile::Floor, Tile::Wall, random),
                5 => self.dig_bay(random),
                _ => {
                    if self.swap(Tile::Floor, Tile::Goal, random) {
                        self.swap(Tile::Goal, Tile::Floor, random);
                    }
                }
            }
        }
    }

    pub fn add_goal(&mut self, random: &mut Rng) {
        if random.chance(0.5) {
            self.dig_bay(random);
        }
        self.swap(if random.chance(0.8) { Tile::Floor } else { Tile::Wall }, Tile::Goal, random);
    }

    /// Clears two cells by two: space to turn in, which one cell at a time would seldom make.
    fn dig_bay(&mut self, random: &mut Rng) {
        let Some(Cell { x, y }) = self.pick(Tile::Wall, random) else { return };
        let (left, top) = (x - random.below(2) as i32, y - random.below(2) as i32);
        for cell in [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[x, y]| Cell { x: left + x, y: top + y }) {
            if self.tile(cell) == Tile::Wall {
                self.set(cell, Tile::Floor);
            }
        }
    }

    fn swap(&mut self, old: Tile, new: Tile, random: &mut Rng) -> bool {
        self.pick(old, random).map(|cell| self.set(cell, new)).is_some()
    }

    /// Any such tile that is open or next to an open one.
    fn pick(&self, tile: Tile, random: &mut Rng) -> Option<Cell> {
        let is_wanted = |&cell: &Cell| self.tile(cell) == tile && (tile != Tile::Wall || self.exits(cell) > 0);
        let cells: Vec<_> = self.interior().filter(is_wanted).collect();
        cells.get(random.below(cells.len())).copied()
    }

    pub fn exits(&self, cell: Cell) -> usize {
        let beside = |[x, y]: [i32; 2]| self.tile(Cell { x: cell.x + x, y: cell.y + y });
        Direction::ALL.iter().filter(|way| beside(way.offset()) != Tile::Wall).count()
    }

    /// The open cells that are not goals.
    pub fn plain_floor(&self) -> impl Iterator<Item = Cell> {
        self.interior().filter(|&cell| self.tile(cell) == Tile::Floor)
    }

    pub fn wall_off(&mut self, cell: Cell) {
        self.set(cell, Tile::Wall);
    }

    /// The room with every box home. Floor that is cut off becomes wall; None if a goal is.
    pub fn solved(&mut self, random: &mut Rng) -> Option<Board> {
        let goals: Vec<_> = self.interior().filter(|&cell| self.tile(cell) == Tile::Goal).collect();
        let board = Board::from_rows(&self.rows(&goals, self.pick(Tile::Floor, random)?))?;
        let cut_off: Vec<_> = self.plain_floor().filter(|&cell| !board.square(cell).is_inside()).collect();
        cut_off.into_iter().for_each(|cell| self.wall_off(cell));
        goals.iter().all(|&goal| board.square(goal).is_inside()).then_some(board)
    }

    /// The whole space as rows, with only the walls that touch the floor.
    pub fn rows(&self, boxes: &[Cell], player: Cell) -> Vec<String> {
        let mut rows = vec![vec![b' '; self.width as usize]; self.height as usize];
        let open: Vec<_> = self.interior().filter(|&cell| self.tile(cell) != Tile::Wall).collect();
        for &Cell { x, y } in &open {
            rows[y as usize - 1..][..3].iter_mut().for_each(|row| row[x as usize - 1..][..3].fill(b'#'));
        }
        for cell in open {
            let symbols = if self.tile(cell) == Tile::Goal { b".*+" } else { b" $@" };
            let holds = if cell == player { 2 } else { usize::from(boxes.contains(&cell)) };
            rows[cell.y as usize][cell.x as usize] = symbols[holds];
        }
        rows.iter().map(|row| String::from_utf8_lossy(row).into_owned()).collect()
    }

    fn interior(&self) -> impl Iterator<Item = Cell> {
        (1..self.height - 1).flat_map(|y| (1..self.width - 1).map(move |x| Cell { x, y }))
    }

    fn tile(&self, Cell { x, y }: Cell) -> Tile {
        self.tiles[(y * self.width + x) as usize]
    }

    fn set(&mut self, Cell { x, y }: Cell, tile: Tile) {
        if (1..self.width - 1).contains(&x) && (1..self.height - 1).contains(&y) {
            self.tiles[(y * self.width + x) as usize] = tile;
        }
    }
}
