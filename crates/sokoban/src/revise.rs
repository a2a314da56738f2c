//! Changing some levels of a file, and nothing else in it.

use crate::pack::Builder;
use crate::{Level, slc, text};
use carom_core::Problem;
use carom_core::text::{line_spans, splice};

/// A level as it is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision {
    /// The level of the file that it began as, from 0. It keeps that level's notes, and its solutions
    /// unless it is redrawn so that they fail.
    pub origin: Option<usize>,
    /// One line, with no space at either end.
    pub title: String,
    /// As [`Level::rows`].
    pub rows: Vec<String>,
}

/// The text of a SOK or SLC file with these levels in place of its own. Whatever has not changed is
/// copied as it stands. The result is read back, and refused unless it says what was meant.
///
/// ```
/// use carom_sokoban::{Pack, Revision, revise};
///
/// let file = "Hall\r\n#####\r\n#p$.#\r\n#####\r\n";
/// let rows = Pack::read(file.as_bytes()).levels.remove(0).rows;
/// let renamed = revise(file, &[Revision { origin: Some(0), title: "Porch".into(), rows }]);
/// assert_eq!(renamed.unwrap(), file.replace("Hall", "Porch"));
/// ```
pub fn revise(source: &str, levels: &[Revision]) -> Result<String, Problem> {
    let old = Builder::read(source);
    let is_xml = slc::recognises(source);
    let known = |level: &Revision| level.origin.is_none_or(|origin| origin < old.pack.levels.len());
    if old.is_full() || !levels.iter().all(known) || (is_xml && old.elements.is_empty()) {
        return Err(Problem::error("the file's own levels cannot be read"));
    }
    // Which line is a title depends on the lines around it. One that is misread gets a `Title:` key.
    let mut keyed = vec![false; levels.len()];
    loop {
        let revised =
            if is_xml { slc::revise(source, &old, levels) } else { text::revise(source, &old, levels, &keyed) };
        let new = Builder::read(&revised);
        let found = &new.pack.levels;
        let moves = |level: &Level| level.solutions.iter().map(|found| found.moves.to_lowercase()).collect::<Vec<_>>();
        let is_intact = |(meant, found): (&Revision, &Level)| {
            let kept = meant.origin.map(|origin| &old.pack.levels[origin]).filter(|old| old.rows == meant.rows);
            meant.rows == found.rows && kept.is_none_or(|old| moves(old) == moves(found))
        };
        let intact = levels.iter().zip(found).take_while(|&pair| is_intact(pair)).count();
        if intact < levels.len().max(found.len()) {
            let message = "it would not be read back as it is drawn; a board needs walls in its first and last rows";
            return Err(Problem::error(message).in_level(intact + 1));
        }
        let misnamed: Vec<_> = (0..levels.len()).filter(|&at| levels[at].title != found[at].title).collect();
        match misnamed.first() {
            None => {
                let is_redrawn =
                    |at: usize| levels[at].origin.is_some_and(|was| old.pack.levels[was].rows != levels[at].rows);
                return Ok(without_failures(&revised, &new, is_redrawn).unwrap_or(revised));
            }
            Some(first) if misnamed.iter().all(|&at| keyed[at]) => {
                return Err(Problem::error("its title would not be read back; change it").in_level(first + 1));
            }
            Some(_) => misnamed.into_iter().for_each(|at| keyed[at] = true),
        }
    }
}

/// Drops the solutions that redrawn levels have lost. None if there are none, or if the lines around
/// them would then be read differently.
fn without_failures(source: &str, read: &Builder, is_redrawn: impl Fn(usize) -> bool) -> Option<String> {
    let (spans, is_xml) = (line_spans(source), slc::recognises(source));
    let extent = |place| if is_xml { slc::extent(source, place) } else { text::extent(source, &spans, place) };
    let lost = read.failures.iter().filter(|(level, _)| is_redrawn(*level));
    let cuts: Vec<_> = lost.map(|(_, place)| (extent(place.clone()), String::new())).collect();
    let count = Some(cuts.len()).filter(|&count| count > 0)?;
    let shorter = splice(source, 0..source.len(), cuts);
    let (before, after) = (&read.pack.levels, Builder::read(&shorter).pack.levels);
    let is_same = |(a, b): (&Level, &Level)| a.title == b.title && a.author == b.author && a.rows == b.rows;
    let solutions = |levels: &[Level]| levels.iter().map(|level| level.solutions.len()).sum::<usize>();
    let is_intact = before.len() == after.len() && before.iter().zip(&after).all(is_same);
    (is_intact && solutions(before) == solutions(&after) + count).then_some(shorter)
}
