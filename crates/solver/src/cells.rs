//! A set of cells as bits, so that one operation treats a whole board.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// The number of a cell, counted row by row. The inside of the largest board just fits.
pub type Spot = u16;

/// Sets of up to this many words are only used for rows shorter than a word, which shift faster.
pub const NARROW: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells<const N: usize>(pub [u64; N]);

impl<const N: usize> Cells<N> {
    pub const NONE: Self = Self([0; N]);

    #[inline]
    pub fn one(spot: Spot) -> Self {
        Self::NONE.with(spot)
    }

    /// False for a spot beyond either end.
    #[inline]
    pub fn has(&self, spot: Spot) -> bool {
        self.0.get(usize::from(spot / 64)).is_some_and(|word| word >> (spot % 64) & 1 != 0)
    }

    #[inline]
    pub fn insert(&mut self, spot: Spot) {
        self.0[usize::from(spot / 64)] |= 1 << (spot % 64);
    }

    #[inline]
    pub fn with(mut self, spot: Spot) -> Self {
        self.insert(spot);
        self
    }

    #[inline]
    pub fn without(mut self, spot: Spot) -> Self {
        self.0[usize::from(spot / 64)] &= !(1 << (spot % 64));
        self
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    #[inline]
    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<Spot> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros();
            word &= word - 1;
            Some((index * 64) as Spot + bit as Spot)
        })
    }

    /// Each spot plus `by`.
    #[inline(always)]
    pub fn raised(&self, by: usize) -> Self {
        let (words, bits) = (if N <= NARROW { 0 } else { by / 64 }, by % 64);
        let word = |index: usize| self.0.get(index.wrapping_sub(words)).copied().unwrap_or(0);
        Self(from_fn(|index| word(index) << bits | word(index.wrapping_sub(1)) >> 1 >> (63 - bits)))
    }

    /// Each spot less `by`.
    #[inline(always)]
    pub fn lowered(&self, by: usize) -> Self {
        let (words, bits) = (if N <= NARROW { 0 } else { by / 64 }, by % 64);
        let word = |index: usize| self.0.get(index + words).copied().unwrap_or(0);
        Self(from_fn(|index| word(index) >> bits | word(index + 1) << 1 << (63 - bits)))
    }

    #[inline]
    pub fn hash(&self, seed: u64) -> u64 {
        self.0.iter().fold(seed.wrapping_mul(0xd6e8_feb8_6659_fd93), |hash, word| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        })
    }
}

impl<const N: usize> FromIterator<Spot> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut cells = Self::NONE;
        spots.into_iter().for_each(|spot| cells.insert(spot));
        cells
    }
}

impl<const N: usize> BitAnd for Cells<N> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const N: usize> BitOr for Cells<N> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl<const N: usize> Sub for Cells<N> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl<const N: usize> BitOrAssign for Cells<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> SubAssign for Cells<N> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_carry_across_words_and_drop_what_leaves() {
        let spots = |cells: Cells<20>| cells.iter().collect::<Vec<_>>();
        let cells: Cells<20> = [0, 63, 200, 1279].into_iter().collect();
        assert_eq!(spots(cells.raised(1)), [1, 64, 201]);
        assert_eq!(spots(cells.raised(128)), [128, 191, 328]);
        assert_eq!(spots(cells.lowered(137)), [63, 1142]);
        assert_eq!(Cells::<2>::one(70).lowered(9), Cells::one(61));
    }
}
