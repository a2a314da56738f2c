//! One view of both of Tiled's formats: XML is turned into the shape of the JSON.

use super::Properties;
use carom_core::{DVec2, dvec2, text};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use serde_json::{Map, Value};

/// Far deeper than Tiled's groups go, and shallow enough for the stack.
const MAX_DEPTH: usize = 64;

type Fields = Map<String, Value>;

pub(super) fn parse(bytes: &[u8]) -> Result<Value, String> {
    let text = text::decode(bytes);
    if text.trim_start().starts_with('<') {
        from_xml(&text)
    } else {
        serde_json::from_str(&text).map_err(|error| format!("this is neither Tiled's XML nor its JSON: {error}"))
    }
}

fn from_xml(text: &str) -> Result<Value, String> {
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
                let fields = attributes
                    .with_checks(false)
                    .flatten()
                    .map(|found| (utf8(found.key.as_ref()), plain(&utf8(&found.value)).into()));
                open.push((utf8(element.name().as_ref()), fields.collect(), reader.buffer_position() as usize));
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
    let mut push = |list: &str, item: Value| {
        if let Value::Array(items) = into.entry(list).or_insert(Value::Array(Vec::new())) {
            items.push(item);
        }
    };
    match (parent, name) {
        ("data" | "chunk", "tile") => {
            push("data", fields.get("gid").and_then(|gid| gid.as_str()?.parse::<u32>().ok()).unwrap_or(0).into())
        }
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
