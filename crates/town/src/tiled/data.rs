//! The tiles of a layer, in each of Tiled's encodings.

use super::node::Node;
use base64::Engine;
use carom_core::text::quote;
use serde_json::Value;
use std::io::Read;

/// Reads `count` tiles from a layer, or from one of its chunks.
pub(super) fn tiles(layer: &Value, part: &Value, count: usize) -> Result<Vec<u32>, String> {
    let tiles: Vec<u32> = match (&part["data"], layer.text("encoding")) {
        (Value::Array(list), _) => numbers(list.first().and_then(Value::as_str).unwrap_or_default(), count)
            .map_err(|_| "it holds something that is no tile's number")?,
        (Value::String(text), "base64") => unpack(text, layer.text("compression"), count)?,
        (Value::String(text), _) => numbers(text, count)?,
        _ => Vec::new(),
    };
    match tiles.len() {
        found if found < count => Err(format!("it has {found} tiles, and needs {count}")),
        found if found > count => Err(format!("it has more than the {count} tiles that it needs")),
        _ => Ok(tiles),
    }
}

fn numbers(text: &str, count: usize) -> Result<Vec<u32>, String> {
    let words = text.split([',', '\n', '\r']).map(str::trim).filter(|word| !word.is_empty()).take(count + 1);
    words.map(|word| word.parse().map_err(|_| format!("{} is not a tile's number", quote(word)))).collect()
}

/// Unpacks no more than one tile too many, so that a small file cannot fill the memory.
fn unpack(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("its data is damaged: {error}");
    let packed = base64::engine::general_purpose::STANDARD
        .decode(text.split_whitespace().collect::<String>())
        .map_err(|error| damaged(&error))?;
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?),
        other => return Err(format!("the compression {} is not one of Tiled's", quote(other))),
    };
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
}
