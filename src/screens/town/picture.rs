//! The map and everyone on it, at a whole-number scale.

use crate::app::ui::Canvas;
use crate::app::ui::theme::{GOLD, INK, TITLE};
use crate::screens::sokoban::{plain_box, plain_walker};
use carom_core::grid::{Cell, Walker};
use carom_core::{DVec2, TICK, dvec2};
use carom_town::tiled::{Content, Image, Layer, Map, Stamp};
use carom_town::{Kind, Town};
use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Align2, Color32, ColorImage, Mesh, Pos2, Rect, Shape, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use std::sync::Arc;

/// A tileset this wide is one of people: a row each, of three frames in each of four facings.
const PEOPLE_COLUMNS: u32 = 12;

/// A map of very small cells is enlarged until no more than this many are in a column of the view.
const MOST_ROWS: f64 = 60.0;

/// The textures of the images that have been shown.
#[derive(Default)]
pub struct Picture(Vec<(Arc<Image>, TextureHandle)>);

/// The map's place in one frame.
#[derive(Clone, Copy)]
pub struct View {
    /// Display pixels to one of the map's, and stage units to one of the display's.
    scale: f64,
    pixel: f32,
    origin: Pos2,
    /// The map's pixels at the corners of the view.
    pub corners: [DVec2; 2],
}

impl View {
    /// Follows `focus`, with about `rows` cells in view from top to bottom, and stops at the map's edges.
    fn new(canvas: &Canvas, area: Rect, town: &Town, focus: DVec2, rows: f64) -> Self {
        let (map, pixel) = (&town.area().map, canvas.pixel());
        let room = dvec2(area.width().into(), area.height().into()) / f64::from(pixel);
        let scale = (room.y / rows / map.cell.y).round().max((room.y / MOST_ROWS / map.cell.min_element()).ceil());
        let (size, half) = (dvec2(map.width as f64, map.height as f64) * map.cell, room / scale / 2.0);
        let centre = focus.clamp(half.min(size / 2.0), (size - half).max(size / 2.0));
        // The camera and the walker are rounded alike, so neither shimmers against the other.
        let offset = (centre * scale).round();
        let origin = canvas.snap(area.center()) - vec2(offset.x as f32, offset.y as f32) * pixel;
        Self { scale, pixel, origin, corners: [centre - half, centre + half] }
    }

    pub fn point(&self, position: DVec2) -> Pos2 {
        let pixels = (position * self.scale).round();
        self.origin + vec2(pixels.x as f32, pixels.y as f32) * self.pixel
    }

    pub fn rect(&self, corner: DVec2, size: DVec2) -> Rect {
        Rect::from_min_size(self.point(corner), self.point(size) - self.origin)
    }

    pub fn cell_at(&self, position: Pos2, town: &Town) -> Cell {
        let pixels = (position - self.origin) / self.pixel;
        Cell::containing(dvec2(pixels.x.into(), pixels.y.into()) / self.scale / town.area().map.cell)
    }

    fn shows(&self, corner: DVec2, size: DVec2) -> bool {
        (corner + size).cmpge(self.corners[0]).all() && corner.cmple(self.corners[1]).all()
    }
}

/// Gathers stamps into as few meshes as their order allows.
struct Brush<'a> {
    picture: &'a mut Picture,
    canvas: &'a Canvas<'a>,
    view: View,
    mesh: Mesh,
}

impl Brush<'_> {
    fn stamp(&mut self, stamp: Stamp, opacity: f32) {
        let textures = &mut self.picture.0;
        let known = textures.iter().position(|(image, _)| Arc::ptr_eq(image, stamp.image)).unwrap_or_else(|| {
            let image = ColorImage::from_rgba_unmultiplied(
                stamp.image.size.map(|side| side as usize),
                stamp.image.pixels.as_flattened(),
            );
            textures.push((
                stamp.image.clone(),
                self.canvas.context().load_texture("tiles", image, TextureOptions::NEAREST),
            ));
            textures.len() - 1
        });
        let texture = textures[known].1.id();
        if texture != self.mesh.texture_id {
            self.flush();
            self.mesh.texture_id = texture;
        }
        let (rect, first) = (self.view.rect(stamp.corner, stamp.size), self.mesh.vertices.len() as u32);
        let (middle, size) = ((stamp.source[0] + stamp.source[3]) / 2.0, stamp.image.size.map(f64::from));
        for (pos, source) in
            [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()].into_iter().zip(stamp.source)
        {
            // Slightly inside its square, so that rounding never shows a neighbour's edge.
            let source = source + (middle - source).signum() / 64.0;
            let uv = pos2((source.x / size[0]) as f32, (source.y / size[1]) as f32);
            self.mesh.vertices.push(Vertex { pos, uv, color: Color32::WHITE.gamma_multiply(opacity) });
        }
        self.mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
    }

    fn flush(&mut self) {
        let texture = self.mesh.texture_id;
        self.canvas.add(std::mem::replace(&mut self.mesh, Mesh::with_texture(texture)));
    }

    fn layer(&mut self, town: &Town, layer: &Layer, milliseconds: u64) {
        let area = town.area();
        area.map.stamps(layer, self.view.corners, milliseconds, |stamp| self.stamp(stamp, layer.opacity));
        if let Content::Objects(objects) = &layer.content {
            for object in
                area.scenery.iter().filter(|index| objects.contains(index)).map(|&index| &area.map.objects[index])
            {
                let foot = object.corner + DVec2::Y * object.size.y;
                let stamp = self
                    .view
                    .shows(object.corner, object.size)
                    .then(|| area.map.stamp(object.tile, foot, Some(object.size), milliseconds));
                stamp.flatten().into_iter().for_each(|stamp| self.stamp(stamp, layer.opacity));
            }
        }
    }

    /// Draws someone or something that stands on a cell. A map need not bring pictures of them.
    fn figure(&mut self, town: &Town, figure: &Figure, milliseconds: u64) {
        let map = figure.map;
        let (facing, frame) = (figure.walker.facing(), if figure.gliding { 0 } else { figure.walker.frame() });
        let mut tile = figure.object.map_or(0, |object| map.objects[object].tile);
        if let Some((_, id)) =
            map.locate(tile).filter(|(set, _)| figure.kind == Kind::Person && set.columns == PEOPLE_COLUMNS)
        {
            tile = tile - id % PEOPLE_COLUMNS + [3, 9, 0, 6][facing as usize] + [0, 1, 0, 2][frame];
        }
        let cell = town.area().map.cell;
        let foot = (figure.position + dvec2(0.0, 0.5 - figure.height)) * cell;
        match map.stamp(tile, foot, None, milliseconds) {
            Some(stamp) => self.stamp(Stamp { corner: stamp.corner - DVec2::X * stamp.size.x / 2.0, ..stamp }, 1.0),
            None => {
                self.flush();
                let size = DVec2::splat((cell.x / 16.0).round().max(0.5) * 16.0);
                let rect = self.view.rect(foot - size * dvec2(0.5, 1.0), size);
                match figure.kind {
                    Kind::Person => plain_walker(self.canvas, rect, facing, frame),
                    Kind::Box => plain_box(self.canvas, rect),
                    _ => {}
                }
            }
        }
    }
}

struct Figure<'a> {
    walker: &'a Walker,
    position: DVec2,
    kind: Kind,
    /// Its object, and the map that has it.
    object: Option<usize>,
    map: &'a Map,
    /// In cells, above the ground.
    height: f64,
    gliding: bool,
}

impl Picture {
    pub fn draw(&mut self, canvas: &Canvas, area: Rect, town: &Town, blend: f64, rows: f64) -> View {
        let (here, first) = (town.area(), &town.adventure().areas[0]);
        let (map, player, milliseconds) = (&here.map, town.player(), (town.tick() as f64 * TICK * 1000.0) as u64);
        let view = View::new(canvas, area, town, player.position(blend) * map.cell, rows);
        let canvas = &canvas.clipped(area);
        let mut brush = Brush { picture: self, canvas, view, mesh: Mesh::default() };
        let layers = |above: bool| map.layers.iter().filter(move |layer| layer.above == above && layer.opacity > 0.0);
        layers(false).for_each(|layer| brush.layer(town, layer, milliseconds));

        let figure = |walker, kind, object, map| Figure {
            walker,
            position: Walker::position(walker, blend),
            kind,
            object,
            map,
            height: 0.0,
            gliding: false,
        };
        let others = town.actors().iter().map(|actor| {
            figure(&actor.walker, here.things[actor.thing].kind, Some(here.things[actor.thing].object), map)
        });
        let mut figures: Vec<_> =
            others.filter(|figure| view.shows((figure.position - 2.0) * map.cell, map.cell * 4.0)).collect();
        let height = 0.7 * town.height(blend);
        figures.push(Figure {
            height,
            gliding: town.is_sliding(),
            ..figure(player, Kind::Person, first.start, &first.map)
        });
        figures.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        let unit = view.rect(DVec2::ZERO, map.cell).size();
        if height > 0.0 {
            brush.flush();
            let under = view.point((player.position(blend) + dvec2(0.0, 0.4)) * map.cell);
            canvas.add(Shape::ellipse_filled(under, unit * vec2(0.32, 0.12), Color32::from_black_alpha(80)));
        }
        figures.iter().for_each(|figure| brush.figure(town, figure, milliseconds));
        layers(true).for_each(|layer| brush.layer(town, layer, milliseconds));
        brush.flush();

        if let Some(rival) = town.spotter() {
            let bubble = Rect::from_center_size(
                view.point((rival.walker.position(blend) - DVec2::Y) * map.cell),
                Vec2::splat(unit.x * 0.75),
            );
            canvas.fill(bubble, bubble.width() / 5.0, GOLD);
            let style = TITLE.size(bubble.height() * 0.8).color(INK);
            canvas.label(bubble.center(), Align2::CENTER_CENTER, "!", style);
        }
        view
    }
}
