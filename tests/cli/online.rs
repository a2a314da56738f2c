use crate::Scratch;
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::net::UdpSocket;
use std::process::{Command, Stdio};

#[test]
fn two_processes_finish_a_match_under_the_hosts_rules() {
    let scratch = Scratch::new();
    scratch.write("short", "preset = \"arcade\"\nmatch_points = 1");
    let mut host = Command::new(env!("CARGO_BIN_EXE_carom"))
        .args("sim pong --host 127.0.0.1:0 --rules short --left easy --json --record host".split(' '))
        .current_dir(scratch.0.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let waiting = BufReader::new(host.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    let address = waiting.rsplit(' ').next().unwrap();
    let guest = scratch.carom(&format!("sim pong --join {address} --right easy --json --record guest"));
    if guest.status != 0 {
        host.kill().unwrap();
    }
    let host = host.wait_with_output().unwrap();
    assert_eq!((guest.status, host.status.code()), (0, Some(0)), "{}", guest.err);
    assert_eq!(guest.json(), [serde_json::from_slice::<Value>(&host.stdout).unwrap()]);
    assert_eq!(guest.json()[0]["points"], 1);
    let play = |name| scratch.read(name).split_once('\n').unwrap().1.to_owned();
    assert_eq!(play("host"), play("guest"));
    assert_eq!(scratch.carom("replay guest --verify").status, 0);
}

#[test]
fn a_port_in_use_and_an_address_that_does_not_answer_are_explained() {
    let mute = UdpSocket::bind("127.0.0.1:0").unwrap();
    for (call, message) in
        [("sim pong --host", "in use"), ("pong --host", "in use"), ("sim pong --join", "Nobody answers")]
    {
        let run = Scratch::new().carom(&format!("{call} {}", mute.local_addr().unwrap()));
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
}
