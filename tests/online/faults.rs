use crate::link::{Link, address, until};
use crate::{GUEST, HOST, Pair, short};
use carom::online::packet::{self, Packet, Reason, Terms};
use carom::online::socket::{self, Socket};
use carom::online::{Connection, Ending};
use carom_core::{Rng, Steer, Stream};

fn meddled(meddle: fn(Vec<u8>) -> Vec<u8>) -> Pair {
    let link = Link::perfect();
    link.0.borrow_mut().meddle = meddle;
    Pair::new(&link, &short("classic", 7), 1)
}

fn with_terms(bytes: Vec<u8>, change: fn(Terms) -> Terms) -> Vec<u8> {
    if let Some(Packet::Welcome(terms)) = packet::parse(&bytes) {
        Packet::Welcome(change(terms)).to_bytes()
    } else {
        bytes
    }
}

fn under_way(link: &Link) -> Pair {
    let mut pair = Pair::new(link, &short("arcade", 1), 1);
    until(10, || pair.tick().both(|side| side.bout().is_some_and(|bout| bout.record().tick() > 0)));
    pair
}

#[test]
fn another_version_is_told_so_and_the_host_waits_on() {
    let mut pair = meddled(|bytes| match packet::parse(&bytes) {
        Some(Packet::Hello { .. }) => Packet::Hello { version: "9.9".into() }.to_bytes(),
        _ => bytes,
    });
    until(5, || matches!(pair.tick().0[1].connection.ending(), Some(Ending::Version(_))));
    let host = &mut pair.tick().0[0].connection;
    assert!(host.take_turned_away().unwrap().to_string().contains("Carom 9.9"));
    assert!(host.ending().is_none() && host.bout().is_none());
}

#[test]
fn a_wrong_address_gets_no_answer() {
    let mut guest = Connection::join(Link::perfect().plug(GUEST), address(HOST));
    until(5, || (guest.tick(Steer::default()), guest.ending()).1 == Some(&Ending::NoAnswer(address(HOST))));
}

#[test]
fn the_hosts_rules_arrive_whole_in_one_small_datagram() {
    for rules in ["classic", "arcade", "spin"].map(|preset| short(preset, 3)) {
        let bytes = Packet::Welcome(Terms::new(&rules, 5)).to_bytes();
        let Some(Packet::Welcome(terms)) = packet::parse(&bytes) else { panic!("not read back") };
        assert_eq!(terms.game(0).unwrap().rules(), &rules);
        assert!(bytes.len() < 1200, "{}", bytes.len());
    }
}

#[test]
fn the_hosts_rules_are_validated() {
    let mut pair = meddled(|bytes| with_terms(bytes, |terms| Terms { rules: "ball_size = -1".into(), ..terms }));
    until(5, || pair.tick().both(|side| side.ending().is_some()));
    assert!(matches!(pair.0[1].connection.ending(), Some(Ending::Rules(problem)) if problem.contains("ball_size")));
}

#[test]
fn games_that_differ_are_noticed_on_both_sides() {
    let mut pair = meddled(|bytes| with_terms(bytes, |terms| Terms { seed: 2, ..terms }));
    until(5, || pair.tick().both(|side| side.ending() == Some(&Ending::Desync)));
}

#[test]
fn a_peer_who_leaves_is_told_from_one_who_goes_silent() {
    let Pair([mut host, guest]) = under_way(&Link::perfect());
    drop(guest);
    until(1, || (host.tick(), host.connection.ending()).1 == Some(&Ending::Left));

    let link = Link::perfect();
    let mut pair = under_way(&link);
    link.0.borrow_mut().loss = 1.0;
    until(5, || pair.tick().both(|side| side.ending() == Some(&Ending::Silent)));
}

#[test]
fn damaged_packets_and_a_third_player_do_not_disturb_a_match() {
    let link = Link::perfect();
    let (mut pair, mut rng) = (under_way(&link), Rng::new(1, Stream::Play));
    let mut third = Connection::join(link.plug(3), address(HOST));
    until(120, || {
        let mut bytes = link.0.borrow().last_sent.clone();
        let place = rng.below(bytes.len());
        link.plug(GUEST).send(&bytes[..place], address(HOST));
        bytes[place] ^= 1;
        link.plug(HOST).send(&bytes, address(GUEST));
        for port in [HOST, GUEST] {
            link.plug(4).send(&Packet::Goodbye(Reason::Left).to_bytes(), address(port));
        }
        third.tick(Steer::default());
        pair.play()
    });
    pair.assert_agreed();
    assert_eq!(third.ending(), Some(&Ending::Busy));
}

#[test]
fn any_body_behind_a_good_checksum_is_refused_or_read_back_the_same() {
    let (mut rng, mut read) = (Rng::new(2, Stream::Play), 0);
    for _ in 0..50_000 {
        let body: Vec<_> = (0..rng.below(12)).map(|_| [rng.below(8), rng.below(256)][rng.below(2)] as u8).collect();
        if let Some(packet) = packet::parse(&packet::seal(&body)) {
            assert_eq!(packet::parse(&packet.to_bytes()), Some(packet));
            read += 1;
        }
    }
    assert!(read > 100, "{read}");
}

#[test]
fn addresses_are_read_as_people_type_them() {
    let own = |text| socket::own_address(text).unwrap().to_string();
    assert_eq!(
        ["9000", ":9000", "::1", " localhost "].map(own),
        ["0.0.0.0:9000", "0.0.0.0:9000", "[::1]:7417", "127.0.0.1:7417"]
    );
    for text in ["", "9000", "friend", "0.0.0.0:7417", "127.0.0.1:0", "127.0.0.1:70000"] {
        assert!(socket::host_address(text).is_err(), "{text}");
    }
}

#[test]
fn inputs_that_would_fill_the_memory_never_reach_ggrs() {
    let carrying = |runs: &[u8]| {
        let fields = (1_u16, 2_u32, vec![(false, 0); 2], false, [0, 0], runs);
        let message = bincode::deserialize(&bincode::serialize(&fields).unwrap()).unwrap();
        packet::parse(&Packet::Play { round: 0, message }.to_bytes())
    };
    let a_kilobyte = [0x81, 0x20];
    assert!(carrying(&[4, 5, 0, 0x15]).is_some() && carrying(&a_kilobyte).is_some());
    for runs in [&[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f][..], &a_kilobyte.repeat(5), &[0x81], &[4, 5]] {
        assert_eq!(carrying(runs), None, "{runs:?}");
    }
}
