//! An order in which to fill the targets, and how far along it a position is.

use crate::cells::{Cells, Spot};
use crate::level::Position;
use crate::router::Router;
use crate::way::Way;

pub struct Plan<const N: usize> {
    /// The cells to have boxes on, stage by stage. Those of the first may be filled in any order.
    /// Each later stage has one box more than the one before, or one moved.
    stages: Vec<Cells<N>>,
    /// For each cell, how many boxes may be packed, its own included, before a box there is shut out for good.
    deadlines: Vec<u16>,
}

/// A position against a plan.
#[derive(Default)]
pub struct Standing {
    /// The stages that lack no cell or one, with that cell, in order.
    near: Vec<(usize, Option<Spot>)>,
    /// For each deadline, the boxes that have it.
    due: Vec<i16>,
    pub packed: u16,
    /// The boxes that must be moved out of the way if the plan is to be followed.
    pub late: u8,
    lifted: Lifted,
}

/// The same with one box lifted off.
#[derive(Default)]
struct Lifted {
    on_first: u16,
    packed: u16,
    /// The cells that would complete a stage, and what would then be packed.
    gains: Vec<(Spot, u16)>,
    late: u8,
    /// A box with a deadline up to this would be one more late.
    critical: u16,
}

impl<const N: usize> Plan<N> {
    /// No order: any target is as good as another.
    pub fn any_order(way: &Way<N>) -> Self {
        Self { stages: vec![way.targets], deadlines: vec![way.targets.count() as u16; way.level.grid.len] }
    }

    /// From the position at the end of each stage.
    pub fn new(way: &Way<N>, stages: &[Position<N>]) -> Self {
        let level = &*way.level;
        let (mut obstacles, mut router) = (level.walls.clone(), Router::new(level.grid));
        let mut deadlines = vec![stages[0].boxes.count() as u16; level.grid.len];
        for [before, after] in stages.array_windows() {
            let count = after.boxes.count();
            if let Some(filled) = (after.boxes - before.boxes).first().filter(|_| count > before.boxes.count()) {
                obstacles.arrange(before.boxes.iter());
                let start = [(filled, level.sides_in(filled, &after.reach))];
                for stop in router.spread(&obstacles, way.motion.reversed(), start, |_| true, |_| false) {
                    deadlines[usize::from(stop.spot)] = count as u16;
                }
            }
        }
        // A box that is parked takes up a turn, which a box with an early deadline may have needed.
        for stage in stages {
            for spot in (stage.boxes - way.targets).iter().map(usize::from) {
                deadlines[spot] = deadlines[spot].min(stage.boxes.count() as u16);
            }
        }
        Self { stages: stages.iter().map(|stage| stage.boxes).collect(), deadlines }
    }

    pub fn len(&self) -> usize {
        self.stages.len()
    }

    /// The boxes that are where the plan wants them for now.
    pub fn settled(&self, boxes: &Cells<N>) -> Cells<N> {
        *self.stages.iter().rfind(|stage| stage.is_within(boxes)).unwrap_or(&self.stages[0]) & *boxes
    }

    pub fn measure(&self, boxes: &Cells<N>, standing: &mut Standing) {
        standing.near.clear();
        for (index, stage) in self.stages.iter().enumerate() {
            let lacking = *stage - *boxes;
            if lacking.iter().nth(1).is_none() {
                standing.near.push((index, lacking.first()));
            }
        }
        standing.due.clear();
        standing.due.resize(self.stages[self.stages.len() - 1].count() + 1, 0);
        boxes.iter().for_each(|spot| standing.due[usize::from(self.deadlines[usize::from(spot)])] += 1);
        self.lift(boxes, None, standing);
        (standing.packed, standing.late) = (standing.lifted.packed, standing.lifted.late);
    }

    /// Prepares for [`Self::after`].
    pub fn lift(&self, boxes: &Cells<N>, from: Option<Spot>, standing: &mut Standing) {
        let Standing { near, due, lifted, .. } = standing;
        let first = &self.stages[0];
        lifted.on_first = (from.map_or(*boxes, |from| boxes.without(from)) & *first).count() as u16;
        lifted.packed = lifted.on_first;
        lifted.gains.clear();
        let first_count = first.count();
        for &(index, lacking) in near.iter() {
            let packed = (first_count + index) as u16;
            match (lacking, from.filter(|&from| self.stages[index].has(from))) {
                (None, None) => lifted.packed = packed,
                (Some(spot), None) | (None, Some(spot)) => lifted.gains.push((spot, packed)),
                (Some(_), Some(_)) => {}
            }
        }
        let own = from.map(|from| usize::from(self.deadlines[usize::from(from)]));
        let (mut excess, mut most, mut critical) = (1, -1, 0);
        for (deadline, &count) in due.iter().enumerate() {
            excess += count - 1 - i16::from(own == Some(deadline));
            if excess >= most.max(0) {
                (most, critical) = (excess, deadline as u16);
            }
        }
        (lifted.late, lifted.critical) = (most.clamp(0, 200) as u8, critical);
    }

    /// What is packed and what is late, with the lifted box put down on a cell.
    #[inline]
    pub fn after(&self, Standing { lifted, .. }: &Standing, to: Spot) -> (u16, u8) {
        let gained = lifted.gains.iter().rfind(|gain| gain.0 == to).map_or(0, |gain| gain.1);
        let packed = lifted.packed.max(gained).max(lifted.on_first + u16::from(self.stages[0].has(to)));
        (packed, lifted.late + u8::from(self.deadlines[usize::from(to)] <= lifted.critical))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::random_levels;

    #[test]
    fn what_a_haul_would_do_is_what_it_does() {
        let mut late = 0;
        for level in random_levels(300).filter(|level| !level.has_spare_goals()) {
            let (way, goals) = (Way::new(&level, Motion::Push), level.goals.iter().collect::<Vec<_>>());
            let stage = |count| goals[..count].iter().copied().collect::<Cells<2>>();
            let stages =
                (0..=goals.len()).map(|count| Position { boxes: stage(count), reach: level.floor - stage(count) });
            let (plan, boxes) = (Plan::new(&way, &stages.collect::<Vec<_>>()), level.start.boxes);
            let (mut before, mut after) = (Standing::default(), Standing::default());
            plan.measure(&boxes, &mut before);
            for from in boxes.iter() {
                plan.lift(&boxes, Some(from), &mut before);
                for to in (level.floor - boxes).iter() {
                    plan.measure(&boxes.without(from).with(to), &mut after);
                    assert_eq!(plan.after(&before, to), (after.packed, after.late));
                    late += usize::from(after.late);
                }
            }
        }
        assert!(late > 1000);
    }
}
