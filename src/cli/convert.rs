use super::output::{self, Output};
use super::{Outcome, args};
use crate::app::storage::{Folder, replace_file};
use crate::screens::sokoban::add_best_solutions;
use anyhow::{Context, ensure};
use carom_core::{MAX_FILE_BYTES, Problem};
use std::path::{Path, PathBuf};

carom_core::choice! {
    enum Format {
        Sok = "sok",
        Slc = "slc",
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// A pack of levels, as text or XML
    pack: PathBuf,
    /// The format to write [default: slc if the output file ends in .slc, or else sok]
    #[arg(long, value_parser = args::choice::<Format>(), ignore_case = true)]
    to: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Add your own best solutions
    #[arg(long)]
    my_solutions: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let mut pack = args::pack(Some(&args.pack))?;
    ensure!(!pack.is_partial, "nothing was written, because what could not be read would be lost");
    if args.my_solutions {
        add_best_solutions(&mut pack, &Folder::home(), &mut |message| output::warn(message));
    }
    let named_slc =
        args.output.as_deref().and_then(Path::extension).is_some_and(|ending| ending.eq_ignore_ascii_case("slc"));
    let text = if args.to.map_or(named_slc, |format| format == Format::Slc) { pack.to_slc() } else { pack.to_sok() };
    ensure!(
        text.len() <= MAX_FILE_BYTES,
        "nothing was written, because it would be over the limit of {} MB",
        MAX_FILE_BYTES >> 20
    );
    match &args.output {
        Some(path) => {
            replace_file(path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?
        }
        None => Output::new().file(&text)?,
    }
    Ok(Outcome::from_answer(!pack.problems.iter().any(Problem::is_error)))
}
