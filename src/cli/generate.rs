use super::output::{self, Output};
use super::{Outcome, args};
use anyhow::Context;
use carom_core::rules::Choice;
use carom_sokoban::{Level, Pack, Solution};
use carom_solver::{Generated, Generator, Grade, likeness};
use rayon::prelude::*;
use std::collections::HashSet;

/// After this many repeats in a row, the size is taken to have no more levels worth making.
const MOST_REPEATS: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// How hard the levels are. It also chooses the size and the boxes, unless they are given
    #[arg(long, value_parser = args::choice::<Grade>(), ignore_case = true, default_value = "medium")]
    grade: Grade,
    /// The most columns and rows, walls included, from 5x3 to 30x30
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[usize; 2]>,
    /// The number of boxes, up to 16
    #[arg(long, value_name = "N")]
    boxes: Option<usize>,
    /// The number of levels, up to 10000
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// The same seed gives the same levels
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: args::Threads,
}

fn size(text: &str) -> anyhow::Result<[usize; 2]> {
    let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some([w.parse().ok()?, h.parse().ok()?]));
    sides.context("write a width and a height, such as 9x8")
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let recipe = args.grade.recipe().with(args.size, args.boxes)?;
    let generate = |index| {
        let mut generator = Generator::new(recipe, args::seed_of(args.seed, index));
        std::iter::repeat_with(|| generator.run(u64::MAX)).flatten().next()
    };
    let (pool, count) = (args.threads.pool()?, usize::from(args.count));
    let progress = output::progress(args.count.into());
    let (mut output, mut seen, mut tried, mut repeats) = (Output::new(), HashSet::new(), 0, 0);
    while seen.len() < count && repeats < MOST_REPEATS {
        // Levels are taken in the order of their seeds, so the size of a batch changes nothing.
        let batch = tried..tried + (count - seen.len()).min(4 * pool.current_num_threads()) as u64;
        tried = batch.end;
        for level in pool.install(|| batch.into_par_iter().filter_map(generate).collect::<Vec<_>>()) {
            if repeats < MOST_REPEATS && seen.insert(likeness(&level.board)) {
                progress.suspend(|| output.file(&entry(args, seen.len(), level)))?;
                progress.inc(1);
                repeats = 0;
            } else {
                repeats += 1;
            }
        }
    }
    drop(progress);
    if seen.len() < count {
        output::warn(format_args!("found only {} of {count} different levels: try a larger size", seen.len()));
    }
    Ok(Outcome::from_answer(seen.len() == count))
}

/// A level as the next part of a pack.
fn entry(args: &Args, number: usize, Generated { rows, board, solution }: Generated) -> String {
    let level = Level {
        title: format!("Level {number}"),
        author: String::new(),
        notes: vec![format!("Fewest pushes: {}", solution.pushes)],
        rows,
        board: Some(board),
        solutions: vec![Solution { moves: solution.lurd, ..Solution::default() }],
        lines: 0..=0,
    };
    let pack = Pack { levels: vec![level], ..Pack::default() };
    if number > 1 {
        return format!("\n{}", pack.to_sok());
    }
    let title = format!("Generated ({}, seed {})", args.grade.name(), args.seed);
    Pack { title, author: "Carom".into(), ..pack }.to_sok()
}
