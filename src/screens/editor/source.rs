//! A file as text that turns back into exactly its bytes.

use serde::{Deserialize, Serialize};

/// Private-use characters stand for what is not text: from here a byte, or else a UTF-16 surrogate.
const BYTES: u32 = 0x10_f000;
const SURROGATES: u32 = 0x10_f100;
const FIRST_SURROGATE: u32 = 0xd800;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    LittleUtf16,
    BigUtf16,
}

impl Encoding {
    fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf8 => b"",
            Self::MarkedUtf8 => b"\xef\xbb\xbf",
            Self::LittleUtf16 => b"\xff\xfe",
            Self::BigUtf16 => b"\xfe\xff",
        }
    }

    fn put(self, c: char, bytes: &mut Vec<u8>) {
        match self {
            Self::Utf8 | Self::MarkedUtf8 => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
            _ => c.encode_utf16(&mut [0; 2]).iter().for_each(|&unit| bytes.extend(self.ordered(unit.to_le_bytes()))),
        }
    }

    /// Between little-endian and its own order, either way.
    fn ordered(self, [a, b]: [u8; 2]) -> [u8; 2] {
        if self == Self::BigUtf16 { [b, a] } else { [a, b] }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Source {
    pub text: String,
    encoding: Encoding,
}

impl Source {
    pub fn decode(bytes: &[u8]) -> Self {
        let marked = [Encoding::MarkedUtf8, Encoding::LittleUtf16, Encoding::BigUtf16];
        let encoding = marked.into_iter().find(|encoding| bytes.starts_with(encoding.mark())).unwrap_or_default();
        let (bytes, mut source) = (&bytes[encoding.mark().len()..], Self { text: String::new(), encoding });
        if matches!(encoding, Encoding::Utf8 | Encoding::MarkedUtf8) {
            for chunk in bytes.utf8_chunks() {
                chunk.valid().chars().for_each(|c| source.push(c));
                source.push_bytes(chunk.invalid());
            }
        } else {
            let (units, odd) = bytes.as_chunks();
            for c in char::decode_utf16(units.iter().map(|&unit| u16::from_le_bytes(encoding.ordered(unit)))) {
                match c.map_err(|error| u32::from(error.unpaired_surrogate())) {
                    Ok(c) => source.push(c),
                    Err(unit) => source.text.extend(char::from_u32(SURROGATES + unit - FIRST_SURROGATE)),
                }
            }
            source.push_bytes(odd);
        }
        source
    }

    fn push(&mut self, c: char) {
        if u32::from(c) < BYTES {
            return self.text.push(c);
        }
        let mut bytes = Vec::new();
        self.encoding.put(c, &mut bytes);
        self.push_bytes(&bytes);
    }

    fn push_bytes(&mut self, bytes: &[u8]) {
        self.text.extend(bytes.iter().filter_map(|&byte| char::from_u32(BYTES + u32::from(byte))));
    }

    /// A revision of the text, as the file would have it.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let mut bytes = self.encoding.mark().to_vec();
        for c in text.chars() {
            match u32::from(c) {
                ..BYTES => self.encoding.put(c, &mut bytes),
                code @ ..SURROGATES => bytes.push((code - BYTES) as u8),
                code => {
                    bytes.extend(self.encoding.ordered(((code - SURROGATES + FIRST_SURROGATE) as u16).to_le_bytes()))
                }
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_come_back() {
        let pieces: [&[u8]; 8] =
            [b"", b"a", b"\xe9", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"\xdb\xff\xdc\0", "\u{10f041}".as_bytes()];
        for choice in 0..8_usize.pow(4) {
            let bytes = [0, 3, 6, 9].map(|shift| pieces[choice >> shift & 7]).concat();
            let source = Source::decode(&bytes);
            assert_eq!(source.encode(&source.text), bytes);
        }
    }
}
