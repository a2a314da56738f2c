use super::Outcome;
use super::output::{self, Output};
use super::replay::Verdict;
use crate::document::{self, Document, Kind};
use carom_core::Problem;
use carom_core::rules::Choice;
use serde::Serialize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Level files, maps, rules files, replays or exported saves
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print an object for each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    file: String,
    /// None if the file cannot be read, or is of no kind that Carom knows.
    kind: Option<Kind>,
    levels: usize,
    problems: Vec<Problem>,
}

fn examine(path: &Path) -> Report {
    let mut report = Report { file: path.display().to_string(), kind: None, levels: 0, problems: Vec::new() };
    let known =
        document::read_bytes(path).map_err(anyhow::Error::from).and_then(|bytes| Ok((Kind::of(&bytes)?, bytes)));
    report.problems = match known {
        Err(error) => vec![Problem::error(error.to_string())],
        Ok((kind, bytes)) => match Document::read(*report.kind.insert(kind), &bytes, path) {
            Err(problems) => problems,
            Ok(Document::PongRules(_) | Document::BricksRules(_) | Document::GridRules(_) | Document::Saves(_)) => {
                Vec::new()
            }
            Ok(Document::Map(source)) => {
                report.levels = source.adventure.areas.len();
                Vec::new()
            }
            Ok(Document::Sokoban(pack)) => {
                report.levels = pack.levels.len();
                pack.problems
            }
            Ok(Document::Bricks(set)) => {
                report.levels = set.entries.len();
                set.problems.iter().cloned().chain(set.unreachable_bricks()).collect()
            }
            Ok(Document::Replay(replay)) => match Verdict::of(&replay) {
                Verdict { ok: true, .. } => Vec::new(),
                verdict => vec![Problem::error(verdict.to_string())],
            },
        },
    };
    report
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let mut output = Output::new();
    let mut worst = Outcome::Success;
    for report in args.files.iter().map(|path| examine(path)) {
        let Report { file, kind, levels, problems } = &report;
        let outcome = Outcome::from_answer(!problems.iter().any(Problem::is_error));
        if args.json {
            output.json(&report)?;
        }
        match kind {
            None => problems.iter().for_each(|problem| output::warn(format_args!("{file}: {problem}"))),
            Some(_) if args.json => {}
            Some(kind) => {
                problems.iter().try_for_each(|problem| output.line(format_args!("{file}: {problem}")))?;
                let verdict = if outcome == Outcome::Success { "ok" } else { "has errors" };
                let noun = if *kind == Kind::Map { "map" } else { "level" };
                let levels = match levels {
                    0 => String::new(),
                    1 => format!(", 1 {noun}"),
                    _ => format!(", {levels} {noun}s"),
                };
                output.line(format_args!("{file}: {verdict} ({}{levels})", kind.name()))?;
            }
        }
        output.flush()?;
        worst = worst.max(if kind.is_none() { Outcome::Failure } else { outcome });
    }
    Ok(worst)
}
