//! Moves as LURD text: a letter for each of left, up, right and down, with capitals for pushes.

use crate::Board;
use crate::run_length::{Expander, Flaw, MAX_DEPTH};
use carom_core::grid::Direction;
use carom_core::text;

/// The most moves that a solution may have.
pub const MAX_MOVES: usize = 20_000_000;

/// A move that has been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The way that the player went.
    pub direction: Direction,
    /// Whether a box went too.
    pub push: bool,
}

impl Move {
    /// Its letter in LURD text.
    #[inline]
    pub fn letter(self) -> u8 {
        [b"urdl", b"URDL"][usize::from(self.push)][self.direction as usize]
    }
}

/// The direction of a letter in either case. Many files have no capitals, so they are not trusted.
#[inline]
pub fn direction(letter: u8) -> Option<Direction> {
    // A table, because the letters of a solution defeat branch prediction.
    const TABLE: [Option<Direction>; 256] = {
        let mut table = [None; 256];
        (table[b'u' as usize], table[b'r' as usize]) = (Some(Direction::Up), Some(Direction::Right));
        (table[b'd' as usize], table[b'l' as usize]) = (Some(Direction::Down), Some(Direction::Left));
        table
    };
    TABLE[usize::from(letter | 0x20)]
}

/// Why a text is not moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    /// Past [`MAX_MOVES`].
    #[error("there are more moves than the limit of 20 million")]
    TooLong,
    /// Past the limit on brackets.
    #[error("brackets are nested past the limit of {MAX_DEPTH}")]
    TooDeep,
    /// Not run-length text.
    #[error("a bracket has no partner, or a count has nothing to repeat")]
    Malformed,
    /// A character that is no move.
    #[error("`{0}` is not a move; moves are l, u, r and d")]
    Unknown(char),
}

impl From<Flaw> for MovesError {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::TooLong => Self::TooLong,
            Flaw::TooDeep => Self::TooDeep,
            Flaw::Malformed => Self::Malformed,
        }
    }
}

/// Expands lines of moves, which may have `marks` among them, and gives the number of letters up to
/// the end of each line. Adds the letters made to `made`, even if they are refused in the end.
pub(crate) fn expand<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    marks: &[u8],
    made: &mut usize,
) -> Result<(Vec<u8>, Vec<usize>), MovesError> {
    let known =
        |byte: u8| direction(byte).is_some() || matches!(byte, b'0'..=b'9' | b'(' | b')') || marks.contains(&byte);
    let is_unknown = |c: &char| !u8::try_from(*c).is_ok_and(known) && !c.is_whitespace();
    if let Some(unknown) = lines.clone().find_map(|line| line.chars().find(is_unknown)) {
        return Err(MovesError::Unknown(unknown));
    }
    let (mut expander, mut ends) = (Expander::new(MAX_MOVES), Vec::new());
    let fed = lines.into_iter().try_for_each(|line| {
        line.split_whitespace().try_for_each(|word| expander.feed(word.as_bytes()))?;
        ends.push(expander.output.len());
        Ok::<_, Flaw>(())
    });
    *made += expander.output.len();
    fed?;
    Ok((expander.finish()?, ends))
}

/// The letters of LURD text, which may be wrapped, spaced or run-length encoded.
///
/// # Errors
/// If it holds anything else, or is past a limit.
pub fn read(text: &str) -> Result<Vec<u8>, MovesError> {
    Ok(expand(text::lines(text), &[], &mut 0)?.0)
}

/// What came of playing some moves from the start of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Every move was legal, and they ended with every box on a goal after at least one push.
    pub solved: bool,
    /// The moves that were made.
    pub moves: usize,
    /// The pushes among them.
    pub pushes: usize,
    /// The letter after those, if it could not be played.
    pub illegal: Option<char>,
}

/// Plays letters on a copy of `board`, and puts each that it plays into its proper case.
pub fn replay(board: &Board, letters: &mut [u8]) -> Outcome {
    play(&mut board.clone(), letters)
}

/// As [`replay`], in a time that a large board does not add to. The board ends as it began.
pub(crate) fn rehearse(board: &mut Board, letters: &mut [u8]) -> Outcome {
    if letters.len() > board.squares.len() / 64 {
        return replay(board, letters);
    }
    let outcome = play(board, letters);
    for &letter in letters[..outcome.moves].iter().rev() {
        let direction = direction(letter).expect("it was played");
        board.unstep(Move { direction, push: letter.is_ascii_uppercase() });
    }
    outcome
}

fn play(board: &mut Board, letters: &mut [u8]) -> Outcome {
    let mut pushes = 0;
    for (moves, letter) in letters.iter_mut().enumerate() {
        let Some(made) = direction(*letter).and_then(|direction| board.step(direction)) else {
            return Outcome { solved: false, moves, pushes, illegal: Some(char::from(*letter)) };
        };
        *letter = made.letter();
        pushes += usize::from(made.push);
    }
    Outcome { solved: board.strays() == 0 && pushes > 0, moves: letters.len(), pushes, illegal: None }
}

impl Outcome {
    /// Why the moves are no solution, if they are not.
    pub fn complaint(&self) -> Option<String> {
        match self.illegal {
            Some(letter) => Some(format!("move {}, `{letter}`, is illegal: the way is blocked", self.moves + 1)),
            None => (!self.solved).then(|| "the moves end before the level is solved".into()),
        }
    }
}
