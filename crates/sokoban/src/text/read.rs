//! Giving the text between boards to the levels and solutions that it belongs to.

use super::lines::{self, Shape, inline_moves, key};
use crate::allowance::MAX_LINES;
use crate::moves;
use crate::pack::{Builder, Line, Place};
use carom_core::text;
use std::ops::Range;

/// A line with one of these keys says something about a level, and is never its title.
const KEYS: &[&str] = &[
    "title",
    "author",
    "collection",
    "copyright",
    "comment",
    "comment-end",
    "commentend",
    "description",
    "id",
    "date",
    "date-created",
    "date-of-last-change",
    "email",
    "e-mail",
    "homepage",
    "web-site",
    "difficulty",
    "time",
    "solver",
    "optimizer",
    "optimality",
    "solution-name",
    "solution-comment",
    "own-solution",
    "view",
];

/// Straight after a solution, these are about it.
const SOLUTION_KEYS: &[&str] =
    &["date", "time", "solver", "optimizer", "optimality", "solution-name", "solution-comment", "own-solution"];

/// Where a file puts the words that name a level.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// As the specification has it: a line before the board, or keys after it.
    Usual,
    /// A line straight after the board.
    LineAfter,
    /// The paragraph before the board: its keys, or else its first line.
    ParagraphBefore,
}

struct File<'a> {
    lines: Vec<Line<'a>>,
    shapes: Vec<Shape>,
}

fn has_key(line: &str, names: &[&str]) -> bool {
    key(line).is_some_and(|(name, _)| names.contains(&name.as_str()))
}

fn without_quotes(text: &str) -> Option<&str> {
    ['\'', '"']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.contains('"')))
}

fn bare(line: &str) -> &str {
    line.trim().trim_start_matches(';').trim()
}

impl File<'_> {
    fn is_filled(&self, index: usize) -> bool {
        self.shapes.get(index).is_some_and(|shape| *shape != Shape::Blank)
    }

    fn last_paragraph(&self, text: &Range<usize>) -> Range<usize> {
        let end = text.clone().rfind(|&index| self.is_filled(index)).map_or(text.start, |last| last + 1);
        (text.start..end).rfind(|&index| !self.is_filled(index)).map_or(text.start, |blank| blank + 1)..end
    }

    /// Whether `text` ends in several lines that touch the next board, and not the last.
    fn has_heading(&self, text: &Range<usize>) -> bool {
        let paragraph = self.last_paragraph(text);
        paragraph.len() > 1
            && paragraph.start > text.start
            && paragraph.end == text.end
            && self.title_line(text).is_none()
    }

    /// The line at the end of `text` that is the title of what follows.
    fn title_line(&self, text: &Range<usize>) -> Option<usize> {
        let paragraph = self.last_paragraph(text);
        let last = paragraph.clone().next_back()?;
        let (line, words) = (self.lines[last].1, bare(self.lines[last].1));
        let is_plainly_a_title = without_quotes(words).is_some()
            || (line.trim_start().starts_with(';') && words.starts_with(char::is_numeric));
        let is_a_rule = !words.contains(char::is_alphanumeric) && words.len() > 3;
        ((paragraph.len() == 1 || is_plainly_a_title) && !has_key(line, KEYS) && !is_a_rule).then_some(last)
    }

    fn style(&self, boards: &[Range<usize>]) -> Style {
        let before = |at: usize| at.checked_sub(1).map_or(0, |earlier| boards[earlier].end)..boards[at].start;
        let names_it = |text: Range<usize>| text.into_iter().any(|index| has_key(self.lines[index].1, &["title"]));
        let line_after = |(at, board): (usize, &Range<usize>)| {
            let alone =
                self.is_filled(board.end) && !self.is_filled(board.end + 1) && self.shapes[board.end] != Shape::Moves;
            let untitled = (at == 0 && boards.len() > 1)
                || self.title_line(&before(at)).is_none_or(|line| line == before(at).start && at > 0);
            alone
                && untitled
                && !has_key(self.lines[board.end].1, KEYS)
                && (boards.len() > 1 || self.lines[board.end].1.starts_with(';'))
        };
        let keys_before = |at: usize| {
            let paragraph = self.last_paragraph(&before(at));
            (at == 0 || paragraph.start > before(at).start || paragraph.end == boards[at].start) && names_it(paragraph)
        };
        let all_headed = || boards.len() > 1 && (1..boards.len()).all(|at| self.has_heading(&before(at)));
        if boards.iter().enumerate().all(line_after) {
            Style::LineAfter
        } else if ((0..boards.len()).all(keys_before) || all_headed())
            && !names_it(boards[boards.len() - 1].end..self.lines.len())
        {
            Style::ParagraphBefore
        } else {
            Style::Usual
        }
    }

    /// Gives lines of text to the pack, or else to its newest level or that level's newest solution.
    fn annotate(&self, text: Range<usize>, builder: &mut Builder) {
        for index in text.filter(|&index| !bare(self.lines[index].1).is_empty()) {
            if !builder.used.take_note() {
                return;
            }
            let (number, line) = self.lines[index];
            let pack = &mut builder.pack;
            let (is_header, has_author) = (pack.levels.is_empty(), !pack.author.is_empty());
            let has_solution = pack.levels.last().is_some_and(|level| !level.solutions.is_empty());
            let (title, author, notes) = match pack.levels.last_mut() {
                None => (&mut pack.title, &mut pack.author, &mut pack.notes),
                Some(level) => (
                    &mut level.title,
                    &mut level.author,
                    level.solutions.last_mut().map_or(&mut level.notes, |last| &mut last.notes),
                ),
            };
            let (name, value) = key(line).unwrap_or_default();
            let field = match name.as_str() {
                _ if self.shapes[index] == Shape::Comment => None,
                // After a solution, these may be the solution's own.
                "title" if has_solution && !title.is_empty() => None,
                "author" if has_solution && has_author => None,
                "collection" if is_header => Some(title),
                "title" if !is_header || title.is_empty() => Some(title),
                "author" if author.is_empty() => Some(author),
                "copyright" if is_header && author.is_empty() => Some(author),
                _ => None,
            };
            let is_title = field.is_some() && name == "title";
            match field {
                Some(field) => *field = value.into(),
                None => notes.push(line.trim().into()),
            }
            if is_title {
                builder.titled_on(number);
            }
            if matches!(name.as_str(), "title" | "author" | "collection" | "copyright") {
                text::stray_byte(line).into_iter().for_each(|problem| builder.report(problem, number));
            }
        }
    }

    /// Whether some lines of move letters are moves. `Lulu` and `3D` are likelier to be titles.
    fn are_moves(&self, block: &Range<usize>, heading: &str, builder: &mut Builder) -> bool {
        let heading = heading.to_lowercase();
        let only = self.lines[block.start].1;
        let Builder { pack, used, .. } = builder;
        let solves = |board| {
            let expanded = (only.len() < 24).then(|| moves::expand([only].into_iter(), &[], &mut used.bytes));
            expanded.and_then(Result::ok).is_some_and(|(mut letters, _)| moves::rehearse(board, &mut letters).solved)
        };
        ["solution", "save", "snapshot", "moves", "pushes", "best"].iter().any(|word| heading.contains(word))
            || block.len() > 1
            || only.trim().len() >= 24
            || pack.levels.last_mut().and_then(|level| level.board.as_mut()).is_some_and(solves)
    }

    /// Reads the solutions among the lines after a board, and the text before each. Returns the rest.
    fn read_solutions(&self, mut text: Range<usize>, builder: &mut Builder) -> Range<usize> {
        let mut index = text.start;
        while index < text.end && !builder.is_full() {
            let (number, line) = self.lines[index];
            let inline = inline_moves(line).filter(|_| self.shapes[index] == Shape::Text);
            if self.shapes[index] != Shape::Moves && inline.is_none() {
                index += 1;
                continue;
            }
            let block = index..(index + 1..text.end).find(|&at| self.shapes[at] != Shape::Moves).unwrap_or(text.end);
            index = block.end;
            let before = text.start..block.start;
            let names_moves = |&at: &usize| {
                ["solution", "save"].iter().any(|word| bare(self.lines[at].1).to_lowercase().starts_with(word))
            };
            let nearest = before.clone().rfind(|&at| self.is_filled(at)).filter(|_| inline.is_none());
            let heading =
                nearest.filter(|&at| names_moves(&at) || !self.is_filled(at.wrapping_sub(1)) || at == before.start);
            let heading = heading.filter(|&at| !has_key(self.lines[at].1, KEYS));
            let title = heading.map_or(if inline.is_some() { "Solution" } else { "" }, |at| bare(self.lines[at].1));
            if self.are_moves(&block, title, builder) {
                self.annotate(before.start..heading.unwrap_or(before.end), builder);
                let is_its_key = |&at: &usize| has_key(self.lines[at].1, SOLUTION_KEYS);
                let last = (block.end..text.end).take_while(is_its_key).last().unwrap_or(block.end - 1);
                let place = self.lines[heading.unwrap_or(block.start)].0..self.lines[last].0 + 1;
                let mut moves = self.lines[block].to_vec();
                moves[0] = (number, inline.unwrap_or(line));
                builder.add_solution(title, &moves, place);
                text.start = index;
            }
        }
        text
    }

    fn name_level(&self, line: usize, builder: &mut Builder) {
        let (number, words) = (self.lines[line].0, bare(self.lines[line].1));
        if let Some(level) = builder.pack.levels.last_mut() {
            level.title = without_quotes(words).unwrap_or(words).into();
        }
        builder.titled_on(number);
        text::stray_byte(words).into_iter().for_each(|problem| builder.report(problem, number));
    }
}

pub(crate) fn read(source: &str, builder: &mut Builder) {
    let (lines, shapes) = lines::classify(source, MAX_LINES + 1);
    builder.used.lines = lines.len();
    if builder.is_full() {
        return;
    }
    let boards = lines::boards(&lines, &shapes);
    let file = File { lines, shapes };
    let style = file.style(&boards);
    let mut start = 0;
    for board in boards {
        let mut text = start..board.start;
        if start > 0 {
            text = file.read_solutions(text, builder);
        }
        let mut keys = if style == Style::ParagraphBefore { file.last_paragraph(&text) } else { text.end..text.end };
        let heading = keys.clone().next().filter(|&first| !has_key(file.lines[first].1, KEYS));
        let title = file.title_line(&text).filter(|_| style == Style::Usual).or(heading);
        keys.start += usize::from(heading.is_some());
        file.annotate(text.start..title.unwrap_or(keys.start), builder);
        if builder.is_full() {
            return;
        }
        builder.add_level(&file.lines[board.clone()]);
        builder.places.push(Place { first: file.lines[title.unwrap_or(keys.start)].0, title: None });
        start = board.end + usize::from(style == Style::LineAfter);
        title
            .or((style == Style::LineAfter).then_some(board.end))
            .into_iter()
            .for_each(|line| file.name_level(line, builder));
        file.annotate(keys, builder);
    }
    if start > 0 {
        let rest = file.read_solutions(start..file.lines.len(), builder);
        file.annotate(rest, builder);
    }
    // Skinner's packs, and many like them, open with their name as a remark.
    let pack = &mut builder.pack;
    if pack.title.is_empty()
        && pack.notes.first().is_some_and(|first| first.starts_with(';') && first.len() <= 32 && key(first).is_none())
    {
        pack.title = bare(&pack.notes.remove(0)).into();
    }
}
