//! Where the board lies on the stage: turned, mirrored, zoomed and following the player.

use crate::app::ui::Canvas;
use carom_core::grid::{Cell, Direction};
use carom_core::{DVec2, dvec2};
use carom_sokoban::Board;
use eframe::egui::{Pos2, Rect, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// A cell's size in pixels of the display. From 16 up, each is a whole multiple of the art.
const SIZES: [f32; 16] =
    [2.0, 4.0, 8.0, 16.0, 32.0, 48.0, 64.0, 80.0, 96.0, 112.0, 128.0, 144.0, 160.0, 192.0, 224.0, 256.0];

/// In stage units, the sizes between which a board is fitted. Any smaller is followed instead.
const FITTED: (f32, f32) = (15.0, 100.0);

/// More cells in view than this would not fit in a frame's time.
const MOST_CELLS: f32 = 70_000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orientation {
    /// Quarter turns clockwise, which come after the mirror.
    turns: u8,
    mirrored: bool,
}

impl Orientation {
    pub fn rotate(&mut self) {
        self.turns = (self.turns % 4 + 1) % 4;
    }

    /// Swaps left and right as they are now seen.
    pub fn mirror(&mut self) {
        *self = Self { turns: (4 - self.turns % 4) % 4, mirrored: !self.mirrored };
    }

    fn show(self, vector: DVec2) -> DVec2 {
        let mirrored = vector * dvec2(if self.mirrored { -1.0 } else { 1.0 }, 1.0);
        (0..self.turns % 4).fold(mirrored, |vector, _| vector.perp())
    }

    fn unshow(self, vector: DVec2) -> DVec2 {
        dvec2(vector.dot(self.show(DVec2::X)), vector.dot(self.show(DVec2::Y)))
    }

    /// How a direction on the board looks.
    pub fn seen(self, direction: Direction) -> Direction {
        let flipped = self.mirrored && matches!(direction, Direction::Left | Direction::Right);
        direction.turned(usize::from(self.turns) + 2 * usize::from(flipped))
    }

    /// The direction on the board that looks like this one.
    pub fn meant(self, seen: Direction) -> Direction {
        (0..4).map(|turns| seen.turned(turns)).find(|&direction| self.seen(direction) == seen).unwrap_or(seen)
    }
}

#[derive(Default)]
pub struct Camera {
    /// Steps of [`SIZES`] from the size that fits.
    pub zoom: i32,
    /// The point of the board in the middle of the view, when the board is larger than that.
    centre: Option<DVec2>,
    /// The player has dragged the view, so it stays until the walker next moves.
    pub dragged: bool,
}

/// The board's place in one frame.
#[derive(Clone, Copy)]
pub struct View {
    pub orientation: Orientation,
    pub area: Rect,
    /// The size of a cell, in stage units.
    pub cell: f32,
    origin: Pos2,
    pixel: f32,
}

impl Camera {
    pub fn drag(&mut self, by: Vec2, view: &View) {
        let by = view.orientation.unshow(dvec2(by.x.into(), by.y.into())) / f64::from(view.cell);
        (self.centre, self.dragged) = (self.centre.map(|centre| centre - by), true);
    }

    /// Shows a point of the board until the walker next moves.
    pub fn look_at(&mut self, point: DVec2) {
        (self.centre, self.dragged) = (Some(point), true);
    }

    pub fn view(
        &mut self,
        canvas: &Canvas,
        area: Rect,
        board: &Board,
        player: DVec2,
        orientation: Orientation,
    ) -> View {
        let (size, pixel) = (dvec2(board.width() as f64, board.height() as f64), canvas.pixel());
        let room = orientation.unshow(dvec2(area.width().into(), area.height().into())).abs();
        let fitting = ((room / size).min_element() as f32).min(FITTED.1) / pixel;
        let readable = SIZES.partition_point(|&pixels| pixels < (FITTED.0 / pixel).min(16.0));
        let usual = (SIZES.partition_point(|&pixels| pixels <= fitting + 0.01).max(1) - 1).max(readable) as i32;
        let affordable =
            |pixels: &f32| ((size.x * size.y) as f32).min(area.area() / (pixels * pixel).powi(2)) <= MOST_CELLS;
        let least = (SIZES.partition_point(|&pixels| pixels <= fitting).max(1) - 1)
            .max(SIZES.iter().position(affordable).unwrap_or(0)) as i32;
        self.zoom = self.zoom.clamp(least.min(usual) - usual, SIZES.len() as i32 - 1 - usual);
        let cell = SIZES[(usual + self.zoom) as usize] * pixel;

        // The view moves only when the player leaves its middle, so most steps scroll nothing.
        let half = room / f64::from(cell) / 2.0;
        let centre = self.centre.unwrap_or(player);
        let centre = if self.dragged { centre } else { centre.clamp(player - half * 0.45, player + half * 0.45) };
        let centre = centre.clamp(half.min(size / 2.0), (size - half).max(size / 2.0));
        self.centre = Some(centre);
        let offset = orientation.show(centre) * f64::from(cell);
        View {
            orientation,
            area,
            cell,
            origin: canvas.snap(area.center() - vec2(offset.x as f32, offset.y as f32)),
            pixel,
        }
    }
}

impl View {
    /// The square around a point of the board, on whole pixels.
    pub fn square(&self, centre: DVec2) -> Rect {
        let shown = self.orientation.show(centre) - 0.5;
        let corner = (vec2(shown.x as f32, shown.y as f32) * self.cell / self.pixel).round() * self.pixel;
        Rect::from_min_size(self.origin + corner, Vec2::splat(self.cell))
    }

    /// Whether cells are too small for their details to show.
    pub fn is_tiny(&self) -> bool {
        self.cell < 15.0 * self.pixel
    }

    pub fn cell_at(&self, position: Pos2) -> Cell {
        let shown = (position - self.origin) / self.cell;
        Cell::containing(self.orientation.unshow(dvec2(shown.x.into(), shown.y.into())))
    }

    /// The cells of a board that are in view.
    pub fn cells(&self, board: &Board) -> impl Iterator<Item = Cell> + use<> {
        let [a, b] = [self.area.min, self.area.max].map(|corner| self.cell_at(corner));
        let span = |a: i32, b: i32, length: usize| a.min(b).max(0)..(a.max(b) + 1).min(length as i32);
        let columns = span(a.x, b.x, board.width());
        span(a.y, b.y, board.height()).flat_map(move |y| columns.clone().map(move |x| Cell { x, y }))
    }
}
