//! The story, played by a visitor who knows nothing of it: by inputs, and the results of challenges.

use crate::*;
use carom_core::rules::Choice;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

struct Visitor {
    town: Town,
    events: Vec<Event>,
}

impl Visitor {
    /// Gives an input for some ticks, then says yes to everything until the town is quiet. Every
    /// challenge is lost once, and won at the rematch.
    fn act(&mut self, input: Input, ticks: u32) {
        let mut pending = VecDeque::from(play(&mut self.town, input, ticks));
        for _ in 0..100_000 {
            while let Some(event) = pending.pop_front() {
                if matches!(event, Event::Challenge(_)) {
                    self.town.report(self.events.last() == Some(&event), &mut |event| pending.push_back(event));
                }
                self.events.push(event);
            }
            if self.town.is_idle() {
                return;
            }
            let confirm = self.town.speech().is_some();
            pending.extend(play(&mut self.town, Input { confirm, ..Input::default() }, 1));
        }
        panic!("the town never came to rest in {}", self.town.area().path);
    }

    /// Clicks a cell, having first found the way over any ice to it or to its side.
    fn click(&mut self, cell: Cell) {
        let start = self.town.player().cell();
        let (mut frontier, mut seen) = (VecDeque::from([(start, Vec::new())]), BTreeSet::from([start]));
        while let Some((here, presses)) = frontier.pop_front().filter(|_| self.town.area().path == "cave.tmx") {
            if Direction::ALL.iter().any(|&way| here.next(way) == cell) {
                presses.into_iter().for_each(|way| self.step(way));
                break;
            }
            let landings = Direction::ALL.iter().filter_map(|&way| Some((self.town.landing(here, way)?, way)));
            frontier.extend(
                landings
                    .filter(|(next, _)| seen.insert(*next))
                    .map(|(next, way)| (next, [&presses[..], &[way]].concat())),
            );
        }
        self.act(Input { target: Some(cell), ..Input::default() }, 1);
    }

    fn step(&mut self, direction: Direction) {
        self.act(Input { direction: Some(direction), ..Input::default() }, 11);
    }

    /// Finds the presses that solve the area's puzzle, by a search over the player and the boxes.
    fn solve_puzzle(&mut self) {
        let area = self.town.area().clone();
        let cells = |is_box| {
            self.town
                .actors()
                .iter()
                .filter(|actor| (area.things[actor.thing].kind == Kind::Box) == is_box)
                .map(|actor| actor.walker.cell())
                .collect()
        };
        let [boxes, others]: [BTreeSet<_>; 2] = [true, false].map(cells);
        let first = *boxes.first().unwrap();
        let beside = Direction::ALL
            .iter()
            .map(|&way| first.next(way))
            .find(|&cell| (self.click(cell), self.town.player().cell() == cell).1)
            .unwrap();
        let mut frontier = VecDeque::from([(beside, boxes, Vec::new())]);
        let mut seen = BTreeSet::new();
        let presses = loop {
            let (player, boxes, presses) = frontier.pop_front().expect("the puzzle can be solved");
            if boxes.iter().all(|&cell| area.ground(cell).goal) {
                break presses;
            }
            for &way in Direction::ALL {
                let (ahead, mut boxes) = (player.next(way), boxes.clone());
                let is_floor = |cell| !area.ground(cell).solid && !others.contains(&cell);
                if is_floor(ahead)
                    && (!boxes.remove(&ahead) || (is_floor(ahead.next(way)) && boxes.insert(ahead.next(way))))
                    && seen.insert((ahead, boxes.clone()))
                {
                    frontier.push_back((ahead, boxes, [&presses[..], &[way]].concat()));
                }
            }
        };
        presses.into_iter().for_each(|way| self.step(way));
        assert!(!self.town.has_puzzle());
    }

    fn talk_to_everyone(&mut self) {
        for thing in self.town.actors().iter().map(|actor| actor.thing).collect::<Vec<_>>() {
            let actor = self
                .town
                .actors()
                .iter()
                .find(|actor| actor.thing == thing && self.town.area().things[thing].kind == Kind::Person);
            actor.map(|actor| actor.walker.cell()).into_iter().for_each(|cell| self.click(cell));
        }
    }

    /// Each door, and an open cell on each edge, with the step that leaves from there.
    fn exits(&self) -> Vec<(Cell, Option<Direction>)> {
        let area = self.town.area();
        let cells = || {
            (0..area.map.width * area.map.height)
                .map(|index| area.map.cell_at(index))
                .filter(|&cell| !area.ground(cell).solid)
        };
        let edges = Direction::ALL
            .iter()
            .filter_map(|&way| Some((cells().find(|cell| area.map.index(cell.next(way)).is_none())?, Some(way))));
        area.things.iter().filter(|thing| thing.kind == Kind::Door).map(|door| (door.cell, None)).chain(edges).collect()
    }
}

#[test]
fn the_story_plays_from_a_new_game_to_its_ending() {
    let adventure = std::sync::Arc::new(Adventure::story());
    let mut visitor = Visitor { town: Town::new(adventure.clone(), None), events: Vec::new() };
    let mut taken = BTreeMap::<_, u32>::new();
    visitor.act(Input::default(), 1);
    for _ in 0..200 {
        if visitor.town.has_puzzle() {
            visitor.solve_puzzle();
        }
        visitor.talk_to_everyone();
        if visitor.events.contains(&Event::Finished) {
            break;
        }
        let path = visitor.town.area().path.clone();
        assert!(
            path != "summit.tmx" || adventure.badges().all(|badge| visitor.town.has(badge)),
            "the last gate needs every badge"
        );
        let (cell, step) =
            visitor.exits().into_iter().min_by_key(|exit| taken.get(&(path.clone(), exit.0)).copied()).unwrap();
        *taken.entry((path, cell)).or_default() += 1;
        visitor.click(cell);
        step.into_iter().for_each(|way| visitor.step(way));
        // Quitting and going on, anywhere, loses nothing.
        visitor.town = Town::new(adventure.clone(), Some(&visitor.town.progress()));
        visitor.act(Input::default(), 1);
    }
    assert!(visitor.events.contains(&Event::Finished), "{:?}", visitor.town.progress());
    assert_eq!((adventure.areas.len(), adventure.badges().filter(|badge| visitor.town.has(badge)).count()), (7, 3));
    let played: BTreeSet<_> = visitor
        .events
        .iter()
        .filter_map(
            |event| if let Event::Challenge(Challenge(words)) = event { Some(words[..2].join(" ")) } else { None },
        )
        .collect();
    assert!(
        ["pong easy", "pong normal", "pong hard", "pong expert", "bricks 7", "sokoban 8"]
            .iter()
            .all(|game| played.contains(*game)),
        "{played:?}"
    );
}
