//! Tunable numbers, each declared once for validation, files and panels alike.
//!
//! ```
//! use carom_core::rules::{self, Tunable};
//!
//! carom_core::rules! {
//!     /// How a frog jumps.
//!     pub struct Rules {
//!         /// The height of a jump.
//!         height: f64 = 2.0, 0.5..=10.0 "m";
//!     }
//! }
//!
//! impl Tunable for Rules {
//!     const PRESETS: &[(&str, fn() -> Self)] = &[("frog", Self::default)];
//! }
//!
//! assert_eq!(rules::read::<Rules>(b"height = 3").unwrap().height, 3.0);
//! let problems = rules::read::<Rules>(b"height = 30").unwrap_err();
//! assert_eq!(problems[0].to_string(), "line 1: `height` is 30, but must be a number from 0.5 to 10 (m)");
//! ```

mod declare;
mod dial;
mod param;
mod read;
mod write;

pub use dial::{Dial, slid};
pub use param::{Bound, Choice, Kind, Param, Value};
pub use read::{named_preset, read};
pub use write::write;

use crate::Problem;

/// A struct made by [`rules!`](crate::rules!), which lists its own fields.
pub trait Declared: Sized + 'static {
    /// Every field, in the order of declaration.
    const PARAMS: &'static [Param<Self>];
}

/// A preset's name, and how to make it.
pub type Preset<R> = (&'static str, fn() -> R);

/// A game's rules.
pub trait Tunable: Declared {
    /// The named starting points. A file that names none starts from the first.
    const PRESETS: &'static [Preset<Self>];

    /// The limits that fields set for each other.
    fn bounds(&self) -> Vec<Bound> {
        Vec::new()
    }

    /// The preset of this name, in any letter case.
    fn preset(name: &str) -> Option<Self> {
        Self::PRESETS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, make)| make())
    }

    /// Checks every range and bound.
    ///
    /// # Errors
    /// The first value that is not allowed.
    fn validate(&self) -> Result<(), Problem> {
        let range = Self::PARAMS.iter().find(|param| !param.kind.allows((param.get)(self)));
        let message = range
            .map(|param| param.refusal(&(param.get)(self).to_string()))
            .or_else(|| self.bounds().iter().find_map(|bound| bound.refusal(self)));
        message.map_or(Ok(()), |message| Err(Problem::error(message)))
    }
}
