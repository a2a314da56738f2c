//! The life of one level in the solver: search, trim, spell.

use crate::cells::NARROW;
use crate::layout::Layout;
use crate::level::Level;
use crate::search::{Finding, Lanes};
use crate::spell::Speller;
use crate::trim::Trimmer;
use carom_sokoban::Board;
use std::sync::Arc;
use std::task::Poll;

/// What to look for, and with how much memory.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether the solution must have the fewest pushes. That takes far longer on all but small levels.
    pub optimal: bool,
    /// In bytes. Tables grow with the search, which gives up before they would pass this.
    pub memory_limit: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { optimal: false, memory_limit: 1 << 30 }
    }
}

/// Moves that have been replayed, and solve the level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A letter for each move, with capitals for pushes.
    pub lurd: String,
    /// The number of capitals.
    pub pushes: usize,
}

/// The solver's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Here is how.
    Solved(Solution),
    /// It is proved that there is no solution.
    Unsolvable,
    /// A limit came first.
    GaveUp,
}

/// The most work that trimming a solution may take.
const TRIMMING: u64 = 200_000_000;
/// The most work that may go into spelling a solution once the solver is told to stop.
const LAST_WORDS: u64 = 20_000_000;

/// A search for the solution of one position. Drop it to cancel.
pub struct Solver {
    job: Box<dyn Stepped>,
    verdict: Option<Verdict>,
    work: u64,
    threads: usize,
}

impl Solver {
    /// Prepares to solve a board from its present position.
    pub fn new(board: &Board, options: Options) -> Self {
        let layout = Layout::new(board);
        // Each size of board has code of its own, in which a set of cells is a few machine words.
        let words = layout.grid.len.div_ceil(64).max(if layout.grid.stride < 64 { 0 } else { NARROW + 1 });
        let start = match words {
            0..=2 => Job::<2>::start,
            3..=5 => Job::<5>::start,
            6..=10 => Job::<10>::start,
            11..=40 => Job::<40>::start,
            _ => Job::<1024>::start,
        };
        Self { job: start(board, &layout, options), verdict: None, work: 0, threads: 1 }
    }

    /// Works on, and gives the verdict if there is one yet. A unit of `work` takes about a nanosecond.
    /// The solution does not depend on how the work is sliced.
    pub fn run(&mut self, work: u64) -> Option<Verdict> {
        let until = self.work.saturating_add(work);
        while self.verdict.is_none() && self.work < until {
            self.verdict = self.job.step(&mut self.work, self.threads);
        }
        self.verdict.clone()
    }

    /// Lets [`Self::run`] use this many threads, which a browser does not have. The solution may then be another.
    pub fn use_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    /// The work done so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Ends the search. A solution that was still being trimmed is given as it stands.
    pub fn stop(mut self) -> Verdict {
        let work = if self.job.hurry() { LAST_WORDS } else { 0 };
        self.run(work).unwrap_or(Verdict::GaveUp)
    }
}

trait Stepped: Send {
    fn step(&mut self, work: &mut u64, threads: usize) -> Option<Verdict>;
    /// Leaves off trimming. False if no solution has been found.
    fn hurry(&mut self) -> bool;
}

enum Phase<const N: usize> {
    Unstarted,
    Search(Box<Lanes<N>>),
    Trim(Trimmer<N>),
    Spell(Speller<N>),
}

struct Job<const N: usize> {
    board: Board,
    level: Arc<Level<N>>,
    options: Options,
    phase: Phase<N>,
}

impl<const N: usize> Job<N> {
    fn start(board: &Board, layout: &Layout, options: Options) -> Box<dyn Stepped> {
        Box::new(Self { board: board.clone(), level: Arc::new(Level::new(layout)), options, phase: Phase::Unstarted })
    }

    fn work(&self) -> u64 {
        match &self.phase {
            Phase::Unstarted => 0,
            Phase::Search(lanes) => lanes.work(),
            Phase::Trim(trimmer) => trimmer.work(),
            Phase::Spell(speller) => speller.work(),
        }
    }

    fn advance(&mut self, threads: usize) -> Option<Verdict> {
        match &mut self.phase {
            Phase::Unstarted => self.phase = Phase::Search(Box::new(Lanes::new(&self.level, self.options))),
            Phase::Search(lanes) => match lanes.turn(self.options.memory_limit, threads)? {
                Finding::Solution(hauls) => self.phase = Phase::Trim(Trimmer::new(&self.level, hauls)),
                Finding::Unsolvable => return Some(Verdict::Unsolvable),
                Finding::Nothing => return Some(Verdict::GaveUp),
            },
            Phase::Trim(trimmer) => {
                if !trimmer.step() || trimmer.work() > TRIMMING {
                    self.hurry();
                }
            }
            Phase::Spell(speller) => {
                if let Poll::Ready(solution) = speller.step(&self.board) {
                    return Some(solution.map_or(Verdict::GaveUp, Verdict::Solved));
                }
            }
        }
        None
    }
}

impl<const N: usize> Stepped for Job<N> {
    fn step(&mut self, work: &mut u64, threads: usize) -> Option<Verdict> {
        let before = self.work();
        let verdict = self.advance(threads);
        *work += self.work().saturating_sub(before).max(1);
        verdict
    }

    fn hurry(&mut self) -> bool {
        if let Phase::Trim(trimmer) = &mut self.phase {
            self.phase = Phase::Spell(Speller::new(&self.level, &self.board, std::mem::take(&mut trimmer.hauls)));
        }
        matches!(self.phase, Phase::Spell(_))
    }
}
