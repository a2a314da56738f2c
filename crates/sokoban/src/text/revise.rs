//! A level's text runs from its heading to the next level's, and moves as one piece.

use super::lines::{Shape, key, shape};
use super::write::{board, can_head};
use crate::Revision;
use crate::pack::Builder;
use carom_core::text::{line_end, line_spans, splice};
use std::ops::Range;

/// The bytes that go when these lines are removed: with a whole paragraph, also the gap before it.
pub(crate) fn extent(source: &str, spans: &[Range<usize>], lines: Range<usize>) -> Range<usize> {
    let is_blank = |index: usize| spans.get(index).is_none_or(|span| source[span.clone()].trim().is_empty());
    let first = lines.start - 1 - usize::from(is_blank(lines.start - 2) && is_blank(lines.end - 1));
    spans[first - 1].end..spans[lines.end - 2].end
}

/// The levels that are `keyed` get a `Title:` line after their board.
pub(crate) fn revise(source: &str, old: &Builder, levels: &[Revision], keyed: &[bool]) -> String {
    let (spans, end) = (line_spans(source), line_end(source));
    let start = |index: usize| old.places.get(index).map_or(source.len(), |place| spans[place.first - 1].start);
    let (mut revised, mut next) = (source[..start(0)].to_owned(), Some(0));
    for (level, &keyed) in levels.iter().zip(keyed) {
        if level.origin.is_none() || level.origin != next {
            let last_line = line_spans(&revised).pop().unwrap_or_default();
            let missing = usize::from(!last_line.is_empty()) + usize::from(last_line.end == revised.len());
            revised += &end.repeat(if revised.is_empty() { 0 } else { missing });
        }
        next = level.origin.map(|origin| origin + 1);
        let title_key = format!("{end}Title: {}", level.title);
        let Some(origin) = level.origin else {
            // Not every program knows the key, so a title goes before its board if it can.
            if can_head(&level.title) {
                revised.extend(["; ", &level.title, end, end]);
            }
            revised.extend([board(&level.rows, end).as_str(), if keyed { title_key.as_str() } else { "" }, end]);
            continue;
        };
        let (was, mut changes) = (&old.pack.levels[origin], Vec::new());
        let rows = &spans[was.lines.start() - 1..*was.lines.end()];
        let board_end = rows[rows.len() - 1].end;
        if level.rows != was.rows {
            let remarks = rows.iter().map(|row| &source[row.clone()]).filter(|row| row.trim_start().starts_with("::"));
            let remarks: String = remarks.flat_map(|remark| [end, remark]).collect();
            changes.push((rows[0].start..board_end, board(&level.rows, end) + &remarks));
        }
        // A title that has a key may also stand before the board.
        let place = &old.places[origin];
        let repeats = |&line: &usize| {
            let words = source[spans[line - 1].clone()].trim().trim_start_matches(';').trim();
            Some(line) != place.title && words == was.title && can_head(&level.title)
        };
        let title_lines =
            place.title.into_iter().chain(Some(place.first).filter(|first| first < was.lines.start()).filter(repeats));
        for span in title_lines.map(|line| &spans[line - 1]).filter(|_| level.title != was.title) {
            let line = source[span.clone()].trim_end();
            let is_key = key(line).is_some_and(|(name, _)| name == "title");
            // On a line of its own, a title such as `###` would pass for a row.
            let mark = if is_key || line.contains(';') || shape(&level.title) == Shape::Text { "" } else { "; " };
            let at = span.start + line.rfind(&was.title).unwrap_or(line.len());
            changes.push((at..at + was.title.len(), format!("{mark}{}", level.title)));
        }
        if keyed {
            changes.push((board_end..board_end, title_key));
        }
        revised += &splice(source, start(origin)..start(origin + 1), changes);
    }
    revised
}
