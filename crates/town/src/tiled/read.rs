use super::node::{self, Node};
use super::room::Room;
use super::{Content, FLIPS, Image, Layer, MAX_SIDE, Map, Object, Tileset, data};
use carom_core::text::quote;
use carom_core::{DVec2, MAX_FILE_BYTES, dvec2};
use serde_json::Value;
use std::collections::BTreeMap;
use std::sync::Arc;

/// About what a word of a script takes, beside its letters.
const WORD_BYTES: usize = 80;

/// Gives the bytes of the file at a path, or why it cannot.
pub type Files<'a> = dyn FnMut(&str) -> Result<Vec<u8>, String> + 'a;

/// Reads maps and the files that they name. An image that several use is decoded once.
pub struct Loader<'a> {
    files: &'a mut Files<'a>,
    images: BTreeMap<(String, String), Arc<Image>>,
    room: Room,
}

/// The path of a file that the file at `from` calls `name`.
pub(crate) fn beside(from: &str, name: &str) -> String {
    let name = name.replace('\\', "/");
    let is_absolute = name.starts_with('/') || name.get(1..3) == Some(":/");
    let folder = from.rfind(['/', '\\']).filter(|_| !is_absolute).map_or("", |end| &from[..=end]);
    let mut parts: Vec<&str> = Vec::new();
    let path = format!("{folder}{name}");
    for part in path.split('/').filter(|part| *part != ".") {
        if part != ".." || parts.pop_if(|last| !matches!(*last, ".." | "")).is_none() {
            parts.push(part);
        }
    }
    parts.join("/")
}

/// A map that is being read.
struct Draft<'a, 'b> {
    loader: &'a mut Loader<'b>,
    path: &'a str,
    map: Map,
    /// The cell of the file that is the map's top left.
    origin: DVec2,
    infinite: bool,
    /// Each template, with its tile as this map numbers it, and the bytes that a copy of it takes.
    templates: BTreeMap<String, (Value, usize)>,
    /// The cells of all the tile layers so far.
    cells: usize,
}

impl<'a> Loader<'a> {
    /// One that gets its files from `files`.
    pub fn new(files: &'a mut Files<'a>) -> Self {
        Self { files, images: BTreeMap::new(), room: Room::default() }
    }

    fn file(&mut self, path: &str) -> Result<Vec<u8>, String> {
        // Once the room has run out, nothing more is read.
        self.room.take(0)?;
        let bytes = (self.files)(path)?;
        self.room.take(bytes.len()).map(|()| bytes)
    }

    pub(super) fn document(&mut self, from: &str, name: &str) -> Result<(String, Value), String> {
        let path = beside(from, name);
        let node = node::parse(&self.file(&path)?, &mut self.room)?;
        Ok((path, node))
    }

    /// The image that a node names, if it names one.
    pub(super) fn image(&mut self, from: &str, node: &Value) -> Result<Option<Arc<Image>>, String> {
        let name = node.text("image");
        let key = (beside(from, name), node.text("transparentcolor").to_owned());
        if !name.is_empty() && !self.images.contains_key(&key) {
            let image = self.file(&key.0).and_then(|bytes| Image::decode(&bytes, &key.1, &mut self.room));
            self.images.insert(key.clone(), Arc::new(image.map_err(|cause| format!("image `{name}`: {cause}"))?));
        }
        Ok(self.images.get(&key).cloned())
    }

    /// Reads the map at `path`.
    ///
    /// # Errors
    /// The first thing that stops it being read, with the tileset, layer or object that is at fault.
    pub fn map(&mut self, path: &str) -> Result<Map, String> {
        self.room.lent = 0;
        let (_, node) = self.document("", path)?;
        match node.text("orientation") {
            "orthogonal" => {}
            "" => return Err("this is not a Tiled map".into()),
            other => return Err(format!("this map is {}, and Carom opens only orthogonal maps", quote(other))),
        }
        let (origin, size) =
            extent(&node).map_or((DVec2::ZERO, node.pair("width", "height")), |[low, high]| (low, high - low));
        let cell = node.pair("tilewidth", "tileheight");
        if size.max_element() > MAX_SIDE as f64 {
            return Err(format!("the map is larger than the limit of {MAX_SIDE} × {MAX_SIDE} cells"));
        } else if size.min_element() < 1.0 || cell.min_element() < 1.0 {
            return Err("the map or its tiles have no size".into());
        }
        let mut map = Map {
            width: size.x as usize,
            height: size.y as usize,
            cell,
            properties: node.properties(),
            ..Map::default()
        };
        self.room.take(map.width * map.height * size_of::<crate::Ground>())?;
        map.tilesets =
            node.list("tilesets").iter().map(|set| Tileset::read(self, path, set)).collect::<Result<_, _>>()?;
        map.tilesets.sort_by_key(|set| set.first);
        let mut draft = Draft {
            loader: self,
            path,
            map,
            origin,
            infinite: node.whole("infinite") == 1,
            templates: BTreeMap::new(),
            cells: 0,
        };
        draft.layers(&node, (1.0, DVec2::ZERO, false))?;
        Ok(draft.map)
    }
}

/// The corners of all the chunks of an infinite map.
fn extent(node: &Value) -> Option<[DVec2; 2]> {
    let chunks = node.list("chunks").iter().map(|chunk| {
        [chunk.pair("x", "y"), chunk.pair("x", "y") + chunk.pair("width", "height").abs()].map(DVec2::floor)
    });
    chunks.chain(node.list("layers").iter().filter_map(extent)).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
}

impl Draft<'_, '_> {
    fn layers(&mut self, group: &Value, (opacity, offset, above): (f32, DVec2, bool)) -> Result<(), String> {
        for node in group.list("layers") {
            let name = node.text("name").trim().to_lowercase();
            let opacity = opacity
                * (node.number("opacity").unwrap_or(1.0) * node.number("visible").unwrap_or(1.0)).clamp(0.0, 1.0)
                    as f32;
            let (mut offset, above) = (offset + node.pair("offsetx", "offsety"), above || name.starts_with("above"));
            let content = match node.text("type") {
                "group" => self.layers(node, (opacity, offset, above)).map(|()| None),
                "objectgroup" => self.objects(node, offset).map(Some),
                "imagelayer" => {
                    offset -= self.origin * self.map.cell;
                    self.loader.image(self.path, node).map(|image| image.map(Content::Image))
                }
                _ => self.tiles(node).map(Some),
            };
            let content = content.map_err(|cause| format!("layer {}: {cause}", quote(node.text("name"))))?;
            self.map.layers.extend(content.map(|content| Layer { name, opacity, offset, above, content }));
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Value) -> Result<Content, String> {
        let (map, count) = (&self.map, self.map.width * self.map.height);
        self.cells += count;
        if self.cells * 4 > MAX_FILE_BYTES {
            return Err(format!("unpacked, the map's layers are over the limit of {} MB", MAX_FILE_BYTES >> 20));
        }
        self.loader.room.take(count * 4)?;
        let is_chunked = !layer["chunks"].is_null() || self.infinite;
        let mut tiles = if is_chunked { vec![0; count] } else { data::tiles(layer, layer, count)? };
        let mut unfilled = count;
        for chunk in layer.list("chunks") {
            let (corner, width) = (chunk.pair("x", "y").floor() - self.origin, chunk.whole("width") as usize);
            let cells = width * chunk.whole("height") as usize;
            // Chunks that lie on each other would have the same cells unpacked any number of times.
            self.loader.room.take(cells.saturating_sub(unfilled) * 4)?;
            unfilled = unfilled.saturating_sub(cells);
            let part = data::tiles(layer, chunk, cells)?;
            for (row, part) in (corner.y as usize..).zip(part.chunks(width.max(1))) {
                tiles[row * map.width + corner.x as usize..][..width].copy_from_slice(part);
            }
        }
        match tiles.iter().position(|&tile| tile & !FLIPS != 0 && map.locate(tile).is_none()) {
            Some(index) => Err(format!(
                "tile {} at {}, {} is in no tileset",
                tiles[index] & !FLIPS,
                index % map.width,
                index / map.width
            )),
            None => Ok(Content::Tiles(tiles)),
        }
    }

    fn objects(&mut self, layer: &Value, offset: DVec2) -> Result<Content, String> {
        let first = self.map.objects.len();
        for node in layer.list("objects") {
            let object = self
                .object(node, offset)
                .map_err(|cause| format!("object {} {}: {cause}", node.whole("id"), quote(node.text("name"))))?;
            self.map.objects.push(object);
        }
        if layer.text("draworder") != "index" {
            self.map.objects[first..].sort_by(|a, b| (a.corner.y + a.size.y).total_cmp(&(b.corner.y + b.size.y)));
        }
        Ok(Content::Objects(first..self.map.objects.len()))
    }

    fn object(&mut self, own: &Value, offset: DVec2) -> Result<Object, String> {
        let name = own.text("template");
        let mut node = if name.is_empty() {
            Value::Null
        } else {
            self.template(name).map_err(|cause| format!("template `{name}`: {cause}"))?
        };
        let mut properties = node.properties();
        properties.0.extend(own.properties().0);
        own.as_object().into_iter().flatten().for_each(|(field, value)| node[field] = value.clone());

        let (tile, mut size) = (node.whole("gid"), node.pair("width", "height"));
        let mut class = [node.text("class"), node.text("type")].concat().trim().to_lowercase();
        let mut corner = node.pair("x", "y") + offset - self.origin * self.map.cell;
        if tile != 0 {
            let (set, id) = self.map.locate(tile).ok_or_else(|| format!("tile {} is in no tileset", tile & !FLIPS))?;
            if let Some((_, _, [width, height])) = set.picture(id, 0).filter(|_| size == DVec2::ZERO) {
                size = dvec2(width.into(), height.into());
            }
            if let Some(tile) = set.tiles.get(&id) {
                class = if class.is_empty() { tile.class.clone() } else { class };
                for (name, value) in &tile.properties.0 {
                    properties.0.entry(name.clone()).or_insert_with(|| value.clone());
                }
            }
            corner.y -= size.y;
        }
        // A tile gives a copy of its texts to each of its objects, and a script keeps each word apart.
        let words = |text: &str| 1 + text.bytes().filter(|&byte| byte <= b' ' || byte == b',').count();
        let texts = properties.0.iter().map(|(name, value)| name.len() + value.len() + words(value) * WORD_BYTES);
        self.loader.room.take(size_of::<Object>() + texts.sum::<usize>() + class.len() + node.text("name").len())?;
        let visible = node.number("visible") != Some(0.0);
        Ok(Object {
            id: node.whole("id"),
            name: node.text("name").trim().into(),
            class,
            corner,
            size,
            tile,
            visible,
            properties,
        })
    }

    fn template(&mut self, name: &str) -> Result<Value, String> {
        if !self.templates.contains_key(name) {
            let lent = self.loader.room.lent;
            let (path, template) = self.loader.document(self.path, name)?;
            let bytes = self.loader.room.lent - lent + template.to_string().len();
            let mut object = Value::Object(template["object"].as_object().cloned().ok_or("it holds no object")?);
            if template["tileset"].is_object() {
                let mut set = Tileset::read(self.loader, &path, &template["tileset"])?;
                let end = |last: &Tileset| {
                    last.first
                        .saturating_add(last.count.max(last.tiles.keys().last().map_or(0, |id| id.saturating_add(1))))
                };
                let first = self.map.tilesets.last().map_or(1, end);
                object["gid"] = object.whole("gid").wrapping_sub(set.first).wrapping_add(first).into();
                set.first = first;
                self.map.tilesets.push(set);
            }
            self.templates.insert(name.into(), (object, bytes));
        }
        let (object, bytes) = &self.templates[name];
        self.loader.room.lend(*bytes).map(|()| object.clone())
    }
}
