//! JSON as a tree that is paid for as it grows.

use super::node::{FIELD_BYTES, NODE_BYTES, push_tile};
use super::room::Room;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};
use std::fmt;

pub(super) fn parse(text: &str, room: &mut Room) -> Result<Value, String> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let tree = Tree { room, is_tiles: false }.deserialize(&mut reader).and_then(|tree| reader.end().map(|()| tree));
    room.take(0)?;
    tree.map_err(|error| format!("this is neither Tiled's XML nor its JSON: {error}"))
}

struct Tree<'a> {
    room: &'a mut Room,
    is_tiles: bool,
}

impl<'de> DeserializeSeed<'de> for Tree<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        reader.deserialize_any(self)
    }
}

macro_rules! plain {
    ($($visit:ident: $kind:ty),+) => {$(
        fn $visit<E>(self, value: $kind) -> Result<Value, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for Tree<'_> {
    type Value = Value;

    plain!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        self.room.lend(4 * size_of::<Value>()).map_err(Error::custom)?;
        while let Some(item) = list.next_element_seed(Tree { room: self.room, is_tiles: false })? {
            if self.is_tiles {
                push_tile(&mut items, item.as_u64());
            } else {
                self.room.lend(2 * size_of::<Value>()).map_err(Error::custom)?;
                items.push(item);
            }
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut fields = Map::new();
        self.room.lend(NODE_BYTES).map_err(Error::custom)?;
        while let Some(name) = entries.next_key::<String>()? {
            self.room.lend(FIELD_BYTES).map_err(Error::custom)?;
            let value = entries.next_value_seed(Tree { room: self.room, is_tiles: name == "data" })?;
            fields.insert(name, value);
        }
        Ok(fields.into())
    }
}
