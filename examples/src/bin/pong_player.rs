//! A Pong player of your own, measured against `hard`. Change `steer`, and run it again.

use carom_core::ball::fold;
use carom_core::{Game, Problem, Rng, Steer, Stream, ticks};
use carom_pong::{Computer, Event, Level, Pong, Rules, Side};

const MATCHES: u64 = 100;
/// Two players that never miss would play for ever.
const LONGEST_MATCH_SECONDS: f64 = 1800.0;

/// Goes to where the ball will arrive, give or take `misjudged` half paddles.
fn steer(pong: &Pong, side: Side, misjudged: f64) -> Steer {
    let (court, ball) = (pong.court(), pong.state().ball);
    if ball.velocity.x * side.sign() <= 0.0 {
        return Steer::to(0.0, court.half.y);
    }
    let seconds = (court.open.x * side.sign() - ball.position.x) / ball.velocity.x;
    let arrival = fold(ball.position.y + ball.velocity.y * seconds.max(0.0), court.open.y);
    Steer::to(arrival + misjudged * court.paddle_half.y, court.half.y)
}

/// One match, as it stands at its end.
fn play(side: Side, error: f64, seed: u64) -> Result<Pong, Problem> {
    let mut pong = Pong::new(Rules::default(), seed)?;
    let mut hard = Computer::new(Level::Hard, side.other(), seed);
    let (mut rng, mut misjudged) = (Rng::new(seed, Stream::Computer(side as u8)), 0.0);
    for _ in 0..ticks(LONGEST_MATCH_SECONDS) {
        let mut input = [hard.steer(&pong); 2];
        input[side as usize] = steer(&pong, side, misjudged);
        pong.step(input, &mut |event| {
            // Once for each approach: an error drawn at every tick would average out.
            if matches!(event, Event::Serve { .. } | Event::Hit { .. }) {
                misjudged = rng.within(error);
            }
        });
        if pong.winner().is_some() {
            break;
        }
    }
    Ok(pong)
}

fn main() -> Result<(), Problem> {
    println!("{MATCHES} matches against hard for each error, in half paddles, with the sides taken in turn");
    println!("error   won  lost  unfinished  points for  against");
    for error in [0.0, 1.2, 1.3, 1.4, 1.6] {
        let (mut won, mut lost, mut scored, mut conceded) = (0, 0, 0, 0);
        for seed in 0..MATCHES {
            let side = Side::BOTH[seed as usize % 2];
            let pong = play(side, error, seed)?;
            won += u64::from(pong.winner() == Some(side));
            lost += u64::from(pong.winner() == Some(side.other()));
            scored += pong.state().score[side as usize];
            conceded += pong.state().score[side.other() as usize];
        }
        println!("{error:5.1} {won:5} {lost:5} {:11} {scored:11} {conceded:8}", MATCHES - won - lost);
    }
    Ok(())
}
