//! One online match. It is played twice: ahead on a guess, and behind on the inputs that are certain.

use super::Ending;
use super::rollback::{Mailbox, Rollback};
use carom_core::replay::Session;
use carom_core::{Game, Steer, ticks};
use carom_pong::{Event, Pong, Side, State};
use ggrs::GgrsRequest;
use std::collections::{BTreeSet, VecDeque};
use xxhash_rust::xxh3::xxh3_128;

/// The two sides start at different moments, and use the countdown to fall into step.
const SHORTEST_COUNTDOWN_SECONDS: f64 = 1.5;

/// In play, the side that is ahead sits out at most one tick in this many, which cannot be felt.
const TICKS_PER_REST: u32 = 10;

/// What one tick brought.
#[derive(Default)]
pub struct Tick {
    /// What to show and sound. None comes twice, and a point only once it is certain.
    pub events: Vec<Event>,
    /// The inputs that have become certain, in order.
    pub confirmed: Vec<[Steer; 2]>,
}

/// Names an event by its place in the match, because a rollback may move it to another tick.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    points: u32,
    hits: u32,
    walls: u32,
}

impl Moment {
    /// Moves on to `event`. None for an event that must not be shown on a guess.
    fn pass(&mut self, event: &Event) -> Option<Self> {
        match event {
            Event::Serve { .. } | Event::Win { .. } => {}
            Event::Hit { .. } => (self.hits, self.walls) = (self.hits + 1, 0),
            Event::Wall { .. } => self.walls += 1,
            Event::Point { .. } => *self = Self { points: self.points + 1, ..Self::default() },
        }
        (!matches!(event, Event::Point { .. } | Event::Win { .. })).then_some(*self)
    }
}

/// What ggrs saves and loads.
#[derive(Clone)]
struct Guess {
    /// Counts the ticks of the countdown too.
    frame: u32,
    pong: Pong,
    moment: Moment,
    before_last_point: State,
}

pub struct Bout {
    rollback: Rollback<Guess>,
    countdown: u32,
    guess: Guess,
    /// The inputs of the frames from `settled` to the guess.
    unsettled: VecDeque<[Steer; 2]>,
    settled: u32,
    record: Session<Pong>,
    recorded_moment: Moment,
    told: BTreeSet<Moment>,
    shown: Pong,
    since_rest: u32,
    rollbacks: u64,
}

impl Bout {
    pub(super) fn new(pong: Pong, side: Side) -> Self {
        let before_last_point = pong.state().clone();
        Self {
            rollback: Rollback::new(side),
            countdown: ticks(pong.rules().countdown.max(SHORTEST_COUNTDOWN_SECONDS)),
            guess: Guess { frame: 0, pong: pong.clone(), moment: Moment::default(), before_last_point },
            unsettled: VecDeque::new(),
            settled: 0,
            record: Session::new(pong.clone(), Self::names(side).into()),
            recorded_moment: Moment::default(),
            told: BTreeSet::new(),
            shown: pong,
            since_rest: 0,
            rollbacks: 0,
        }
    }

    /// What the player on `side` sees the two called.
    pub fn names(side: Side) -> [String; 2] {
        Side::BOTH.map(|seat| if seat == side { "You" } else { "Friend" }.into())
    }

    /// The game to draw: the guess, but with no point that is not yet certain.
    pub fn shown(&self) -> &Pong {
        &self.shown
    }

    /// What is certain, and the same on both sides.
    pub fn record(&self) -> &Session<Pong> {
        &self.record
    }

    pub fn winner(&self) -> Option<Side> {
        self.record.game().winner()
    }

    /// The share of the countdown that is still to come. None until the two sides are in touch.
    pub fn countdown(&self) -> Option<f64> {
        let left = self.countdown.saturating_sub(self.guess.frame);
        (self.guess.frame > 0).then(|| f64::from(left) / f64::from(self.countdown))
    }

    /// The round trip, in milliseconds.
    pub fn ping(&self) -> Option<u128> {
        self.rollback.ping()
    }

    /// How often a guess has been wrong.
    pub fn rollbacks(&self) -> u64 {
        self.rollbacks
    }

    pub(super) fn mailbox(&self) -> &Mailbox {
        &self.rollback.mailbox
    }

    /// Frames go on after the win, because the other side may still lack the inputs that led to it.
    pub(super) fn tick(&mut self, input: Steer) -> Result<Tick, Ending> {
        self.since_rest += 1;
        if self.rollback.lead > 0 && (self.since_rest >= TICKS_PER_REST || self.guess.frame < self.countdown) {
            (self.rollback.lead, self.since_rest) = (self.rollback.lead - 1, 0);
            return self.rollback.advance(None).map(|_| Tick::default());
        }
        let mut guessed = Vec::new();
        for request in self.rollback.advance(Some(input))? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let bytes = bincode::serialize(self.guess.pong.state()).expect("a game's state is plain data");
                    cell.save(frame, Some(self.guess.clone()), Some(xxh3_128(&bytes)));
                }
                GgrsRequest::LoadGameState { cell, .. } => {
                    // A peer who lies can make ggrs go back on what was certain.
                    self.guess = cell.load().filter(|guess| guess.frame >= self.settled).ok_or(Ending::Garbled)?;
                    self.unsettled.truncate((self.guess.frame - self.settled) as usize);
                    self.rollbacks += 1;
                }
                GgrsRequest::AdvanceFrame { inputs } => self.guess_on([inputs[0].0, inputs[1].0], &mut guessed),
            }
        }
        let mut tick = self.settle();
        let points = self.recorded_moment.points;
        self.told.retain(|moment| moment.points >= points);
        guessed.retain(|&(moment, _)| moment.points == points && self.told.insert(moment));
        tick.events.extend(guessed.into_iter().map(|(_, event)| event));
        self.show();
        Ok(tick)
    }

    fn guess_on(&mut self, input: [Steer; 2], events: &mut Vec<(Moment, Event)>) {
        let Guess { frame, pong, moment, before_last_point } = &mut self.guess;
        self.unsettled.push_back(input);
        *frame += 1;
        if *frame > self.countdown && pong.winner().is_none() {
            let before = pong.state().clone();
            pong.step(input, &mut |event| events.extend(moment.pass(&event).map(|moment| (moment, event))));
            if before.score != pong.state().score {
                *before_last_point = before;
            }
        }
    }

    fn settle(&mut self) -> Tick {
        let mut tick = Tick::default();
        while self.settled < self.rollback.confirmed_frames()
            && let Some(input) = self.unsettled.pop_front()
        {
            self.settled += 1;
            if self.settled > self.countdown && self.winner().is_none() {
                tick.confirmed.push(input);
                self.record.step(input, &mut |event| {
                    if self.recorded_moment.pass(&event).is_none_or(|moment| self.told.insert(moment)) {
                        tick.events.push(event);
                    }
                });
            }
        }
        tick
    }

    /// Until a point is certain, the ball waits at the goal line while the paddles play on.
    fn show(&mut self) {
        let (Guess { pong, before_last_point, .. }, score) = (&self.guess, self.record.game().state().score);
        if pong.state().score == score {
            self.shown.clone_from(pong);
            return;
        }
        let held = State { score, paddles: pong.state().paddles, ..before_last_point.clone() };
        if let Ok(held) = Pong::resume(pong.rules().clone(), held) {
            self.shown = held;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::online::packet::{INPUT, InputFields};
    use carom_pong::Rules;

    #[test]
    fn a_peer_who_takes_back_its_inputs_ends_the_match() {
        let [mut host, mut guest] = Side::BOTH.map(|side| Bout::new(Pong::new(Rules::default(), 1).unwrap(), side));
        let ending = (0..100).find_map(|_| {
            guest.mailbox().incoming.replace(host.mailbox().outgoing.take());
            guest.tick(Steer::Axis(1)).unwrap();
            let forged = guest.mailbox().outgoing.take().into_iter().map(|message| {
                let Ok(mut fields @ (_, INPUT, ..)) =
                    bincode::deserialize::<InputFields>(&bincode::serialize(&message).unwrap())
                else {
                    return message;
                };
                // It claims to have left at the third frame, long after that was settled.
                fields.2[1] = (host.settled > 10, 3);
                bincode::deserialize(&bincode::serialize(&fields).unwrap()).unwrap()
            });
            host.mailbox().incoming.replace(forged.collect());
            host.tick(Steer::Axis(1)).err()
        });
        assert_eq!(ending, Some(Ending::Garbled));
    }
}
