//! The player's walking: steps, pushes, hops, slides, and what arriving on a cell sets off.

use crate::area::{Kind, Thing};
use crate::game::{Holder, Mode};
use crate::{Event, Input, Town};
use carom_core::grid::{self, Advance, Cell, Content, Direction, Stride, Wish};
use carom_core::rules::Choice;
use std::collections::{BTreeSet, VecDeque};

/// A click is on the screen, so a way to it that is longer than this is not worth finding.
const MOST_SEARCHED: usize = 6000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Roaming {
    /// The steps of a hop that are still to end.
    hop: u8,
    sliding: bool,
    pushing: bool,
    target: Option<Cell>,
    /// The last try was blocked, so another makes no sound.
    bumped: bool,
    /// The cell that the player came in on has been looked at for triggers.
    greeted: bool,
}

impl Roaming {
    pub fn is_idle(&self) -> bool {
        self.hop == 0 && !self.sliding && self.target.is_none() && self.greeted
    }
}

impl Town {
    /// The player's height in a hop, from 0 to 1.
    pub fn height(&self, blend: f64) -> f64 {
        let to_go = self.player.position(blend).distance(self.player.cell().centre()) + f64::from(self.roaming.hop)
            - f64::from(self.player.is_stepping());
        if self.roaming.hop == 0 { 0.0 } else { to_go * (2.0 - to_go) }
    }

    /// Whether the player is sliding on ice.
    pub fn is_sliding(&self) -> bool {
        self.roaming.sliding
    }

    /// The door or trigger of this kind that is on a cell and in force.
    pub(crate) fn underfoot(&self, cell: Cell, kind: Kind) -> Option<(usize, &Thing)> {
        self.area()
            .things
            .iter()
            .enumerate()
            .find(|(_, thing)| thing.kind == kind && thing.covers(cell) && thing.exists.holds(&self.flags))
    }

    /// What a step would run into. The player's own cells do not count.
    fn content(&self, from: Cell, direction: Direction) -> Content {
        match self.holders.get(&from.next(direction)) {
            _ if !self.area().is_open(from, direction) => Content::Solid,
            None | Some(Holder::Player) => Content::Free,
            Some(&Holder::Actor(actor))
                if self.area().things[self.actors[actor].thing].kind == Kind::Box && !self.is_solved() =>
            {
                Content::Box
            }
            Some(_) => Content::Solid,
        }
    }

    fn can_hop(&self, from: Cell, direction: Direction) -> bool {
        let ledge = from.next(direction);
        self.area().ground(ledge).ledge == Some(direction) && self.content(ledge, direction) == Content::Free
    }

    /// Where walking off the edge leads.
    fn over_edge(&self, from: Cell, direction: Direction) -> Option<(usize, Cell)> {
        let beyond =
            self.area().beyond[direction.index()].filter(|_| self.area().map.index(from.next(direction)).is_none())?;
        let there = &self.adventure.areas[beyond];
        let cell = match direction {
            Direction::Up => Cell { y: there.map.height as i32 - 1, ..from },
            Direction::Right => Cell { x: 0, ..from },
            Direction::Down => Cell { y: 0, ..from },
            Direction::Left => Cell { x: there.map.width as i32 - 1, ..from },
        };
        (!there.ground(cell).solid).then_some((beyond, cell))
    }

    /// Where the player would come to rest after one press, pushing nothing. None if they would not move.
    pub fn landing(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let mut cell = from;
        loop {
            if self.can_hop(cell, direction) {
                cell = cell.next(direction);
            } else if self.content(cell, direction) != Content::Free {
                return (cell != from).then_some(cell);
            }
            cell = cell.next(direction);
            if !self.area().ground(cell).ice {
                return Some(cell);
            }
        }
    }

    /// The first press of a shortest way to a cell or, if nobody can stand there, to facing it. A
    /// slide can only be its end, or one click would solve an ice puzzle.
    fn way_to(&self, target: Cell) -> Option<Direction> {
        let doors: Vec<_> =
            self.area().things.iter().filter(|thing| thing.kind == Kind::Door && !thing.covers(target)).collect();
        let start = self.player.cell();
        let (mut frontier, mut seen) = (VecDeque::from([(start, None)]), BTreeSet::from([start]));
        while let Some((cell, first)) = frontier.pop_front().filter(|_| start != target && seen.len() < MOST_SEARCHED) {
            for &direction in Direction::ALL {
                let landing = self.landing(cell, direction);
                if landing.unwrap_or(cell.next(direction)) == target && (landing.is_some() || !self.is_free(target)) {
                    return first.or(Some(direction));
                }
                let on_foot = landing.filter(|_| !self.area().ground(cell.next(direction)).ice);
                let onward = on_foot.filter(|&next| !doors.iter().any(|door| door.covers(next)) && seen.insert(next));
                frontier.extend(onward.map(|next| (next, first.or(Some(direction)))));
            }
        }
        None
    }

    /// The slide that goes most nearly toward a cell, if there is ice that way.
    fn slide_toward(&self, target: Cell) -> Option<Direction> {
        let from = self.player.cell();
        let way = self.rules.stick_direction((target.centre() - from.centre()) * carom_core::dvec2(1.0, -1.0))?;
        self.area().ground(from.next(way)).ice.then_some(way)
    }

    pub(crate) fn roam(&mut self, mut input: Input, emit: &mut impl FnMut(Event)) {
        if !std::mem::replace(&mut self.roaming.greeted, true) && self.notice(emit) {
            return;
        }
        self.roaming.target = input.target.or(self.roaming.target).filter(|_| input.direction.is_none());
        let (from, forced) = (self.player.cell(), self.roaming.hop > 0 || self.roaming.sliding);
        let mut wish = Wish { direction: input.direction, run: input.run, turn_first: true };
        if forced {
            wish = Wish { direction: Some(self.player.facing()), run: self.roaming.sliding, turn_first: false };
        } else if let Some(target) = self.roaming.target.filter(|_| !self.player.is_stepping()) {
            wish = Wish { direction: self.way_to(target), turn_first: false, ..wish };
            let faced = wish.direction.filter(|&way| from.next(way) == target && !self.is_free(target));
            self.roaming.target = wish.direction.and(self.roaming.target).filter(|_| faced.is_none());
            if let Some(way) =
                faced.filter(|&way| self.holders.contains_key(&target) && self.content(from, way) != Content::Box)
            {
                self.player.place(from, way);
                input.confirm = true;
            }
            wish.direction = wish.direction.or_else(|| self.slide_toward(input.target?));
        }
        if !forced && !self.player.is_stepping() && (self.look_out(emit) || (input.confirm && self.examine(emit))) {
            return;
        }

        let advance = wish
            .direction
            .filter(|_| !self.player.is_stepping())
            .map_or(Advance::Blocked, |direction| self.look(from, direction));
        match (self.player.tick(wish, &self.rules, |_, _| advance), wish.direction) {
            (Some(Stride::Tried(advance)), Some(direction)) => self.set_off(from, direction, advance, emit),
            (Some(Stride::Arrived), _) => self.arrive(emit),
            (_, None) | (Some(Stride::Turned), _) => self.roaming.bumped = false,
            _ => {}
        }
    }

    fn look(&self, from: Cell, direction: Direction) -> Advance {
        let behind = || match self.underfoot(from.next(direction).next(direction), Kind::Door) {
            None if !self.roaming.sliding => self.content(from.next(direction), direction),
            _ => Content::Solid,
        };
        if self.roaming.hop > 0 || self.can_hop(from, direction) {
            Advance::Walk
        } else {
            grid::advance(self.content(from, direction), behind)
        }
    }

    fn set_off(&mut self, from: Cell, direction: Direction, advance: Advance, emit: &mut impl FnMut(Event)) {
        let (to, beyond) = (from.next(direction), from.next(direction).next(direction));
        let bumped = std::mem::replace(&mut self.roaming.bumped, advance == Advance::Blocked);
        if advance == Advance::Blocked {
            self.roaming.sliding = false;
            if let Some((area, cell)) = self.over_edge(from, direction) {
                self.fade_to(area, cell, direction);
                emit(Event::Leaving);
            } else if !bumped {
                emit(Event::Bump);
            }
            return;
        }
        if let Some(Holder::Actor(pushed)) = self.holders.insert(to, Holder::Player) {
            self.holders.insert(beyond, Holder::Actor(pushed));
            self.actors[pushed].walker = self.player.beside(direction);
            self.roaming.pushing = true;
            emit(Event::Push);
        } else if self.roaming.hop == 0 && self.area().ground(to).ledge.is_some() {
            self.holders.insert(beyond, Holder::Player);
            self.roaming.hop = 2;
            emit(Event::Hop);
        } else if self.roaming.hop == 0 && !self.roaming.sliding {
            emit(Event::Step);
        }
    }

    fn arrive(&mut self, emit: &mut impl FnMut(Event)) {
        let (cell, facing) = (self.player.cell(), self.player.facing());
        self.holders.remove(&cell.next(facing.opposite()));
        self.roaming.hop = self.roaming.hop.saturating_sub(1);
        self.roaming.sliding = self.roaming.hop == 0 && self.area().ground(cell).ice;
        if self.roaming.hop > 0 || self.judge_boxes(emit) {
            return;
        }
        match self.underfoot(cell, Kind::Door).and_then(|(_, door)| door.leads) {
            Some((area, cell, turned)) => {
                self.fade_to(area, cell, turned.unwrap_or(facing));
                emit(Event::Leaving);
            }
            None => _ = self.notice(emit) || self.look_out(emit),
        }
    }

    /// Starts what a trigger underfoot says.
    fn notice(&mut self, emit: &mut impl FnMut(Event)) -> bool {
        let trigger = self.underfoot(self.player.cell(), Kind::Trigger).map(|(index, _)| index);
        trigger.inspect(|&thing| self.begin_talk(thing, emit)).is_some()
    }

    fn examine(&mut self, emit: &mut impl FnMut(Event)) -> bool {
        let facing = self.player.facing();
        let Some(&Holder::Actor(index)) = self.holders.get(&self.player.cell().next(facing)) else { return false };
        let actor = &mut self.actors[index];
        if !actor.walker.is_stepping() {
            actor.walker.place(actor.walker.cell(), facing.opposite());
        }
        let thing = actor.thing;
        actor.met = true;
        self.begin_talk(thing, emit);
        true
    }

    /// After a push, returns whether it spoiled the puzzle.
    fn judge_boxes(&mut self, emit: &mut impl FnMut(Event)) -> bool {
        let ahead = self.player.cell().next(self.player.facing());
        if self.live.is_empty() || self.is_solved() || !std::mem::take(&mut self.roaming.pushing) {
            return false;
        }
        if self.boxes().all(|actor| self.area().ground(actor.walker.cell()).goal) {
            self.flags.insert(self.puzzle_flag());
            self.cast();
            emit(Event::Solved);
        } else if !self.live.contains(&ahead) {
            self.reset();
            emit(Event::Spoiled);
        }
        !matches!(self.mode, Mode::Roaming)
    }

    pub(crate) fn stop_walking(&mut self) {
        self.roaming.target = None;
    }
}
