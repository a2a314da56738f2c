use crate::Adventure;
use crate::area::{Area, Kind};
use crate::script::{self, Challenge};
use crate::talk::Talk;
use carom_core::grid::{self, Cell, Direction, Rules, Walker};
use carom_core::{Rng, Stream, ticks};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

/// What the player does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// The direction that is held.
    pub direction: Option<Direction>,
    /// Whether the run button is held.
    pub run: bool,
    /// The main button has been pressed: examine, read on or choose.
    pub confirm: bool,
    /// A cell to walk to, or to examine from beside it.
    pub target: Option<Cell>,
    /// An answer to a question, in place of choosing and confirming.
    pub answer: Option<bool>,
}

/// What happened in a tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The player began a step.
    Step,
    /// The player began to push a box.
    Push,
    /// The player began to hop a ledge.
    Hop,
    /// The player walked into something.
    Bump,
    /// A rival saw the player.
    Spotted,
    /// A page of speech began, or the choice on it moved.
    Page,
    /// The picture began to fade.
    Leaving,
    /// The player is in another area, or the same one afresh.
    Entered,
    /// A flag was set.
    Flag(String),
    /// Every box is on a goal.
    Solved,
    /// A box can no longer reach a goal, so the area starts afresh.
    Spoiled,
    /// The town waits for [`Town::report`].
    Challenge(Challenge),
    /// The story is over.
    Finished,
}

/// All that has to be kept to go on with a game later.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The area's [name](Adventure::name_of).
    pub area: String,
    /// Where the player came into it.
    pub entry: Cell,
    /// Where the player stands.
    pub cell: Cell,
    /// What has happened.
    pub flags: BTreeSet<String>,
}

/// A person, box, sign or shut gate.
#[derive(Clone, Debug)]
pub struct Actor {
    /// Its place in the area's things.
    pub thing: usize,
    /// Where it is.
    pub walker: Walker,
    /// Ticks until it next does something.
    pub(crate) wait: u32,
    /// How far it is along its patrol.
    pub(crate) leg: usize,
    /// It has spoken to the player since they came, so it does not spot them again.
    pub(crate) met: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holder {
    Player,
    Actor(usize),
}

#[derive(Clone, Debug)]
pub(crate) enum Mode {
    Roaming,
    /// This actor is walking up to the player.
    Spotted(usize),
    Talking(Talk),
    /// Ticks left of fading out to a place, or of fading in.
    Fading(u32, Option<(usize, Cell, Direction)>),
}

const FADE_SECONDS: f64 = 0.2;

/// A game in an adventure.
#[derive(Clone, Debug)]
pub struct Town {
    /// The numbers of walking.
    pub rules: Rules,
    pub(crate) adventure: Arc<Adventure>,
    pub(crate) area: usize,
    pub(crate) player: Walker,
    pub(crate) actors: Vec<Actor>,
    /// Who has each cell. One who is stepping has two.
    pub(crate) holders: BTreeMap<Cell, Holder>,
    pub(crate) flags: BTreeSet<String>,
    pub(crate) mode: Mode,
    pub(crate) roaming: crate::roaming::Roaming,
    /// The cells from which a box could reach a goal.
    pub(crate) live: BTreeSet<Cell>,
    pub(crate) rng: Rng,
    entry: (Cell, Direction),
    tick: u64,
}

impl Town {
    /// A new game, or one that goes on from some progress. Progress that no longer fits the maps
    /// keeps its flags, and goes on from the start.
    pub fn new(adventure: Arc<Adventure>, progress: Option<&Progress>) -> Self {
        let start = adventure.start;
        let (actors, holders, roaming, live) = Default::default();
        let flags = progress.map(|progress| progress.flags.clone()).unwrap_or_default();
        let (rules, player, rng) = (Rules::default(), Walker::new(start), Rng::new(1, Stream::Play));
        let mut town = Self {
            rules,
            adventure,
            area: 0,
            player,
            actors,
            holders,
            flags,
            mode: Mode::Roaming,
            roaming,
            live,
            rng,
            entry: (start, Direction::Down),
            tick: 0,
        };
        let fits = |area: &Area, progress: &Progress| {
            town.adventure.name_of(area) == progress.area && !area.ground(progress.entry).solid
        };
        match progress
            .and_then(|progress| Some((town.adventure.areas.iter().position(|area| fits(area, progress))?, progress)))
        {
            Some((area, progress)) => {
                town.enter(area, progress.entry, Direction::Down);
                // The boxes of a puzzle start afresh, and might shut the player in.
                if town.is_free(progress.cell) && (town.boxes().next().is_none() || town.is_solved()) {
                    town.place_player(progress.cell, Direction::Down);
                }
            }
            None => town.enter(0, start, Direction::Down),
        }
        town
    }

    /// What to keep.
    pub fn progress(&self) -> Progress {
        Progress {
            area: self.adventure.name_of(self.area()).into(),
            entry: self.entry.0,
            cell: self.player.cell(),
            flags: self.flags.clone(),
        }
    }

    /// The adventure that is being played.
    pub fn adventure(&self) -> &Adventure {
        &self.adventure
    }

    /// The area that the player is in.
    pub fn area(&self) -> &Area {
        &self.adventure.areas[self.area]
    }

    /// The player.
    pub fn player(&self) -> &Walker {
        &self.player
    }

    /// Everything else that takes up a cell.
    pub fn actors(&self) -> &[Actor] {
        &self.actors
    }

    /// Whether a flag is set.
    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(&script::flag(flag))
    }

    /// Ticks played.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// The actor who has just spotted the player.
    pub fn spotter(&self) -> Option<&Actor> {
        if let Mode::Spotted(actor) = self.mode { Some(&self.actors[actor]) } else { None }
    }

    /// Whether the player is at rest, and free to walk.
    pub fn is_idle(&self) -> bool {
        matches!(self.mode, Mode::Roaming) && !self.player.is_stepping() && self.roaming.is_idle()
    }

    /// How far the picture has faded, from 0 to 1.
    pub fn darkness(&self) -> f64 {
        match self.mode {
            Mode::Fading(left, to) => {
                (f64::from(left) / f64::from(ticks(FADE_SECONDS)) - f64::from(to.is_some())).abs()
            }
            _ => 0.0,
        }
    }

    /// Whether the area has boxes that are still to be put on their goals.
    pub fn has_puzzle(&self) -> bool {
        self.boxes().next().is_some() && !self.is_solved()
    }

    /// Plays one tick and passes each event to `emit`.
    pub fn step(&mut self, input: Input, emit: &mut impl FnMut(Event)) {
        self.tick += 1;
        // Before the player, so that a box which the player sets off keeps in step with them.
        self.move_actors(emit);
        match self.mode {
            Mode::Roaming => self.roam(input, emit),
            Mode::Spotted(_) => {}
            Mode::Talking(_) => self.talk(input, emit),
            Mode::Fading(left @ 1.., to) => self.mode = Mode::Fading(left - 1, to),
            Mode::Fading(0, Some((area, cell, facing))) => {
                self.enter(area, cell, facing);
                self.mode = Mode::Fading(ticks(FADE_SECONDS), None);
                emit(Event::Entered);
            }
            Mode::Fading(0, None) => self.mode = Mode::Roaming,
        }
    }

    /// Starts the area afresh, with the player where they came in. So nobody is ever stuck.
    pub fn reset(&mut self) {
        if matches!(self.mode, Mode::Roaming) {
            self.fade_to(self.area, self.entry.0, self.entry.1);
        }
    }

    pub(crate) fn fade_to(&mut self, area: usize, cell: Cell, facing: Direction) {
        self.mode = Mode::Fading(ticks(FADE_SECONDS), Some((area, cell, facing)));
    }

    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        !self.area().ground(cell).solid && !self.holders.contains_key(&cell)
    }

    pub(crate) fn boxes(&self) -> impl Iterator<Item = &Actor> {
        self.actors.iter().filter(|actor| self.area().things[actor.thing].kind == Kind::Box)
    }

    /// The flag that the area's puzzle sets.
    pub(crate) fn puzzle_flag(&self) -> String {
        match self.area().map.properties.text("solved") {
            "" => format!("solved {}", script::flag(self.adventure.name_of(self.area()))),
            name => script::flag(name),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.flags.contains(&self.puzzle_flag())
    }

    fn enter(&mut self, area: usize, cell: Cell, facing: Direction) {
        (self.area, self.actors, self.holders, self.live, self.roaming) =
            (area, Vec::new(), BTreeMap::new(), BTreeSet::new(), Default::default());
        self.cast();
        let adventure = self.adventure.clone();
        let area = &adventure.areas[area];
        if self.has_puzzle() {
            grid::flood_from_goals(
                area.cells(|ground| ground.goal),
                |cell| !area.ground(cell).solid,
                |cell| self.live.insert(cell),
            );
        }
        // Someone may be standing in the doorway.
        let (mut nearby, mut seen) = (VecDeque::from([cell]), BTreeSet::new());
        while let Some(taken) = nearby.pop_front_if(|cell| !self.is_free(*cell)) {
            nearby.extend(
                (0..4)
                    .map(|turns| facing.turned(turns))
                    .filter(|&way| area.is_open(taken, way))
                    .map(|way| taken.next(way))
                    .filter(|&next| seen.insert(next)),
            );
        }
        self.entry = (cell, facing);
        self.place_player(nearby.front().copied().unwrap_or(cell), facing);
    }

    fn place_player(&mut self, cell: Cell, facing: Direction) {
        self.holders.retain(|_, holder| *holder != Holder::Player);
        self.holders.entry(cell).or_insert(Holder::Player);
        self.player.place(cell, facing);
    }

    /// Brings on the things whose conditions now hold, and takes off the others.
    pub(crate) fn cast(&mut self) {
        let (adventure, solved) = (self.adventure.clone(), self.is_solved());
        let area = &adventure.areas[self.area];
        let mut goals = area.cells(|ground| ground.goal).take_while(|_| solved);
        let mut before: BTreeMap<_, _> = self.actors.drain(..).map(|actor| (actor.thing, actor)).collect();
        self.holders.retain(|_, holder| *holder == Holder::Player);
        let bodies = area
            .things
            .iter()
            .enumerate()
            .filter(|(_, thing)| matches!(thing.kind, Kind::Sign | Kind::Gate | Kind::Box | Kind::Person));
        let mut present: Vec<_> = bodies
            .filter(|(_, thing)| {
                thing.exists.holds(&self.flags) && !thing.opens.as_ref().is_some_and(|opens| opens.holds(&self.flags))
            })
            .collect();
        // Those who are here keep their cells, whoever else is due to appear there.
        present.sort_by_key(|(index, _)| !before.contains_key(index));
        for (index, thing) in present {
            let actor = before.remove(&index).unwrap_or_else(|| {
                let goal = (solved && thing.kind == Kind::Box).then(|| goals.next()).flatten();
                let mut walker = Walker::new(thing.cell);
                walker.place(goal.unwrap_or(thing.cell), thing.facing.unwrap_or(Direction::Down));
                Actor { thing: index, walker, wait: self.rng.below(240) as u32, leg: 0, met: false }
            });
            let cell = actor.walker.cell();
            if !self.holders.contains_key(&cell) {
                let held = [cell, cell.next(actor.walker.facing().opposite())]
                    .into_iter()
                    .filter(|&cell| actor.walker.holds(cell));
                self.holders.extend(held.map(|cell| (cell, Holder::Actor(self.actors.len()))));
                self.actors.push(actor);
            }
        }
    }
}
