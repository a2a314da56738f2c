//! Writing to a terminal or a pipe.

use super::Outcome;
use indicatif::{ProgressBar, ProgressFinish};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Text with its control characters spelled out, so that a file cannot command the terminal.
fn plain(text: impl Display) -> String {
    let mut plain = String::new();
    for character in text.to_string().chars() {
        if character.is_control() { plain.extend(character.escape_default()) } else { plain.push(character) }
    }
    plain
}

/// JSON allows DEL and the C1 controls unescaped, and a terminal obeys them.
struct PlainJson;

impl serde_json::ser::Formatter for PlainJson {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, writer: &mut W, fragment: &str) -> io::Result<()> {
        let mut written = 0;
        for (at, control) in fragment.char_indices().filter(|(_, character)| character.is_control()) {
            write!(writer, "{}\\u{:04x}", &fragment[written..at], u32::from(control))?;
            written = at + control.len_utf8();
        }
        writer.write_all(&fragment.as_bytes()[written..])
    }
}

/// Standard output. Unlike `println!`, it does not panic when the reader of a pipe leaves.
pub struct Output(io::BufWriter<io::StdoutLock<'static>>);

impl Output {
    pub fn new() -> Self {
        Self(io::BufWriter::new(io::stdout().lock()))
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.0, "{}", plain(text))
    }

    pub fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut self.0, PlainJson))?;
        writeln!(self.0)
    }

    /// The content of a file. It is changed only for a terminal, which it must not be able to command.
    pub fn file(&mut self, text: &str) -> io::Result<()> {
        if io::stdout().is_terminal() {
            text.lines().try_for_each(|line| self.line(line))
        } else {
            self.0.write_all(text.as_bytes())
        }?;
        self.flush()
    }

    /// A result, as JSON or in words.
    pub fn result(&mut self, json: bool, value: &(impl Serialize + Display)) -> io::Result<()> {
        if json { self.json(value) } else { self.line(value) }?;
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

pub fn warn(message: impl Display) {
    for line in message.to_string().lines() {
        // There is nowhere left to report that standard error is closed.
        let _ = writeln!(io::stderr(), "carom: {}", plain(line));
    }
}

/// A reader that has left, as `head` does, needs no message. The work was cut short all the same.
pub fn report(error: &anyhow::Error) -> Outcome {
    if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        warn(format_args!("{error:#}"));
    }
    Outcome::Failure
}

/// A bar on standard error, if that is a terminal.
pub fn progress(count: u64) -> ProgressBar {
    ProgressBar::new(count).with_finish(ProgressFinish::AndClear)
}
