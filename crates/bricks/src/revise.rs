//! Changing some levels of a set, and nothing else in its file.

use crate::set::{BONUS, BRICKS, LEVEL};
use crate::{COLUMNS, Entry, Layout, Level, LevelSet, ROWS};
use carom_core::Problem;
use carom_core::text::{line_end, line_spans, splice};
use std::ops::Range;

/// A level as it is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    /// The level of the file that it began as, from 0. A bad one is copied as it is.
    pub origin: Option<usize>,
    /// One line, with no space at either end.
    pub title: String,
    /// Its bricks and bonuses.
    pub layout: Layout,
}

/// The text of a level set with these levels in place of its own. Whatever has not changed is copied
/// as it stands. The result is read back, and refused unless it says what was meant.
pub fn revise(source: &str, levels: &[Revision]) -> Result<String, Problem> {
    let (old, spans, end) = (LevelSet::read(source.as_bytes()).entries, line_spans(source), line_end(source));
    let start = |index: usize| old.get(index).map_or(source.len(), |entry| spans[entry.lines.start() - 1].start);
    let mut revised = source[..start(0)].to_owned();
    for level in levels {
        if !revised.is_empty() && !revised.ends_with(['\r', '\n']) {
            revised += end;
        }
        let Some(origin) = level.origin else {
            let rows = level.layout.rows();
            let (bricks, bonuses) = (rows[..ROWS].join(end), rows[ROWS..].join(end));
            revised += &[LEVEL, "", &level.title, BRICKS, &bricks, BONUS, &bonuses, ""].join(end);
            continue;
        };
        let entry = old.get(origin).ok_or_else(|| Problem::error("the file's own levels cannot be read"))?;
        let changes = entry.level.as_ref().map(|was| changes(source, &spans, entry, was, level));
        revised += &splice(source, start(origin)..start(origin + 1), changes.unwrap_or_default());
    }

    let found = LevelSet::read(revised.as_bytes()).entries;
    let is_intact = |(meant, found): &(&Revision, &Entry)| match &found.level {
        Some(found) => found.title == meant.title && found.layout == meant.layout,
        None => meant.origin.is_some_and(|origin| old[origin].level.is_none()),
    };
    match levels.iter().zip(&found).take_while(is_intact).count() {
        intact if intact == levels.len().max(found.len()) => Ok(revised),
        intact => Err(Problem::error("it would not be read back; change its title or its place").in_level(intact + 1)),
    }
}

/// Only the characters of the cells that differ, so that a row keeps whatever lies past its last column.
fn changes(
    source: &str,
    spans: &[Range<usize>],
    entry: &Entry,
    was: &Level,
    level: &Revision,
) -> Vec<(Range<usize>, String)> {
    let mut changes = Vec::new();
    for ((line, before), after) in entry.row_lines.iter().zip(was.layout.rows()).zip(level.layout.rows()) {
        let span = &spans[line - 1];
        let cells = source[span.clone()].char_indices().take(COLUMNS).zip(before.chars().zip(after.chars()));
        for ((at, written), (_, symbol)) in cells.filter(|(_, (before, after))| before != after) {
            changes.push((span.start + at..span.start + at + written.len_utf8(), symbol.into()));
        }
    }
    if level.title != was.title {
        let (heading, end) = (&spans[*entry.lines.start()..], line_end(source));
        let count =
            heading.iter().take_while(|&span| !source[span.clone()].trim().eq_ignore_ascii_case(BRICKS)).count();
        let own =
            heading[..count].iter().rfind(|&span| !was.title.is_empty() && source[span.clone()].trim() == was.title);
        let both = || (heading[0].start..heading[count].start, [&was.author, &level.title, ""].join(end));
        changes.push(own.map_or_else(both, |span| (span.clone(), level.title.clone())));
    }
    changes
}
