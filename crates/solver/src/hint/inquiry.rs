//! The searches behind one question: from the present position, and then from earlier ones.

use super::plan::Plans;
use super::{Advice, Limits, Retreat};
use crate::{Options, Solver, Verdict};
use carom_sokoban::Attempt;

/// No earlier position gets more than this part of the work, so that one cannot use it all.
const EARLIER_SHARE: u64 = 4;

/// Positions are counted by the pushes taken back. Whatever comes before a solvable one is solvable,
/// so the count doubles until one is solved, and then the gap is halved.
pub struct Inquiry {
    attempt: Attempt,
    limits: Limits,
    /// For each count, the moves that had been made.
    stops: Vec<usize>,
    /// The count being tried. None nearer than `least` could be solved.
    trying: usize,
    least: usize,
    solved: Option<usize>,
    solver: Option<Solver>,
    /// The present position is proved to be lost.
    proved: bool,
    /// The work that is left for earlier positions.
    spare: u64,
}

impl Inquiry {
    pub fn new(attempt: &Attempt, limits: Limits) -> Self {
        let pushes = (0..attempt.moves()).rev().filter(|&index| attempt.history()[index].push);
        Self {
            stops: std::iter::once(attempt.moves()).chain(pushes).collect(),
            attempt: attempt.clone(),
            limits,
            trying: 0,
            least: 0,
            solved: None,
            solver: None,
            proved: false,
            spare: limits.work,
        }
    }

    pub fn run(&mut self, work: u64, plans: &mut Plans) -> Option<Advice> {
        let first = self.stops.len() - 1;
        if self.solver.is_none() && plans.adopt(self.attempt.board()) {
            self.solved = Some(self.trying);
        } else {
            match self.search(work)? {
                Verdict::Solved(solution) => {
                    plans.add(self.attempt.board(), &solution.lurd);
                    self.solved = Some(self.trying);
                }
                Verdict::Unsolvable if self.trying == first => return Some(Advice::Impossible),
                verdict => {
                    // What follows a lost position is lost too.
                    self.proved |= matches!(verdict, Verdict::Unsolvable);
                    self.least = self.trying + 1;
                }
            }
        }
        self.trying = match self.solved {
            Some(0) => return Some(Advice::Onward),
            solved if self.least >= solved.unwrap_or(first + 1) => return Some(self.stuck()),
            Some(_) if self.spare == 0 => return Some(self.stuck()),
            Some(solved) => self.least.midpoint(solved),
            // With no work left, the start may still be on a plan.
            None if self.spare == 0 => first,
            None => (2 * self.trying).clamp(1, first),
        };
        self.attempt.seek(self.stops[self.trying]);
        None
    }

    fn search(&mut self, work: u64) -> Option<Verdict> {
        let options = Options { memory_limit: self.limits.memory, ..Options::default() };
        let solver = self.solver.get_or_insert_with(|| Solver::new(self.attempt.board(), options));
        let allowed = match self.trying {
            0 => self.limits.work,
            _ => self.spare.min(self.limits.work / EARLIER_SHARE),
        };
        let verdict = solver.run(work.min(allowed.saturating_sub(solver.work())));
        let solver = self.solver.take_if(|solver| verdict.is_some() || solver.work() >= allowed)?;
        if self.trying > 0 {
            self.spare = self.spare.saturating_sub(solver.work());
        }
        verdict.or_else(|| Some(solver.stop()))
    }

    fn stuck(&self) -> Advice {
        let retreat = self.solved.map(|pushes| Retreat { moves: self.stops[pushes], pushes });
        Advice::Stuck { proved: self.proved, retreat }
    }
}
