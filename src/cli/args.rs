//! Argument values that several commands take.

use super::output;
use crate::document::{self, Document};
use crate::online::socket;
use anyhow::{bail, ensure};
use carom_bricks::LevelSet;
use carom_core::rules::{self, Choice, Tunable};
use carom_sokoban::Pack;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::Path;

#[derive(clap::Args)]
pub struct Threads {
    /// How many cores to work on [default: all]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn pool(&self) -> anyhow::Result<rayon::ThreadPool> {
        let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(cores, |n| n.min(cores)).get()).build()?)
    }
}

/// The other side of an online match. The host's rules and seed apply, and the host is on the left.
#[derive(clap::Args)]
pub struct Peer {
    /// Host an online match at this port or address, and play on the left
    #[arg(long, value_name = "ADDR", value_parser = socket::own_address, conflicts_with = "join")]
    pub host: Option<SocketAddr>,
    /// Join the online match at this address, and play on the right under its rules
    #[arg(long, value_name = "ADDR", value_parser = socket::host_address)]
    pub join: Option<SocketAddr>,
}

/// The seed of game or level number `index`. Runs with neighbouring seeds have none in common.
pub fn seed_of(seed: u64, index: u64) -> u64 {
    seed ^ index.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Parses a name of `C`, and lists the names in the help.
pub fn choice<C: Choice + Send + Sync>() -> impl TypedValueParser<Value = C> {
    PossibleValuesParser::new(C::NAMES).try_map(|name| C::named(&name).ok_or("unknown name"))
}

/// The rules that `--rules` names: a preset, or else a file.
pub fn rules<R: Tunable>(name: &Path) -> anyhow::Result<R> {
    if let Some(preset) = name.to_str().and_then(R::preset) {
        return Ok(preset);
    }
    if !name.exists() {
        let presets: Vec<_> = R::PRESETS.iter().map(|(name, _)| *name).collect();
        bail!("`{}` is neither a preset ({}) nor a file", name.display(), presets.join(", "));
    }
    rules::read(&document::read_named(name)?).map_err(|problems| document::refusal(name, &problems))
}

/// Opens a file, and warns of its bad levels.
pub fn document(path: &Path) -> anyhow::Result<Document> {
    let document = Document::open(path)?;
    output::warn(document::refusal(path, document.problems()));
    Ok(document)
}

/// The set at `path`, or else the campaign.
pub fn brick_set(path: Option<&Path>) -> anyhow::Result<LevelSet> {
    let Some(path) = path else { return Ok(LevelSet::campaign()) };
    match document(path)? {
        Document::Bricks(set) => Ok(set),
        _ => bail!("{}: this is not a set of Brick Breaker levels", path.display()),
    }
}

/// The pack at `path`, or else the one that comes with the game.
pub fn pack(path: Option<&Path>) -> anyhow::Result<Pack> {
    let Some(path) = path else { return Ok(Pack::first_steps()) };
    match document(path)? {
        Document::Sokoban(pack) => Ok(pack),
        _ => bail!("{}: this is not a pack of Sokoban levels", path.display()),
    }
}

/// The level that `--level` names, in a file of `count` levels.
pub fn level<L>(number: usize, count: usize, level: Option<L>) -> anyhow::Result<L> {
    ensure!((1..=count).contains(&number), "there is no level {number}: the levels go from 1 to {count}");
    level.ok_or_else(|| anyhow::anyhow!("level {number} has errors, and cannot be played"))
}
