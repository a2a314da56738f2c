use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

/// What a generator is for. Each use has its own, so that one more spark never changes a serve.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    /// Chance within the rules.
    Play,
    /// Cosmetic effects.
    Effects,
    /// The mistakes of the computer player in this seat.
    Computer(u8),
}

/// A seeded PCG32 generator, whose output is the same on every platform.
///
/// ```
/// use carom_core::{Rng, Stream};
///
/// let draw = |stream| Rng::new(7, stream).unit();
/// assert_eq!(draw(Stream::Play), draw(Stream::Play));
/// assert_ne!(draw(Stream::Play), draw(Stream::Effects));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator for one use of a seed.
    pub fn new(seed: u64, stream: Stream) -> Self {
        let stream = match stream {
            Stream::Play => 0,
            Stream::Effects => 1,
            Stream::Computer(seat) => 2 + u64::from(seat),
        };
        // PCG streams that start from one state are correlated, so each gets a state of its own.
        let mut states = Pcg32::seed_from_u64(seed);
        states.advance(2 * stream);
        Self(Pcg32::new(states.next_u64(), stream))
    }

    /// Uniform in `0..1`.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (1u64 << 32) as f64
    }

    /// Uniform within `±limit`.
    #[inline]
    pub fn within(&mut self, limit: f64) -> f64 {
        (self.unit() * 2.0 - 1.0) * limit
    }

    /// Uniform in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_and_neighbouring_seeds_are_unrelated() {
        let coin = |seed, stream| Rng::new(seed, stream).chance(0.5);
        let agreeing = |same: &dyn Fn(u64) -> bool| (0..4000).filter(|&seed| same(seed)).count();
        for count in [
            agreeing(&|seed| coin(seed, Stream::Play) == coin(seed + 1, Stream::Play)),
            agreeing(&|seed| coin(seed, Stream::Play) == coin(seed, Stream::Effects)),
            agreeing(&|seed| coin(seed, Stream::Computer(0)) == coin(seed, Stream::Computer(1))),
        ] {
            assert!((1850..2150).contains(&count), "{count} of 4000 agree");
        }
    }
}
