//! Turns the best room and start into a level.

use super::room::Room;
use super::survey::Start;
use crate::Solution;
use carom_core::Rng;
use carom_core::grid::Cell;
use carom_sokoban::{Attempt, Board, walk};

/// A new level.
#[derive(Clone, Debug)]
pub struct Generated {
    /// The board in plain characters.
    pub rows: Vec<String>,
    /// The same, to play.
    pub board: Board,
    /// It has the fewest pushes, and has been replayed.
    pub solution: Solution,
}

impl Generated {
    /// None if the pushes do not solve the level.
    pub(super) fn new(mut room: Room, start: &Start, random: &mut Rng) -> Option<Self> {
        let roomy: Vec<_> = start.reach.iter().filter(|&&cell| room.exits(cell) > 1).collect();
        let player = roomy.get(random.below(roomy.len())).map_or(start.pushes.first()?.0, |&&cell| cell);
        // A new wall cannot shorten a solution, so one that still works still has the fewest pushes.
        let is_used = |cell: &Cell| *cell == player || start.pushes.iter().any(|(stand, _)| stand == cell);
        loop {
            let is_niche = |&cell: &Cell| room.exits(cell) < 2 && !is_used(&cell) && !start.boxes.contains(&cell);
            let Some(niche) = room.plain_floor().find(is_niche) else { break };
            room.wall_off(niche);
        }
        let rows = room.rows(&start.boxes, player);
        let mut attempt = Attempt::new(Board::from_rows(&rows)?);
        for &(stand, push) in &start.pushes {
            for direction in walk(attempt.board(), stand)?.into_iter().chain([push]) {
                attempt.step(direction)?;
            }
        }
        let rows = cropped(&rows);
        let solution = attempt.is_solved().then(|| Solution { lurd: attempt.lurd(), pushes: attempt.pushes() })?;
        Some(Self { board: Board::from_rows(&rows)?, rows, solution })
    }
}

fn cropped(rows: &[String]) -> Vec<String> {
    let margin = rows.iter().filter_map(|row| row.find('#')).min().unwrap_or(0);
    rows.iter().filter(|row| row.contains('#')).map(|row| row[margin..].trim_end().to_owned()).collect()
}

/// Bytes that are the same for a puzzle however it is turned or mirrored, and wherever its player stands.
pub fn likeness(board: &Board) -> Vec<u8> {
    let cells = (0..board.height() as i32).flat_map(|y| (0..board.width() as i32).map(move |x| Cell { x, y }));
    let inside: Vec<_> = cells.filter(|&cell| board.square(cell).is_inside()).collect();
    let view = |turn: u8| {
        let turned = |&cell: &Cell| {
            let (x, y) = if turn & 4 == 0 { (cell.x, cell.y) } else { (cell.y, cell.x) };
            let holds = u8::from(board.square(cell).is_goal()) + 2 * u8::from(board.square(cell).has_box());
            (if turn & 1 == 0 { x } else { -x }, if turn & 2 == 0 { y } else { -y }, holds)
        };
        let mut squares: Vec<_> = inside.iter().map(turned).collect();
        squares.sort_unstable();
        squares.iter().flat_map(|&(x, y, holds)| [(x - squares[0].0) as u8, (y - squares[0].1) as u8, holds]).collect()
    };
    (0..8).map(view).min().unwrap_or_default()
}
