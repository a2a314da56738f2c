//! The level on the stage, and painting on it.

use super::work::Work;
use super::{Brush, Craft, EMPTY, Spot};
use crate::app::Shell;
use crate::app::controls::Nav;
use crate::app::sound::Cue;
use crate::app::ui::Canvas;
use crate::app::ui::theme::{GOLD, INK, LINE};
use eframe::egui::{Pos2, Rect, Vec2, vec2};

/// In stage units.
const TALLEST_CELL: f32 = 64.0;

/// Where a sketch's cells are.
pub struct Grid {
    origin: Pos2,
    cell: Vec2,
}

impl Grid {
    pub fn place(&self, [x, y]: Spot) -> Rect {
        Rect::from_min_size(self.origin + self.cell * vec2(x as f32, y as f32), self.cell)
    }

    fn spot(&self, at: Pos2, size: [usize; 2]) -> Option<Spot> {
        let cells = ((at - self.origin) / self.cell).floor();
        Some([cells.x as usize, cells.y as usize])
            .filter(|&[x, y]| cells.min_elem() >= 0.0 && x < size[0] && y < size[1])
    }
}

#[derive(Default)]
pub struct Easel {
    /// Where the keys and the gamepad paint, once they have been used.
    cursor: Option<Spot>,
    /// Where the pointer last painted, and whether its stroke has changed anything.
    stroke: Option<(Pos2, bool)>,
    /// Doublings of the size that fits, and how far the middle of the level is from that of the view.
    zoom: f32,
    pan: Vec2,
}

impl Easel {
    pub fn is_painting(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn grid<C: Craft>(&mut self, canvas: &Canvas, area: Rect, size: [usize; 2]) -> Grid {
        let (shape, pixel) = (vec2(C::CELL_SHAPE, 1.0), canvas.pixel());
        let cells = vec2(size[0] as f32, size[1] as f32).max(Vec2::ONE);
        let fitting = (area.size() / (cells * shape)).min_elem().min(TALLEST_CELL);
        let (pointer, wheel, pulled) = canvas.context().input(|input| {
            let pulled = if input.pointer.middle_down() { input.pointer.delta() } else { Vec2::ZERO };
            (input.pointer.hover_pos(), input.smooth_scroll_delta.y, pulled)
        });
        let pointer = pointer.map(|at| canvas.to_stage(at)).filter(|&at| area.contains(at));
        let before = self.zoom;
        self.zoom =
            (before + pointer.map_or(0.0, |_| wheel / 150.0)).clamp(0.0, (TALLEST_CELL / fitting).log2().max(0.0));
        let held = pointer.map_or(Vec2::ZERO, |at| at - area.center());
        let cell = shape * (fitting * self.zoom.exp2() / pixel).floor().max(1.0) * pixel;
        let slack = (cell * cells - area.size()).max(Vec2::ZERO) / 2.0;
        self.pan =
            (held + (self.pan - held) * (self.zoom - before).exp2() + canvas.to_units(pulled)).clamp(-slack, slack);
        Grid { origin: canvas.snap(area.center() + self.pan - cell * cells / 2.0), cell }
    }

    /// The lines between cells, under the level.
    pub fn rule(canvas: &Canvas, grid: &Grid, size: [usize; 2]) {
        let whole = Rect::from_min_max(grid.origin, grid.place(size).min);
        canvas.fill(whole, 0.0, INK);
        if grid.cell.y >= 8.0 {
            let (hair, color) = (canvas.pixel(), LINE.gamma_multiply(0.45));
            let across = (0..=size[0]).map(|x| Rect::from_min_size(grid.place([x, 0]).min, vec2(hair, whole.height())));
            let down = (0..=size[1]).map(|y| Rect::from_min_size(grid.place([0, y]).min, vec2(whole.width(), hair)));
            across.chain(down).for_each(|line| canvas.fill(line, 0.0, color));
        }
    }

    pub fn take_press<C: Craft>(&mut self, work: &mut Work<C>, brush: &Brush, shell: &mut Shell) {
        let last = work.sketch().size.map(|side| side.saturating_sub(1));
        let within = |spot: Spot| [spot[0].min(last[0]), spot[1].min(last[1])];
        self.cursor = self.cursor.filter(|_| !shell.controls.pointer_moved).map(within);
        for (nav, by) in [(Nav::Left, [-1, 0]), (Nav::Right, [1, 0]), (Nav::Up, [0, -1]), (Nav::Down, [0, 1])] {
            match (shell.take(nav), self.cursor) {
                (false, _) => {}
                _ if shell.shift => work.edit(|sketch| sketch.slide(by)),
                (_, None) => self.cursor = Some(last.map(|side| side / 2)),
                (_, Some([x, y])) => {
                    self.cursor = Some(within([x.saturating_add_signed(by[0]), y.saturating_add_signed(by[1])]))
                }
            }
        }
        if let Some(cursor) = self.cursor.filter(|_| shell.take(Nav::Confirm)) {
            work.edit(|sketch| C::paint(sketch, cursor, brush));
            shell.play(Cue::Step);
        }
    }

    /// The main button paints, and the other erases. Returns the cell to mark.
    pub fn take_pointer<C: Craft>(
        &mut self,
        work: &mut Work<C>,
        brush: &Brush,
        canvas: &Canvas,
        grid: &Grid,
        area: Rect,
    ) -> Option<Spot> {
        let size = work.sketch().size;
        let surface = canvas.surface(Rect::from_min_max(grid.origin, grid.place(size).min).intersect(area), "Level");
        let (paints, erases, origin) = canvas.context().input(|input| {
            let pointer = &input.pointer;
            let paints = pointer.primary_down() || pointer.primary_released();
            (paints, pointer.secondary_down() || pointer.secondary_released(), pointer.press_origin())
        });
        if let Some(to) = surface.interact_pointer_pos().filter(|_| paints || erases).map(|at| canvas.to_stage(at)) {
            let (from, mut begun) = self.stroke.unwrap_or((origin.map_or(to, |at| canvas.to_stage(at)), false));
            let brush = Brush { symbol: if erases { EMPTY } else { brush.symbol }, ..brush.clone() };
            // A quick hand crosses several cells in a frame.
            let steps = ((to - from) / grid.cell).abs().max_elem().ceil().max(1.0);
            let path = (0..=steps as usize).map(|step| from.lerp(to, step as f32 / steps));
            let spots = path.filter(|&at| area.contains(at)).filter_map(|at| grid.spot(at, size));
            work.edit_further(&mut begun, |sketch| spots.for_each(|spot| C::paint(sketch, spot, &brush)));
            self.stroke = Some((to, begun));
        }
        self.stroke.take_if(|_| !surface.is_pointer_button_down_on());
        self.cursor.or_else(|| grid.spot(canvas.to_stage(surface.hover_pos()?), size))
    }

    pub fn mark(canvas: &Canvas, grid: &Grid, spot: Spot) {
        canvas.outline(grid.place(spot).expand(1.5), 4.0, 2.5, GOLD);
    }
}
