//! One side's connection, and what must hold after each of its ticks.

use crate::connection::Connection;
use crate::packet::{self, Packet, VERSION};
use crate::socket::Socket;
use crate::{Bout, Ending, Instant};
use carom_core::Steer;
use carom_pong::{Rules, Side};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr, SocketAddrV4};
use std::rc::Rc;
use std::time::Duration;

/// The host's, the guest's and a stranger's, from the range that is kept for examples.
pub const ADDRESSES: [SocketAddr; 3] = [address(1), address(2), address(3)];

/// Each side holds its own input throughout, so that any other would show.
const STEERS: [Steer; 2] = [Steer::Axis(127), Steer::Axis(-127)];

/// The manual promises that silence is noticed within this time.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

const fn address(last: u8) -> SocketAddr {
    SocketAddr::V4(SocketAddrV4::new(Ipv4Addr::new(192, 0, 2, last), 7417))
}

pub struct Datagram {
    pub from: SocketAddr,
    pub bytes: Vec<u8>,
    pub is_forged: bool,
}

#[derive(Default)]
struct Wire {
    waiting: VecDeque<Datagram>,
    received: Vec<Datagram>,
    sent: Vec<(SocketAddr, Vec<u8>)>,
}

impl Socket for Rc<RefCell<Wire>> {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        self.borrow_mut().sent.push((to, datagram.into()));
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let mut wire = self.borrow_mut();
        let datagram = wire.waiting.pop_front()?;
        let found = (datagram.bytes.len(), datagram.from);
        buffer[..found.0].copy_from_slice(&datagram.bytes);
        wire.received.push(datagram);
        Some(found)
    }
}

pub struct Player {
    pub connection: Connection,
    wire: Rc<RefCell<Wire>>,
    /// For a host, the first to greet it properly. Everyone else is a stranger.
    peer: Option<SocketAddr>,
    heard: Option<Instant>,
    /// Something forged has come from the address of its peer or of the other side, which no connection can tell.
    is_deceived: bool,
    /// The last round that this side, and that its peer, has asked to play.
    asked: u32,
    peer_asked: u32,
}

impl Player {
    pub fn new(side: Side, rules: &Rules) -> Self {
        let wire = Rc::<RefCell<Wire>>::default();
        let (connection, peer) = match side {
            Side::Left => (Connection::host(wire.clone(), rules, 1), None),
            Side::Right => (Connection::join(wire.clone(), ADDRESSES[0]), Some(ADDRESSES[0])),
        };
        Self { connection, wire, peer, heard: None, is_deceived: false, asked: 0, peer_asked: 0 }
    }

    pub fn deliver(&mut self, datagram: Datagram) {
        self.wire.borrow_mut().waiting.push_back(datagram);
    }

    pub fn lose(&mut self, most: usize) {
        let waiting = &mut self.wire.borrow_mut().waiting;
        waiting.drain(..most.min(waiting.len()));
    }

    /// It counts only once the match is over.
    pub fn ask_for_rematch(&mut self) {
        self.connection.offer_rematch();
        if self.connection.bout().and_then(Bout::winner).is_some() {
            self.asked = self.connection.round() + 1;
        }
    }

    /// Returns what was sent to `other`.
    pub fn tick(&mut self, other: &Self) -> Vec<Vec<u8>> {
        let (round, old_ending) = (self.connection.round(), self.connection.ending().cloned());
        let progress = |connection: &Connection| connection.bout().map(|bout| bout.record().tick());
        let played = progress(&self.connection);
        let tick = self.connection.tick(STEERS[self.connection.side() as usize]);
        let (received, sent) = {
            let wire = &mut *self.wire.borrow_mut();
            (std::mem::take(&mut wire.received), std::mem::take(&mut wire.sent))
        };
        if old_ending.is_some() {
            assert!(sent.is_empty() && old_ending.as_ref() == self.connection.ending(), "it went on after its end");
        }
        let mut greeters = self.note(&received, round);
        let is_honest = !self.is_deceived && !other.is_deceived;

        for (to, bytes) in sent.iter().filter(|(to, _)| Some(*to) != self.peer) {
            assert!(matches!(packet::parse(bytes), Some(Packet::Busy | Packet::OtherVersion { .. })));
            greeters.remove(greeters.iter().position(|greeter| greeter == to).expect("one answer for each greeting"));
        }
        assert!(!is_honest || tick.confirmed.iter().all(|input| *input == STEERS), "a stranger steered");
        assert!(self.peer.is_some() || self.connection.bout().is_none(), "a match with nobody");
        if self.connection.round() == round {
            assert!(progress(&self.connection) >= played, "the match began again");
        } else {
            assert_eq!([self.connection.round(), self.asked, self.peer_asked], [round + 1; 3], "one side alone asked");
            assert!(!is_honest || other.asked > round);
        }
        match self.connection.ending() {
            None => assert!(self.heard.is_none_or(|heard| heard.elapsed() < LONGEST_SILENCE), "a stranger kept it on"),
            Some(_) if old_ending.is_some() || !is_honest => {}
            Some(Ending::Left | Ending::Silent) if other.connection.ending().is_some() => {}
            Some(Ending::Silent | Ending::NoAnswer(_)) if self.connection.is_faltering() => {}
            Some(ending) => panic!("between honest sides: {ending}"),
        }
        let turned_away = self.connection.take_turned_away();
        for shown in turned_away.iter().chain(self.connection.ending()).map(Ending::to_string) {
            assert!(!shown.contains(char::is_control) && shown.chars().count() < 400, "{shown:?}");
        }
        let there = ADDRESSES[other.connection.side() as usize];
        sent.into_iter().filter(|(to, _)| *to == there).map(|(_, bytes)| bytes).collect()
    }

    /// Works out what the datagrams allow. Returns the sender of each greeting among them.
    fn note(&mut self, received: &[Datagram], own_round: u32) -> Vec<SocketAddr> {
        let mut greeters = Vec::new();
        for Datagram { from, bytes, is_forged } in received {
            let packet = packet::parse(bytes);
            if let Some(Packet::Hello { version }) = &packet {
                greeters.push(*from);
                self.peer = self.peer.or((version == VERSION).then_some(*from));
            }
            let other_side = ADDRESSES[self.connection.side().other() as usize];
            self.is_deceived |= *is_forged && (self.peer == Some(*from) || *from == other_side);
            if self.peer == Some(*from) {
                self.heard = Some(Instant::now());
                if let Some(Packet::Standing { round, wants_rematch, .. }) = packet
                    && (round > own_round || (round == own_round && wants_rematch))
                {
                    self.peer_asked = own_round + 1;
                }
            }
        }
        greeters
    }
}
