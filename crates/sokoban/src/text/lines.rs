//! Telling boards, moves and text apart.

use crate::allowance::MAX_LINES;
use crate::board::Square;
use crate::moves;
use crate::pack::Line;
use crate::run_length::{Expander, Flaw};
use carom_core::text;
use std::ops::Range;

/// What a line looks like by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    /// A row with a wall in it, or with the player among boxes that serve as walls.
    Walled,
    /// A row with no wall. It is part of a board only beside other rows.
    Loose,
    Moves,
    Text,
    /// Within `Comment:` and `Comment-End:`, whatever it looks like.
    Comment,
}

/// The name and value of a line such as `Author: Name`.
pub(super) fn key(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.trim_start_matches([';', ' ', '\t']).split_once(':')?;
    (name.len() <= 24).then(|| (name.trim().to_ascii_lowercase().replace(['_', ' '], "-"), value.trim()))
}

pub(super) enum CommentEdge {
    /// A block has no text on this line.
    Start {
        is_block: bool,
    },
    End,
}

pub(super) fn comment_edge(line: &str) -> Option<CommentEdge> {
    if !line.contains(['C', 'c']) {
        return None;
    }
    let (name, value) = key(line).unwrap_or_else(|| (line.trim().to_ascii_lowercase(), ""));
    match name.as_str() {
        "comment" | "comments" => Some(CommentEdge::Start { is_block: value.is_empty() }),
        "comment-end" | "commentend" | "comments-end" => Some(CommentEdge::End),
        _ => None,
    }
}

/// The moves of a line such as `Best solution: rrU`.
pub(super) fn inline_moves(line: &str) -> Option<&str> {
    let (name, value) = line.split_once(':').filter(|(_, value)| shape(value) == Shape::Moves)?;
    let name = name.trim().to_ascii_lowercase();
    let names_moves = name.contains("solution") || name == "moves" || name == "lurd";
    (names_moves && !name.contains("name") && !name.contains("comment") && !name.starts_with(';')).then_some(value)
}

pub(super) fn shape(line: &str) -> Shape {
    let trimmed = line.trim();
    let is_count = |byte: u8| matches!(byte, b'0'..=b'9' | b'(' | b')');
    let in_row = |c: char| {
        matches!(c, '|' | '\t' | '\u{a0}') || (c.is_ascii() && (Square::plain(c as u8).is_some() || is_count(c as u8)))
    };
    let in_moves = |byte: u8| {
        moves::direction(byte).is_some() || is_count(byte) || matches!(byte, b' ' | b'\t' | b'*' | b'[' | b']')
    };
    if trimmed.trim_start_matches(';').trim().is_empty() {
        Shape::Blank
    } else if trimmed.chars().all(in_row) && is_well_formed(trimmed) {
        let is_walled =
            trimmed.contains('#') || (trimmed.len() > 2 && trimmed.starts_with('W') && trimmed.ends_with('W'));
        if is_walled { Shape::Walled } else { Shape::Loose }
    } else if trimmed.bytes().all(in_moves) && trimmed.bytes().any(|byte| moves::direction(byte).is_some()) {
        Shape::Moves
    } else {
        Shape::Text
    }
}

/// `#50 (3)` is a title, though it has only the characters of a row.
fn is_well_formed(row: &str) -> bool {
    let mut expander = Expander::new(1024);
    !row.contains(|c: char| c.is_ascii_digit() || c == '(' || c == ')')
        || (expander.feed(row.as_bytes()).and_then(|()| expander.finish()) != Err(Flaw::Malformed)
            && !row.ends_with(|c: char| c.is_ascii_digit()))
}

/// The first lines of a file, less e-mail quoting and `::` comments, each with its shape. Of several
/// blank lines in a row only the first is given, since the others mean nothing more.
pub(super) fn classify(source: &str, most: usize) -> (Vec<Line<'_>>, Vec<Shape>) {
    let mut follows_blank = false;
    let shaped = (1..).zip(text::lines(source)).filter_map(|(number, line)| {
        if follows_blank && line.is_empty() {
            return None;
        }
        let line = Some(unquoted(line)).filter(|line| !line.trim_start().starts_with("::"))?;
        let shape = shape(line);
        let is_repeat = std::mem::replace(&mut follows_blank, shape == Shape::Blank) && follows_blank;
        (!is_repeat).then_some(((number, line), shape))
    });
    let (lines, mut shapes): (Vec<Line>, Vec<_>) = shaped.take(most).unzip();
    // A board may have only boxes on goals for its walls. Then the player's row stands for a walled one.
    for at in 1..lines.len().saturating_sub(1) {
        let is_boxed = |at: usize| {
            let row = lines[at].1.trim();
            shapes[at] == Shape::Loose && row.contains('*') && !row.contains(char::is_alphanumeric)
        };
        if is_boxed(at) && lines[at].1.contains(['@', '+']) && is_boxed(at - 1) && is_boxed(at + 1) {
            shapes[at] = Shape::Walled;
        }
    }
    let mut opened = None;
    for (index, line) in lines.iter().enumerate() {
        match comment_edge(line.1) {
            Some(CommentEdge::Start { is_block }) => opened = Some((index, is_block)),
            // A comment that has its text on its own line does not reach past a board to a stray end.
            Some(CommentEdge::End) => match opened.take() {
                Some((start, is_block)) if is_block || !shapes[start..index].contains(&Shape::Walled) => {
                    shapes[start..=index].fill(Shape::Comment)
                }
                _ => {}
            },
            None => {}
        }
    }
    (lines, shapes)
}

fn unquoted(line: &str) -> &str {
    let quoting = line.len() - line.trim_start_matches(['>', ' ']).len();
    line[..quoting].rfind('>').map_or(line, |last| &line[last + 1..])
}

/// The lines that each board takes up.
pub(super) fn boards(lines: &[Line], shapes: &[Shape]) -> Vec<Range<usize>> {
    let is_row = |index: usize| matches!(shapes.get(index), Some(Shape::Walled | Shape::Loose));
    // A row with a slip of the finger in it must spoil one level, and not make two.
    let is_mistyped = |index: usize| {
        let row = lines[index].1.trim_matches([' ', '-', '_', '\t']);
        row.starts_with('#') && row.matches('#').count() > 1 && is_row(index + 1)
    };
    let is_decoration = |index: usize| {
        shapes.get(index) == Some(&Shape::Loose)
            && lines[index].1.contains(['$', '*', '.'])
            && !lines[index].1.contains(char::is_alphanumeric)
    };
    let (mut boards, mut index) = (Vec::<Range<usize>>::new(), 0);
    while let Some(first) = shapes[index..].iter().position(|shape| *shape == Shape::Walled).map(|at| index + at) {
        let run = (first..lines.len()).take_while(|&at| is_row(at) || is_mistyped(at));
        let last = run.filter(|&at| shapes[at] == Shape::Walled).last().unwrap_or(first);
        let start = first - (index..first).rev().take_while(|&at| is_decoration(at)).count();
        index = last + 1 + (last + 1..).take_while(|&at| is_decoration(at)).count();
        // A line or two of `#` alone is a rule across the page.
        let is_ornament = |line: &Line| !line.1.contains(|c: char| c.is_ascii_digit() || "@+$*.pPbB|".contains(c));
        if last - first >= 2 || !lines[first..=last].iter().all(is_ornament) {
            boards.push(start..index);
        }
    }
    boards
}

pub(crate) fn recognises(source: &str) -> bool {
    // Nearly always the first page tells, and a long file is then gone through only once, to read it.
    [1000, MAX_LINES].into_iter().any(|lines| has_board(source, lines))
}

fn has_board(source: &str, within_lines: usize) -> bool {
    let (lines, shapes) = classify(source, within_lines);
    // A comment in a rules file may be a short row by chance, but it has no second wall.
    let has_walls = |board: &Range<usize>| {
        lines[board.clone()]
            .iter()
            .any(|line| line.1.trim().len() > 1 && line.1.trim_end().ends_with(['#', 'W', '|', '*']))
    };
    boards(&lines, &shapes)
        .iter()
        .any(|board| has_walls(board) && lines[board.clone()].iter().any(|line| line.1.contains(|c| !"# ".contains(c))))
}
