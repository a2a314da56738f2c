use crate::{Bonus, Brick, COLUMNS, Cell, Effect, Layout, ROWS};

impl Layout {
    /// The breakable bricks that neither a ball nor an explosion can get to.
    ///
    /// If the level holds an energy ball, or a random bonus, only steel is taken to stop the ball.
    pub fn unreachable(&self) -> Vec<Cell> {
        let holds =
            |wanted| self.bricks().any(|(cell, _)| [Some(wanted), Some(Bonus::Random)].contains(&self.bonus(cell)));
        let (energy, explosive) = (holds(Bonus::Timed(Effect::Energy)), holds(Bonus::Timed(Effect::Explosive)));
        let breakable = |cell| self.brick(cell).is_some_and(Brick::is_breakable);

        let bottom = Cell::all().filter(|cell| cell.row() == ROWS - 1);
        let passable =
            |cell| self.brick(cell).is_none_or(|brick| brick.is_breakable() || (energy && brick != Brick::Steel));
        let by_ball = flood(bottom, passable, |from, to| from.row() == to.row() || from.column() == to.column());

        let struck = Cell::all().filter(|cell| by_ball[cell.index()]);
        let explodes = |cell: Cell| self.brick(cell) == Some(Brick::Bomb) || (explosive && by_ball[cell.index()]);
        let destroyed = flood(struck, breakable, |from, _| explodes(from));
        Cell::all().filter(|&cell| breakable(cell) && !destroyed[cell.index()]).collect()
    }
}

fn flood(
    starts: impl Iterator<Item = Cell>,
    open: impl Fn(Cell) -> bool,
    spreads: impl Fn(Cell, Cell) -> bool,
) -> [bool; COLUMNS * ROWS] {
    let mut reached = [false; _];
    let mut frontier: Vec<_> = starts.collect();
    while let Some(cell) = frontier.pop() {
        if !reached[cell.index()] && open(cell) {
            reached[cell.index()] = true;
            frontier.extend(cell.neighbours().filter(|&next| !reached[next.index()] && spreads(cell, next)));
        }
    }
    reached
}
