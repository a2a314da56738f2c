use super::lines::{CommentEdge, Shape, comment_edge, inline_moves, key, shape};
use crate::Pack;

const MOVES_A_LINE: usize = 70;

/// Writes notes so that none is read back as a board, as moves or as a name, and none ends a comment that began
/// among other notes, which would swallow all that is between.
fn write_notes(notes: &[String], sok: &mut String) {
    let mut in_comment = false;
    for note in notes {
        let is_stray_end = comment_edge(note).is_some_and(|edge| {
            let starts = matches!(edge, CommentEdge::Start { .. });
            !std::mem::replace(&mut in_comment, starts) && !starts
        });
        let names =
            key(note).is_some_and(|(name, _)| matches!(name.as_str(), "title" | "author" | "collection" | "copyright"));
        // A file that begins so is taken for XML or JSON.
        let hides_format = sok.is_empty() && note.trim_start().starts_with(['<', '{', '\u{feff}']);
        let means_more = names || inline_moves(note).is_some() || note.starts_with(['>', ':']);
        let mark = match shape(note) {
            Shape::Text if is_stray_end || hides_format || means_more => "Note: ",
            Shape::Text => "",
            _ => "; ",
        };
        sok.extend([mark, note, "\n"]);
    }
}

/// Whether a title is taken for nothing else on the line before a board.
pub(super) fn can_head(title: &str) -> bool {
    !title.contains(':') && title.contains(char::is_alphanumeric)
}

/// A board's rows, with `end` between its lines.
pub(super) fn board(rows: &[String], end: &str) -> String {
    // Decoration beyond an empty row would not be read as part of the board, so it shares a line with what is.
    let margin = |row: &&String| !row.contains(['#', '@', '+']);
    let (top, bottom) = (rows.iter().take_while(margin).count(), rows.iter().rev().take_while(margin).count());
    let first = rows[..top].iter().rposition(String::is_empty).map_or(0, |empty| empty + 1);
    let last = (rows.len() - bottom..rows.len()).find(|&at| rows[at].is_empty()).unwrap_or(rows.len());
    let mut text = String::new();
    for (at, row) in rows.iter().enumerate() {
        let joint = if (first + 1..last).contains(&at) { end } else { "|" };
        text.extend([if at == 0 { "" } else { joint }, if row.is_empty() { "-" } else { row }]);
    }
    text
}

pub(crate) fn write(pack: &Pack) -> String {
    let mut sok = String::new();
    let write_key = |sok: &mut String, name: &str, value: &str| {
        if !value.is_empty() {
            sok.extend([name, ": ", value, "\n"]);
        }
    };
    write_key(&mut sok, "Collection", &pack.title);
    write_key(&mut sok, "Author", &pack.author);
    write_notes(&pack.notes, &mut sok);
    for (number, level) in (1..).zip(&pack.levels) {
        // The line before the board is for programs that know no keys. The key is exact.
        sok += &format!(
            "{}; {}\n\n",
            if sok.is_empty() { "" } else { "\n" },
            if can_head(&level.title) { level.title.clone() } else { number.to_string() }
        );
        sok.extend([board(&level.rows, "\n").as_str(), if level.rows.is_empty() { "" } else { "\n" }]);
        sok.extend([format!("Title: {}", level.title).trim_end(), "\n"]);
        write_key(&mut sok, "Author", &level.author);
        write_notes(&level.notes, &mut sok);
        for solution in &level.solutions {
            let title = &solution.title;
            match shape(title) {
                Shape::Blank => sok += "\nSolution\n",
                Shape::Text => sok.extend(["\n", title, "\n"]),
                _ => sok.extend(["\n; ", title, "\n"]),
            }
            for line in solution.moves.as_bytes().chunks(MOVES_A_LINE) {
                sok.extend([&*String::from_utf8_lossy(line), "\n"]);
            }
            write_notes(&solution.notes, &mut sok);
        }
    }
    sok
}
