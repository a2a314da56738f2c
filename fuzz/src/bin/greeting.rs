//! A host and a guest from the greeting through rematches, while packets are lost, repeated and forged.
//! An input is a list of things that happen. The network and the clock are made up: no socket is opened.
#![no_main]
#![allow(dead_code, reason = "the program's files are included whole")]

// This gives the connection the clock below.
extern crate self as web_time;

#[path = "../../../src/online/bout.rs"]
mod bout;
#[path = "../../../src/online/connection.rs"]
mod connection;
#[path = "../../../src/online/ending.rs"]
mod ending;
#[path = "../../../src/online/packet.rs"]
mod packet;
#[path = "../greeting/player.rs"]
mod player;
#[path = "../../../src/online/rollback.rs"]
mod rollback;
#[path = "../../../src/online/socket.rs"]
mod socket;

use bout::{Bout, Tick};
use carom_pong::{Rules, Side};
use ending::Ending;
use packet::{Packet, Reason, Terms, VERSION};
use player::{ADDRESSES, Datagram, Player};
use std::cell::Cell;
use std::time::Duration;

/// Enough for several matches.
const MOST_TICKS: u32 = 1200;

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

#[derive(Clone, Copy)]
struct Instant(Duration);

impl Instant {
    fn now() -> Self {
        Self(NOW.get())
    }

    fn elapsed(&self) -> Duration {
        NOW.get() - self.0
    }
}

fn wait(milliseconds: u64) {
    NOW.set(NOW.get() + Duration::from_millis(milliseconds));
}

fn short_match() -> Rules {
    Rules { match_points: 1, serve_pause: 0.0, serve_speed: 200.0, top_speed: 200.0, ..Rules::default() }
}

/// A well-formed packet, or else `bytes` as a body.
fn forgery(choice: u8, bytes: &[u8], round: u32) -> Vec<u8> {
    let (text, bit) = (String::from_utf8_lossy(bytes).into_owned(), |place: u8| choice >> place & 1 == 1);
    let packet = match choice & 7 {
        0 => Packet::Hello { version: if bit(3) { text } else { VERSION.into() } },
        1 => Packet::OtherVersion { version: text },
        2 => Packet::Busy,
        3 => Packet::Welcome(if bit(3) { Terms { rules: text, seed: 0 } } else { Terms::new(&short_match(), 2) }),
        4 => {
            let round = round.wrapping_add([0, 1, u32::MAX, 1 << 31][usize::from(choice >> 6)]);
            Packet::Standing { round, finished: bit(3), wants_rematch: bit(4) }
        }
        5 => Packet::Goodbye([Reason::Left, Reason::Silent, Reason::Desync][usize::from(choice >> 3) % 3]),
        _ => return packet::seal(bytes),
    };
    packet.to_bytes()
}

/// Returns the round that each side reached.
fn play(mut input: &[u8]) -> [u32; 2] {
    let mut players = Side::BOTH.map(|side| Player::new(side, &short_match()));
    let (mut overheard, mut ticks) = (Vec::<Vec<u8>>::new(), 0);
    while let Some((&[action, amount], rest)) = input.split_first_chunk() {
        input = rest;
        let (seat, from) = (usize::from(action >> 3 & 1), ADDRESSES[usize::from(action >> 4) % ADDRESSES.len()]);
        let mut forged = None;
        match action & 7 {
            // Both sides play, or only one.
            kind @ (0 | 1) => {
                for _ in 0..u32::from(amount).min(MOST_TICKS - ticks) {
                    ticks += 1;
                    wait(8);
                    for seat in (0..2).filter(|&other| kind == 0 || other == seat) {
                        let [player, other] = players.get_disjoint_mut([seat, 1 - seat]).unwrap();
                        for bytes in player.tick(other) {
                            overheard.push(bytes.clone());
                            other.deliver(Datagram { from: ADDRESSES[seat], bytes, is_forged: false });
                        }
                    }
                }
            }
            2 => players[seat].ask_for_rematch(),
            3 => players[seat].lose(amount.into()),
            4 => wait(20 * u64::from(amount)),
            5 | 6 => {
                let length = input.split_off_first().map_or(0, |&length| length.into());
                let bytes = input.split_off(..input.len().min(length)).unwrap();
                forged = Some(forgery(amount, bytes, players[seat].connection.round()));
            }
            _ => forged = overheard.iter().rev().nth(usize::from(amount).pow(2) / 16).cloned(),
        }
        forged.into_iter().for_each(|bytes| players[seat].deliver(Datagram { from, bytes, is_forged: true }));
    }
    players.map(|player| player.connection.round())
}

fn start() {
    const MATCH: &[u8] = &[0, 250];
    let rematch = [MATCH, &[2, 0, 10, 0], MATCH].concat();
    assert_eq!(play(&rematch), [1, 1], "the first input reaches a rematch");
    let mut seeds = vec![rematch, [MATCH, &[2, 0], MATCH].concat()];
    // Each kind of forgery, from each address to each side: before a match, in it and after it.
    for (action, choice) in [0x0d, 0x15, 0x25, 0x2d].into_iter().flat_map(|action| (24..31).map(move |n| (action, n))) {
        seeds.extend(
            [0, 20, 250].map(|before| [&[0, before, 2, 0, action, choice, 5][..], b"a = 1", &[0, 20]].concat()),
        );
    }
    carom_fuzz::sow(seeds);
    // libFuzzer's hook would abort on the panics that `Rollback` catches. One that escapes still aborts.
    drop(std::panic::take_hook());
}

libfuzzer_sys::fuzz_target!(init: start(), |input: &[u8]| {
    play(input);
});
