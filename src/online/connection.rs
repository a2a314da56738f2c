//! Two players from the greeting to the goodbye, through any number of matches.

use super::packet::{self, Packet, Reason, Terms, VERSION};
use super::socket::Socket;
use super::{Bout, Ending, Tick};
use carom_core::Steer;
use carom_pong::{Rules, Side};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// Silence for this long ends a connection. The message is then on screen within five seconds.
const PATIENCE: Duration = Duration::from_millis(3500);

/// Greetings and standings are said again this often, in case they were lost.
const REPEAT: Duration = Duration::from_millis(100);

/// Nobody stays to hear whether a goodbye arrived.
const GOODBYES: usize = 5;

/// A flood must not keep a tick from ending.
const DATAGRAMS_PER_TICK: usize = 256;

pub struct Connection {
    socket: Box<dyn Socket>,
    buffer: Vec<u8>,
    /// The host plays on the left.
    side: Side,
    peer: Option<SocketAddr>,
    terms: Option<Terms>,
    round: u32,
    bout: Option<Bout>,
    heard: Instant,
    repeated: Option<Instant>,
    ending: Option<Ending>,
    turned_away: Option<Ending>,
    wants_rematch: bool,
    peer_wants_rematch: bool,
    peer_finished: bool,
}

impl Connection {
    pub fn host(socket: impl Socket + 'static, rules: &Rules, seed: u64) -> Self {
        Self::new(Box::new(socket), Side::Left, None, Some(Terms::new(rules, seed)))
    }

    pub fn join(socket: impl Socket + 'static, host: SocketAddr) -> Self {
        Self::new(Box::new(socket), Side::Right, Some(host), None)
    }

    fn new(socket: Box<dyn Socket>, side: Side, peer: Option<SocketAddr>, terms: Option<Terms>) -> Self {
        Self {
            socket,
            buffer: vec![0; packet::MAX_BYTES],
            side,
            peer,
            terms,
            round: 0,
            bout: None,
            heard: Instant::now(),
            repeated: None,
            ending: None,
            turned_away: None,
            wants_rematch: false,
            peer_wants_rematch: false,
            peer_finished: false,
        }
    }

    pub fn side(&self) -> Side {
        self.side
    }

    /// The match, once the greeting is over. It stays after the connection has ended.
    pub fn bout(&self) -> Option<&Bout> {
        self.bout.as_ref()
    }

    /// The number of matches before this one.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// Why someone could not join, once. The host goes on waiting.
    pub fn take_turned_away(&mut self) -> Option<Ending> {
        self.turned_away.take()
    }

    /// Whether the other side has been quiet for longer than a working link ever is.
    pub fn is_faltering(&self) -> bool {
        self.heard.elapsed() > PATIENCE / 5
    }

    /// Whether both sides know who has won, so that leaving takes nothing from the other.
    pub fn is_settled(&self) -> bool {
        self.is_finished() && (self.peer_finished || self.ending.is_some())
    }

    pub fn offer_rematch(&mut self) {
        self.wants_rematch = self.is_finished();
    }

    /// Whether this side, and whether the other, has asked for a rematch.
    pub fn rematch_offers(&self) -> (bool, bool) {
        (self.wants_rematch, self.peer_wants_rematch)
    }

    fn is_finished(&self) -> bool {
        self.bout().and_then(Bout::winner).is_some()
    }

    /// Listens, plays a tick with this side's input, and speaks. Call it 120 times a second, always.
    pub fn tick(&mut self, input: Steer) -> Tick {
        if self.ending.is_some() {
            return Tick::default();
        }
        self.try_tick(input).unwrap_or_else(|ending| {
            self.end(ending);
            Tick::default()
        })
    }

    fn try_tick(&mut self, input: Steer) -> Result<Tick, Ending> {
        // The window may have taken long to open, and that is not the host's silence.
        if self.side == Side::Right && self.repeated.is_none() {
            self.heard = Instant::now();
        }
        for _ in 0..DATAGRAMS_PER_TICK {
            let Some((length, from)) = self.socket.receive(&mut self.buffer) else { break };
            match packet::parse(&self.buffer[..length]) {
                Some(Packet::Hello { version }) if self.side == Side::Left => self.greet(version, from)?,
                Some(packet) if self.peer == Some(from) => self.take(packet)?,
                _ => {}
            }
        }
        let Some(peer) = self.peer else { return Ok(Tick::default()) };
        if self.heard.elapsed() > PATIENCE {
            return Err(if self.bout.is_some() { Ending::Silent } else { Ending::NoAnswer(peer) });
        }
        if self.wants_rematch && self.peer_wants_rematch {
            self.begin(self.round + 1)?;
        }
        let (round, mut tick) = (self.round, Tick::default());
        if let Some(bout) = &mut self.bout {
            let played = bout.tick(input);
            for message in bout.mailbox().outgoing.take() {
                self.socket.send(&Packet::Play { round, message }.to_bytes(), peer);
            }
            tick = played?;
        }
        if self.repeated.is_none_or(|said| said.elapsed() >= REPEAT) {
            self.repeated = Some(Instant::now());
            let packet = match self.bout {
                None => Packet::Hello { version: VERSION.into() },
                Some(_) => Packet::Standing { round, finished: self.is_finished(), wants_rematch: self.wants_rematch },
            };
            self.socket.send(&packet.to_bytes(), peer);
        }
        Ok(tick)
    }

    fn greet(&mut self, version: String, from: SocketAddr) -> Result<(), Ending> {
        let answer = if self.peer.is_some_and(|peer| peer != from) {
            Packet::Busy
        } else if version != VERSION {
            self.turned_away = Some(Ending::Version(version));
            Packet::OtherVersion { version: VERSION.into() }
        } else {
            self.heard = Instant::now();
            if self.peer.replace(from).is_none() {
                self.begin(0)?;
            }
            Packet::Welcome(self.terms.clone().expect("a host has terms"))
        };
        self.socket.send(&answer.to_bytes(), from);
        Ok(())
    }

    fn take(&mut self, packet: Packet) -> Result<(), Ending> {
        match (packet, &self.bout) {
            (Packet::OtherVersion { version }, None) => return Err(Ending::Version(version)),
            (Packet::Busy, None) => return Err(Ending::Busy),
            (Packet::Goodbye(Reason::Left), _) => return Err(Ending::Left),
            (Packet::Goodbye(Reason::Silent), _) => return Err(Ending::Silent),
            (Packet::Goodbye(Reason::Desync), _) => return Err(Ending::Desync),
            (Packet::Welcome(terms), None) => {
                self.terms = Some(terms);
                self.begin(0)?;
            }
            (Packet::Play { round, message }, Some(bout)) if round == self.round => {
                bout.mailbox().incoming.borrow_mut().push(message);
            }
            // A side that is a round ahead has agreed to the rematch, though that may not have been heard.
            (Packet::Standing { round, finished, wants_rematch }, Some(_)) if round >= self.round => {
                self.peer_finished |= finished;
                self.peer_wants_rematch |= wants_rematch || round > self.round;
            }
            _ => return Ok(()),
        }
        self.heard = Instant::now();
        Ok(())
    }

    fn begin(&mut self, round: u32) -> Result<(), Ending> {
        let pong = self.terms.as_ref().expect("the terms come before a match").game(round)?;
        (self.bout, self.round) = (Some(Bout::new(pong, self.side)), round);
        (self.wants_rematch, self.peer_wants_rematch, self.peer_finished) = (false, false, false);
        Ok(())
    }

    fn end(&mut self, ending: Ending) {
        let reason = match ending {
            Ending::Desync => Reason::Desync,
            Ending::Silent => Reason::Silent,
            _ => Reason::Left,
        };
        if let (Some(peer), None) = (self.peer, &self.ending) {
            (0..GOODBYES).for_each(|_| self.socket.send(&Packet::Goodbye(reason).to_bytes(), peer));
        }
        self.ending.get_or_insert(ending);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.end(Ending::Left);
    }
}
