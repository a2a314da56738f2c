//! Solutions that can be joined at any push, from wherever the player stands.

use carom_core::grid::{Cell, Direction};
use carom_sokoban::{Board, moves, walk};
use std::collections::BTreeSet;

/// How many solutions are remembered.
const MOST_PLANS: usize = 16;

/// The pushes of one box, up to where the plan turns to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The box's cell, and then each that it is pushed to.
    pub path: Vec<Cell>,
    /// The pushes that the plan has after these.
    pub pushes_after: usize,
}

struct Push {
    from: Cell,
    direction: Direction,
    /// Its place among the plan's moves.
    index: usize,
}

impl Push {
    fn to(&self) -> Cell {
        self.from.next(self.direction)
    }
}

pub struct Plan {
    boxes: BTreeSet<Cell>,
    moves: Vec<Direction>,
    pushes: Vec<Push>,
}

fn boxes(board: &Board) -> BTreeSet<Cell> {
    let cells = (0..board.width() as i32).flat_map(|x| (0..board.height() as i32).map(move |y| Cell { x, y }));
    cells.filter(|&cell| board.square(cell).has_box()).collect()
}

impl Plan {
    fn new(start: &Board, lurd: &str) -> Option<Self> {
        let mut board = start.clone();
        let mut plan = Self { boxes: boxes(start), moves: Vec::new(), pushes: Vec::new() };
        for (index, letter) in lurd.bytes().enumerate() {
            let direction = moves::direction(letter)?;
            plan.moves.push(direction);
            if board.step(direction)?.push {
                plan.pushes.push(Push { from: board.player(), direction, index });
                if board.strays() == 0 {
                    return Some(plan);
                }
            }
        }
        None
    }

    /// The walk to the next push, and the pushes from that one on. A plan that comes to the same
    /// position twice is joined at the later, so that following it never goes in a circle.
    fn join(&self, board: &Board) -> Option<(Vec<Direction>, &[Push])> {
        let (mut differing, mut matches) = (&self.boxes ^ &boxes(board), Vec::new());
        for (done, push) in self.pushes.iter().enumerate() {
            matches.extend(differing.is_empty().then_some(&self.pushes[done..]));
            for cell in [push.from, push.to()] {
                if !differing.remove(&cell) {
                    differing.insert(cell);
                }
            }
        }
        let reach = |push: &Push| walk(board, push.from.next(push.direction.opposite()));
        matches.into_iter().rev().find_map(|rest| Some((reach(&rest[0])?, rest)))
    }

    pub fn next_run(&self, board: &Board) -> Option<Run> {
        let (_, rest) = self.join(board)?;
        let run = rest.chunk_by(|push, next| push.to() == next.from).next()?;
        let path = std::iter::once(run[0].from).chain(run.iter().map(Push::to)).collect();
        Some(Run { path, pushes_after: rest.len() - run.len() })
    }

    pub fn moves_from(&self, board: &Board) -> Option<Vec<Direction>> {
        let (walk, rest) = self.join(board)?;
        Some([&walk, &self.moves[rest[0].index..]].concat())
    }
}

/// The one that is being followed comes first.
#[derive(Default)]
pub struct Plans(Vec<Plan>);

impl Plans {
    pub fn current(&self) -> Option<&Plan> {
        self.0.first()
    }

    pub fn add(&mut self, board: &Board, lurd: &str) {
        self.0.splice(..0, Plan::new(board, lurd));
        self.0.truncate(MOST_PLANS);
    }

    /// Turns to a plan that passes through this position. False if none does.
    pub fn adopt(&mut self, board: &Board) -> bool {
        let found = self.0.iter().position(|plan| plan.join(board).is_some());
        found.inspect(|&index| self.0[..=index].rotate_right(1)).is_some()
    }
}
