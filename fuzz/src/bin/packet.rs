//! The greeting, and a match whose peer lies. An input is packets' bodies, each after a byte of length.
//! They are sealed here, or none would pass the checksum. No socket is opened.
#![no_main]
#![allow(dead_code, reason = "the program's files are included whole")]

#[path = "../../../src/online/bout.rs"]
mod bout;
#[path = "../../../src/online/ending.rs"]
mod ending;
#[path = "../../../src/online/packet.rs"]
mod packet;
#[path = "../../../src/online/rollback.rs"]
mod rollback;

use bout::Bout;
use carom_core::Steer;
use carom_pong::{Pong, Rules, Side};
use ending::Ending;
use ggrs::Message;
use packet::{Packet, Terms};

/// A match that is under way, and what the guest has sent.
fn under_way() -> (Bout, Vec<Message>) {
    let [mut host, mut guest] = Side::BOTH.map(|side| Bout::new(Pong::new(Rules::default(), 1).unwrap(), side));
    let mut sent = Vec::new();
    while host.countdown().is_none() || guest.countdown().is_none() {
        host.tick(Steer::Axis(1)).unwrap();
        guest.mailbox().incoming.replace(host.mailbox().outgoing.take());
        guest.tick(Steer::To(1)).unwrap();
        sent.extend(guest.mailbox().outgoing.borrow().clone());
        host.mailbox().incoming.replace(guest.mailbox().outgoing.take());
    }
    (host, sent)
}

/// ggrs ignores a message unless it starts with the two bytes that its sender drew at random.
fn as_if_from(genuine: &Message, message: &Message) -> Message {
    let [genuine, message] = [genuine, message].map(|message| bincode::serialize(message).unwrap());
    bincode::deserialize(&[&genuine[..2], &message[2..]].concat()).unwrap()
}

fn start() {
    let terms = Terms { rules: "preset = 'spin'\nmatch_points = 3\nball_size = 1.5".into(), seed: 1 };
    let play = under_way().1.into_iter().map(|message| Packet::Play { round: 0, message });
    let packets = play.chain([Packet::Hello { version: packet::VERSION.into() }, Packet::Welcome(terms)]);
    let bodies = packets.map(|packet| packet.to_bytes().split_off(packet::seal(&[]).len()));
    carom_fuzz::sow(bodies.map(|body| [&[body.len() as u8], &body[..]].concat()));
    // libFuzzer's hook would abort on the panics that `Rollback` catches. One that escapes still aborts.
    drop(std::panic::take_hook());
}

libfuzzer_sys::fuzz_target!(init: start(), |bytes: &[u8]| {
    let (mut rest, mut playing) = (bytes, None);
    while let Some((&length, after)) = rest.split_first() {
        let body;
        (body, rest) = after.split_at(after.len().min(length.into()));
        let Some(packet) = packet::parse(&packet::seal(body)) else { continue };
        assert_eq!(packet::parse(&packet.to_bytes()).as_ref(), Some(&packet));
        match packet {
            Packet::Hello { version } => assert!(!Ending::Version(version).to_string().contains(char::is_control)),
            Packet::Welcome(terms) => {
                if let Ok(pong) = terms.game(0) {
                    assert_eq!(Terms::new(pong.rules(), terms.seed).game(0), Ok(pong));
                }
            }
            Packet::Play { message, .. } => {
                let (host, sent) = playing.get_or_insert_with(under_way);
                host.mailbox().incoming.borrow_mut().push(as_if_from(&sent[0], &message));
                if (0..2).any(|_| host.tick(Steer::default()).is_err()) {
                    return;
                }
            }
            _ => {}
        }
    }
});
