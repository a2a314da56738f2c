use super::{Outcome, args};
use crate::app::window;
use crate::document::Document;
use crate::screens::town::{self, Source};
use anyhow::bail;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A Tiled map, which is read again whenever it is saved [default: the story]
    map: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let source = match &args.map {
        None => Source::story(),
        Some(path) => match args::document(path)? {
            Document::Map(source) => source,
            _ => bail!("{}: this is not a Tiled map", path.display()),
        },
    };
    window::run(|shell| Ok(Some(town::play(source, shell))))?;
    Ok(Outcome::Success)
}
