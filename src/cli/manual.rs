//! Man pages and shell completions, made from the same definitions as `--help`.

use super::output::Output;
use super::{Cli, Outcome};
use anyhow::Context;
use clap::CommandFactory;
use std::path::Path;

pub fn completions(shell: clap_complete::Shell) -> anyhow::Result<Outcome> {
    // Straight to standard output, the generator would panic if the reader of a pipe left.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "carom", &mut script);
    Output::new().file(&String::from_utf8(script)?)?;
    Ok(Outcome::Success)
}

pub fn pages(folder: &Path) -> anyhow::Result<Outcome> {
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .with_context(|| format!("cannot write into {}", folder.display()))?;
    Ok(Outcome::Success)
}
