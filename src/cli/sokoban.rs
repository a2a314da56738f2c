use super::{Outcome, args};
use crate::app::window;
use crate::screens;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A pack of levels, as text or XML [default: First Steps]
    pack: Option<PathBuf>,
    /// The level to play [default: the last one played, or else the first unsolved]
    #[arg(long, value_name = "N")]
    level: Option<usize>,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let pack = args::pack(args.pack.as_deref())?;
    args.level.map(|number| args::level(number, pack.levels.len(), pack.board(number))).transpose()?;
    window::run(|shell| screens::sokoban::play(pack, args.pack.as_deref(), args.level, shell).map(Some))?;
    Ok(Outcome::Success)
}
