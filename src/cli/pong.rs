use super::{Outcome, args};
use crate::app::{clock, window};
use crate::screens::Screen;
use crate::screens::pong::online::Waiting;
use crate::screens::pong::{Match, Player};
use carom_core::rules::Choice;
use carom_pong::Level;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// classic, arcade, spin or a TOML file
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    /// Who plays on the left
    #[arg(long, value_name = "P", default_value = "human", value_parser = player(), ignore_case = true)]
    #[arg(conflicts_with_all = ["host", "join"])]
    left: Player,
    /// Who plays on the right
    #[arg(long, value_name = "P", default_value = "normal", value_parser = player(), ignore_case = true)]
    #[arg(conflicts_with_all = ["host", "join"])]
    right: Player,
    /// Fixes the serves and the computer's mistakes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    peer: args::Peer,
}

fn player() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new([&["human"], Level::NAMES].concat())
        .map(|name| Level::named(&name).map_or(Player::Human, Player::Computer))
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let rules = args::rules(&args.rules)?;
    let seed = args.seed.unwrap_or_else(clock::fresh_seed);
    let screen: Box<dyn Screen> = match (args.peer.host, args.peer.join) {
        (Some(own), _) => Box::new(Waiting::host(own, &rules, seed)?),
        (_, Some(host)) => Box::new(Waiting::join(host)?),
        _ => Box::new(Match::new(rules, [args.left, args.right], seed)),
    };
    window::run(|_| Ok(Some(screen)))?;
    Ok(Outcome::Success)
}
