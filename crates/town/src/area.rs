//! A map as a place to walk: its ground, and the things on it.

use crate::script::{self, Challenge, Condition, Op, Test};
use crate::tiled::{Content, Map, Object, Properties};
use carom_core::DVec2;
use carom_core::grid::{Cell, Direction};
use carom_core::rules::Choice;
use carom_core::text::quote;
use std::collections::BTreeMap;

/// The points of the compass, in the order of the directions.
pub(crate) const EDGES: [&str; 4] = ["north", "east", "south", "west"];

/// The most legs that a patrol may have. Each is kept as up to 255 steps.
const MAX_LEGS: usize = 100;

const WALL_LAYERS: [&str; 3] = ["walls", "collision", "collisions"];

/// What a cell is like underfoot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ground {
    /// Nothing can stand on it.
    pub solid: bool,
    /// The walker slides on it.
    pub ice: bool,
    /// A box belongs on it.
    pub goal: bool,
    /// It can be hopped over, in this direction alone.
    pub ledge: Option<Direction>,
    /// A bit for each of its sides that cannot be crossed.
    fences: u8,
}

impl Ground {
    fn of(properties: &Properties) -> Self {
        let fence =
            |side: &Direction| u8::from(properties.is_true(&format!("ge_collide_{}", side.name()))) << side.index();
        let (ledge, fences) = (Direction::named(properties.text("ledge")), Direction::ALL.iter().map(fence).sum());
        let solid = ledge.is_some() || ["solid", "collides", "ge_collide"].iter().any(|name| properties.is_true(name));
        Self { solid, ice: properties.is_true("ice"), goal: false, ledge, fences }
    }

    fn add(&mut self, other: Self) {
        (self.solid, self.ice, self.ledge, self.fences) =
            (self.solid | other.solid, self.ice | other.ice, other.ledge.or(self.ledge), self.fences | other.fences);
    }
}

carom_core::choice! {
    /// The class of an object that means something to the town.
    pub enum Kind {
        /// A named place to arrive.
        Spot = "spot",
        /// Leads elsewhere when it is stepped on.
        Door = "door",
        /// Speaks when it is stepped on.
        Trigger = "trigger",
        /// Stands still, and speaks when it is examined.
        Sign = "sign",
        /// As a sign, until it opens.
        Gate = "gate",
        /// Can be pushed.
        Box = "box",
        /// Walks and speaks.
        Person = "person",
    }
}

/// How a person spends their time.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Habit {
    Stand,
    /// Within this many cells of home.
    Wander(i32),
    Patrol(Vec<Direction>),
}

/// An object that means something to the town.
#[derive(Clone, Debug)]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// Its place in the map's objects.
    pub object: usize,
    /// Its top left cell.
    pub cell: Cell,
    /// Its bottom right cell.
    pub last: Cell,
    pub(crate) facing: Option<Direction>,
    pub(crate) script: Vec<Op>,
    /// It is there while this holds and `opens` does not.
    pub(crate) exists: Condition,
    pub(crate) opens: Option<Condition>,
    pub(crate) habit: Habit,
    pub(crate) sight: u32,
    pub(crate) until: String,
    /// For a door, the area and the cell that it leads to, and the way to face there.
    pub(crate) leads: Option<(usize, Cell, Option<Direction>)>,
}

impl Thing {
    /// Whether it covers a cell.
    pub fn covers(&self, cell: Cell) -> bool {
        (self.cell.x..=self.last.x).contains(&cell.x) && (self.cell.y..=self.last.y).contains(&cell.y)
    }

    /// The games that it may ask the player to play.
    pub fn challenges(&self) -> impl Iterator<Item = &Challenge> {
        self.script
            .iter()
            .filter_map(|op| if let Op::Branch(Test::Play(challenge), _) = op { Some(challenge) } else { None })
    }

    fn read(map: &Map, index: usize, kind: Kind) -> Result<Self, String> {
        let object = &map.objects[index];
        let text = |name| object.properties.text(name);
        let way = |name: &str| {
            Direction::named(name)
                .or_else(|| {
                    EDGES
                        .iter()
                        .position(|edge| edge.eq_ignore_ascii_case(name))
                        .map(|turns| Direction::Up.turned(turns))
                })
                .ok_or_else(|| format!("{} is not up, down, left or right", quote(name)))
        };
        let count = |name: &str, text: &str, usual: u8| match text {
            "" => Ok(usual),
            _ => text.parse().map_err(|_| format!("`{name}` has {}, and needs a whole number up to 255", quote(text))),
        };
        let habit = match text("moves").to_lowercase().as_str() {
            "" | "stand" => Habit::Stand,
            "wander" => Habit::Wander(count("range", text("range"), 2)?.into()),
            "patrol" if text("route").split(',').count() > MAX_LEGS => {
                return Err(format!("`route` has more legs than the limit of {MAX_LEGS}"));
            }
            "patrol" => {
                let leg = |leg: &str| {
                    let (direction, steps) = leg.trim().split_once(' ').unwrap_or((leg.trim(), ""));
                    Ok::<_, String>(vec![way(direction)?; count("route", steps.trim(), 1)?.into()])
                };
                Habit::Patrol(text("route").split(',').map(leg).collect::<Result<Vec<_>, _>>()?.concat())
            }
            other => return Err(format!("`moves` is {}, but must be stand, wander or patrol", quote(other))),
        };
        let (cell, last) = if matches!(kind, Kind::Door | Kind::Trigger) {
            span(map, object)
        } else {
            (foot(map, object), foot(map, object))
        };
        Ok(Self {
            kind,
            object: index,
            cell,
            last,
            facing: Some(text("facing")).filter(|name| !name.is_empty()).map(way).transpose()?,
            script: script::read(text("say"))?,
            exists: Condition::read(text("if")),
            opens: Some(text("opens")).filter(|flags| kind == Kind::Gate && !flags.is_empty()).map(Condition::read),
            habit,
            sight: count("sight", text("sight"), 0)?.into(),
            until: script::flag(text("until")),
            leads: None,
        })
    }
}

/// How surely an object is the player's start, with 0 the surest.
fn start_rank(object: &Object) -> Option<u8> {
    let words = format!("{} {}", object.class, object.name).to_lowercase();
    let has_word = |wanted| words.split(|c: char| !c.is_alphabetic()).any(|word| word == wanted);
    let is_start = (words.contains("start") || words.contains("spawn")) && Kind::named(&object.class).is_none();
    let ranks = [
        object.class == "start" || object.name.eq_ignore_ascii_case("start"),
        words.contains("player"),
        has_word("start"),
        has_word("spawn"),
    ];
    is_start.then(|| ranks.iter().take_while(|surer| !**surer).count() as u8)
}

/// The cell that an object stands on: that of its middle or, for a tall tile, of its feet.
fn foot(map: &Map, object: &Object) -> Cell {
    let rise = if object.tile == 0 { object.size.y / 2.0 } else { object.size.y.min(map.cell.y) / 2.0 };
    Cell::containing((object.corner + DVec2::new(object.size.x / 2.0, object.size.y - rise)) / map.cell)
}

/// The first and last cells whose centres an object covers, or else the cell that it stands on.
fn span(map: &Map, object: &Object) -> (Cell, Cell) {
    let [first, last] =
        [object.corner / map.cell + 0.499, (object.corner + object.size) / map.cell - 0.5].map(Cell::containing);
    if first.x > last.x || first.y > last.y { (foot(map, object), foot(map, object)) } else { (first, last) }
}

/// One map of an adventure.
#[derive(Clone, Debug)]
pub struct Area {
    /// Its file.
    pub path: String,
    /// Its picture.
    pub map: Map,
    /// Its doors, signs, people and the like.
    pub things: Vec<Thing>,
    /// The tile objects that are only pictures.
    pub scenery: Vec<usize>,
    /// The object at which a game starts.
    pub start: Option<usize>,
    /// The area beyond each edge, in the order of the directions.
    pub(crate) beyond: [Option<usize>; 4],
    ground: Vec<Ground>,
}

impl Area {
    /// Also gives what is wrong with its objects.
    pub(crate) fn new(path: String, map: Map) -> (Self, Vec<String>) {
        let start = (0..map.objects.len())
            .filter_map(|index| Some((start_rank(&map.objects[index])?, index)))
            .min()
            .map(|(_, index)| index);
        let walls: Vec<_> = map
            .layers
            .iter()
            .filter(|layer| WALL_LAYERS.contains(&layer.name.as_str()))
            .filter_map(|layer| match &layer.content {
                Content::Objects(objects) => Some(objects.clone()),
                _ => None,
            })
            .collect();
        let mut area =
            Self { ground: ground(&map), path, map, things: Vec::new(), scenery: Vec::new(), start, beyond: [None; 4] };
        let mut faults = Vec::new();
        for (index, object) in area.map.objects.iter().enumerate() {
            let kind = Kind::named(&object.class).or(object.name.eq_ignore_ascii_case("box").then_some(Kind::Box));
            let next_walls = walls.get(walls.partition_point(|walls| walls.end <= index));
            let kind = kind.filter(|_| !next_walls.is_some_and(|walls| walls.contains(&index)));
            // Other engines have doors and triggers too, with properties of their own.
            let needs = match kind {
                Some(Kind::Door) => &["map", "to"][..],
                Some(Kind::Trigger) => &["say"],
                _ => &[],
            };
            match kind.filter(|_| needs.is_empty() || needs.iter().any(|name| !object.properties.text(name).is_empty()))
            {
                Some(kind) => match Thing::read(&area.map, index, kind) {
                    Ok(thing) => area.things.push(thing),
                    Err(cause) => faults.push(area.blame(index, &cause)),
                },
                None => {
                    area.scenery.extend((object.tile != 0 && object.visible && start != Some(index)).then_some(index))
                }
            }
        }
        let mut taken = BTreeMap::new();
        let bodies = area.things.iter().filter(|thing| matches!(thing.kind, Kind::Box | Kind::Person | Kind::Spot));
        for (object, cell, takes_room) in bodies
            .map(|thing| (thing.object, thing.cell, thing.kind != Kind::Spot && thing.exists == Condition::default()))
            .chain(start.map(|start| (start, area.cell_of(start), true)))
        {
            if area.ground(cell).solid {
                faults.push(
                    area.blame(object, &format!("it is inside a wall or off the map, at {}, {}", cell.x, cell.y)),
                );
            } else if takes_room && let Some(other) = taken.insert(cell, object) {
                faults.push(
                    area.blame(object, &format!("it shares its cell with object {}", area.map.objects[other].id)),
                );
            }
        }
        (area, faults)
    }

    /// A message that names an object.
    pub fn blame(&self, object: usize, cause: &str) -> String {
        let Object { id, name, class, .. } = &self.map.objects[object];
        format!("{}: object {id} {}: {cause}", self.path, quote(if name.is_empty() { class } else { name }))
    }

    /// The cell that an object stands on.
    pub fn cell_of(&self, object: usize) -> Cell {
        foot(&self.map, &self.map.objects[object])
    }

    /// What a cell is like. Beyond the map, all is solid.
    #[inline]
    pub fn ground(&self, cell: Cell) -> Ground {
        self.map.index(cell).map_or(Ground { solid: true, ..Ground::default() }, |index| self.ground[index])
    }

    /// Whether the ground allows a step.
    pub(crate) fn is_open(&self, from: Cell, direction: Direction) -> bool {
        let (here, there) = (self.ground(from), self.ground(from.next(direction)));
        !there.solid
            && here.fences >> direction.index() & 1 == 0
            && there.fences >> direction.opposite().index() & 1 == 0
    }

    /// The cells of which something is true.
    pub(crate) fn cells(&self, wanted: fn(&Ground) -> bool) -> impl Iterator<Item = Cell> {
        (0..self.ground.len()).filter(move |&index| wanted(&self.ground[index])).map(|index| self.map.cell_at(index))
    }
}

fn ground(map: &Map) -> Vec<Ground> {
    let mut ground = vec![Ground::default(); map.width * map.height];
    let (mut known, mut blocks) = (BTreeMap::new(), Vec::new());
    for layer in &map.layers {
        let (is_walls, is_goals) = (WALL_LAYERS.contains(&layer.name.as_str()), layer.name == "goals");
        match &layer.content {
            Content::Tiles(tiles) => {
                for (cell, &tile) in ground.iter_mut().zip(tiles).filter(|(_, tile)| **tile != 0) {
                    cell.add(*known.entry(tile).or_insert_with(|| {
                        map.tile(tile).map(|tile| Ground::of(&tile.properties)).unwrap_or_default()
                    }));
                    (cell.solid, cell.goal) = (cell.solid | is_walls, cell.goal | is_goals);
                }
            }
            Content::Objects(objects) if is_walls => {
                let rectangles = map.objects[objects.clone()].iter().filter(|object| object.size.min_element() > 0.0);
                blocks.extend(rectangles.map(|object| span(map, object)));
            }
            _ => {}
        }
    }
    block_rectangles(map, &blocks, &mut ground);
    ground
}

/// Marks each rectangle's corners and sums them, so that overlapping rectangles cost no more.
fn block_rectangles(map: &Map, rectangles: &[(Cell, Cell)], ground: &mut [Ground]) {
    if rectangles.is_empty() {
        return;
    }
    let mut changes = vec![0_i32; ground.len()];
    for (first, last) in rectangles {
        let [left, right, top, bottom] =
            [first.x, last.x.saturating_add(1), first.y, last.y.saturating_add(1)].map(|edge| edge.max(0));
        for (x, y, change) in [(left, top, 1), (right, top, -1), (left, bottom, -1), (right, bottom, 1)] {
            map.index(Cell { x, y }).into_iter().for_each(|index| changes[index] += change);
        }
    }
    let mut covering = vec![0; map.width];
    for (row, changes) in ground.chunks_mut(map.width).zip(changes.chunks(map.width)) {
        let mut along = 0;
        for ((cell, change), count) in row.iter_mut().zip(changes).zip(&mut covering) {
            along += change;
            *count += along;
            cell.solid |= *count > 0;
        }
    }
}
