use super::{Outcome, args};
use crate::app::window;
use crate::screens;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// An LBreakout level set [default: the campaign]
    set: Option<PathBuf>,
    /// Start a new game on this level, instead of resuming
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// bricks, bricks-easy, bricks-hard or a TOML file [default: the difficulty last chosen]
    #[arg(long, value_name = "R")]
    rules: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let set = args::brick_set(args.set.as_deref())?;
    let rules = args.rules.as_deref().map(args::rules).transpose()?;
    args.level.map(|number| args::level(number, set.entries.len(), set.level(number))).transpose()?;
    window::run(|shell| screens::bricks::play(set, args.set.as_deref(), args.level, rules, shell).map(Some))?;
    Ok(Outcome::Success)
}
