//! LBreakout's level sets.

use crate::{Layout, ROWS};
use carom_core::Problem;
use carom_core::text::{self, quote};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// About as many good levels as fit in the largest file. Bad ones can be far shorter.
const MAX_LEVELS: usize = 120_000;

pub(crate) const LEVEL: &str = "Level:";
pub(crate) const BRICKS: &str = "Bricks:";
pub(crate) const BONUS: &str = "Bonus:";

/// One level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// Its place in its set, from 1.
    pub number: usize,
    /// It may be empty.
    pub title: String,
    /// It may be empty.
    pub author: String,
    /// Its bricks and bonuses.
    pub layout: Layout,
}

/// A place in a set. A bad level keeps its place, so that the others keep their numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The lines of the file that it takes up, from 1.
    pub lines: RangeInclusive<usize>,
    /// The line of each of its rows of bricks, and then of bonuses.
    pub(crate) row_lines: Vec<usize>,
    /// None if it is bad.
    pub level: Option<Box<Level>>,
}

/// The levels of a file, and whatever is wrong with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelSet {
    /// Every level, good or bad.
    pub entries: Vec<Entry>,
    /// In the order of the file.
    pub problems: Vec<Problem>,
}

/// A line's number and text.
type Line<'a> = (usize, &'a str);

fn is(line: &Line, keyword: &str) -> bool {
    line.1.trim().eq_ignore_ascii_case(keyword)
}

fn is_filled(line: &Line) -> bool {
    !line.1.trim().is_empty()
}

impl LevelSet {
    /// The file of [`Self::campaign`].
    pub const CAMPAIGN: &str = include_str!("../assets/Campaign");

    /// The levels that come with the game.
    pub fn campaign() -> Self {
        Self::read(Self::CAMPAIGN.as_bytes())
    }

    /// Whether a text is meant as a level set.
    pub fn recognises(text: &str) -> bool {
        let has = |keyword| text::filled_lines(text).any(|line| is(&(0, line), keyword));
        has(BRICKS) || (has(LEVEL) && has(BONUS))
    }

    /// Reads every level that can be read.
    ///
    /// ```
    /// use carom_bricks::{LevelSet, ROWS};
    ///
    /// let empty = "..............\n";
    /// let (bricks, bonuses) = (format!("ddd....E......\n{}", empty.repeat(ROWS - 1)), empty.repeat(ROWS));
    /// let file = format!("Level:\nAn author\nCut off\nLevel:\nAn author\nWhole\nBricks:\n{bricks}Bonus:\n{bonuses}");
    ///
    /// let set = LevelSet::read(file.as_bytes());
    /// assert_eq!((set.level(1), set.problems[0].level), (None, Some(1)));
    /// assert_eq!(set.level(2).unwrap().layout.breakable(), 3);
    /// ```
    pub fn read(bytes: &[u8]) -> Self {
        let text = text::decode(bytes);
        let mut set = Self::default();
        let mut block = Vec::new();
        for line in (1..).zip(text::lines(&text)) {
            if is(&line, LEVEL) {
                set.read_block(&std::mem::take(&mut block));
            }
            block.push(line);
        }
        set.read_block(&block);
        if set.entries.len() > MAX_LEVELS {
            set = Self {
                problems: vec![Problem::error(format!("there are more levels than the limit of {MAX_LEVELS}"))],
                entries: Vec::new(),
            };
        } else if set.entries.is_empty() {
            set.problems = vec![Problem::error(format!("there are no levels: each begins with a line `{LEVEL}`"))];
        }
        set
    }

    /// The level of this number, from 1, unless it is bad.
    pub fn level(&self, number: usize) -> Option<&Level> {
        self.entries.get(number.checked_sub(1)?)?.level.as_deref()
    }

    /// The good levels.
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.entries.iter().filter_map(|entry| entry.level.as_deref())
    }

    /// A warning for each level with bricks that nothing can reach.
    pub fn unreachable_bricks(&self) -> impl Iterator<Item = Problem> {
        self.entries.iter().filter_map(|entry| {
            let level = entry.level.as_ref()?;
            let cells = level.layout.unreachable();
            let (column, row) = (cells.first()?.column() + 1, cells[0].row() + 1);
            let others = if cells.len() > 1 { format!(", nor {} more", cells.len() - 1) } else { String::new() };
            let message = format!("nothing can reach the brick in row {row}, column {column}{others}");
            Some(Problem::warning(message).in_level(level.number).on_line(entry.row_lines[row - 1]))
        })
    }

    /// Reads the lines from one `Level:` to the next, or those before the first.
    fn read_block(&mut self, mut lines: &[Line]) {
        while let Some(start) = lines.iter().position(is_filled).filter(|_| self.entries.len() <= MAX_LEVELS) {
            lines = &lines[start..];
            let is_version = lines[0].1.trim().to_ascii_lowercase().starts_with("version:");
            let length = if is_version && self.entries.is_empty() {
                1
            } else if lines.iter().any(|line| [LEVEL, BRICKS, BONUS].iter().any(|keyword| is(line, keyword))) {
                let length = level_length(lines);
                self.read_level(&lines[..length]);
                length
            } else {
                let message = format!("{} is not part of a level, and is ignored", quote(lines[0].1));
                self.problems.push(Problem::warning(message).on_line(lines[0].0));
                lines.len()
            };
            lines = &lines[length..];
        }
    }

    fn read_level(&mut self, lines: &[Line]) {
        let mut reader =
            Reader { level: Level { number: self.entries.len() + 1, ..Level::default() }, ..Reader::default() };
        let outcome = reader.read(lines);
        let Reader { level, row_lines, mut problems } = reader;
        problems.extend(outcome.err());
        let (number, good) = (level.number, !problems.iter().any(Problem::is_error));
        self.entries.push(Entry {
            lines: lines[0].0..=lines[lines.len() - 1].0,
            row_lines,
            level: good.then(|| Box::new(level)),
        });
        self.problems.extend(problems.into_iter().map(|problem| problem.in_level(number)));
    }
}

/// How many of these lines are the first level's. Whatever follows its bonuses is not: that may be
/// a remark, or a level that has lost its keyword.
fn level_length(lines: &[Line]) -> usize {
    // A title may be any word, even a keyword.
    let names = if lines.get(3).is_some_and(|line| is(line, BRICKS)) { 3 } else { 0 };
    let Some(bonus) = (names..lines.len()).find(|&at| is(&lines[at], BONUS)) else { return lines.len() };
    // Looking no further than the next level's keyword could be keeps the time linear.
    let horizon = (bonus + 1..lines.len()).filter(|&at| is_filled(&lines[at])).nth(ROWS + 3);
    let after = &lines[bonus + 1..horizon.unwrap_or(lines.len())];
    let next_level =
        after.iter().position(|line| is(line, BRICKS)).map_or(after.len(), |bricks| bricks.saturating_sub(2));
    let last_row =
        rows(&after[..next_level]).get(ROWS - 1).and_then(|last| after.iter().position(|line| line.0 == last.0));
    bonus + 1 + last_row.map_or(next_level, |last| last + 1)
}

/// A line of nothing but spaces is an empty row only where the rows would otherwise fall short.
fn rows<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let with_spaces = lines.iter().filter(|line| is_filled(line)).count() < ROWS;
    lines.iter().filter(|line| is_filled(line) || (with_spaces && line.1.len() >= crate::COLUMNS)).copied().collect()
}

#[derive(Default)]
struct Reader {
    level: Level,
    row_lines: Vec<usize>,
    problems: Vec<Problem>,
}

impl Reader {
    /// Fails on a fault that hides the rest of the level.
    fn read(&mut self, lines: &[Line]) -> Result<(), Problem> {
        let missing = |keyword: &str, expected_at: usize| {
            let line = lines[expected_at.min(lines.len() - 1)];
            Problem::error(format!("`{keyword}` is missing; it should be on a line of its own about here"))
                .on_line(line.0)
        };
        let find = |keyword, from: usize| lines[from..].iter().position(|line| is(line, keyword)).map(|at| from + at);
        if !is(&lines[0], LEVEL) {
            return Err(missing(LEVEL, 0));
        }
        let bricks = find(BRICKS, 0).ok_or_else(|| missing(BRICKS, 3))?;
        let bonus = find(BONUS, bricks).ok_or_else(|| missing(BONUS, bricks + ROWS + 1))?;
        self.read_names(&lines[1..bricks]);
        self.row_lines = self.read_rows(&lines[bricks..bonus], false);
        let bonus_lines = self.read_rows(&lines[bonus..], true);
        self.row_lines.extend(bonus_lines);
        Ok(())
    }

    fn read_names(&mut self, lines: &[Line]) {
        let filled: Vec<_> = lines.iter().copied().filter(is_filled).collect();
        // With one name, its place says which it is: the title is the one nearer the bricks.
        let names = match filled[..] {
            [only] if lines.len() > 1 && lines.iter().position(is_filled) < Some(lines.len() / 2) => [only.1, ""],
            [] => ["", ""],
            [title] => ["", title.1],
            [author, title, ..] => [author.1, title.1],
        };
        [self.level.author, self.level.title] = names.map(|name| name.trim().to_owned());
        self.problems.extend(filled.iter().filter_map(|line| Some(text::stray_byte(line.1)?.on_line(line.0))));
        if let Some(extra) = filled.get(2) {
            let message = format!("{} follows the author and the title, and is ignored", quote(extra.1));
            self.problems.push(Problem::warning(message).on_line(extra.0));
        }
    }

    /// Reads a keyword and its rows, and returns the line of each row.
    fn read_rows(&mut self, lines: &[Line], bonuses: bool) -> Vec<usize> {
        let rows = rows(&lines[1..]);
        if rows.len() != ROWS {
            let message = format!("`{}` is followed by {} rows, and needs {ROWS}", lines[0].1.trim(), rows.len());
            self.problems.push(Problem::error(message).on_line(lines[0].0));
        }
        for (row, &(line, text)) in rows.iter().take(ROWS).enumerate() {
            let outcome = self.level.layout.read_row(row, text, bonuses);
            self.problems.extend(outcome.err().map(|message| Problem::error(message).on_line(line)));
        }
        rows.iter().map(|row| row.0).collect()
    }
}
