//! What all the searches by features in one direction share.

use super::hotspots::Hotspots;
use crate::router::Motion;
use crate::way::Way;
use std::sync::Arc;

#[derive(Clone)]
pub struct Course<const N: usize> {
    pub way: Way<N>,
    /// The other way, by which a plan is made, unless the level can end in too many ways.
    pub back: Option<Way<N>>,
    pub hotspots: Arc<Hotspots>,
}

/// Each course is made when it is first wanted, since an easy level wants neither.
pub struct Courses<const N: usize> {
    pub forward: Way<N>,
    pub backward: Option<Way<N>>,
    made: [Option<Course<N>>; 2],
}

impl<const N: usize> Courses<N> {
    pub fn new(forward: Way<N>, backward: Option<Way<N>>) -> Self {
        Self { forward, backward, made: [None, None] }
    }

    pub fn get(&mut self, motion: Motion) -> Option<Course<N>> {
        let (way, back) = match motion {
            Motion::Push => (&self.forward, self.backward.as_ref()),
            Motion::Pull => (self.backward.as_ref()?, Some(&self.forward)),
        };
        let make = || Course { way: way.clone(), back: back.cloned(), hotspots: Arc::new(Hotspots::new(way)) };
        Some(self.made[motion as usize].get_or_insert_with(make).clone())
    }

    pub fn work(&self) -> u64 {
        self.made.iter().flatten().map(|course| course.hotspots.work).sum()
    }

    pub fn memory(&self) -> usize {
        self.made.iter().flatten().map(|course| course.hotspots.memory()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    #[test]
    fn a_course_is_made_once_and_only_if_it_has_a_way() {
        let level = level("#######\n#     #\n#@$ . #\n#     #\n#######");
        let mut courses = Courses::new(Way::new(&level, Motion::Push), None);
        assert!(courses.get(Motion::Pull).is_none() && courses.work() == 0);
        let [one, other] = [(); 2].map(|()| courses.get(Motion::Push).unwrap());
        assert!(Arc::ptr_eq(&one.hotspots, &other.hotspots));
    }
}
