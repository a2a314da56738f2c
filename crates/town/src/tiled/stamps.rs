//! What to draw, and where, to show a map as Tiled does.

use super::{Content, Image, Layer, Map};
use carom_core::{DVec2, dvec2};
use std::sync::Arc;

/// A part of an image, and where it goes on the map. All is in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Stamp<'a> {
    /// The image.
    pub image: &'a Arc<Image>,
    /// The points of the image that go to the top left, top right, bottom left and bottom right.
    pub source: [DVec2; 4],
    /// Its top left corner on the map.
    pub corner: DVec2,
    /// Its size on the map.
    pub size: DVec2,
}

const CORNERS: [DVec2; 4] = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE];

fn vector([x, y]: [u32; 2]) -> DVec2 {
    dvec2(x.into(), y.into())
}

impl Map {
    /// A tile with its bottom left corner at `foot`, in its own size unless one is given.
    pub fn stamp(&self, tile: u32, foot: DVec2, size: Option<DVec2>, milliseconds: u64) -> Option<Stamp<'_>> {
        let (set, id) = self.locate(tile)?;
        let (image, from, own) = set.picture(id, milliseconds)?;
        let [across, down, diagonal] = [31, 30, 29].map(|bit| tile >> bit & 1 == 1);
        let turned = |point: DVec2| if diagonal { dvec2(point.y, point.x) } else { point };
        let flipped = |corner: DVec2| turned((corner - dvec2(across.into(), down.into())).abs());
        let size = size.unwrap_or(turned(vector(own)));
        let source = CORNERS.map(|corner| vector(from) + flipped(corner) * vector(own));
        Some(Stamp { image, source, corner: foot + set.offset - DVec2::Y * size.y, size })
    }

    /// Gives the tiles or the image of a layer that show between two corners. The work is in
    /// proportion to that area, and not to the map.
    pub fn stamps<'a>(
        &'a self,
        layer: &'a Layer,
        [low, high]: [DVec2; 2],
        milliseconds: u64,
        mut each: impl FnMut(Stamp<'a>),
    ) {
        match &layer.content {
            Content::Tiles(tiles) => {
                let overhang = |set: &super::Tileset| {
                    (DVec2::splat(vector(set.size).max_element()) - self.cell).max(DVec2::ZERO) + set.offset.abs()
                };
                let overhang = self.tilesets.iter().map(overhang).fold(DVec2::ZERO, DVec2::max);
                let [first, last] = [low - overhang, high + overhang].map(|corner| (corner - layer.offset) / self.cell);
                for y in first.y as usize..(last.y.ceil() as usize).min(self.height) {
                    for x in first.x as usize..(last.x.ceil() as usize).min(self.width) {
                        let foot = dvec2(x as f64, (y + 1) as f64) * self.cell + layer.offset;
                        self.stamp(tiles[y * self.width + x], foot, None, milliseconds).into_iter().for_each(&mut each);
                    }
                }
            }
            Content::Image(image) => {
                let size = vector(image.size);
                each(Stamp { image, source: CORNERS.map(|corner| corner * size), corner: layer.offset, size });
            }
            Content::Objects(_) => {}
        }
    }
}
