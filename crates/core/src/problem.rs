use serde::Serialize;
use std::fmt;

/// How much a [`Problem`] costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The file, or the level, cannot be used.
    Error,
    /// It can be used, but probably not as its author meant.
    Warning,
}

/// Something wrong in a file, with the place to look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    /// The level, counted from 1, in a file that has levels.
    pub level: Option<usize>,
    /// The line, counted from 1.
    pub line: Option<usize>,
    /// The cause and, where there is one, the cure.
    pub message: String,
    /// Whether it stops the file or level from being used.
    pub severity: Severity,
}

impl Problem {
    /// An error with no place yet.
    pub fn error(message: impl Into<String>) -> Self {
        Self { level: None, line: None, message: message.into(), severity: Severity::Error }
    }

    /// A warning with no place yet.
    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    /// Whether it stops the file or level from being used.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Places it in a level.
    pub fn in_level(self, level: usize) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Places it on a line.
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.level, self.line) {
            (Some(level), Some(line)) => write!(f, "level {level}, line {line}: ")?,
            (Some(level), None) => write!(f, "level {level}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        if self.severity == Severity::Warning {
            f.write_str("warning: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}
