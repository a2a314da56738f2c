use crate::area::{Area, EDGES, Kind};
use crate::tiled::{self, Files, Loader};
use carom_core::Problem;
use carom_core::grid::Cell;
use carom_core::text::quote;
use std::collections::BTreeMap;

/// The most maps that one adventure may have.
const MAX_AREAS: usize = 500;

macro_rules! embedded {
    ($($name:literal),+) => { &[$(($name, include_bytes!(concat!("../assets/", $name)))),+] };
}

const STORY: &[(&str, &[u8])] = embedded![
    "town.tmx",
    "brickyard.tmx",
    "garden.tmx",
    "summit.tmx",
    "club.tmx",
    "warehouse.tmx",
    "cave.tmx",
    "outdoor.tsx",
    "outdoor.png",
    "indoor.tsx",
    "indoor.png",
    "people.tsx",
    "people.png"
];

/// A first map, and every map that can be reached from it.
#[derive(Clone, Debug)]
pub struct Adventure {
    /// The first is where a game starts.
    pub areas: Vec<Area>,
    /// The cell at which a game starts.
    pub start: Cell,
}

impl Adventure {
    /// The story that comes with the game.
    pub fn story() -> Self {
        let mut files = |path: &str| {
            STORY.iter().find(|(name, _)| *name == path).map(|(_, bytes)| bytes.to_vec()).ok_or("not built in".into())
        };
        Self::load(STORY[0].0, &mut files).expect("the story is sound")
    }

    /// Reads the map at `path` and all that it leads to, taking each file from `files`.
    ///
    /// ```
    /// let map = r#"<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
    ///   <objectgroup><object id="1" type="start" x="0" y="0" width="16" height="16"/></objectgroup>
    /// </map>"#;
    /// let mut files = |path: &str| if path == "yard.tmx" { Ok(map.into()) } else { Err("no such file".into()) };
    /// let adventure = carom_town::Adventure::load("yard.tmx", &mut files).unwrap();
    /// assert_eq!(carom_town::Town::new(adventure.into(), None).progress().area, "yard.tmx");
    /// ```
    ///
    /// # Errors
    /// Everything that is wrong, each with its file and its object.
    pub fn load<'a>(path: &str, files: &'a mut Files<'a>) -> Result<Self, Vec<Problem>> {
        let mut linker =
            Linker { loader: Loader::new(files), areas: Vec::new(), named: Vec::new(), faults: Vec::new() };
        linker.area("", path).map_err(|cause| vec![Problem::error(cause)])?;
        let mut linked = 0;
        while linked < linker.areas.len() {
            linker.link(linked);
            linked += 1;
        }
        let Linker { areas, mut faults, .. } = linker;
        let first = &areas[0];
        let middle = Cell { x: first.map.width as i32 / 2, y: first.map.height as i32 / 2 };
        let free = first.cells(|ground| !ground.solid);
        let start = first
            .start
            .map(|start| first.cell_of(start))
            .or_else(|| free.min_by_key(|cell| (cell.x - middle.x).pow(2) + (cell.y - middle.y).pow(2)));
        faults.extend(start.is_none().then(|| "there is no free cell to start on".into()));
        match start {
            Some(start) if faults.is_empty() => Ok(Self { areas, start }),
            _ => Err(faults.into_iter().map(Problem::error).collect()),
        }
    }

    /// An area's file as the first map would name it, which stays the same wherever they are moved.
    pub fn name_of<'a>(&self, area: &'a Area) -> &'a str {
        let folders = self.areas[0].path.split_inclusive('/').zip(area.path.split_inclusive('/'));
        &area.path
            [folders.take_while(|(a, b)| a == b && a.ends_with('/')).map(|(folder, _)| folder.len()).sum::<usize>()..]
    }

    /// The flags that the first map's `badges` property names.
    pub fn badges(&self) -> impl Iterator<Item = &str> {
        self.areas[0].map.properties.text("badges").split(',').map(str::trim).filter(|name| !name.is_empty())
    }
}

struct Linker<'a> {
    loader: Loader<'a>,
    areas: Vec<Area>,
    /// For each area, the first object of each name, in lower case.
    named: Vec<BTreeMap<String, usize>>,
    faults: Vec<String>,
}

impl Linker<'_> {
    /// The area that the file at `from` calls `name`, read if it is new.
    fn area(&mut self, from: &str, name: &str) -> Result<usize, String> {
        let path = tiled::beside(from, name);
        if let Some(known) = self.areas.iter().position(|area| area.path == path) {
            return Ok(known);
        } else if self.areas.len() == MAX_AREAS {
            return Err(format!("there are more maps than the limit of {MAX_AREAS}"));
        }
        let (area, faults) = Area::new(path.clone(), self.loader.map(&path)?);
        let mut named = BTreeMap::new();
        for (index, object) in area.map.objects.iter().enumerate() {
            named.entry(object.name.to_ascii_lowercase()).or_insert(index);
        }
        self.named.push(named);
        self.areas.push(area);
        self.faults.extend(faults);
        Ok(self.areas.len() - 1)
    }

    fn link(&mut self, index: usize) {
        let (path, properties) = (self.areas[index].path.clone(), self.areas[index].map.properties.clone());
        // Other engines give these names to things that are no files.
        let is_file = |name: &str| [".tmx", ".tmj", ".json"].iter().any(|ending| name.to_lowercase().ends_with(ending));
        for (side, edge) in EDGES.into_iter().enumerate().filter(|(_, edge)| is_file(properties.text(edge))) {
            match self.area(&path, properties.text(edge)) {
                Ok(beyond) => self.areas[index].beyond[side] = Some(beyond),
                Err(cause) => {
                    self.faults.push(format!("{path}: `{edge}` leads to {}: {cause}", quote(properties.text(edge))))
                }
            }
        }
        for door in 0..self.areas[index].things.len() {
            let thing = &self.areas[index].things[door];
            let object = thing.object;
            if thing.kind == Kind::Door
                && let Err(cause) = self.link_door(index, door)
            {
                self.faults.push(self.areas[index].blame(object, &format!("the door leads nowhere: {cause}")));
            }
        }
    }

    fn link_door(&mut self, index: usize, door: usize) -> Result<(), String> {
        let area = &self.areas[index];
        let (path, properties) = (area.path.clone(), area.map.objects[area.things[door].object].properties.clone());
        let (file, to) = (properties.text("map"), properties.text("to"));
        let beyond = if file.is_empty() {
            index
        } else {
            self.area(&path, file).map_err(|cause| format!("{}: {cause}", quote(file)))?
        };
        let there = &self.areas[beyond];
        let named = self.named[beyond].get(&to.to_ascii_lowercase()).copied();
        let object = if to.is_empty() { there.start } else { named };
        let object = object.ok_or_else(|| {
            format!("{} has no object named {}", there.path, quote(if to.is_empty() { "start" } else { to }))
        })?;
        let cell = there.cell_of(object);
        if there.ground(cell).solid {
            return Err(format!("{} is inside a wall", quote(to)));
        }
        let thing = there.things.binary_search_by_key(&object, |thing| thing.object);
        let facing = thing.ok().and_then(|thing| there.things[thing].facing);
        self.areas[index].things[door].leads = Some((beyond, cell, facing));
        Ok(())
    }
}
