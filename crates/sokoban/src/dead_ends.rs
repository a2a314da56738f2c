use crate::Board;
use carom_core::grid::{Cell, Content, flood_from_goals};

/// Finds positions that are certainly lost. It misses many, but it is never wrong.
///
/// ```
/// use carom_core::grid::{Cell, Direction};
/// use carom_sokoban::{DeadEnds, Pack};
///
/// let mut board = Pack::read(b"######\n#.@$ #\n#    #\n######").board(1).unwrap().clone();
/// let dead_ends = DeadEnds::new(&board);
/// assert_eq!(dead_ends.lost_boxes(&board), []);
/// board.step(Direction::Right);
/// assert_eq!(dead_ends.lost_boxes(&board), [Cell { x: 4, y: 1 }]);
/// ```
#[derive(Clone, Debug)]
pub struct DeadEnds {
    /// For each square, whether a box alone on it could be pushed to a goal.
    live: Vec<bool>,
}

impl DeadEnds {
    /// For any position of this board's level.
    pub fn new(board: &Board) -> Self {
        let mut live = vec![false; board.squares.len()];
        let goals = (0..live.len()).filter(|&index| board.squares[index].is_inside() && board.squares[index].is_goal());
        let visit = |cell| board.index(cell).is_some_and(|index| !std::mem::replace(&mut live[index], true));
        flood_from_goals(goals.map(|index| board.cell(index)), |cell| board.square(cell).is_inside(), visit);
        Self { live }
    }

    /// The boxes that can never reach a goal: those on dead cells, and those frozen off one.
    pub fn lost_boxes(&self, board: &Board) -> Vec<Cell> {
        let mut lost = Self::frozen(board, |index| !self.live[index]);
        lost.retain(|&index| !board.squares[index].is_goal() && self.live[index]);
        lost.extend(boxes(board).filter(|&index| !self.live[index]));
        lost.into_iter().map(|index| board.cell(index)).collect()
    }

    /// The boxes that can never move, except onto a dead square. All are taken for frozen, and each
    /// that could move is thawed in turn, so a crowd of boxes costs no more than their number.
    pub(crate) fn frozen(board: &Board, dead: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut blocks: Vec<_> = board.squares.iter().map(|square| square.content() != Content::Free).collect();
        let mut doubtful: Vec<_> = boxes(board).collect();
        while let Some(index) = doubtful.pop() {
            let [up, right, down, left] = board.neighbours(index);
            let slides = |a: usize, b: usize| !(blocks[a] || blocks[b] || (dead(a) && dead(b)));
            if blocks[index] && (slides(up, down) || slides(left, right)) {
                blocks[index] = false;
                doubtful.extend(
                    [up, right, down, left].into_iter().filter(|&next| blocks[next] && board.squares[next].is_inside()),
                );
            }
        }
        boxes(board).filter(|&index| blocks[index]).collect()
    }
}

fn boxes(board: &Board) -> impl Iterator<Item = usize> {
    (0..board.squares.len()).filter(|&index| board.squares[index].content() == Content::Box)
}
