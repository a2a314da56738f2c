//! One side of an online match, played by the computer at the pace of a window.

use super::pong::{Args, PATIENCE_MINUTES, Summary};
use super::tape::{Table, Tape};
use crate::cli::output::{self, Output};
use crate::cli::{Outcome, args};
use crate::online::{Bout, Connection, Ending, socket};
use carom_core::{Pacer, Steer, TICK, TICKS_PER_SECOND};
use carom_pong::{Computer, Event};
use std::time::{Duration, Instant};

fn connect(args: &Args) -> anyhow::Result<Connection> {
    if let Some(host) = args.peer.join {
        return Ok(Connection::join(socket::toward(host)?, host));
    }
    let rules = args::rules(&args.rules)?;
    let socket = socket::listen(args.peer.host.expect("an online match is hosted or joined"))?;
    for address in socket::to_give_out(socket.local_addr()?) {
        output::warn(format_args!("waiting for a player at {address}"));
    }
    Ok(Connection::host(socket, &rules, args.options.seed))
}

/// Waits for the next tick.
fn metronome() -> impl FnMut() {
    let (mut pacer, mut last, mut due) = (Pacer::default(), Instant::now(), 0);
    move || {
        while due == 0 {
            std::thread::sleep(Duration::from_secs_f64(TICK * (1.0 - pacer.blend())));
            let before = std::mem::replace(&mut last, Instant::now());
            due = pacer.advance((last - before).as_secs_f64());
        }
        due -= 1;
    }
}

pub fn run(args: &Args) -> anyhow::Result<Outcome> {
    let (mut connection, mut wait) = (connect(args)?, metronome());
    let side = connection.side();
    let pong = loop {
        connection.tick(Steer::default());
        connection.take_turned_away().into_iter().for_each(output::warn);
        match (connection.bout(), connection.ending()) {
            (Some(bout), _) => break bout.shown().clone(),
            (None, Some(ending)) => return Err(ending.clone().into()),
            (None, None) => wait(),
        }
    };

    let mut computer = Computer::new([args.left, args.right][side as usize], side, args.options.seed);
    let mut tape = Tape::new(pong, Bout::names(side).into(), &args.options);
    let (mut ticks, mut hits, mut last_point) = (0, 0, 0);
    let patience = u64::from(PATIENCE_MINUTES * 60 * TICKS_PER_SECOND);
    while !connection.is_settled() && connection.ending().is_none() && ticks - last_point < patience {
        wait();
        let input = connection.bout().map_or(Steer::default(), |bout| computer.steer(bout.shown()));
        for input in connection.tick(input).confirmed {
            ticks += 1;
            tape.step(input, &mut |event| match event {
                Event::Hit { .. } => hits += 1,
                Event::Point { .. } => last_point = ticks,
                _ => {}
            });
        }
    }
    let ending = connection.ending().cloned();
    drop(connection);

    let is_won = tape.game().winner().is_some() && ending != Some(Ending::Desync);
    let summary = Summary::of_match(tape.game(), ticks, hits);
    tape.finish()?;
    if !args.options.events {
        Output::new().result(args.options.json, &summary)?;
    }
    if !is_won {
        output::warn(
            ending.map_or(format!("gave up after {PATIENCE_MINUTES} minutes with no point"), |why| why.to_string()),
        );
    }
    Ok(Outcome::from_answer(is_won))
}
