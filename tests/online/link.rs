//! A network in memory. It keeps real time, because ggrs reads the clock itself.

use carom::online::socket::Socket;
use carom_core::{Rng, Stream, TICK};
use std::cell::RefCell;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

struct Datagram {
    due: Instant,
    from: SocketAddr,
    to: SocketAddr,
    bytes: Vec<u8>,
}

pub struct Wires {
    /// Seconds each way, and the most by which a datagram is early or late.
    delay: f64,
    jitter: f64,
    pub loss: f64,
    /// Changes what is sent.
    pub meddle: fn(Vec<u8>) -> Vec<u8>,
    pub last_sent: Vec<u8>,
    rng: Rng,
    flying: Vec<Datagram>,
}

#[derive(Clone)]
pub struct Link(pub Rc<RefCell<Wires>>);

impl Link {
    fn new(delay: f64, jitter: f64, loss: f64, seed: u64) -> Self {
        let (rng, last_sent, flying) = (Rng::new(seed, Stream::Play), Vec::new(), Vec::new());
        Self(Rc::new(RefCell::new(Wires { delay, jitter, loss, meddle: |bytes| bytes, last_sent, rng, flying })))
    }

    pub fn perfect() -> Self {
        Self::new(0.0, 0.0, 0.0, 0)
    }

    /// A round trip of 150 ms and, each way, 30 ms of jitter and 10% loss.
    pub fn poor(seed: u64) -> Self {
        Self::new(0.075, 0.03, 0.1, seed)
    }

    pub fn plug(&self, port: u16) -> Plug {
        Plug(self.clone(), address(port))
    }
}

pub fn address(port: u16) -> SocketAddr {
    ([127, 0, 0, 1], port).into()
}

pub struct Plug(Link, SocketAddr);

impl Socket for Plug {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        let wires = &mut *self.0.0.borrow_mut();
        wires.last_sent = datagram.to_vec();
        if !wires.rng.chance(wires.loss) {
            let due = Instant::now() + Duration::from_secs_f64(wires.delay + wires.rng.within(wires.jitter));
            wires.flying.push(Datagram { due, from: self.1, to, bytes: (wires.meddle)(datagram.to_vec()) });
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let (flying, now) = (&mut self.0.0.borrow_mut().flying, Instant::now());
        let index = flying.iter().position(|datagram| datagram.to == self.1 && datagram.due <= now)?;
        let Datagram { from, bytes, .. } = flying.remove(index);
        buffer[..bytes.len()].copy_from_slice(&bytes);
        Some((bytes.len(), from))
    }
}

/// Calls `tick` 120 times a second until it says that it is done, which must be within `seconds`.
pub fn until(seconds: u64, mut tick: impl FnMut() -> bool) {
    let (began, mut due) = (Instant::now(), Instant::now());
    while !tick() {
        assert!(began.elapsed().as_secs() < seconds, "not done in {seconds} s");
        due = (due + Duration::from_secs_f64(TICK)).max(Instant::now());
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
}
