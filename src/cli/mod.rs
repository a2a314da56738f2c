//! The command line: a file per command.

mod args;
mod bricks;
mod check;
mod convert;
mod generate;
mod link;
mod manual;
mod output;
mod pong;
mod replay;
mod rules;
mod sim;
mod sokoban;
mod solve;
mod town;
mod verify;

use crate::app::window;

use crate::screens;
use clap::{Parser, Subcommand};
use std::path::PathBuf;
use std::process::ExitCode;

/// Pong, Brick Breaker, Sokoban and a town, on one deterministic core. With no command, opens the menu.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// A file to open in the game that it belongs to
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a match of Pong
    Pong(pong::Args),
    /// Play Brick Breaker
    Bricks(bricks::Args),
    /// Play Sokoban
    Sokoban(sokoban::Args),
    /// Walk the town, or an adventure of your own
    Town(town::Args),
    /// Watch a replay, or verify it
    Replay(replay::Args),
    /// Let the computer play, with no window
    #[command(subcommand)]
    Sim(sim::Command),
    /// Print a preset of rules as commented TOML
    Rules(rules::Args),
    /// Validate any files that Carom reads
    Check(check::Args),
    /// Rewrite a Sokoban pack with plain characters
    Convert(convert::Args),
    /// Replay a Sokoban pack's solutions, or the moves given
    Verify(verify::Args),
    /// Print new, solvable Sokoban levels
    Generate(generate::Args),
    /// Solve the levels of a Sokoban pack
    Solve(solve::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    Man {
        /// It is made if it is missing
        folder: PathBuf,
    },
    /// Print a link that opens levels or rules in the browser
    Link(link::Args),
}

/// How a command ended, as its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Success = 0,
    /// It worked, and the answer is no.
    Negative = 1,
    /// A wrong call, or a file that cannot be read.
    Failure = 2,
}

impl Outcome {
    fn from_answer(yes: bool) -> Self {
        if yes { Self::Success } else { Self::Negative }
    }
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => open(cli.file),
        Some(Command::Pong(args)) => pong::run(args),
        Some(Command::Bricks(args)) => bricks::run(&args),
        Some(Command::Sokoban(args)) => sokoban::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Link(args)) => link::run(&args),
        Some(Command::Town(args)) => town::run(&args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::Sim(command)) => sim::run(command),
        Some(Command::Rules(args)) => rules::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man { folder }) => manual::pages(&folder),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| output::report(&error)) as u8)
}

fn open(file: Option<PathBuf>) -> anyhow::Result<Outcome> {
    let opened = file.as_deref().map(|path| args::document(path).map(|document| (document, path))).transpose()?;
    window::run(|shell| opened.map(|(document, path)| screens::open(document, path, shell)).transpose())?;
    Ok(Outcome::Success)
}
