//! Text from files.

use crate::Problem;
use std::borrow::Cow;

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
