use super::output::{self, Output};
use super::{Outcome, args};
use anyhow::{Context, ensure};
use carom_sokoban::Level;
use carom_solver::{Options, Solver, Verdict};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;
use web_time::Instant;

/// The work between looks at the clock: about a millisecond.
const SLICE: u64 = 1_000_000;
/// What the program takes before any search, which counts towards the limit.
const PROGRAM_MEGABYTES: u32 = 15;

#[derive(clap::Args)]
pub struct Args {
    /// A pack of levels, as text or XML
    pack: PathBuf,
    /// This level alone, or these
    #[arg(long, value_name = "N|A-B", value_parser = levels)]
    level: Option<RangeInclusive<usize>>,
    /// Give a level up after this many seconds
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
    /// Give a level up before it takes this many megabytes
    #[arg(long, value_name = "MB", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Find the fewest pushes, which takes far longer
    #[arg(long)]
    optimal: bool,
    #[command(flatten)]
    threads: args::Threads,
    /// Print an object for each level
    #[arg(long)]
    json: bool,
}

fn levels(text: &str) -> anyhow::Result<RangeInclusive<usize>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let [first, last] = [first, last].map(|end| end.trim().parse().context("give a level, such as 7, or two: 3-12"));
    let levels = first?..=last?;
    ensure!(!levels.is_empty(), "the first level comes after the last");
    Ok(levels)
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).context("give a number of seconds above 0")
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Solved,
    Unsolvable,
    GaveUp,
    Invalid,
}

#[derive(Serialize)]
struct Answer<'a> {
    level: usize,
    title: &'a str,
    status: Status,
    lurd: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
    seconds: f64,
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}", self.level)?;
        if !self.title.is_empty() && self.title != self.level.to_string() {
            write!(f, " ({})", self.title)?;
        }
        match (self.status, &self.lurd, self.pushes) {
            (_, Some(lurd), Some(pushes)) => {
                write!(f, ": solved in {:.3} s; moves {}, pushes {pushes}: {lurd}", self.seconds, lurd.len())
            }
            (Status::Unsolvable, ..) => write!(f, ": unsolvable"),
            (Status::Invalid, ..) => write!(f, ": invalid"),
            _ => write!(f, ": gave up after {:.1} s", self.seconds),
        }
    }
}

/// What the threads share. Once there are fewer levels left than threads, the spare ones help with those.
struct Run {
    threads: usize,
    next: AtomicUsize,
    unfinished: AtomicUsize,
    is_cancelled: AtomicBool,
}

impl Args {
    fn solve<'a>(&self, number: usize, level: &'a Level, run: &Run) -> Answer<'a> {
        let began = Instant::now();
        let megabytes = self.memory_limit.saturating_sub(PROGRAM_MEGABYTES).max(1);
        let memory_limit = (megabytes as usize).saturating_mul(1_000_000);
        let verdict = level.board.as_ref().map(|board| {
            let mut solver = Solver::new(board, Options { optimal: self.optimal, memory_limit });
            while solver.run(SLICE).is_none() && began.elapsed() < self.time_limit && !run.is_cancelled.load(Relaxed) {
                solver.use_threads(run.threads / run.unfinished.load(Relaxed));
            }
            solver.stop()
        });
        run.unfinished.fetch_sub(1, Relaxed);
        let (status, solution) = match verdict {
            Some(Verdict::Solved(solution)) => (Status::Solved, Some(solution)),
            Some(Verdict::Unsolvable) => (Status::Unsolvable, None),
            Some(Verdict::GaveUp) => (Status::GaveUp, None),
            None => (Status::Invalid, None),
        };
        Answer {
            level: number,
            title: &level.title,
            status,
            moves: solution.as_ref().map(|solution| solution.lurd.len()),
            pushes: solution.as_ref().map(|solution| solution.pushes),
            lurd: solution.map(|solution| solution.lurd),
            seconds: began.elapsed().as_micros() as f64 / 1e6,
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let pack = args::pack(Some(&args.pack))?;
    let wanted = args.level.clone().unwrap_or(1..=pack.levels.len());
    [wanted.start(), wanted.end()].into_iter().try_for_each(|&end| args::level(end, pack.levels.len(), Some(())))?;
    let (levels, count) = (&pack.levels[..*wanted.end()], wanted.clone().count());
    let (sender, answers) = mpsc::channel();
    let pool = args.threads.pool()?;
    let run = &Run {
        threads: pool.current_num_threads(),
        next: (*wanted.start()).into(),
        unfinished: count.into(),
        is_cancelled: false.into(),
    };
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(move |_, _| {
            // Levels are taken in order, so that few answers wait for an earlier one.
            let numbers = std::iter::repeat_with(|| run.next.fetch_add(1, Relaxed));
            let mut taken = numbers.map_while(|number| Some((number, levels.get(number - 1)?)));
            taken.all(|(number, level)| sender.send(args.solve(number, level, run)).is_ok());
        });
        let outcome = print(answers, *wanted.start(), count, args.json);
        run.is_cancelled.store(true, Relaxed);
        outcome
    })
}

fn print(answers: mpsc::Receiver<Answer>, first: usize, count: usize, json: bool) -> anyhow::Result<Outcome> {
    let (mut output, bar) = (Output::new(), output::progress(count as u64));
    let (mut waiting, mut next, mut solved) = (BTreeMap::new(), first, 0);
    for answer in answers.iter().take(count) {
        bar.inc(1);
        solved += usize::from(answer.status == Status::Solved);
        waiting.insert(answer.level, answer);
        while let Some(answer) = waiting.remove(&next) {
            bar.suspend(|| output.result(json, &answer))?;
            next += 1;
        }
    }
    if !json && count > 1 {
        bar.suspend(|| output.line(format_args!("solved {solved} of {count}")).and_then(|()| output.flush()))?;
    }
    Ok(Outcome::from_answer(solved == count))
}
