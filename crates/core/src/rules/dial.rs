//! Moving one field of some rules as a slider does.

use super::{Kind, Param, Tunable};
use crate::{Problem, Rng};

/// Where the usual value lies on a track that is not linear.
const PIVOT: f64 = 0.4;

/// The share of the track that a key moves by.
const KEY_STEP: f64 = 1.0 / 60.0;

/// Maps a slider's track, from 0 to 1, onto a field's whole range. A range may be a million times
/// the usual value, so the track is fine around that value and quickens toward its ends.
#[derive(Clone, Copy, Debug)]
pub struct Dial {
    min: f64,
    max: f64,
    usual: f64,
    whole: bool,
}

impl Dial {
    /// For a field of this kind whose usual value is `usual`.
    pub fn new(kind: Kind, usual: f64) -> Self {
        match kind {
            Kind::Number { min, max, whole, .. } => Self { min, max, usual, whole },
            Kind::Choice(names) => Self { min: 0.0, max: (names.len() - 1) as f64, usual, whole: true },
        }
    }

    /// What digits are counted from: a factor such as 1.001 has them after its 1.
    fn origin(self) -> f64 {
        f64::from(self.min == 1.0 && self.max <= 10.0)
    }

    fn exact(self, share: f64) -> f64 {
        let span = self.max - self.min;
        let size = (self.usual - self.origin()).abs();
        let unit = if size > 0.0 { size } else { (span / 100.0).min(1.0) };
        if span <= 8.0 * unit || (self.whole && span <= 10.0) {
            return self.min + span * share;
        }
        let pivot = if self.usual > self.min { PIVOT } else { 0.0 };
        let (part, room) = match share < pivot {
            true => (1.0 - share / pivot, self.min - self.usual),
            false => ((share - pivot) / (1.0 - pivot), self.max - self.usual),
        };
        let steady = room.abs().min(2.0 * unit);
        let quickening = libm::pow(1.0 + (room.abs() - steady) / unit, part * part * part) - 1.0;
        self.usual + (steady * part + unit * quickening).copysign(room)
    }

    fn rounded(self, value: f64, digits: usize) -> f64 {
        // Through text, so that the result prints as briefly as it was rounded.
        let parsed = |text: String| text.parse().unwrap_or(value);
        let near = parsed(format!("{:.*e}", digits - 1, value - self.origin())) + self.origin();
        (if self.whole { near.round() } else { parsed(format!("{near:.9}")) }).clamp(self.min, self.max)
    }

    /// The value at a place on the track, to two digits.
    pub fn value(self, share: f64) -> f64 {
        match share {
            ..=0.0 => self.min,
            1.0.. => self.max,
            _ => self.rounded(self.exact(share), 2),
        }
    }

    /// The place of a value on the track.
    pub fn share(self, value: f64) -> f64 {
        (2..32).fold(0.5, |share, halvings| {
            share + (1.0 / f64::from(1_u32 << halvings)).copysign(value - self.exact(share))
        })
    }

    /// The next value up or down, as a key asks for. It stops at the usual value on its way past.
    pub fn next(self, value: f64, up: bool) -> f64 {
        let (from, way) = (self.share(value), if up { 1.0 } else { -1.0 });
        let mut ahead = (1..=64).map(|steps| self.value(from + way * f64::from(steps) * KEY_STEP));
        let next = ahead.find(|next| (next - value) * way > 0.0).unwrap_or(value);
        let near = (self.share(next) - self.share(self.usual)).abs() < KEY_STEP / 2.0;
        if (self.usual - value) * way > 0.0 && (near || (next - self.usual) * way > 0.0) { self.usual } else { next }
    }
}

impl<R: Tunable> Param<R> {
    /// Moves this field of valid rules as far toward `wanted` as keeps them valid. Returns the
    /// bound that stopped it, if one did.
    pub fn slide(&self, rules: &mut R, wanted: f64) -> Option<Problem> {
        let (mut allowed, mut refused) = ((self.get)(rules), wanted);
        let dial = Dial::new(self.kind, allowed);
        let mut refusal = |value| {
            (self.set)(rules, value);
            rules.validate().err()
        };
        let stop = refusal(wanted)?;
        for _ in 0..40 {
            let middle = dial.rounded(f64::midpoint(allowed, refused), 3);
            *(if refusal(middle).is_none() { &mut allowed } else { &mut refused }) = middle;
        }
        (self.set)(rules, allowed);
        Some(stop)
    }
}

/// Valid rules with one slider put anywhere, and often at an end: for testing a game under tuning.
pub fn slid<R: Tunable + Clone + Default>(rules: &R, rng: &mut Rng) -> R {
    let (param, mut rules) = (&R::PARAMS[rng.below(R::PARAMS.len())], rules.clone());
    param.slide(&mut rules, Dial::new(param.kind, (param.get)(&R::default())).value(0.5 + rng.within(0.7)));
    assert!(rules.validate().is_ok(), "{} slid past a bound", param.key);
    rules
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dial(min: f64, max: f64, usual: f64) -> Dial {
        Dial::new(Kind::Number { min, max, unit: "", whole: false }, usual)
    }

    #[test]
    fn keys_cross_every_range_in_small_steps_from_the_usual_value() {
        for (min, max, usual) in [(0.01, 1e6, 8.0), (-1e6, 1e6, 0.0), (1.0, 2.0, 1.001), (0.0, 85.0, 60.0)] {
            let dial = dial(min, max, usual);
            for (up, end) in [(true, max), (false, min)] {
                assert_eq!((0..70).fold(usual, |value, _| dial.next(value, up)), end);
                assert!((dial.next(usual, up) - usual).abs() <= 0.1 * f64::max(usual, 1.0), "{dial:?}");
                assert_eq!(dial.next(dial.next(usual, up), !up), usual, "{dial:?}");
            }
        }
    }
}
