//! `Level` elements change places, and all that lies between them stays where it is.

use super::escape;
use crate::Revision;
use crate::pack::Builder;
use carom_core::text::{line_end, splice};
use quick_xml::events::attributes::Attributes;
use std::ops::Range;

/// Where the value of an attribute is, in the opening tag that begins at `tag`.
fn value_span(source: &str, tag: usize, name: &str) -> Option<Range<usize>> {
    let inner = &source[tag..tag + source[tag..].match_indices('<').nth(1)?.0];
    let mut attributes = Attributes::new(inner, inner.find(char::is_whitespace)?);
    let found = attributes.with_checks(false).flatten().find(|it| it.key.0.eq_ignore_ascii_case(name.as_bytes()))?;
    let start = found.value.as_ptr().addr() - source.as_ptr().addr();
    Some(start..start + found.value.len())
}

/// In ASCII, which is right whatever encoding the file declares.
fn title(level: &Revision) -> String {
    escape(&level.title).chars().map(|c| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) }).collect()
}

fn size(level: &Revision) -> [usize; 2] {
    [level.rows.iter().map(String::len).max().unwrap_or(0), level.rows.len()]
}

fn space_before(source: &str, at: usize) -> &str {
    &source[source[..at].trim_end().len()..at]
}

/// The bytes that go when an element is removed.
pub(crate) fn extent(source: &str, element: Range<usize>) -> Range<usize> {
    element.start - space_before(source, element.start).len()..element.end
}

fn element(source: &str, old: &Builder, level: &Revision, indent: &str) -> String {
    let rows = |indent: &str| level.rows.iter().map(|row| format!("{indent}<L>{row}</L>")).collect::<String>();
    let (deeper, [width, height]) = (format!("{indent}  "), size(level));
    let Some(origin) = level.origin else {
        let (title, rows) = (title(level), rows(&deeper));
        return format!("<Level Id=\"{title}\" Width=\"{width}\" Height=\"{height}\">{rows}{indent}</Level>");
    };
    let (was, place, mut changes) = (&old.pack.levels[origin], &old.elements[origin], Vec::new());
    let value = |name| value_span(source, place.whole.start, name).filter(|span| span.end < place.opened);
    if level.title != was.title {
        let after_name = place.whole.start + "<Level".len();
        let added = || (after_name..after_name, format!(" Id=\"{}\"", title(level)));
        changes.push(value("Id").map_or_else(added, |span| (span, title(level))));
    }
    if level.rows != was.rows {
        changes.extend(value("Width").map(|span| (span, width.to_string())));
        changes.extend(value("Height").map(|span| (span, height.to_string())));
        for (index, row) in place.rows.iter().enumerate() {
            let space = space_before(source, row.start);
            changes.push((row.start - space.len()..row.end, if index == 0 { rows(space) } else { String::new() }));
        }
    }
    splice(source, place.whole.clone(), changes)
}

pub(crate) fn revise(source: &str, old: &Builder, levels: &[Revision]) -> String {
    let last = &old.elements[old.elements.len() - 1].whole;
    let space = space_before(source, last.start);
    let indent = format!("{}{}", line_end(source), space.rsplit(['\r', '\n']).next().unwrap_or(""));
    let mut elements = levels.iter().map(|level| element(source, old, level, &indent));
    let mut changes = Vec::new();
    for slot in old.elements.iter().map(|element| element.whole.clone()) {
        let emptied = || (extent(source, slot.clone()), String::new());
        changes.push(elements.next().map_or_else(emptied, |element| (slot.clone(), element)));
    }
    changes.push((last.end..last.end, elements.map(|element| indent.clone() + &element).collect()));

    let redrawn = levels.iter().filter(|level| level.origin.is_none_or(|at| old.pack.levels[at].rows != level.rows));
    let collection = source[..old.elements[0].whole.start].rfind("<LevelCollection");
    for (axis, name) in ["MaxWidth", "MaxHeight"].into_iter().enumerate() {
        let most = redrawn.clone().map(|level| size(level)[axis]).max().unwrap_or(0);
        let is_passed = |span: &Range<usize>| source[span.clone()].parse().is_ok_and(|limit: usize| limit < most);
        let span = collection.and_then(|tag| value_span(source, tag, name)).filter(is_passed);
        changes.extend(span.map(|span| (span, most.to_string())));
    }
    splice(source, 0..source.len(), changes)
}
