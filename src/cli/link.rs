use super::output::Output;
use super::{Outcome, args};
use crate::document;
use crate::link::Link;
use anyhow::Context;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Sokoban levels, brick levels or rules
    file: PathBuf,
    /// Where the browser build is published
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8417/")]
    site: String,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    args::document(&args.file)?;
    let link = Link::to_file(document::read_named(&args.file)?).with_context(|| args.file.display().to_string())?;
    let mut output = Output::new();
    output.line(format_args!("{}{}", args.site, link.fragment()))?;
    output.flush()?;
    Ok(Outcome::Success)
}
