use super::tape::{Table, Tape};
use super::{Options, progress};
use crate::cli::output::Output;
use crate::cli::{Outcome, args};
use anyhow::ensure;
use carom_bricks::{Bricks, Command, Computer, Event, Level, Phase, Rules};
use rayon::prelude::*;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// An LBreakout level set [default: the campaign]
    set: Option<PathBuf>,
    /// Play this level alone
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// The most game time to give each level
    #[arg(long, value_name = "S", default_value_t = 600.0)]
    seconds: f64,
    /// bricks, bricks-easy, bricks-hard or a TOML file
    #[arg(long, value_name = "R", default_value = "bricks")]
    rules: PathBuf,
    #[command(flatten)]
    options: Options,
}

#[derive(Serialize)]
struct Summary<'a> {
    level: usize,
    title: &'a str,
    cleared: bool,
    balls_lost: u64,
    ticks: u64,
    score: u64,
    bricks_left: u32,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, title, balls_lost, score, bricks_left, .. } = self;
        let ending = if self.cleared { "cleared".into() } else { format!("{bricks_left} bricks left") };
        let seconds = self.ticks as f64 * carom_core::TICK;
        write!(f, "level {level} ({title}): {ending} after {seconds:.1} s; balls lost {balls_lost}; score {score}")
    }
}

impl Args {
    fn seed_of(&self, level: &Level) -> u64 {
        self.options.seed_of(level.number as u64)
    }
}

fn play_level<'a>(table: &mut impl Table<Bricks>, level: &'a Level, args: &Args) -> Summary<'a> {
    let mut player = Computer::new(args.seed_of(level));
    let (most_ticks, mut balls_lost) = (u64::from(carom_core::ticks(args.seconds)), 0);
    while table.game().state().phase == Phase::Playing && table.game().state().tick < most_ticks {
        table.step(player.input(table.game()), &mut |event| {
            balls_lost += u64::from(matches!(event, Event::Lost { .. }))
        });
    }
    let state = table.game().state();
    let (cleared, bricks_left) = (state.phase == Phase::Cleared, state.level.layout.breakable());
    Summary {
        level: level.number,
        title: &level.title,
        cleared,
        balls_lost,
        ticks: state.tick,
        score: state.score,
        bricks_left,
    }
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    ensure!(args.seconds > 0.0 && args.seconds <= 86_400.0, "--seconds must be over 0 and at most 86400");
    let rules = args::rules::<Rules>(&args.rules)?.endless();
    let set = args::brick_set(args.set.as_deref())?;
    let levels = match args.level {
        Some(number) => vec![args::level(number, set.entries.len(), set.level(number))?],
        None => set.levels().collect(),
    };
    ensure!(!levels.is_empty(), "no level of the set can be played");
    let start = |level: &Level| Bricks::new(rules.clone(), level.clone(), args.seed_of(level));

    let mut summaries = Vec::new();
    if args.options.is_followed() {
        let mut tape = Tape::new(start(levels[0])?, vec!["Computer".into()], &args.options);
        while let Some(&level) = levels.get(summaries.len()).filter(|_| tape.is_open()) {
            if !summaries.is_empty() {
                tape.apply(Command::NewGame(Box::new(level.clone()), args.seed_of(level)));
            }
            summaries.push(play_level(&mut tape, level, args));
        }
        tape.finish()?;
    } else {
        let bar = progress(levels.len() as u64);
        let play = |level| start(level).map(|mut game| play_level(&mut game, level, args)).inspect(|_| bar.inc(1));
        summaries =
            args.options.threads.pool()?.install(|| levels.par_iter().copied().map(play).collect::<Result<_, _>>())?;
    }
    if !args.options.events {
        let mut output = Output::new();
        summaries.iter().try_for_each(|summary| output.result(args.options.json, summary))?;
    }
    Ok(Outcome::from_answer(args.level.is_some() || levels.len() == set.entries.len()))
}
