//! Walking, people, talk and doors.

use crate::*;
use Direction::*;
use carom_core::rules::Choice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

const CONFIRM: Input = Input { direction: None, run: false, confirm: true, target: None, answer: None };

#[test]
fn a_tap_turns_a_hold_walks_and_running_halves_the_time() {
    let mut town = town("@       ", &[]);
    assert_eq!([hold(&mut town, Right, 10), wait(&mut town, 30)].concat(), []);
    assert_eq!((at(&town), town.player().facing()), ((0, 0), Right));
    assert_eq!(hold(&mut town, Right, 44).len(), 2);
    assert_eq!(play(&mut town, Input { direction: Some(Right), run: true, ..Input::default() }, 44).len(), 4);
    assert_eq!(hold(&mut town, Right, 200), [Event::Step, Event::Bump]);
}

#[test]
fn a_ledge_is_a_one_way_hop_that_needs_a_free_landing() {
    let mut town = town("@ |vv| #", &[]);
    assert_eq!(hold(&mut town, Down, 1), [Event::Hop]);
    wait(&mut town, 21);
    assert!(town.height(1.0) > 0.99);
    wait(&mut town, 22);
    assert!(town.is_idle() && at(&town) == (0, 2));
    assert_eq!(hold(&mut town, Up, 50), [Event::Bump]);
    assert_eq!(town.landing(Cell { x: 1, y: 0 }, Down), None);
}

#[test]
fn ice_slides_the_walker_until_it_is_blocked_or_off_the_ice() {
    for (rows, end) in [("@~~~  ", 4), ("@~~#  ", 2), ("@~~$ .", 2), ("@]    ", 1)] {
        let mut town = town(rows, &[]);
        hold(&mut town, Right, 12);
        hold(&mut town, Up, 30);
        hold(&mut town, Right, if rows.contains(']') { 100 } else { 0 });
        wait(&mut town, 100);
        assert_eq!(at(&town), (end, 0), "{rows}");
    }
}

#[test]
fn a_box_slides_with_the_walker_and_a_solved_puzzle_stays_solved() {
    let mut town = town("@$ . ", &[]);
    hold(&mut town, Right, 20);
    assert!((town.actors()[0].walker.position(0.5).x - town.player().position(0.5).x - 1.0).abs() < 1e-9);
    assert_eq!(hold(&mut town, Right, 100), [Event::Push, Event::Solved, Event::Bump]);
    let again = Town::new(town.adventure().clone().into(), Some(&town.progress()));
    assert_eq!((again.actors()[0].walker.cell().x, at(&again)), (3, (2, 0)));
}

#[test]
fn a_spoiled_puzzle_resets() {
    let mut town = town(".  @$ ", &[]);
    assert_eq!(
        [hold(&mut town, Right, 40), wait(&mut town, 80)].concat(),
        [Event::Push, Event::Spoiled, Event::Entered]
    );
    assert_eq!((town.actors()[0].walker.cell().x, at(&town)), (4, (3, 0)));
}

#[test]
fn a_door_or_an_edge_takes_a_held_key_no_step_further_and_leaves_no_cell_blocked() {
    let door = object("door", (1, 0), &[("map", "in/b.tmx"), ("to", "spot")]);
    let inside = map("   |   ", &[object("spot", (2, 0), &[])]).replace("tiles.png", "../tiles.png");
    let inside =
        inside.replacen("<tileset", "<properties><property name='east' value='../a.tmx'/></properties><tileset", 1);
    let mut town = Town::new(load(&[("a.tmx", &map("@  ", &[door])), ("in/b.tmx", &inside)]).unwrap().into(), None);
    assert_eq!(hold(&mut town, Right, 75), [Event::Step, Event::Leaving, Event::Entered]);
    assert_eq!((town.progress().area, at(&town)), ("in/b.tmx".into(), (2, 0)));
    assert_eq!([hold(&mut town, Right, 12), wait(&mut town, 60)].concat(), [Event::Leaving, Event::Entered]);
    assert_eq!(
        (town.progress().area, at(&town), hold(&mut town, Right, 1)),
        ("a.tmx".into(), (0, 0), vec![Event::Step])
    );
}

#[test]
fn a_rival_stops_a_held_key_walks_up_and_offers_a_rematch() {
    let say = "@play pong easy 1\nWell played\n@set won\n@else\nToo bad\n@end";
    let rival = object("person", (1, 4), &[("facing", "up"), ("sight", "4"), ("until", "won"), ("say", say)]);
    let mut town = town("@  |   |   |   |   ", &[rival, object("gate", (2, 0), &[("opens", "Won")])]);
    let challenge = Event::Challenge(Challenge(["pong", "easy", "1"].map(Into::into).into()));
    assert_eq!(hold(&mut town, Right, 400), [Event::Step, Event::Spotted, challenge.clone()]);
    assert_eq!((at(&town), town.player().facing(), town.actors()[1].walker.cell().y), ((1, 0), Down, 1));

    town.report(false, &mut |_| {});
    assert_eq!(town.speech().map(|speech| (speech.typed, speech.yes)), Some(("", Some(true))));
    let mut declined = town.clone();
    wait(&mut declined, 100);
    hold(&mut declined, Down, 5);
    play(&mut declined, CONFIRM, 1);
    assert_eq!(declined.speech().unwrap().text, "Too bad");

    assert_eq!(play(&mut town, CONFIRM, 2), [challenge]);
    town.report(true, &mut |_| {});
    wait(&mut town, 8);
    assert_eq!(town.speech().unwrap().typed, "Well");
    assert_eq!(play(&mut town, CONFIRM, 2), [Event::Flag("won".into())]);
    wait(&mut town, 600);
    assert_eq!(
        town.actors().iter().map(|actor| actor.walker.cell().y).collect::<Vec<_>>(),
        [4],
        "the gate is open, and the rival home"
    );
}

#[test]
fn a_click_walks_round_walls_and_reads_a_sign() {
    let mut town = town("@#  |    ", &[object("sign", (3, 0), &[("say", "Hello")])]);
    play(&mut town, Input { target: Some(Cell { x: 3, y: 0 }), ..Input::default() }, 1);
    wait(&mut town, 200);
    assert_eq!(town.speech().unwrap().typed, "Hello");
}

#[test]
fn a_click_makes_one_slide_and_does_not_solve_the_ice() {
    let mut town = town("@~~~|###~|### ", &[]);
    for end in [(3, 0), (3, 2)] {
        play(&mut town, Input { target: Some(Cell { x: 3, y: 2 }), ..Input::default() }, 1);
        wait(&mut town, 300);
        assert_eq!(at(&town), end);
    }
}

#[test]
fn a_patrol_keeps_to_its_route_and_a_wanderer_to_its_range() {
    let people = [
        object("person", (1, 0), &[("moves", "patrol"), ("route", "right 2, left 2")]),
        object("person", (3, 2), &[("moves", "wander"), ("range", "1")]),
    ];
    let mut town = town("@      |#######|       ", &people);
    let visited: BTreeSet<_> = (0..2000)
        .flat_map(|_| (wait(&mut town, 10), [0, 1].map(|index| town.actors()[index].walker.cell())).1)
        .collect();
    assert_eq!(
        visited.iter().map(|cell| (cell.x, cell.y)).collect::<Vec<_>>(),
        [(1, 0), (2, 0), (2, 2), (3, 0), (3, 2), (4, 2)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_two_walkers_or_boxes_ever_share_a_cell(
        cells in Just(b"@$$$pppprr~~~~vv#]....        ".to_vec()).prop_shuffle(),
        presses in prop::collection::vec((0..8_usize, 1..50_u32), 60),
    ) {
        let rows: Vec<_> = cells.chunks(6).map(|row| str::from_utf8(row).unwrap()).collect();
        let person = |(index, symbol): (usize, &u8)| match symbol {
            b'p' => Some(object("person", (index % 6, index / 6), &[("moves", "wander"), ("say", "@set met")])),
            b'r' => Some(object("person", (index % 6, index / 6), &[("sight", "5"), ("say", "Hi"), ("if", if index % 2 == 0 { "met" } else { "" })])),
            _ => None,
        };
        let mut town = town(&rows.join("|"), &cells.iter().enumerate().filter_map(person).collect::<Vec<_>>());
        for (press, ticks) in presses {
            let target = (press == 6).then_some(Cell { x: ticks as i32 % 6, y: ticks as i32 % 5 });
            if press == 7 && ticks < 10 {
                town.reset();
            }
            for _ in 0..ticks {
                play(&mut town, Input { direction: Direction::ALL.get(press).copied(), run: ticks % 2 == 0, confirm: press == 5, target, answer: None }, 1);
                let walkers: Vec<_> = town.actors().iter().map(|actor| &actor.walker).chain([town.player()]).collect();
                for (index, walker) in walkers.iter().enumerate() {
                    let ground = town.area().ground(walker.cell());
                    prop_assert!(!ground.solid || (ground.ledge.is_some() && index == walkers.len() - 1));
                    for other in &walkers[..index] {
                        prop_assert!(other.cell() != walker.cell() && other.position(1.0).distance(walker.position(1.0)) > 0.999);
                    }
                }
            }
        }
    }
}
