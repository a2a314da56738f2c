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
    Lines { text, start: 0, past_returns: 0, skips_blanks: false }
}

/// The [`lines`] that are not blank, without the space around them.
pub fn filled_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    Lines { text, start: 0, past_returns: 0, skips_blanks: true }
}

/// The library's searches take long to start, which would be most of the time in a file of short lines.
#[derive(Clone)]
struct Lines<'a> {
    text: &'a str,
    start: usize,
    past_returns: usize,
    skips_blanks: bool,
}

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        if self.skips_blanks {
            self.start = bytes.len() - self.text.get(self.start..)?.trim_start().len();
        }
        let rest = bytes.get(self.start..).filter(|rest| !rest.is_empty())?;
        let end = self.start + rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
        let line = &self.text[self.start..end];
        let mut past = self.past_returns.max(end);
        past += bytes[past..].iter().take_while(|&&byte| byte == b'\r').count();
        // Any number of CR before an LF, or before the end, are one line end.
        let is_one_end = bytes.get(past).is_none_or(|&byte| byte == b'\n');
        (self.start, self.past_returns) = (1 + if is_one_end { past } else { end }, past);
        Some(if self.skips_blanks { line.trim_end() } else { line })
    }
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
        for choice in 0..4_usize.pow(6) {
            let text = [0, 2, 4, 6, 8, 10].map(|shift| ["", "é", "\r", "\n"][choice >> shift & 3]).concat();
            assert!(filled_lines(&text).eq(text.split_whitespace()));
            let plainly = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
            assert!(lines(&text).map(|line| (line.as_ptr(), line)).eq(plainly.map(|line| (line.as_ptr(), line))));
        }
    }
}
