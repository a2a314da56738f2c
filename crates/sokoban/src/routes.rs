//! Where the player can walk, and where a box can be pushed.

use crate::Board;
use carom_core::grid::{Cell, Content, Direction};
use carom_core::rules::Choice;

/// A breadth-first search whose tables serve many walks, each costing only what it explores.
struct Paths {
    /// The walk that last reached each square, and the way that it came in.
    came: Vec<(u32, Direction)>,
    walk: u32,
    frontier: Vec<usize>,
}

impl Paths {
    fn new(board: &Board) -> Self {
        Self { came: vec![(0, Direction::Up); board.squares.len()], walk: 0, frontier: Vec::new() }
    }

    fn shortest(&mut self, board: &Board, to: usize) -> Option<Vec<Direction>> {
        self.walk += 1;
        self.came[board.player].0 = self.walk;
        self.frontier.clear();
        self.frontier.push(board.player);
        let mut done = 0;
        while self.came[to].0 != self.walk {
            let index = *self.frontier.get(done)?;
            done += 1;
            for (&direction, next) in Direction::ALL.iter().zip(board.neighbours(index)) {
                if self.came[next].0 != self.walk && board.squares[next].content() == Content::Free {
                    self.came[next] = (self.walk, direction);
                    self.frontier.push(next);
                }
            }
        }
        let back = |&index: &usize| Some(board.beside(index, self.came[index].1.opposite()));
        let squares = std::iter::successors(Some(to), back).take_while(|&index| index != board.player);
        let mut path: Vec<_> = squares.map(|index| self.came[index].1).collect();
        path.reverse();
        Some(path)
    }
}

/// A shortest walk to a cell that pushes nothing.
pub fn walk(board: &Board, to: Cell) -> Option<Vec<Direction>> {
    Paths::new(board).shortest(board, board.index(to)?)
}

/// A depth-first tree of the floor with one box lifted off. It tells at once whether that box, on
/// any square, would part two others; a flood for each square would take seconds on a large board.
struct Cuts {
    /// The order in which squares were first visited, from 1.
    order: Vec<u32>,
    /// The last order within each square's subtree.
    last: Vec<u32>,
    /// The least order that each square's subtree touches.
    low: Vec<u32>,
    parent: Vec<u32>,
}

impl Cuts {
    fn new(board: &Board, root: usize) -> Self {
        let table = || vec![0; board.squares.len()];
        let mut cuts = Self { order: table(), last: table(), low: table(), parent: table() };
        let (mut visited, mut stack) = (1, vec![(root, 0)]);
        (cuts.order[root], cuts.low[root]) = (1, 1);
        while let Some((index, way)) = stack.last_mut() {
            let index = *index;
            let Some(&direction) = Direction::ALL.get(*way) else {
                stack.pop();
                cuts.last[index] = visited;
                let parent = cuts.parent[index] as usize;
                cuts.low[parent] = cuts.low[parent].min(cuts.low[index]);
                continue;
            };
            *way += 1;
            let next = board.beside(index, direction);
            if cuts.order[next] != 0 {
                cuts.low[index] = cuts.low[index].min(cuts.order[next]);
            } else if board.squares[next].content() == Content::Free {
                visited += 1;
                (cuts.order[next], cuts.low[next], cuts.parent[next]) = (visited, visited, index as u32);
                stack.push((next, 0));
            }
        }
        cuts
    }

    /// Names the piece of floor that `square` is in while the box is on `cut`. None if it is no floor.
    #[inline]
    fn piece(&self, board: &Board, cut: usize, square: usize) -> Option<usize> {
        let parted = |&child: &usize| {
            self.parent[child] as usize == cut
                && self.low[child] >= self.order[cut]
                && (self.order[child]..=self.last[child]).contains(&self.order[square])
        };
        (self.order[square] != 0).then(|| board.neighbours(cut).into_iter().find(parted).unwrap_or(0))
    }
}

/// Every cell that one box can be pushed to while the others stay, each by the fewest pushes.
pub struct BoxRoutes {
    board: Board,
    start: usize,
    /// For each square and the direction of the push onto it, whether that push is possible and, if
    /// so, the push before it.
    before: Vec<[Option<Option<Direction>>; 4]>,
    /// The direction in which the box first reached each square.
    arrival: Vec<Option<Direction>>,
}

impl BoxRoutes {
    /// None unless the cell has a box that is in play.
    pub fn new(board: &Board, cell: Cell) -> Option<Self> {
        let start = board.index(cell).filter(|&index| board.squares[index].content() == Content::Box)?;
        let cuts = Cuts::new(board, start);
        let (mut before, mut arrival) = (vec![[None; 4]; board.squares.len()], vec![None; board.squares.len()]);
        // The box's square, the player's, and the push that led there.
        let (mut frontier, mut done) = (vec![(start as u32, board.player as u32, None)], 0);
        while let Some(&(index, player, last)) = frontier.get(done) {
            done += 1;
            let index = index as usize;
            let Some(piece) = cuts.piece(board, index, player as usize) else { continue };
            // Straight on first, since every turn costs the player a walk.
            for direction in (0..4).map(|turns| last.unwrap_or(Direction::Up).turned(turns)) {
                let (to, stand) = (board.beside(index, direction), board.beside(index, direction.opposite()));
                if cuts.order[to] != 0
                    && before[to][direction as usize].is_none()
                    && cuts.piece(board, index, stand) == Some(piece)
                {
                    before[to][direction as usize] = Some(last);
                    arrival[to].get_or_insert(direction);
                    frontier.push((to as u32, index as u32, Some(direction)));
                }
            }
        }
        arrival[start] = None;
        Some(Self { board: board.clone(), start, before, arrival })
    }

    /// Where the box is.
    pub fn start(&self) -> Cell {
        self.board.cell(self.start)
    }

    /// Whether the box can be pushed to this other cell.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.board.index(cell).is_some_and(|index| self.arrival[index].is_some())
    }

    /// Every move, walking and pushing, that sends the box to a cell.
    pub fn route(&self, to: Cell) -> Option<Vec<Direction>> {
        let mut index = self.board.index(to)?;
        let mut pushes = vec![self.arrival[index]?];
        while let Some(Some(earlier)) = self.before[index][pushes[pushes.len() - 1] as usize] {
            index = self.board.beside(index, pushes[pushes.len() - 1].opposite());
            pushes.push(earlier);
        }
        let (mut board, mut paths, mut moves, mut index) =
            (self.board.clone(), Paths::new(&self.board), Vec::new(), self.start);
        for push in pushes.into_iter().rev() {
            let stand = board.beside(index, push.opposite());
            moves.extend(paths.shortest(&board, stand)?);
            board.player = stand;
            moves.push(board.step(push)?.direction);
            index = board.beside(index, push);
        }
        Some(moves)
    }
}
