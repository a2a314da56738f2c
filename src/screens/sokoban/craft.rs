//! Sokoban's part of the level editor.

use super::art;
use super::hud::count_pushes;
use super::packs::OpenPack;
use super::play::Play;
use crate::app::ui::Canvas;
use crate::app::ui::theme::{CORAL, GOLD, GREEN, MUTED};
use crate::app::{IN_BROWSER, Shell};
use crate::screens::Screen;
use crate::screens::editor::{Brush, Craft, EMPTY, Finding, Grid, Sketch, Spot};
use crate::screens::slices;
use carom_core::Problem;
use carom_core::grid::Cell;
use carom_sokoban::{Attempt, Board, MAX_SIDE, Pack, Revision};
use carom_solver::{Options, Solver, Verdict};
use eframe::egui::{Rect, Vec2};
use std::rc::Rc;

/// For each of the two searches: about five seconds of work.
const MOST_WORK: u64 = 5_000_000_000;
const MOST_MEMORY: usize = 256 << 20;

/// What is known of a level. Any solution is sought first, since the shortest takes far longer.
pub struct Inquest {
    board: Result<Board, String>,
    solver: Option<Solver>,
    /// The verdicts of the searches that have ended.
    verdicts: Vec<Verdict>,
}

fn rows(sketch: &Sketch) -> Vec<String> {
    let row = |y| (0..sketch.size[0]).map(|x| sketch.get(0, [x, y])).collect::<String>().trim_end().to_owned();
    (0..sketch.size[1]).map(row).collect()
}

fn sketch(title: &str, rows: &[String]) -> Sketch {
    let size = [rows.iter().map(String::len).max().unwrap_or(0), rows.len()];
    Sketch::new(title, size, 1, |_, [x, y]| rows[y].as_bytes().get(x).map_or(EMPTY, |&symbol| symbol.into()))
}

impl Inquest {
    fn think(&mut self, shell: &mut Shell) {
        let (Ok(board), [] | [Verdict::Solved(_)]) = (&self.board, &self.verdicts[..]) else { return };
        let options = Options { optimal: !self.verdicts.is_empty(), memory_limit: MOST_MEMORY };
        let solver = self.solver.get_or_insert_with(|| Solver::new(board, options));
        let search = |work| solver.run(work).or((solver.work() > MOST_WORK).then_some(Verdict::GaveUp));
        if let Some(verdict) = slices::run(shell, slices::AWAITED, search) {
            self.verdicts.push(verdict);
            self.solver = None;
        }
    }
}

impl Craft for Inquest {
    type Files = OpenPack;

    const DRAFTS: &str = "drafts/sokoban.json";
    const PACK: &str = "pack";
    const EXTENSION: &str = ".sok";
    const BUILT_IN: &str = Pack::FIRST_STEPS;
    const NO_LEVELS: &str = "";
    const CELL_SHAPE: f32 = 1.0;
    const MAX_SIDE: Option<usize> = Some(MAX_SIDE);

    fn read(source: &str) -> Vec<Sketch> {
        Pack::read(source.as_bytes()).levels.iter().map(|level| sketch(&level.title, &level.rows)).collect()
    }

    fn write(source: &str, levels: &[(Option<usize>, &Sketch)]) -> Result<String, Problem> {
        let revision = |&(origin, sketch): &(_, &Sketch)| {
            let mut rows: Vec<_> = rows(sketch).into_iter().skip_while(String::is_empty).collect();
            while rows.pop_if(|row| row.is_empty()).is_some() {}
            Revision { origin, title: sketch.title.clone(), rows }
        };
        carom_sokoban::revise(source, &levels.iter().map(revision).collect::<Vec<_>>())
    }

    fn blank() -> Sketch {
        Sketch::new("", [9, 7], 1, |_, [x, y]| if x % 8 == 0 || y % 6 == 0 { '#' } else { EMPTY })
    }

    fn brushes() -> Vec<Brush> {
        let brushes = [
            ('#', "Wall", "Walls must shut the player in."),
            (EMPTY, "Floor", "Clears a cell."),
            ('@', "Player", "Where the level starts."),
            ('$', "Box", "Each needs a goal."),
            ('.', "Goal", "Goes under a box or the player too."),
            ('*', "Box on a goal", "Starts at home."),
        ];
        brushes.map(|(symbol, name, help)| Brush { layer: 0, symbol, name: name.into(), help }).into()
    }

    fn swatch(canvas: &Canvas, place: Rect, brush: &Brush) {
        let place = Rect::from_center_size(place.center(), Vec2::splat(48.0));
        art::symbols(canvas, [(Cell { x: 0, y: 0 }, place, true)], |cell| match cell {
            Cell { x: 0, y: 0 } => brush.symbol,
            _ => EMPTY,
        });
    }

    fn paint(sketch: &mut Sketch, spot: Spot, brush: &Brush) {
        if brush.symbol == '@' {
            for spot in sketch.spots() {
                match sketch.get(0, spot) {
                    '@' => sketch.set(0, spot, EMPTY),
                    '+' => sketch.set(0, spot, '.'),
                    _ => {}
                }
            }
        }
        let symbol = match (brush.symbol, sketch.get(0, spot)) {
            ('@', '.' | '*') | ('.', '@' | '+') => '+',
            ('$', '.' | '*' | '+') | ('.', '$' | '*') => '*',
            (symbol, _) => symbol,
        };
        sketch.set(0, spot, symbol);
    }

    fn examine(sketch: &Sketch) -> Self {
        Self { board: Board::checked(&rows(sketch)), solver: None, verdicts: Vec::new() }
    }

    fn finding(&mut self, shell: &mut Shell) -> Finding {
        self.think(shell);
        let solvable = |pushes| format!("Solvable in {}", count_pushes(pushes));
        let (headline, detail, color) = match (&self.board, &self.verdicts[..]) {
            (Err(cause), _) => ("Not playable yet".into(), cause.as_str(), GOLD),
            (Ok(board), _) if board.strays() == 0 => ("Already solved".into(), "Every box starts on a goal.", GOLD),
            (_, []) => ("Looking for a solution…".into(), "", MUTED),
            (_, [Verdict::Unsolvable, ..]) => ("Not solvable".into(), "No pushes bring every box to a goal.", CORAL),
            (_, [Verdict::GaveUp, ..]) if IN_BROWSER => ("No solution found".into(), "There may still be one.", GOLD),
            (_, [Verdict::GaveUp, ..]) => {
                ("No solution found".into(), "There may be one. `carom solve` looks for longer.", GOLD)
            }
            (_, [_, Verdict::Solved(best)]) => (solvable(best.pushes), "That is the fewest possible.", GREEN),
            (_, [Verdict::Solved(any)]) => (solvable(any.pushes), "Looking for fewer…", GREEN),
            (_, [Verdict::Solved(any), ..]) => (solvable(any.pushes), "There may be a way with fewer.", GREEN),
        };
        // The file's symbols, which a fault gives in brackets, mean nothing to someone with a brush.
        let detail = match detail.split_once(" (`").zip(detail.split_once("`)")) {
            Some(((before, _), (_, after))) => format!("{before}{after}"),
            None => detail.into(),
        };
        let mut letters = detail.chars();
        let detail = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        Finding { headline, detail, color }
    }

    fn draw(&self, canvas: &Canvas, sketch: &Sketch, grid: &Grid) {
        let cells = sketch.spots().map(|spot| {
            let cell = Cell { x: spot[0] as i32, y: spot[1] as i32 };
            (cell, grid.place(spot), self.board.as_ref().map_or(true, |board| board.square(cell).is_inside()))
        });
        let in_view = cells.filter(|(_, place, _)| canvas.full.intersects(*place));
        art::symbols(canvas, in_view, |cell| sketch.get(0, [cell.x as usize, cell.y as usize]));
    }

    fn trial(&self, sketch: &Sketch, shell: &mut Shell) -> Option<Box<dyn Screen>> {
        self.board.as_ref().ok()?;
        let mut pack = Pack::read(Self::write("", &[(None, sketch)]).ok()?.as_bytes());
        pack.title = "Test".into();
        let mut play = Play::as_guest(&Rc::new(OpenPack::new(pack, None).ok()?), 1, shell);
        play.table.jump(Attempt::restart);
        Some(Box::new(play))
    }
}
