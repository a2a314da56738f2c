use super::node::Node;
use super::{Image, Loader, Properties};
use carom_core::DVec2;
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What a tileset says of one tile.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// In lower case. An object of this tile has this class unless it has its own.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The tile and the milliseconds of each frame.
    animation: Vec<(u32, u32)>,
    /// In a collection of images, its own.
    image: Option<Arc<Image>>,
}

/// Tiles that are cut from one image, or have one each.
#[derive(Clone, Debug, Default)]
pub struct Tileset {
    /// The map's number for its first tile.
    pub first: u32,
    /// The tiles in a row of its image.
    pub columns: u32,
    /// Those of which it says something.
    pub tiles: BTreeMap<u32, Tile>,
    pub(super) offset: DVec2,
    pub(super) count: u32,
    /// The largest tile's, in pixels.
    pub(super) size: [u32; 2],
    margin: u32,
    spacing: u32,
    image: Option<Arc<Image>>,
}

impl Tileset {
    /// Reads a tileset that stands in the file at `path`, or follows its reference to another.
    pub(super) fn read(loader: &mut Loader, path: &str, node: &Value) -> Result<Self, String> {
        let (first, source) = (node.whole("firstgid").max(1), node.text("source"));
        if source.is_empty() {
            return Ok(Self { first, ..Self::read_own(loader, path, node)? });
        }
        let set = loader.document(path, source).and_then(|(path, node)| Self::read_own(loader, &path, &node));
        Ok(Self { first, ..set.map_err(|cause| format!("tileset `{source}`: {cause}"))? })
    }

    fn read_own(loader: &mut Loader, path: &str, node: &Value) -> Result<Self, String> {
        let (margin, spacing, size) =
            (node.whole("margin"), node.whole("spacing"), [node.whole("tilewidth"), node.whole("tileheight")]);
        let mut set = Self {
            margin,
            spacing,
            size,
            offset: node["tileoffset"].pair("x", "y"),
            image: loader.image(path, node)?,
            ..Self::default()
        };
        // As Tiled does, this goes by the image, whatever counts the file gives or omits.
        if let Some(image) = &set.image {
            if size.contains(&0) {
                return Err("its tiles have no size".into());
            }
            let fit = |axis: usize| {
                (u64::from(image.size[axis].saturating_sub(margin)) + u64::from(spacing))
                    / (u64::from(size[axis]) + u64::from(spacing))
            };
            (set.columns, set.count) = (fit(0) as u32, (fit(0) * fit(1)) as u32);
        }
        // Before version 1.2, JSON kept tiles and their properties in objects, by their numbers.
        let keyed = |name| {
            node[name].as_object().into_iter().flatten().filter_map(|(id, tile)| Some((id.parse::<u32>().ok()?, tile)))
        };
        for (id, tile) in node.list("tiles").iter().map(|tile| (tile.whole("id"), tile)).chain(keyed("tiles")) {
            let image = loader.image(path, tile)?;
            image.iter().for_each(|image| set.size = [0, 1].map(|axis| set.size[axis].max(image.size[axis])));
            let animation =
                tile.list("animation").iter().map(|frame| (frame.whole("tileid"), frame.whole("duration"))).collect();
            let class = [tile.text("class"), tile.text("type")].concat().to_lowercase();
            set.tiles.insert(id, Tile { class, properties: tile.properties(), animation, image });
        }
        for (id, properties) in keyed("tileproperties") {
            set.tiles.entry(id).or_default().properties = serde_json::json!({ "properties": properties }).properties();
        }
        Ok(set)
    }

    #[inline]
    pub(super) fn has(&self, id: u32) -> bool {
        id < self.count || self.tiles.get(&id).is_some_and(|tile| tile.image.is_some())
    }

    /// The image of a tile at a moment, and the corner and size of the tile in it.
    pub(super) fn picture(&self, id: u32, milliseconds: u64) -> Option<(&Arc<Image>, [u32; 2], [u32; 2])> {
        let frames = self.tiles.get(&id).map_or(&[][..], |tile| &tile.animation);
        let mut left = milliseconds.checked_rem(frames.iter().map(|frame| u64::from(frame.1)).sum()).unwrap_or(0);
        let showing = frames.iter().find(|frame| left.checked_sub(frame.1.into()).map(|rest| left = rest).is_none());
        let id = showing.map_or(id, |frame| frame.0);
        if id >= self.count {
            return self.tiles.get(&id)?.image.as_ref().map(|image| (image, [0, 0], image.size));
        }
        let place = [id % self.columns, id / self.columns];
        Some((
            self.image.as_ref()?,
            [0, 1].map(|axis| self.margin + place[axis] * self.size[axis] + place[axis] * self.spacing),
            self.size,
        ))
    }
}
