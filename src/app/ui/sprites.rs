//! 16-pixel art, drawn as text: a palette of `letter = rrggbb` lines, then rows of sprites side by side.

use super::Canvas;
use eframe::egui::{Color32, ColorImage, Id, Mesh, Rect, TextureHandle, TextureOptions, Vec2, pos2};

pub const SIZE: usize = 16;

/// Sprites in one texture, numbered across and then down.
pub struct Sheet {
    pub name: &'static str,
    pub art: &'static str,
}

impl Sheet {
    fn image(&self) -> ColorImage {
        let mut palette = [Color32::TRANSPARENT; 128];
        let mut rows = Vec::new();
        for line in self.art.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
            match line.split_once(" = ") {
                Some((letter, hex)) => {
                    palette[usize::from(letter.as_bytes()[0])] =
                        Color32::from_hex(&format!("#{hex}")).expect("a colour")
                }
                None => rows.push(line.replace(' ', "")),
            }
        }
        let pixels = rows.iter().flat_map(|row| row.bytes()).map(|letter| palette[usize::from(letter)]).collect();
        ColorImage::new([rows[0].len(), rows.len()], pixels)
    }

    /// Begins a mesh of its sprites. The texture is made on first use.
    pub fn batch(&self, canvas: &Canvas) -> Batch {
        let (context, id) = (canvas.context(), Id::unique(self.name));
        let texture = context.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
            let texture = context.load_texture(self.name, self.image(), TextureOptions::NEAREST);
            context.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        });
        Batch {
            mesh: Mesh::with_texture(texture.id()),
            columns: texture.resolution()[0] / SIZE,
            unit: Vec2::splat(SIZE as f32) / texture.resolution_vec2(),
        }
    }
}

pub struct Batch {
    mesh: Mesh,
    columns: usize,
    unit: Vec2,
}

impl Batch {
    pub fn add(&mut self, sprite: usize, rect: Rect, mirrored: bool) {
        let corner = pos2((sprite % self.columns) as f32 * self.unit.x, (sprite / self.columns) as f32 * self.unit.y);
        // Slightly inside its square, so that rounding never shows a neighbour's edge.
        let mut uv = Rect::from_min_size(corner, self.unit).shrink2(self.unit / 1024.0);
        if mirrored {
            std::mem::swap(&mut uv.min.x, &mut uv.max.x);
        }
        self.mesh.add_rect_with_uv(rect, uv, Color32::WHITE);
    }

    pub fn finish(self, canvas: &Canvas) {
        canvas.add(self.mesh);
    }
}
