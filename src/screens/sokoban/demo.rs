use super::records::Position;
use super::table::Table;
use crate::app::Shell;
use crate::app::ui::Canvas;

use crate::screens::scene::Preview;
use carom_sokoban::{Attempt, Pack};
use eframe::egui::Rect;

/// Solved from the first pack's own solution. It is an early level, so that little is given away.
const SHOWN: usize = 7;
const REST_TICKS: u32 = 150;

struct Exhibition {
    table: Table,
    rested: u32,
}

impl Preview for Exhibition {
    fn show(&mut self, shell: &mut Shell, canvas: &Canvas, area: Rect) {
        if !shell.controls.away {
            shell.animating = true;
            self.table.animate(shell, false, |table, _| {
                self.rested = if table.attempt.is_solved() { self.rested + 1 } else { 0 };
                if self.rested > REST_TICKS {
                    table.jump(|attempt: &mut Attempt| attempt.seek(0))
                } else {
                    table.redo(false)
                }
            });
        }

        self.table.draw(shell, canvas, area.shrink(6.0), Default::default());
    }
}

/// For the game's card.
pub fn showpiece() -> Box<dyn Preview> {
    let level = Pack::first_steps().levels.swap_remove(SHOWN - 1);
    let mut table =
        Table::new(Position::before(&level.solutions[0].moves).restore(&level.board.expect("the first pack is sound")));
    (table.silent, table.rules.step_time) = (true, 0.3);
    Box::new(Exhibition { table, rested: 0 })
}
