use super::Declared;
use std::fmt;

/// One field of a rules struct `R`.
pub struct Param<R> {
    /// Its name, in Rust and in files.
    pub key: &'static str,
    /// What it does. Lines keep the leading space of the doc comment that they come from.
    pub help: &'static [&'static str],
    /// What it may hold.
    pub kind: Kind,
    /// Reads it. A choice reads as its index.
    pub get: fn(&R) -> f64,
    /// Writes a value that `kind` allows.
    pub set: fn(&mut R, f64),
}

impl<R> Param<R> {
    pub(super) fn refusal(&self, found: &str) -> String {
        format!("`{}` is {found}, but must be {}", self.key, self.kind)
    }
}

/// The values that a [`Param`] allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A number within a range, ends included.
    Number {
        /// The least.
        min: f64,
        /// The most.
        max: f64,
        /// What it counts or measures.
        unit: &'static str,
        /// Whether fractions are refused.
        whole: bool,
    },
    /// One of these names.
    Choice(&'static [&'static str]),
}

impl Kind {
    /// Whether a number, or the index of a choice, is allowed.
    pub fn allows(self, value: f64) -> bool {
        match self {
            Self::Number { min, max, whole, .. } => (min..=max).contains(&value) && !(whole && value.fract() != 0.0),
            Self::Choice(names) => (0.0..names.len() as f64).contains(&value),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number { min, max, unit, whole } => {
                let noun = if *whole { "whole number" } else { "number" };
                write!(f, "a {noun} from {min} to {max} ({unit})")
            }
            Self::Choice(names) => write!(f, "one of \"{}\"", names.join("\", \"")),
        }
    }
}

/// An enum made by [`choice!`](crate::choice!).
pub trait Choice: Copy + PartialEq + 'static {
    /// Every variant.
    const ALL: &'static [Self];
    /// Their names in files and on the command line, in the same order.
    const NAMES: &'static [&'static str];

    /// Its place in [`Self::ALL`].
    fn index(self) -> usize;

    /// Its name in files and on the command line.
    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    /// The variant of this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|index| Self::ALL[index])
    }
}

/// A type that a field of a rules struct can have.
pub trait Value: Copy {
    /// Whether it holds no fractions.
    const WHOLE: bool = true;
    /// As [`Param::get`] gives it.
    fn to_number(self) -> f64;
    /// As [`Param::set`] takes it.
    fn from_number(number: f64) -> Self;
}

impl Value for f64 {
    const WHOLE: bool = false;
    fn to_number(self) -> f64 {
        self
    }
    fn from_number(number: f64) -> Self {
        number
    }
}

impl Value for u32 {
    fn to_number(self) -> f64 {
        self.into()
    }
    fn from_number(number: f64) -> Self {
        number as Self
    }
}

impl<C: Choice> Value for C {
    fn to_number(self) -> f64 {
        self.index() as f64
    }
    fn from_number(number: f64) -> Self {
        Self::ALL[number as usize]
    }
}

/// A limit on one field that follows from others.
#[derive(Clone, Debug)]
pub struct Bound {
    /// The field that is limited.
    pub key: &'static str,
    /// The least that it may be.
    pub min: f64,
    /// The most that it may be.
    pub max: f64,
    /// Where the limit comes from, with the other fields' keys in backticks.
    pub reason: &'static str,
}

impl Bound {
    /// An upper limit.
    pub fn at_most(key: &'static str, max: f64, reason: &'static str) -> Self {
        Self { key, min: f64::NEG_INFINITY, max, reason }
    }

    /// A lower limit.
    pub fn at_least(key: &'static str, min: f64, reason: &'static str) -> Self {
        Self { key, min, max: f64::INFINITY, reason }
    }

    /// The limited field, then those that the reason names.
    pub(super) fn keys(&self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.key).chain(self.reason.split('`').skip(1).step_by(2))
    }

    pub(super) fn refusal<R: Declared>(&self, rules: &R) -> Option<String> {
        let param = R::PARAMS.iter().find(|param| param.key == self.key).expect("a bound names a field");
        let value = (param.get)(rules);
        let (relation, limit) = if value < self.min {
            ("least", self.min)
        } else if value > self.max {
            ("most", self.max)
        } else {
            return None;
        };
        let limit = (limit * 1e6).round() / 1e6;
        Some(format!("`{}` is {value}, but must be at {relation} {limit}: {}", self.key, self.reason))
    }
}
