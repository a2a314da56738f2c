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
    /// Whether the plan says where boxes wait on the way, or only where they end.
    pub keeps_parking: bool,
    /// Whether even the goals on which boxes begin are emptied, and so given a place in the order.
    pub empties_all: bool,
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
        let [deepest_first, parks_far, is_strict, keeps_parking, empties_all] = [(); 5].map(|()| rng.below(2) == 0);
        let planning = Planning {
            deepest_first,
            parks_far,
            is_strict,
            keeps_parking,
            empties_all,
            seed: 1 + rng.below(1 << 30) as u64,
        };
        ([Push, Push, Pull][rng.below(3)], planning, [Taste::Short, Taste::Outward, Taste::Inward][rng.below(3)])
    }
}

pub const NEAR: Planning = Planning {
    deepest_first: false,
    parks_far: false,
    is_strict: false,
    keeps_parking: true,
    empties_all: false,
    seed: 0,
};
const FAR: Planning = Planning { parks_far: true, is_strict: true, ..NEAR };

const fn planned(motion: Motion, planning: Planning, taste: Taste, share: u64) -> Style {
    Style { motion, planning: Some(planning), taste, share }
}

pub const STYLES: [Style; 7] = [
    planned(Push, NEAR, Taste::Short, 3),
    planned(Push, FAR, Taste::Outward, 4),
    planned(Pull, FAR, Taste::Outward, 3),
    planned(Push, Planning { deepest_first: true, empties_all: true, ..NEAR }, Taste::Outward, 2),
    planned(Push, Planning { deepest_first: true, ..FAR }, Taste::Inward, 3),
    Style { motion: Push, planning: None, taste: Taste::Short, share: 1 },
    planned(Pull, Planning { deepest_first: true, empties_all: true, ..NEAR }, Taste::Inward, 2),
];

#[cfg(test)]
mod tests {
    use super::*;
    use carom_core::Stream;

    #[test]
    fn the_lot_falls_on_every_style_of_plan() {
        let mut rng = Rng::new(0, Stream::Play);
        let drawn: Vec<_> = (0..3000).map(|_| Style::by_lot(&mut rng)).collect();
        for style in STYLES.iter().filter(|style| style.planning.is_some()) {
            let unseeded = |&(motion, planning, taste)| (motion, Some(Planning { seed: 0, ..planning }), taste);
            assert!(drawn.iter().map(unseeded).any(|lot| lot == (style.motion, style.planning, style.taste)));
        }
    }
}
