//! Text from files.

use crate::Problem;
use std::borrow::Cow;
use std::ops::Range;

/// A file's text. Byte-order marks and UTF-16 are understood; a stray byte becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A warning if [`decode`] met a stray byte in this line.
pub fn stray_byte(line: &str) -> Option<Problem> {
    line.contains(char::REPLACEMENT_CHARACTER)
        .then(|| Problem::warning(format!("{} has a byte that is not UTF-8; save the file as UTF-8", quote(line))))
}

/// The lines of a text, whether they end in LF, CR LF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Where each of the [`lines`] is, without its line end.
pub fn line_spans(text: &str) -> Vec<Range<usize>> {
    let start = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    lines(text).map(|line| start(line)..start(line) + line.len()).collect()
}

/// The line end that a text uses first.
pub fn line_end(text: &str) -> &'static str {
    let rest = text.find(['\r', '\n']).map_or("", |at| &text[at..]);
    ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
}

/// The part `within` a text, with some parts of that replaced. Those must not overlap.
pub fn splice(text: &str, within: Range<usize>, mut changes: Vec<(Range<usize>, String)>) -> String {
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    let (mut spliced, mut done) = (String::new(), within.start);
    for (span, new) in changes {
        spliced.extend([&text[done..span.start], &new]);
        done = span.end;
    }
    spliced + &text[done..within.end]
}

/// A user's words in backticks for a message, cut short if they would swamp it.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_ends_one_line() {
        assert_eq!(lines("a\nb\r\n\r\nc\r\rd\r").collect::<Vec<_>>(), ["a", "b", "", "c", "", "d"]);
    }
}
