use super::output::{self, Output};
use super::{Outcome, args};
use anyhow::Context;
use carom_sokoban::moves;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A pack of levels, as text or XML
    pack: PathBuf,
    /// This level alone
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// Replay these moves, instead of the pack's own solutions
    #[arg(long, value_name = "LURD", requires = "level")]
    moves: Option<String>,
    /// Print an object for each solution
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Verdict {
    level: usize,
    solved: bool,
    moves: usize,
    pushes: usize,
    problem: Option<String>,
}

impl Verdict {
    fn new(level: usize, outcome: moves::Outcome) -> Self {
        Self {
            level,
            solved: outcome.solved,
            moves: outcome.moves,
            pushes: outcome.pushes,
            problem: outcome.complaint(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.problem {
            None => write!(f, "level {}: solved; moves {}, pushes {}", self.level, self.moves, self.pushes),
            Some(problem) => write!(f, "level {}: not solved: {problem}", self.level),
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let pack = args::pack(Some(&args.pack))?;
    let board = args.level.map(|number| args::level(number, pack.levels.len(), pack.board(number))).transpose()?;
    let is_wanted = |number: Option<usize>| args.level.is_none() || args.level == number;
    let mut sound = true;
    let verdicts: Vec<_> = if let (Some(level), Some(board), Some(text)) = (args.level, board, &args.moves) {
        vec![Verdict::new(level, moves::replay(board, &mut moves::read(text).context("--moves")?))]
    } else {
        sound = !pack.problems.iter().any(|problem| problem.is_error() && is_wanted(problem.level));
        let levels = (1..).zip(&pack.levels).filter(|(number, _)| is_wanted(Some(*number)));
        levels
            .flat_map(|(number, level)| {
                level.solutions.iter().filter_map(move |found| Some(Verdict::new(number, found.outcome?)))
            })
            .collect()
    };
    if verdicts.is_empty() {
        output::warn("there are no solutions to verify; give some with --level and --moves");
    }
    let mut output = Output::new();
    verdicts.iter().try_for_each(|verdict| output.result(args.json, verdict))?;
    Ok(Outcome::from_answer(sound && !verdicts.is_empty() && verdicts.iter().all(|verdict| verdict.solved)))
}
