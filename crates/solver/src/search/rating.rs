//! The features of a position, and of the position after each haul, which are known without making it.

use super::course::Course;
use super::hotspots::Hotspots;
use super::plan::{Plan, Standing};
use super::style::Taste;
use super::survey::{Clutter, Survey};
use crate::layout::Haul;
use crate::level::Position;
use crate::way::{Moves, Way};
use std::cmp::Reverse;
use std::sync::Arc;

/// What positions are sorted by. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    late: u8,
    packed: Reverse<u16>,
    clutter: Clutter,
}

impl Kind {
    /// A position that only adds clutter counts as its parent's kind, or every mess would get turns of its own.
    pub fn after(self, parent: Self) -> Self {
        if (self.late, self.packed) == (parent.late, parent.packed) { self.min(parent) } else { self }
    }
}

/// Each adviser wants one feature bettered: boxes packed, regions, loops, hotspots, late boxes.
pub const ADVISERS: usize = 5;

#[derive(Clone, Copy)]
pub struct Rated {
    /// The kind that it leads to, then the hotspots left, then by taste. Less is better.
    pub rank: u64,
    pub haul: Haul,
    /// The advisers that like it, as bits.
    pub advisers: u8,
}

pub struct Rater<const N: usize> {
    plan: Plan<N>,
    taste: Taste,
    hotspots: Arc<Hotspots>,
    survey: Survey,
    standing: Standing,
    heat: Vec<u8>,
    /// Those of the position last rated, box by box.
    pub hauls: Vec<Rated>,
    work: u64,
}

impl<const N: usize> Rater<N> {
    pub fn new(course: &Course<N>, plan: Plan<N>, taste: Taste) -> Self {
        let (hotspots, survey) = (course.hotspots.clone(), Survey::new(&course.way));
        Self { plan, taste, hotspots, survey, standing: Standing::default(), heat: vec![], hauls: vec![], work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.survey.work()
    }

    pub fn memory(&self) -> usize {
        2 * size_of::<Rated>() * self.hauls.capacity()
    }

    pub fn rate(&mut self, way: &Way<N>, position: &Position<N>, moves: &Moves<N>) -> Kind {
        let Self { plan, taste, hotspots, survey, standing, heat, hauls, work } = self;
        survey.look_at(way, position);
        plan.measure(&position.boxes, standing);
        let loose = position.boxes - plan.settled(&position.boxes);
        let bars = hotspots.heat(&loose, heat);
        let old = Kind { late: standing.late, packed: Reverse(standing.packed), clutter: survey.clutter };
        hauls.clear();
        *work += (100 + 20 * plan.len() + 30 * loose.count()) as u64;
        survey.each(way, moves, |from, offers| {
            plan.lift(&position.boxes, Some(from), standing);
            let is_loose = i32::from(loose.has(from));
            let others = bars - is_loose * i32::from(heat[usize::from(from)]);
            *work += 100 + 20 * offers.len() as u64;
            hauls.extend(offers.iter().map(|offer| {
                let (to, Clutter { regions, loops }) = (offer.haul.to, offer.clutter);
                let (packed, late) = plan.after(standing, to);
                let added = i32::from(heat[usize::from(to)]) - is_loose * i32::from(hotspots.between(from, to));
                let bars_left = others + if packed > old.packed.0 { 0 } else { added };
                let keeps = packed >= old.packed.0;
                let is_harmless = keeps && regions <= old.clutter.regions;
                let advice: [_; ADVISERS] = [
                    packed > old.packed.0,
                    regions < old.clutter.regions,
                    is_harmless && loops < old.clutter.loops,
                    is_harmless && bars_left < bars,
                    keeps && late < old.late,
                ];
                let [before, after] = [from, to].map(|spot| way.distances.nearest(spot).unwrap_or(0));
                let distaste = match taste {
                    Taste::Short => offer.pushes,
                    Taste::Outward => (u16::MAX / 2 + before).saturating_sub(after),
                    Taste::Inward => (u16::MAX / 2 + after).saturating_sub(before),
                };
                let ([a, b], [c, d]) = ((!packed).to_be_bytes(), distaste.to_be_bytes());
                Rated {
                    rank: u64::from_be_bytes([late, a, b, regions, loops, bars_left.clamp(0, 255) as u8, c, d]),
                    haul: offer.haul,
                    advisers: advice.iter().rev().fold(0, |bits, &likes| bits << 1 | u8::from(likes)),
                }
            }));
        });
        old
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::search::course::Courses;
    use crate::testing::level;

    #[test]
    fn packing_ranks_first_and_opening_a_room_is_advised() {
        let level = level("##########\n#   #    #\n# . $  $.#\n#   #   @#\n##########");
        let way = Way::new(&level, Motion::Push);
        let mut rater = Rater::new(
            &Courses::new(way.clone(), None).get(Motion::Push).unwrap(),
            Plan::any_order(&way),
            Taste::Short,
        );
        let kind = rater.rate(&way, &level.start, &way.moves(&level.start));
        assert_eq!((kind.packed.0, kind.clutter.regions), (0, 2));
        let best = rater.hauls.iter().min_by_key(|rated| rated.rank).unwrap();
        assert_eq!((Some(best.haul.to), best.advisers & 3), (level.goals.first(), 3));
    }
}
