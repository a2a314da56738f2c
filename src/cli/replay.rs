use super::Outcome;
use super::output::Output;
use crate::app::window;
use crate::document::{self, AnyReplay};
use crate::screens;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A recorded game
    file: PathBuf,
    /// Run it again against its snapshots, with no window
    #[arg(long)]
    verify: bool,
    /// Print the verdict as JSON
    #[arg(long, requires = "verify")]
    json: bool,
}

#[derive(Serialize)]
pub struct Verdict {
    pub ok: bool,
    ticks: u64,
    diverged_at: Option<u64>,
}

impl Verdict {
    pub fn of(replay: &AnyReplay) -> Self {
        let (ticks, diverged_at) = replay.verify();
        Self { ok: diverged_at.is_none(), ticks, diverged_at }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diverged_at {
            None => write!(f, "ok: all {} ticks play the same", self.ticks),
            Some(tick) => write!(f, "the inputs do not lead to the snapshot at tick {tick}"),
        }
    }
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let bytes = document::read_named(&args.file)?;
    let replay = AnyReplay::read(&bytes).map_err(|problem| document::refusal(&args.file, &[problem]))?;
    if !args.verify {
        window::run(|_| Ok(Some(screens::watch(replay))))?;
        return Ok(Outcome::Success);
    }
    let verdict = Verdict::of(&replay);
    Output::new().result(args.json, &verdict)?;
    Ok(Outcome::from_answer(verdict.ok))
}
