//! The ways in which a search by features can differ. A level that holds one style up for minutes often falls to
//! another at once, so several styles side by side beat the best of them alone.

use crate::router::Motion::{self, Pull, Push};
use carom_core::Rng;

/// Among hauls that are otherwise alike, which goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taste {
    Short,
    /// Away from the targets, which clears the way to them.
    Outward,
    Inward,
}

/// How a plan is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planning {
    /// Whether the box with the longest way out leaves first, or the one with the shortest.
    pub deepest_first: bool,
    /// Whether a box that is moved aside goes as far as it can, or as little.
    pub parks_far: bool,
    /// Whether a box may vanish only if it could have got to most of the exits.
    pub is_strict: bool,
    /// Unless it is 0, it shuffles the order of moves a little.
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub motion: Motion,
    /// With none, the targets may be filled in any order.
    pub planning: Option<Planning>,
    pub taste: Taste,
    /// Its part of the work.
    pub share: u64,
}

impl Style {
    pub fn by_lot(rng: &mut Rng) -> (Motion, Planning, Taste) {
        let [deepest_first, parks_far, is_strict] = [(); 3].map(|()| rng.below(2) == 0);
        let planning = Planning { deepest_first, parks_far, is_strict, seed: 1 + rng.below(1 << 30) as u64 };
        ([Push, Push, Pull][rng.below(3)], planning, [Taste::Short, Taste::Outward, Taste::Inward][rng.below(3)])
    }
}

const fn planned(motion: Motion, deepest_first: bool, parks_far: bool, taste: Taste, share: u64) -> Style {
    Style { motion, planning: Some(Planning { deepest_first, parks_far, is_strict: parks_far, seed: 0 }), taste, share }
}

pub const STYLES: [Style; 7] = [
    planned(Push, false, false, Taste::Short, 4),
    planned(Push, false, true, Taste::Outward, 4),
    planned(Pull, false, true, Taste::Outward, 3),
    planned(Push, true, false, Taste::Outward, 2),
    planned(Push, true, true, Taste::Inward, 1),
    Style { motion: Push, planning: None, taste: Taste::Short, share: 2 },
    Style { motion: Pull, planning: None, taste: Taste::Inward, share: 1 },
];
