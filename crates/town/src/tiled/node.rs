//! One view of both of Tiled's formats: XML is turned into the shape of the JSON.

use super::room::Room;
use super::{Properties, json};
use carom_core::{DVec2, dvec2, text};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use serde_json::{Map, Value};
use std::fmt::Write;

/// Far deeper than Tiled's groups go, and shallow enough for the stack.
const MAX_DEPTH: usize = 64;

/// About what the tree takes for an element, and for each of its fields apart from their text.
pub(super) const NODE_BYTES: usize = 700;
pub(super) const FIELD_BYTES: usize = 100;

type Fields = Map<String, Value>;

pub(super) fn parse(bytes: &[u8], room: &mut Room) -> Result<Value, String> {
    let text = text::decode(bytes);
    if text.trim_start().starts_with('<') { from_xml(&text, room) } else { json::parse(&text, room) }
}

/// A layer may list millions of tiles, so its list holds them as one text with commas.
pub(super) fn push_tile(list: &mut Vec<Value>, tile: Option<u64>) {
    if list.is_empty() {
        list.push("".into());
    }
    if let Value::String(text) = &mut list[0] {
        match tile {
            Some(tile) => _ = write!(text, "{tile},"),
            None => text.push_str("?,"),
        }
    }
}

fn list_in<'a>(fields: &'a mut Fields, name: &str) -> Option<&'a mut Vec<Value>> {
    if !fields.contains_key(name) {
        fields.insert(name.into(), Value::Array(Vec::new()));
    }
    fields.get_mut(name)?.as_array_mut()
}

fn from_xml(text: &str, room: &mut Room) -> Result<Value, String> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let plain = |raw: &str| unescape(raw).unwrap_or(raw.into()).into_owned();
    // Each open element, with where its content starts.
    let mut open: Vec<(String, Fields, usize)> = Vec::new();
    loop {
        let at = reader.buffer_position() as usize;
        let damaged = |cause: &str| {
            format!(
                "the XML is damaged at line {}: {cause}",
                text.as_bytes()[..at].split(|&byte| byte == b'\n').count()
            )
        };
        match reader.read_event().map_err(|error| damaged(&error.to_string()))? {
            Event::Eof => return Err(damaged("the file is cut off")),
            Event::Start(_) if open.len() == MAX_DEPTH => return Err(damaged("it is nested too deeply")),
            Event::Start(element) => {
                let utf8 = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
                let mut attributes = element.attributes();
                let mut attributes = attributes.with_checks(false).flatten();
                if let (b"tile", Some((parent, siblings, _))) = (element.name().as_ref(), open.last_mut())
                    && matches!(parent.as_str(), "data" | "chunk")
                {
                    let gid = attributes.find(|found| found.key.as_ref() == b"gid");
                    let tile = gid.and_then(|gid| str::from_utf8(&gid.value).ok()?.parse::<u32>().ok()).unwrap_or(0);
                    list_in(siblings, "data").into_iter().for_each(|list| push_tile(list, Some(tile.into())));
                    reader.read_to_end(element.name()).map_err(|error| damaged(&error.to_string()))?;
                    continue;
                }
                let mut fields = Fields::new();
                room.lend(NODE_BYTES)?;
                for found in attributes {
                    room.lend(FIELD_BYTES)?;
                    fields.insert(utf8(found.key.as_ref()), plain(&utf8(&found.value)).into());
                }
                open.push((utf8(element.name().as_ref()), fields, reader.buffer_position() as usize));
            }
            Event::End(_) => {
                let (name, mut fields, start) = open.pop().ok_or_else(|| damaged("an element ends twice"))?;
                let content = text.get(start..at).filter(|content| !content.contains('<')).unwrap_or_default();
                match name.as_str() {
                    "property" => _ = fields.entry("value").or_insert(plain(content).into()),
                    "data" | "chunk" => _ = fields.entry("data").or_insert(content.into()),
                    _ => {}
                }
                match open.last_mut() {
                    Some((parent, siblings, _)) => adopt(parent, siblings, &name, fields),
                    None => return Ok(fields.into()),
                }
            }
            _ => {}
        }
    }
}

/// Puts an element where Tiled's JSON has it.
fn adopt(parent: &str, into: &mut Fields, name: &str, mut fields: Fields) {
    let mut push = |list: &str, item: Value| _ = list_in(into, list).map(|items| items.push(item));
    match (parent, name) {
        ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group") => {
            fields.insert("type".into(), if name == "layer" { "tilelayer" } else { name }.into());
            push("layers", fields.into());
        }
        ("map", "tileset") | ("tileset", "tile") | ("objectgroup", "object") | ("data", "chunk") => {
            push(&format!("{name}s"), fields.into())
        }
        (_, "property") => push("properties", fields.into()),
        (_, "frame") => push("animation", fields.into()),
        (_, "data" | "properties" | "animation") => into.extend(fields),
        (_, "image") => into.extend(
            [("image", "source"), ("transparentcolor", "trans")]
                .map(|(to, from)| (to.into(), fields.remove(from).into())),
        ),
        _ => _ = into.insert(name.into(), fields.into()),
    }
}

/// Reads a field, whether it is a JSON value or the text of an XML attribute.
pub(super) trait Node {
    fn text(&self, name: &str) -> &str;
    fn number(&self, name: &str) -> Option<f64>;
    fn list(&self, name: &str) -> &[Value];
    fn properties(&self) -> Properties;

    fn whole(&self, name: &str) -> u32 {
        self.number(name).unwrap_or(0.0) as u32
    }

    fn pair(&self, x: &str, y: &str) -> DVec2 {
        dvec2(self.number(x).unwrap_or(0.0), self.number(y).unwrap_or(0.0))
    }
}

impl Node for Value {
    fn text(&self, name: &str) -> &str {
        self[name].as_str().unwrap_or_default()
    }

    fn number(&self, name: &str) -> Option<f64> {
        let number = match &self[name] {
            Self::String(text) => text.trim().parse().ok(),
            Self::Bool(on) => Some(f64::from(*on)),
            other => other.as_f64(),
        };
        number.filter(|number| number.abs() <= f64::from(u32::MAX))
    }

    fn list(&self, name: &str) -> &[Value] {
        self[name].as_array().map_or(&[], Vec::as_slice)
    }

    fn properties(&self) -> Properties {
        let listed = self.list("properties").iter().map(|property| (property.text("name"), &property["value"]));
        // Before version 1.2, JSON had them as one object.
        let keyed = self["properties"].as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value));
        let as_text = |value: &Self| value.as_str().map_or_else(|| value.to_string(), Into::into);
        Properties(listed.chain(keyed).map(|(name, value)| (name.trim().to_lowercase(), as_text(value))).collect())
    }
}
