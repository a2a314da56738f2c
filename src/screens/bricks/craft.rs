//! Brick Breaker's part of the level editor. Layer 0 has the bricks, and layer 1 the bonuses in them.

use super::sets::Set;
use super::{art, icons, legend, play};
use crate::app::Shell;
use crate::app::ui::theme::{CORAL, GOLD, GREEN, MUTED, WHITE};
use crate::app::ui::{Canvas, Paint};
use crate::screens::Screen;
use crate::screens::editor::{Brush, Craft, EMPTY, Finding, Grid, Sketch, Spot};
use carom_bricks::{Bonus, Brick, COLUMNS, Cell, Layout, LevelSet, ROWS, Revision};
use carom_core::Problem;
use eframe::egui::{Color32, Rect, vec2};
use std::mem::discriminant;

const BRICKS: usize = 0;
const BONUSES: usize = 1;

pub struct Survey {
    layout: Layout,
    unreachable: Vec<Cell>,
}

fn spot(cell: Cell) -> Spot {
    cell.into()
}

fn layout(sketch: &Sketch) -> Layout {
    let mut layout = Layout::default();
    for cell in Cell::all() {
        layout.set_brick(cell, Brick::from_symbol(sketch.get(BRICKS, spot(cell))));
        layout.set_bonus(cell, Bonus::from_symbol(sketch.get(BONUSES, spot(cell))));
    }
    layout
}

fn sketch(title: &str, layout: &Layout) -> Sketch {
    Sketch::new(title, [COLUMNS, ROWS], 2, |layer, [x, y]| {
        let symbol = |cell| {
            if layer == BRICKS { layout.brick(cell).map(Brick::symbol) } else { layout.bonus(cell).map(char::from) }
        };
        Cell::new(x, y).and_then(symbol).unwrap_or(EMPTY)
    })
}

fn count_bricks(count: usize) -> String {
    format!("{count} brick{}", if count == 1 { "" } else { "s" })
}

/// A hidden brick shows as an outline.
fn draw_bricks(canvas: &Canvas, bricks: impl Iterator<Item = (Rect, Brick)>) {
    let mut paint = Paint::on(canvas);
    for (place, brick) in bricks {
        match brick {
            Brick::Hidden => canvas.outline(place.shrink(1.5), 4.0, 1.5, MUTED),
            _ => art::brick(&mut paint, place, brick, 1.0),
        }
    }
    paint.finish(canvas);
}

impl Craft for Survey {
    type Files = Set;

    const DRAFTS: &str = "drafts/bricks.json";
    const PACK: &str = "set";
    const EXTENSION: &str = "";
    const BUILT_IN: &str = LevelSet::CAMPAIGN;
    const NO_LEVELS: &str = "Version: 1.00\n";
    const CELL_SHAPE: f32 = 2.0;
    const MAX_SIDE: Option<usize> = None;

    fn read(source: &str) -> Vec<Sketch> {
        let levels = LevelSet::read(source.as_bytes()).entries.into_iter().map(|entry| entry.level);
        levels.map(|level| level.map(|level| sketch(&level.title, &level.layout)).unwrap_or_default()).collect()
    }

    fn write(source: &str, levels: &[(Option<usize>, &Sketch)]) -> Result<String, Problem> {
        let revision =
            |&(origin, sketch): &(_, &Sketch)| Revision { origin, title: sketch.title.clone(), layout: layout(sketch) };
        carom_bricks::revise(source, &levels.iter().map(revision).collect::<Vec<_>>())
    }

    fn blank() -> Sketch {
        sketch("", &Layout::default())
    }

    fn brushes() -> Vec<Brush> {
        let bricks = "defghijkabcxyzv*!#@E".chars().filter_map(|symbol| {
            let brick = Brick::from_symbol(symbol)?;
            let &(_, kind, help) =
                legend::BRICKS.iter().find(|(like, ..)| discriminant(like) == discriminant(&brick))?;
            let name = match brick {
                Brick::Plain(colour) => format!("{kind} {}", colour + 1),
                Brick::Armoured(hits) | Brick::Mending(hits) => format!("{kind} {hits}"),
                _ => kind.into(),
            };
            Some(Brush { layer: BRICKS, symbol, name, help })
        });
        let bonuses = Bonus::ALL.map(|(bonus, symbol)| {
            let size = if let Bonus::Points(prize) = bonus { format!(" {}", prize + 1) } else { String::new() };
            Brush { layer: BONUSES, symbol, name: format!("{}{size}", icons::name(bonus)), help: icons::meaning(bonus) }
        });
        let eraser = |layer, name: &str, help| [Brush { layer, symbol: EMPTY, name: name.into(), help }];
        let bricks = bricks.chain(eraser(BRICKS, "No brick", "Clears a cell"));
        bricks.chain(bonuses).chain(eraser(BONUSES, "No bonus", "Empties a brick")).collect()
    }

    fn swatch(canvas: &Canvas, place: Rect, brush: &Brush) {
        match (brush.layer, Brick::from_symbol(brush.symbol), Bonus::from_symbol(brush.symbol)) {
            (BRICKS, Some(brick), _) => {
                let size = vec2(1.0, 0.55) * (place.width() - 4.0);
                draw_bricks(canvas, std::iter::once((Rect::from_center_size(place.center(), size), brick)))
            }
            (BONUSES, _, Some(bonus)) => icons::draw(canvas, place.center(), place.height() * 0.72, bonus),
            _ => cross(canvas, place, MUTED),
        }
    }

    /// A bonus needs a brick to fall from, and goes with it.
    fn paint(sketch: &mut Sketch, spot: Spot, brush: &Brush) {
        sketch.set(brush.layer, spot, brush.symbol);
        match (sketch.get(BRICKS, spot), brush.layer) {
            (EMPTY, BONUSES) if brush.symbol != EMPTY => sketch.set(BRICKS, spot, Brick::Plain(4).symbol()),
            (EMPTY, BRICKS) => sketch.set(BONUSES, spot, EMPTY),
            _ => {}
        }
    }

    fn examine(sketch: &Sketch) -> Self {
        let layout = layout(sketch);
        Self { unreachable: layout.unreachable(), layout }
    }

    fn finding(&mut self, _: &mut Shell) -> Finding {
        let (headline, detail, color) = match (self.layout.breakable() as usize, self.unreachable.len()) {
            (0, _) => ("Nothing to break yet".into(), "A level with no breakable brick is won at once.", GOLD),
            (all, 0) => (format!("{} to break", count_bricks(all)), "Every one can be reached.", GREEN),
            (_, lost) => (
                format!("{} cannot be reached", count_bricks(lost)),
                "No ball or blast gets to the crossed ones, so the level cannot end.",
                CORAL,
            ),
        };
        Finding { headline, detail: detail.into(), color }
    }

    fn draw(&self, canvas: &Canvas, _: &Sketch, grid: &Grid) {
        draw_bricks(canvas, self.layout.bricks().map(|(cell, brick)| (grid.place(spot(cell)), brick)));
        for (place, bonus) in Cell::all().filter_map(|cell| Some((grid.place(spot(cell)), self.layout.bonus(cell)?))) {
            icons::draw(canvas, place.center(), place.height() * 0.86, bonus);
        }
        for place in self.unreachable.iter().map(|&cell| grid.place(spot(cell))) {
            canvas.fill(place, 4.0, Color32::from_black_alpha(130));
            canvas.outline(place, 4.0, 2.0, CORAL);
            cross(canvas, place, WHITE);
        }
    }

    fn trial(&self, sketch: &Sketch, shell: &mut Shell) -> Option<Box<dyn Screen>> {
        let text = Self::write("", &[(None, sketch)]).ok().filter(|_| self.layout.breakable() > 0)?;
        play::unscored(Set::new(LevelSet::read(text.as_bytes()), Some("Test".as_ref())).ok()?, 1, shell)
    }
}

fn cross(canvas: &Canvas, place: Rect, color: Color32) {
    let (mut paint, reach) = (Paint::on(canvas), place.height() * 0.2);
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        paint.stroke(place.center() - arm, place.center() + arm, 2.5, color);
    }
    paint.finish(canvas);
}
