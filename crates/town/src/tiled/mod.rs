//! Orthogonal maps from the Tiled editor, as XML or JSON.

mod data;
mod image;
mod json;
mod node;
mod read;
mod room;
mod stamps;
mod tileset;

pub use image::Image;
pub(crate) use read::beside;
pub use read::{Files, Loader};
pub use stamps::Stamp;
pub use tileset::{Tile, Tileset};

use carom_core::DVec2;
use carom_core::grid::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most columns, and the most rows, that a map may have.
pub const MAX_SIDE: usize = 2048;

/// The bits of a tile's number that flip it.
const FLIPS: u32 = 0xf000_0000;

/// Whether a text is meant as a map.
pub fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    (text.starts_with('<') && text.contains("<map")) || (text.starts_with('{') && text.contains("\"tilewidth\""))
}

/// Custom properties as text, by their names in lower case.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(BTreeMap<String, String>);

impl Properties {
    /// Empty if there is none.
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }

    /// Whether it is there, and true.
    pub fn is_true(&self, name: &str) -> bool {
        self.text(name).eq_ignore_ascii_case("true") || self.text(name) == "1"
    }
}

/// What a [`Layer`] holds.
#[derive(Clone, Debug)]
pub enum Content {
    /// A tile's number for each cell, row by row; 0 for none.
    Tiles(Vec<u32>),
    /// One picture.
    Image(Arc<Image>),
    /// These of the map's objects.
    Objects(std::ops::Range<usize>),
}

/// A layer, with what its groups pass down to it.
#[derive(Clone, Debug)]
pub struct Layer {
    /// In lower case.
    pub name: String,
    /// 0 if it is hidden.
    pub opacity: f32,
    /// In pixels.
    pub offset: DVec2,
    /// Whether it is drawn over the walkers.
    pub above: bool,
    /// What it holds.
    pub content: Content,
}

/// An object of any object layer.
#[derive(Clone, Debug, Default)]
pub struct Object {
    /// Tiled's number for it.
    pub id: u32,
    /// It may be empty.
    pub name: String,
    /// In lower case.
    pub class: String,
    /// Its top left corner, in pixels, even for a tile object.
    pub corner: DVec2,
    /// In pixels.
    pub size: DVec2,
    /// Its tile, or 0.
    pub tile: u32,
    /// Whether Tiled shows it.
    pub visible: bool,
    /// Its custom properties.
    pub properties: Properties,
}

/// A map. The cells and pixels of an infinite one are counted from the top left of what it holds.
#[derive(Clone, Debug, Default)]
pub struct Map {
    /// In cells.
    pub width: usize,
    /// In cells.
    pub height: usize,
    /// A cell's size in pixels.
    pub cell: DVec2,
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// In the order of their first tiles.
    pub tilesets: Vec<Tileset>,
    /// Every object.
    pub objects: Vec<Object>,
    /// Its custom properties.
    pub properties: Properties,
}

impl Map {
    /// A cell's place in a layer's tiles, if it is on the map.
    #[inline]
    pub fn index(&self, Cell { x, y }: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The cell at a place in a layer's tiles.
    pub fn cell_at(&self, index: usize) -> Cell {
        Cell { x: (index % self.width) as i32, y: (index / self.width) as i32 }
    }

    /// The tileset of a tile, and the tile's number within it.
    #[inline]
    pub fn locate(&self, tile: u32) -> Option<(&Tileset, u32)> {
        let tile = tile & !FLIPS;
        let set = &self.tilesets[self.tilesets.partition_point(|set| set.first <= tile).checked_sub(1)?];
        set.has(tile - set.first).then(|| (set, tile - set.first))
    }

    /// What the tileset says of a tile, if anything.
    pub fn tile(&self, tile: u32) -> Option<&Tile> {
        self.locate(tile).and_then(|(set, id)| set.tiles.get(&id))
    }
}
