use crate::allowance::Allowance;
use crate::board::{Fault, Square};
use crate::moves::{self, MovesError, Outcome};
use crate::run_length::{Expander, Flaw};
use crate::{Board, MAX_SIDE, slc, text};
use carom_core::Problem;
use std::ops::{Range, RangeInclusive};

/// Moves that a file has with a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// It may be empty.
    pub title: String,
    /// Plain letters. Those of a saved game may have marks among them.
    pub moves: String,
    /// What came of playing them. None for a saved game, or on a bad level.
    pub outcome: Option<Outcome>,
    /// The lines that follow it.
    pub notes: Vec<String>,
}

/// A level of a pack. A bad level keeps its place, so that the others keep their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// It may be empty.
    pub title: String,
    /// Empty unless the level names its own; see [`Pack::author_of`].
    pub author: String,
    /// Any other lines about it.
    pub notes: Vec<String>,
    /// The board in plain characters. Empty if it could not be read at all.
    pub rows: Vec<String>,
    /// None if it cannot be played.
    pub board: Option<Board>,
    /// Its solutions and saved games.
    pub solutions: Vec<Solution>,
    /// The lines of the file that its board takes up, from 1.
    pub lines: RangeInclusive<usize>,
}

/// The levels of a file, and whatever is wrong with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    /// It may be empty.
    pub title: String,
    /// It may be empty.
    pub author: String,
    /// Any other lines about it.
    pub notes: Vec<String>,
    /// Every level, good or bad.
    pub levels: Vec<Level>,
    /// In the order of the file.
    pub problems: Vec<Problem>,
    /// Whether some levels or moves could not be read at all, so that writing it would lose them.
    pub is_partial: bool,
}

impl Pack {
    /// The file of [`Self::first_steps`].
    pub const FIRST_STEPS: &str = include_str!("../assets/first-steps.sok");

    /// The levels that come with the game.
    pub fn first_steps() -> Self {
        Self::read(Self::FIRST_STEPS.as_bytes())
    }

    /// Whether a text is meant as a pack, in either format.
    pub fn recognises(text: &str) -> bool {
        slc::recognises(text) || text::recognises(text)
    }

    /// Reads every level that can be read, from SOK text or SLC XML.
    ///
    /// ```
    /// // The first level has no player.
    /// let pack = carom_sokoban::Pack::read(b"#####\n# $.#\n#####\n\n######\n#@$ .#\n######");
    /// assert_eq!((pack.board(1), pack.problems[0].level), (None, Some(1)));
    /// assert_eq!(pack.board(2).unwrap().width(), 6);
    /// ```
    pub fn read(bytes: &[u8]) -> Self {
        let builder = Builder::read(&carom_core::text::decode(bytes));
        if let Some(message) = builder.used.refusal() {
            return Self { problems: vec![Problem::error(message)], ..Self::default() };
        }
        let mut pack = builder.pack;
        if pack.levels.is_empty() && pack.problems.is_empty() {
            pack.problems.push(Problem::error("there are no Sokoban levels in it"));
        }
        pack.problems.sort_by_key(|problem| problem.line);
        pack
    }

    /// The board of the level of this number, from 1, unless it is bad.
    pub fn board(&self, number: usize) -> Option<&Board> {
        self.levels.get(number.checked_sub(1)?)?.board.as_ref()
    }

    /// The level's own author, or else the pack's.
    pub fn author_of<'a>(&'a self, level: &'a Level) -> &'a str {
        if level.author.is_empty() { &self.author } else { &level.author }
    }

    /// As SOK text.
    pub fn to_sok(&self) -> String {
        text::write(self)
    }

    /// As SLC XML. Solutions and notes, for which that format has no place, get elements of their own.
    pub fn to_slc(&self) -> String {
        slc::write(self)
    }
}

/// A line's number and text.
pub(crate) type Line<'a> = (usize, &'a str);

/// Where a level is in a text file, by line numbers.
pub(crate) struct Place {
    /// Its heading, or else its board.
    pub first: usize,
    pub title: Option<usize>,
}

/// Where a level is in an XML file, by bytes.
#[derive(Default)]
pub(crate) struct Element {
    pub whole: Range<usize>,
    /// The end of its opening tag.
    pub opened: usize,
    pub rows: Vec<Range<usize>>,
}

/// What the two readers share.
#[derive(Default)]
pub(crate) struct Builder {
    pub pack: Pack,
    /// One of these has an item for each level.
    pub places: Vec<Place>,
    pub elements: Vec<Element>,
    /// Each solution that does not solve its level: that level from 0, and its own lines or, in XML, bytes.
    pub failures: Vec<(usize, Range<usize>)>,
    pub used: Allowance,
}

impl Builder {
    pub fn read(source: &str) -> Self {
        let mut builder = Self::default();
        if slc::recognises(source) {
            slc::read(source, &mut builder)
        } else {
            text::read(source, &mut builder)
        }
        builder
    }

    /// Notes the line that gives the newest level its title.
    pub fn titled_on(&mut self, line: usize) {
        self.places.last_mut().into_iter().for_each(|place| place.title = Some(line));
    }

    pub fn is_full(&self) -> bool {
        self.used.is_spent()
    }

    /// Notes a problem of the newest level, if there is one.
    pub fn report(&mut self, problem: Problem, line: usize) {
        let level = Some(self.pack.levels.len()).filter(|&number| number > 0);
        self.pack.problems.push(Problem { level, ..problem.on_line(line) });
    }

    /// Adds a level with a board of these lines, of which there is at least one.
    pub fn add_level(&mut self, lines: &[Line]) {
        self.used.entries += 1;
        let (mut rows, mut row_lines) = (Vec::new(), Vec::new());
        let before = self.used.bytes;
        let read = lines.iter().try_for_each(|&(line, text)| {
            let outcome = read_rows(text, &mut rows, &mut self.used).map_err(|message| (line, message));
            row_lines.resize(rows.len(), line);
            outcome
        });
        let blank = rows.iter().take_while(|row| row.is_empty()).count();
        rows.truncate(if read.is_ok() {
            rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1)
        } else {
            0
        });
        rows.drain(..blank.min(rows.len()));
        let line_of = |(row, message): Fault| (row_lines.get(blank + row).copied().unwrap_or(lines[0].0), message);
        let board = read.and_then(|()| Board::new(&rows).map_err(line_of));

        let area = rows.len() * rows.iter().map(String::len).max().unwrap_or(0);
        self.used.bytes = self.used.bytes.max(before + area);
        self.pack.is_partial |= rows.is_empty();
        let (board, fault) = board.map_or_else(|fault| (None, Some(fault)), |board| (Some(board), None));
        let lines = lines[0].0..=lines[lines.len() - 1].0;
        let (title, author, notes, solutions) = Default::default();
        self.pack.levels.push(Level { title, author, notes, rows, board, solutions, lines });
        fault.into_iter().for_each(|(line, message)| self.report(Problem::error(message), line));
    }

    /// Adds moves to the newest level.
    pub fn add_solution(&mut self, title: &str, lines: &[Line], place: Range<usize>) {
        self.used.entries += 1;
        let (mut letters, ends) = match moves::expand(lines.iter().map(|line| line.1), b"*[]", &mut self.used.bytes) {
            Ok(expanded) => expanded,
            Err(error) => {
                self.pack.is_partial = true;
                return self.report(Problem::error(format!("the solution cannot be read: {error}")), lines[0].0);
            }
        };
        let lower_title = title.to_lowercase();
        let is_marked = lines.iter().any(|line| line.1.contains('*') || line.1.contains('['));
        let is_saved_game = is_marked
            || (!lower_title.contains("solution")
                && (lower_title.contains("save") || lower_title.contains("snapshot")));
        let Some(level) = self.pack.levels.last_mut() else { return };
        let outcome = level.board.as_mut().filter(|_| !is_saved_game).map(|board| moves::rehearse(board, &mut letters));
        let moves = String::from_utf8(letters).unwrap_or_default();
        level.solutions.push(Solution { title: title.into(), moves, outcome, notes: Vec::new() });
        if let Some((outcome, complaint)) = outcome.and_then(|outcome| Some((outcome, outcome.complaint()?))) {
            let line = lines[ends.partition_point(|&end| end <= outcome.moves).min(lines.len() - 1)].0;
            let problem = if outcome.illegal.is_some() { Problem::error } else { Problem::warning };
            self.report(problem(format!("in a solution, {complaint}")), line);
            self.failures.extend((!outcome.solved).then_some((self.pack.levels.len() - 1, place)));
        }
    }
}

/// Adds the rows of one line of a board, in plain characters.
fn read_rows(text: &str, rows: &mut Vec<String>, used: &mut Allowance) -> Result<(), String> {
    let too_large = || format!("the board is larger than the limit of {MAX_SIDE} × {MAX_SIDE}");
    let mut expander = Expander::new((MAX_SIDE + 1) * MAX_SIDE);
    let fed = expander.feed(text.trim_end().as_bytes());
    used.bytes += expander.output.len();
    let expanded = fed.and_then(|()| if used.is_spent() { Err(Flaw::TooLong) } else { expander.finish() });
    let expanded = expanded
        .map_err(|flaw| if flaw == Flaw::TooLong { too_large() } else { MovesError::from(flaw).to_string() })?;
    for part in expanded.strip_suffix(b"|").unwrap_or(&expanded).split(|&byte| byte == b'|') {
        let mut row = String::with_capacity(part.len());
        for symbol in String::from_utf8_lossy(part).chars() {
            match u8::try_from(symbol).ok().and_then(Square::plain) {
                Some(plain) => row.push(plain.into()),
                None if symbol == '\u{a0}' => row.push(' '),
                None if symbol == '\t' => row.push_str(&"        "[row.len() % 8..]),
                None => return Err(format!("`{symbol}` is not part of a board; those are # @ + $ * . and space")),
            }
        }
        row.truncate(row.trim_end().len());
        if row.len() > MAX_SIDE || (rows.len() >= MAX_SIDE && !row.is_empty()) {
            return Err(too_large());
        }
        if rows.len() < MAX_SIDE {
            rows.push(row);
        }
    }
    Ok(())
}
