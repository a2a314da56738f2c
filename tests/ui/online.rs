use crate::Carom;
use carom::screens::pong::online::{Lobby, Waiting};
use carom_pong::{Pong, Rules};
use eframe::egui::{Event, Key};
use egui_kittest::kittest::{NodeT, Queryable};

fn hosting(match_points: u32) -> Carom {
    let rules = Rules { match_points, ..Rules::default() };
    Carom::on(Waiting::host("127.0.0.1:0".parse().unwrap(), &rules, 1).unwrap())
}

fn joining(host: &Carom) -> Carom {
    let shown = host.harness.get_by_label_contains("127.0.0.1:");
    let address = shown.accesskit_node().label().or(shown.value()).unwrap();
    let mut guest = Carom::on(Lobby::default());
    guest.click("Address");
    guest.send(Event::Text(address));
    guest.settle();
    guest.press(&[Key::Enter, Key::Enter]);
    guest
}

fn play_until(label: &str, watched: &mut Carom, mut other: impl FnMut()) {
    assert!((0..3000).any(|_| (watched.frame(0.05), other(), watched.shows(label)).2), "{label} never came");
}

#[test]
fn a_typed_address_leads_to_a_match_a_replay_and_a_rematch() {
    let mut host = hosting(1);
    let mut guest = joining(&host);
    play_until("Offer a rematch", &mut guest, || host.frame(0.05));
    guest.wait(0.3);
    guest.click("Offer a rematch");
    guest.click("Watch replay");
    play_until("Accept the rematch", &mut host, || guest.frame(0.05));
    host.wait(0.3);
    host.click("Accept the rematch");
    play_until("Get ready", &mut host, || guest.frame(0.05));

    let guest = guest.recording::<Pong>();
    play_until("The other player has left", &mut host, || {});
    assert!(guest.game().winner().is_some());
    assert_eq!(host.recording::<Pong>().game(), guest.game());
}

#[test]
fn a_hidden_window_plays_on_with_no_input() {
    let mut host = hosting(1);
    let mut guest = joining(&host);
    play_until("Get ready", &mut host, || guest.frame(0.05));
    host.set_key(Key::W, true);
    host.settle();
    play_until("Offer a rematch", &mut guest, || host.harness.state_mut().hidden_frame(0.05));
    assert_eq!(guest.recording::<Pong>().game().state().paddles[0], 0.0);
}

#[test]
fn the_tuning_key_does_nothing_online() {
    let mut host = hosting(7);
    let mut guest = joining(&host);
    play_until("Get ready", &mut host, || guest.frame(0.05));
    let key = host.shell().settings.keys.key(carom::app::controls::Action::Tune);
    host.press(&[key]);
    assert!(!host.shell().workshop.open);
}
