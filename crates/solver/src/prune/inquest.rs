//! Looks in a position for a small group of boxes that loses the level. Boxes are left out, the farthest from
//! the last move first, for as long as a short trial cannot clear the rest. Those that remain get a long trial.

use super::lessons::Lessons;
use super::trial::{Ruling, Trial};
use crate::cells::{Cells, Spot};
use crate::level::Position;
use crate::way::Way;
use std::task::Poll;

/// How many positions a trial may look at.
const SHORT: usize = 12;
const LONG: usize = 1000;

pub struct Inquest<const N: usize> {
    trial: Trial<N>,
    /// The fewest boxes that have not been cleared, and the ruling on them. There is none before the first trial.
    suspects: Position<N>,
    ruling: Option<Ruling>,
    /// The boxes to try leaving out, the next last.
    cuts: Vec<Cells<N>>,
    /// The group on trial, and whether that is the long one.
    hearing: Option<(Position<N>, bool)>,
    cases: u64,
    work: u64,
}

impl<const N: usize> Inquest<N> {
    pub fn new(way: &Way<N>) -> Self {
        let (trial, suspects) = (Trial::new(way), way.level.start);
        Self { trial, suspects, ruling: None, cuts: Vec::new(), hearing: None, cases: 0, work: 0 }
    }

    pub fn work(&self) -> u64 {
        self.work + self.trial.work()
    }

    pub fn memory(&self) -> usize {
        self.trial.memory()
    }

    pub fn open(&mut self, position: Position<N>, moved: Spot) {
        (self.suspects, self.ruling, self.hearing) = (self.trial.core(position), None, None);
        self.cases += 1;
        let (way, boxes) = (&self.trial.way, self.suspects.boxes);
        let astray = boxes - way.targets;
        // Every other case centres on a box drawn by lot, since the fatal move may be an old one.
        let by_lot = astray.iter().nth(boxes.hash(self.cases) as usize % astray.count().max(1));
        let centre = if astray.has(moved) && self.cases.is_multiple_of(2) { Some(moved) } else { by_lot };
        let (mut inner, mut near) = (Cells::NONE, centre.into_iter().collect::<Cells<N>>());
        self.cuts.clear();
        while near != inner {
            self.cuts.extend(((near - inner) & boxes).iter().map(Cells::one));
            (inner, near) = (near, way.level.grown(&near) & way.level.floor);
            self.work += 4 * N as u64;
        }
        self.cuts.push(way.targets);
    }

    /// Does a little. The end is whether a lesson was learnt.
    pub fn step(&mut self, lessons: &mut Lessons<N>) -> Poll<bool> {
        let ruling = if self.hearing.is_some() {
            self.trial.step(lessons)
        } else {
            let cut = if self.ruling.is_none() { Some(Cells::NONE) } else { self.next_cut() };
            if cut.is_none() && self.ruling == Some(Ruling::Lost) {
                let is_new = !lessons.condemn(0, &self.suspects.boxes, self.suspects.player(), &mut self.work);
                is_new.then(|| lessons.add(self.suspects));
                return Poll::Ready(is_new);
            }
            let level = &self.trial.way.level;
            let group = level.position(self.suspects.boxes - cut.unwrap_or(Cells::NONE), self.suspects.player());
            self.work += level.flood_work;
            self.hearing = Some((group, cut.is_none()));
            self.trial.begin(group, if cut.is_none() { LONG } else { SHORT }, lessons)
        };
        let Some((ruling, (group, is_long))) = ruling.and_then(|ruling| Some((ruling, self.hearing.take()?))) else {
            return Poll::Pending;
        };
        match (self.ruling, ruling) {
            (_, Ruling::Cleared | Ruling::Undecided) if is_long => return Poll::Ready(false),
            (None, Ruling::Cleared) => return Poll::Ready(false),
            (_, Ruling::Cleared) | (Some(Ruling::Lost), Ruling::Undecided) => {}
            _ => (self.suspects, self.ruling) = (self.trial.core(group), Some(ruling)),
        }
        Poll::Pending
    }

    fn next_cut(&mut self) -> Option<Cells<N>> {
        std::iter::from_fn(|| self.cuts.pop()).find(|cut| cut.meets(&self.suspects.boxes))
    }
}

/// What one inquest learns.
#[cfg(test)]
pub fn hold<const N: usize>(way: &Way<N>, position: Position<N>) -> Lessons<N> {
    let (mut inquest, mut lessons) = (Inquest::new(way), Lessons::new(way.level.grid.len));
    inquest.open(position, 0);
    while inquest.step(&mut lessons).is_pending() {}
    lessons
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::router::Motion;
    use crate::testing::{is_solvable, level, level_of, random_boards};

    #[test]
    fn the_lesson_leaves_out_the_boxes_that_are_not_to_blame() {
        let level = level("##############\n#   #####    #\n#@   $  $ .$.#\n#   #####  . #\n##############");
        let lessons = hold(&Way::new(&level, Motion::Push), level.start);
        let spared = |spot| !lessons.condemn(0, &level.start.boxes.without(spot), level.start.player(), &mut 0);
        assert_eq!(level.start.boxes.iter().map(spared).collect::<Vec<_>>(), [true, true, false]);
    }

    #[test]
    fn only_a_level_with_no_solution_is_condemned_from_either_end() {
        let mut condemned = [0, 0];
        for board in random_boards(3000) {
            let level = level_of(&board);
            for motion in [Motion::Push, Motion::Pull].into_iter().filter(|_| level.has_known_end()) {
                let way = Way::new(&level, motion);
                if way.roots().into_iter().all(|root| hold(&way, root).len() > 0) {
                    assert!(!is_solvable(&board));
                    condemned[motion as usize] += 1;
                }
            }
        }
        assert!(condemned.iter().all(|&count| count > 100), "{condemned:?}");
    }
}
