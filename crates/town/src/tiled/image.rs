use super::room::Room;

/// The most pixels across or down that an image may have.
const MAX_SIDE: u32 = 8192;

/// A picture, decoded.
#[derive(Debug)]
pub struct Image {
    /// In pixels.
    pub size: [u32; 2],
    /// Red, green, blue and alpha for each pixel, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Decodes a PNG. Pixels of the colour `transparent`, in hex, become clear.
    ///
    /// # Errors
    /// If it is no PNG, is damaged or is past the limit.
    pub fn from_png(bytes: &[u8], transparent: &str) -> Result<Self, String> {
        Self::decode(bytes, transparent, &mut Room::default())
    }

    pub(super) fn decode(bytes: &[u8], transparent: &str, room: &mut Room) -> Result<Self, String> {
        let damaged = |error| format!("it is not a PNG image that can be read: {error}");
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        if width.max(height) > MAX_SIDE {
            return Err(format!("it is larger than the limit of {MAX_SIDE} × {MAX_SIDE}"));
        }
        room.take(4 * width as usize * height as usize)?;
        let mut buffer = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let channels = reader.next_frame(&mut buffer).map_err(damaged)?.color_type.samples();
        let key = u32::from_str_radix(transparent.trim_start_matches('#'), 16).ok().map(u32::to_be_bytes);
        let pixel = |samples: &[u8]| {
            let rgba = match *samples {
                [red, green, blue, alpha] => [red, green, blue, alpha],
                [red, green, blue] => [red, green, blue, 255],
                _ => [samples[0], samples[0], samples[0], samples.get(1).copied().unwrap_or(255)],
            };
            if key.is_some_and(|key| key[1..] == rgba[..3]) { [0; 4] } else { rgba }
        };
        Ok(Self { size: [width, height], pixels: buffer.chunks_exact(channels).map(pixel).collect() })
    }
}
