use super::records::Position;
use super::table::Table;
use crate::app::Shell;
use crate::app::ui::Canvas;

use crate::screens::scene::Preview;
use carom_sokoban::{Attempt, Pack};
use eframe::egui::Rect;

/// A level of its own, so that no solution is given away, and its moves.
const SHOWN: (&str, &str) = ("-5#|##-.-##|#--$--#|#.$@$.#|#--$--#|##-.-##|-5#", "UdRlDuL");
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
    let pack = Pack::read(SHOWN.0.as_bytes());
    let mut table = Table::new(Position::within(SHOWN.1, 0).restore(pack.board(1).expect("it is a sound level")));
    (table.silent, table.rules.step_time) = (true, 0.3);
    Box::new(Exhibition { table, rested: 0 })
}
