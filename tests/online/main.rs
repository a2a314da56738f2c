//! Online play over a simulated link. No real socket is opened.

mod faults;
mod link;

use carom::online::{Bout, Connection};
use carom_core::Steer;
use carom_core::replay::Replay;
use carom_core::rules::Tunable;
use carom_pong::{Computer, Event, Level, Pong, Rules, Side};
use link::{Link, address, until};

const HOST: u16 = 1;
const GUEST: u16 = 2;

struct Player {
    connection: Connection,
    computer: Computer,
    events: Vec<Event>,
    confirmed: Vec<[Steer; 2]>,
}

impl Player {
    fn bout(&self) -> &Bout {
        self.connection.bout().unwrap()
    }

    fn tick(&mut self) {
        let input = self.connection.bout().map_or(Steer::default(), |bout| self.computer.steer(bout.shown()));
        let tick = self.connection.tick(input);
        self.events.extend(tick.events);
        self.confirmed.extend(tick.confirmed);
        if let Some(bout) = self.connection.bout() {
            assert_eq!(bout.shown().state().score, bout.record().game().state().score, "a guessed point is shown");
        }
    }
}

struct Pair([Player; 2]);

impl Pair {
    fn new(link: &Link, rules: &Rules, seed: u64) -> Self {
        let sides = [Connection::host(link.plug(HOST), rules, seed), Connection::join(link.plug(GUEST), address(HOST))];
        Self(sides.map(|connection| {
            let computer = Computer::new(Level::Easy, connection.side(), seed);
            Player { connection, computer, events: Vec::new(), confirmed: Vec::new() }
        }))
    }

    fn tick(&mut self) -> &mut Self {
        self.0.iter_mut().for_each(Player::tick);
        self
    }

    fn both(&self, holds: impl Fn(&Connection) -> bool) -> bool {
        self.0.iter().all(|player| holds(&player.connection))
    }

    /// Returns whether the match is over.
    fn play(&mut self) -> bool {
        if !self.both(Connection::is_settled) {
            self.tick().0.iter().for_each(|player| assert_eq!(player.connection.ending(), None));
        }
        self.both(Connection::is_settled)
    }

    fn assert_agreed(&self) {
        let [host, guest] = &self.0;
        assert!(host.bout().winner().is_some());
        assert_eq!(host.bout().record().game(), guest.bout().record().game());
        assert_eq!(host.confirmed, guest.confirmed);
        for player in &self.0 {
            assert_eq!(player.bout().shown(), player.bout().record().game());
            let replay = Replay::<Pong>::read(&player.bout().record().to_bytes()).unwrap();
            assert_eq!((replay.first_divergence(), replay.ticks()), (None, host.confirmed.len() as u64));
            assert_told_once(&player.events, player.bout().shown().state().score);
        }
    }
}

fn assert_told_once(events: &[Event], score: [u32; 2]) {
    let rallies: Vec<_> = events.split(|event| matches!(event, Event::Point { .. })).collect();
    let (last, played) = rallies.split_last().unwrap();
    assert!(matches!(last, [Event::Win { .. }]), "{last:?}");
    assert_eq!(played.len() as u32, score[0] + score[1]);
    for events in played {
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Serve { .. })).count(), 1);
        let hits =
            events.iter().filter_map(|event| if let Event::Hit { rally, .. } = event { Some(rally) } else { None });
        assert!(hits.is_sorted_by(|a, b| a < b), "a hit sounded twice: {events:?}");
    }
}

fn short(preset: &str, match_points: u32) -> Rules {
    Rules { match_points, ..Rules::preset(preset).unwrap() }
}

/// Plays the matches side by side, since each takes real time.
fn play_over_poor_links(seeds: std::ops::Range<u64>, points: u32) {
    let rules = |seed: u64| short(["classic", "arcade", "spin"][seed as usize % 3], points);
    let mut pairs: Vec<_> = seeds.map(|seed| Pair::new(&Link::poor(seed), &rules(seed), seed)).collect();
    until(600, || pairs.iter_mut().map(Pair::play).filter(|over| !over).count() == 0);
    pairs.iter().for_each(Pair::assert_agreed);
    let rollbacks: u64 = pairs.iter().flat_map(|pair| &pair.0).map(|player| player.bout().rollbacks()).sum();
    let ticks: usize = pairs.iter().map(|pair| pair.0[0].confirmed.len()).sum();
    println!("{} matches agreed: {ticks} ticks, {rollbacks} rollbacks", pairs.len());
    assert!(rollbacks > pairs.len() as u64, "the link put nothing to the test");
}

#[test]
fn three_matches_over_a_poor_link_end_the_same_on_both_sides() {
    play_over_poor_links(0..3, 2);
}

#[test]
#[ignore = "takes about a minute"]
fn a_hundred_matches_over_a_poor_link_end_the_same_on_both_sides() {
    play_over_poor_links(100..200, 2);
}

#[test]
fn ones_own_paddle_answers_within_two_ticks_over_a_poor_link() {
    let mut pair = Pair::new(&Link::poor(7), &short("classic", 99), 7);
    until(20, || pair.tick().both(|side| side.bout().is_some_and(|bout| bout.record().tick() > 0)));
    // Each turn is held for 13 ticks, so that turns fall on every phase of the ticks that are sat out.
    for turn in 0..60 {
        let (direction, mut tick) = (if turn % 2 == 0 { 1.0 } else { -1.0 }, 0);
        let paddles =
            |pair: &Pair| Side::BOTH.map(|side| pair.0[side as usize].bout().shown().state().paddles[side as usize]);
        let before = paddles(&pair);
        until(5, || {
            pair.0.iter_mut().for_each(|player| _ = player.connection.tick(Steer::axis(direction)));
            tick += 1;
            for (now, before) in paddles(&pair).into_iter().zip(before).filter(|_| tick == 2 && turn > 0) {
                assert!((now - before) * direction > 0.0, "turn {turn} was not answered");
            }
            tick == 13
        });
    }
}

#[test]
fn a_rematch_needs_both_and_is_a_new_match() {
    let mut pair = Pair::new(&Link::poor(4), &short("arcade", 1), 4);
    until(120, || pair.play());
    let first = pair.0[0].bout().shown().clone();
    pair.0[1].connection.offer_rematch();
    until(5, || pair.tick().0[0].connection.rematch_offers() == (false, true));
    assert!(pair.both(|side| side.round() == 0));

    pair.0[0].connection.offer_rematch();
    pair.0.iter_mut().for_each(|player| (player.events, player.confirmed) = Default::default());
    until(5, || pair.tick().both(|side| side.round() == 1));
    until(120, || pair.play());
    pair.assert_agreed();
    assert_ne!(pair.0[0].bout().shown().state().rng, first.state().rng);
}
