use super::Outcome;
use super::output::Output;
use carom_core::rules::{self, Tunable};
use clap::builder::PossibleValuesParser;

#[derive(clap::Args)]
pub struct Args {
    /// The preset to print
    #[arg(value_parser = PossibleValuesParser::new(presets().map(|(name, _)| name)), ignore_case = true)]
    name: String,
}

/// Every game's presets, as TOML.
fn presets() -> impl Iterator<Item = (&'static str, String)> {
    fn of<R: Tunable>() -> impl Iterator<Item = (&'static str, String)> {
        R::PRESETS.iter().map(|(name, make)| (*name, rules::write(name, &make())))
    }
    of::<carom_pong::Rules>().chain(of::<carom_bricks::Rules>()).chain(of::<carom_core::grid::Rules>())
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let mut output = Output::new();
    for (_, toml) in presets().filter(|(name, _)| name.eq_ignore_ascii_case(&args.name)) {
        output.file(&toml)?;
    }
    Ok(Outcome::Success)
}
