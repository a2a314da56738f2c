//! How a board looks.

use super::camera::View;
use crate::app::ui::Canvas;
use crate::app::ui::sprites::{Batch, Sheet};
use crate::app::ui::theme::{CORAL, GOLD, GREEN, ORANGE, RAISED};
use carom_core::grid::{Cell, Direction};
use carom_sokoban::{Board, Puppet, Square};
use eframe::egui::{Color32, ColorImage, Mesh, Rect, TextureHandle, TextureOptions, pos2, vec2};

const SHEET: Sheet = Sheet { name: "warehouse", art: include_str!("../../../assets/art/warehouse.txt") };

const FLOOR: usize = 0;
const GOAL: usize = 2;
const WALL: usize = 3;
const WALL_FACE: usize = 4;
const WALL_TOP_EDGE: usize = 5;
const WALL_SIDE_EDGE: usize = 6;
const SHADOW: usize = 7;
const BOX: usize = 8;
const BOX_HOME: usize = 9;
const BOX_LOST: usize = 10;
const WALKER_DOWN: usize = 12;
const WALKER_UP: usize = 15;
const WALKER_SIDE: usize = 18;
const WALKER_PUSHING: usize = 21;

/// Draws the part of a board that is in view. `lost` must be sorted.
pub fn board(canvas: &Canvas, view: &View, puppet: &Puppet, blend: f64, lost: &[Cell]) {
    let (board, sliding) = (puppet.board(), puppet.sliding_box(blend));
    let [up, right, down, left] = [0, 1, 2, 3].map(|turns| view.orientation.meant(Direction::Up.turned(turns)));
    let box_sprite = |cell: Cell| match board.square(cell).is_goal() {
        _ if lost.binary_search(&cell).is_ok() => BOX_LOST,
        true => BOX_HOME,
        false => BOX,
    };
    let (mut batch, detailed) = (SHEET.batch(canvas), !view.is_tiny());
    for cell in view.cells(board) {
        let (square, rect) = (board.square(cell), view.square(cell.centre()));
        let wall_at = |direction| board.square(cell.next(direction)).is_wall();
        if square.is_wall() {
            wall(&mut batch, rect, [up, right, down, left].map(|side| detailed && !wall_at(side)));
            continue;
        }
        let resting_box = square.has_box() && sliding.is_none_or(|(moving, _)| moving != cell);
        if square.is_inside() && (detailed || !resting_box) {
            batch.add(FLOOR + (cell.x + cell.y) as usize % 2, rect, false);
            if detailed && wall_at(up) {
                batch.add(SHADOW, rect, false);
            }
        }
        if resting_box {
            batch.add(box_sprite(cell), rect, false);
        } else if square.is_goal() {
            batch.add(GOAL, rect, false);
        }
    }
    if let Some((cell, centre)) = sliding {
        batch.add(
            if centre.distance(cell.centre()) < 0.3 { box_sprite(cell) } else { BOX },
            view.square(centre),
            false,
        );
    }
    let (facing, frame) = puppet.pose();
    let facing = view.orientation.seen(facing);
    batch.add(walker(facing, frame, sliding.is_some()), view.square(puppet.position(blend)), facing == Direction::Left);
    batch.finish(canvas);
}

/// A wall, with an edge on each side that is bare.
fn wall(batch: &mut Batch, rect: Rect, [up, right, down, left]: [bool; 4]) {
    batch.add(if down { WALL_FACE } else { WALL }, rect, false);
    let edges = [(up, WALL_TOP_EDGE, false), (left, WALL_SIDE_EDGE, false), (right, WALL_SIDE_EDGE, true)];
    edges.into_iter().filter(|edge| edge.0).for_each(|(_, edge, mirrored)| batch.add(edge, rect, mirrored));
}

/// A level file's characters, which need not make a board. Each cell has a place, and may have floor.
pub fn symbols(canvas: &Canvas, cells: impl IntoIterator<Item = (Cell, Rect, bool)>, symbol: impl Fn(Cell) -> char) {
    let mut batch = SHEET.batch(canvas);
    for (cell, rect, has_floor) in cells {
        let bare = [0, 1, 2, 3].map(|turns| symbol(cell.next(Direction::Up.turned(turns))) != '#');
        let sprites: &[usize] = match symbol(cell) {
            '#' => {
                wall(&mut batch, rect, bare);
                continue;
            }
            '$' => &[BOX],
            '*' => &[BOX_HOME],
            '.' => &[GOAL],
            '@' => &[WALKER_DOWN],
            '+' => &[GOAL, WALKER_DOWN],
            _ => &[],
        };
        let ground = [FLOOR + (cell.x + cell.y) as usize % 2, SHADOW];
        let ground = &ground[..if has_floor { 2 - usize::from(bare[0]) } else { 0 }];
        ground.iter().chain(sprites).for_each(|&sprite| batch.add(sprite, rect, false));
    }
    batch.finish(canvas);
}

/// The sprite of a pose. It is mirrored to face left.
fn walker(facing: Direction, frame: usize, pushing: bool) -> usize {
    let pose = match facing {
        Direction::Down => WALKER_DOWN,
        Direction::Up => WALKER_UP,
        _ if pushing => WALKER_PUSHING,
        _ => WALKER_SIDE,
    };
    pose + [0, 1, 0, 2][frame]
}

/// The walker, for a map that brings none of its own.
pub fn plain_walker(canvas: &Canvas, rect: Rect, facing: Direction, frame: usize) {
    let mut batch = SHEET.batch(canvas);
    batch.add(walker(facing, frame, false), rect, facing == Direction::Left);
    batch.finish(canvas);
}

/// A box, for a map that brings none of its own.
pub fn plain_box(canvas: &Canvas, rect: Rect) {
    let mut batch = SHEET.batch(canvas);
    batch.add(BOX, rect, false);
    batch.finish(canvas);
}

fn color(square: Square) -> Color32 {
    match (square.has_box(), square.is_goal()) {
        _ if square.is_wall() => Color32::from_rgb(93, 106, 166),
        (true, true) => GREEN,
        (true, false) => ORANGE.lerp_to_gamma(Color32::BLACK, 0.15),
        (false, true) => GOLD,
        _ if square.is_inside() => RAISED,
        _ => Color32::TRANSPARENT,
    }
}

/// A small picture of a board, which costs the same to draw whatever the board's size.
pub struct Thumbnail(TextureHandle);

impl Thumbnail {
    pub fn new(canvas: &Canvas, board: &Board) -> Self {
        // A small board has room to tell a goal from a box by its size too.
        let scale = if board.width().max(board.height()) <= 40 { 4 } else { 1 };
        let size = [board.width() * scale, board.height() * scale];
        let pixel = |index: usize| {
            let (x, y) = (index % size[0], index / size[0]);
            let cell = Cell { x: (x / scale) as i32, y: (y / scale) as i32 };
            let (square, within) = (board.square(cell), [x % scale, y % scale]);
            let is_rim = scale > 1 && within.iter().any(|&along| along == 0 || along == scale - 1);
            let is_corner = scale > 1 && within.iter().all(|&along| along == 0 || along == scale - 1);
            match square {
                _ if cell == board.player() => {
                    if is_corner {
                        RAISED
                    } else {
                        CORAL
                    }
                }
                _ if is_rim && square.is_goal() && !square.has_box() => RAISED,
                _ if square.has_box() && scale > 1 && within.contains(&(scale - 1)) => {
                    color(square).lerp_to_gamma(RAISED, 0.55)
                }
                _ => color(square),
            }
        };
        let image = ColorImage::new(size, (0..size[0] * size[1]).map(pixel).collect());
        let options = TextureOptions { minification: eframe::egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
        Self(canvas.context().load_texture("thumbnail", image, options))
    }

    pub fn draw(&self, canvas: &Canvas, picture: Rect) {
        let size = self.0.resolution_vec2();
        let pixels = (picture.size() / size).min_elem() / canvas.pixel();
        let size = size * if pixels >= 2.0 { pixels.floor() } else { pixels } * canvas.pixel();
        let rect = Rect::from_min_size(canvas.snap(picture.center() - size / 2.0), size);
        let mut mesh = Mesh::with_texture(self.0.id());
        mesh.add_rect_with_uv(rect, Rect::from_min_size(pos2(0.0, 0.0), vec2(1.0, 1.0)), Color32::WHITE);
        canvas.add(mesh);
    }
}
