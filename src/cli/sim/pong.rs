use super::tape::{Table, Tape};
use super::{Options, progress};
use crate::cli::output::{self, Output};
use crate::cli::{Outcome, args};
use crate::screens::pong::Player;
use carom_core::{Game, TICKS_PER_SECOND};
use carom_pong::{Command, Computer, Level, Phase, Pong, Side};
use rayon::prelude::*;
use serde::Serialize;
use std::fmt;
use std::path::PathBuf;

/// A match is given up after this long with no point.
pub const PATIENCE_MINUTES: u32 = 10;

/// Matches between two updates of the progress bar, which costs as much as a short match.
const BATCH: u64 = 32;

#[derive(clap::Args)]
pub struct Args {
    /// classic, arcade, spin or a TOML file
    #[arg(long, value_name = "R", default_value = "classic")]
    pub(super) rules: PathBuf,
    /// Who plays on the left
    #[arg(long, value_name = "P", default_value = "normal", value_parser = args::choice::<Level>(), ignore_case = true)]
    pub(super) left: Level,
    /// Who plays on the right
    #[arg(long, value_name = "P", default_value = "normal", value_parser = args::choice::<Level>(), ignore_case = true)]
    pub(super) right: Level,
    /// How many matches to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    matches: u64,
    #[command(flatten)]
    pub(super) peer: args::Peer,
    #[command(flatten)]
    pub(super) options: Options,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Summary {
    matches: u64,
    left_wins: u64,
    right_wins: u64,
    /// Given up, because nobody could score.
    unfinished: u64,
    points: u64,
    left_points: u64,
    right_points: u64,
    hits: u64,
    longest_rally: u32,
    ticks: u64,
}

impl Summary {
    /// Of one match, as it stands.
    pub fn of_match(pong: &Pong, ticks: u64, hits: u64) -> Self {
        let state = pong.state();
        let [left_points, right_points] = state.score.map(u64::from);
        let [left_wins, right_wins] = Side::BOTH.map(|side| u64::from(state.phase == Phase::Won(side)));
        let (points, longest_rally, unfinished) =
            (left_points + right_points, state.longest_rally, 1 - left_wins - right_wins);
        Self {
            matches: 1,
            left_wins,
            right_wins,
            unfinished,
            points,
            left_points,
            right_points,
            hits,
            longest_rally,
            ticks,
        }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            matches: self.matches + other.matches,
            left_wins: self.left_wins + other.left_wins,
            right_wins: self.right_wins + other.right_wins,
            unfinished: self.unfinished + other.unfinished,
            points: self.points + other.points,
            left_points: self.left_points + other.left_points,
            right_points: self.right_points + other.right_points,
            hits: self.hits + other.hits,
            longest_rally: self.longest_rally.max(other.longest_rally),
            ticks: self.ticks + other.ticks,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { matches, left_wins, right_wins, left_points, right_points, hits, longest_rally, ticks, .. } = self;
        let noun = if *matches == 1 { "match" } else { "matches" };
        write!(f, "{matches} {noun}: left won {left_wins}, right won {right_wins}; ")?;
        write!(f, "points {left_points} to {right_points}; {hits} hits, longest rally {longest_rally}; {ticks} ticks")
    }
}

fn play_match(table: &mut impl Table<Pong>, args: &Args, seed: u64) -> Summary {
    let mut left = Computer::new(args.left, Side::Left, seed);
    let mut right = Computer::new(args.right, Side::Right, seed);
    let mut summary = Summary::default();
    while table.game().winner().is_none() && summary.unfinished == 0 {
        let (mut ticks, mut scored) = (0, false);
        while !scored && ticks < PATIENCE_MINUTES * 60 * TICKS_PER_SECOND {
            let input = [left.steer(table.game()), right.steer(table.game())];
            table.step(input, &mut |event| scored |= matches!(event, carom_pong::Event::Point { .. }));
            ticks += 1;
        }
        summary.ticks += u64::from(ticks);
        summary.hits += u64::from(table.game().state().rally);
        summary.unfinished += u64::from(!scored);
    }
    Summary::of_match(table.game(), summary.ticks, summary.hits)
}

fn play_in_parallel(pong: &Pong, args: &Args) -> anyhow::Result<Summary> {
    let bar = progress(args.matches);
    let play_batch = |batch: u64| {
        let mut pong = pong.clone();
        let mut summary = Summary::default();
        for seed in (batch * BATCH..args.matches).take(BATCH as usize).map(|index| args.options.seed_of(index)) {
            pong.apply(&Command::NewMatch(seed));
            summary = summary.merge(play_match(&mut pong, args, seed));
        }
        bar.inc(summary.matches);
        summary
    };
    let batches = (0..args.matches.div_ceil(BATCH)).into_par_iter();
    Ok(args.options.threads.pool()?.install(|| batches.map(play_batch).reduce(Summary::default, Summary::merge)))
}

fn play_on_tape(pong: &Pong, args: &Args) -> anyhow::Result<Summary> {
    let names = Player::names([args.left, args.right].map(Player::Computer));
    let mut tape = Tape::new(pong.clone(), names, &args.options);
    let mut summary = Summary::default();
    while summary.matches < args.matches && tape.is_open() {
        let seed = args.options.seed_of(summary.matches);
        if summary.matches > 0 {
            tape.apply(Command::NewMatch(seed));
        }
        summary = summary.merge(play_match(&mut tape, args, seed));
    }
    tape.finish()?;
    Ok(summary)
}

fn why_unfinished(pong: &Pong, summary: &Summary) -> String {
    let rules = pong.rules();
    if rules.field_height - rules.paddle_length < 2.0 * rules.ball_size {
        "the paddles leave the ball almost no room to pass".into()
    } else if summary.longest_rally < 2 {
        "the ball is too slow to cross the field".into()
    } else {
        format!("neither side misses (a rally of {} hits)", summary.longest_rally)
    }
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    if args.peer.host.or(args.peer.join).is_some() {
        anyhow::ensure!(args.matches == 1, "an online game is one match: leave out --matches");
        return super::online::run(args);
    }
    let pong = Pong::new(args::rules(&args.rules)?, args.options.seed)?;
    let summary = if args.options.is_followed() { play_on_tape(&pong, args) } else { play_in_parallel(&pong, args) }?;
    if !args.options.events {
        Output::new().result(args.options.json, &summary)?;
    }
    if summary.unfinished > 0 {
        let (unfinished, matches, why) = (summary.unfinished, summary.matches, why_unfinished(&pong, &summary));
        output::warn(format_args!(
            "gave up {unfinished} of {matches} matches after {PATIENCE_MINUTES} game minutes with no point: {why}"
        ));
    }
    Ok(Outcome::from_answer(summary.unfinished == 0))
}
