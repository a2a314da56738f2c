//! Computer play with no window, through the same `step` as the window's.

mod bricks;
mod online;
mod pong;
mod tape;

use super::output::progress;
use super::{Outcome, args};
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play Pong, computer against computer
    Pong(pong::Args),
    /// Play each level of Brick Breaker, with endless lives
    Bricks(bricks::Args),
}

#[derive(clap::Args)]
struct Options {
    /// The same seed gives the same play
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: args::Threads,
    /// Write a replay of all the play to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print each event as JSON, instead of the summary
    #[arg(long)]
    events: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

impl Options {
    /// Whether the play has to be followed tick by tick, in order.
    fn is_followed(&self) -> bool {
        self.events || self.record.is_some()
    }

    fn seed_of(&self, index: u64) -> u64 {
        super::args::seed_of(self.seed, index)
    }
}

pub fn run(command: Command) -> anyhow::Result<Outcome> {
    match command {
        Command::Pong(args) => pong::run(&args),
        Command::Bricks(args) => bricks::run(&args),
    }
}
