//! Every bonus and brick, explained, for the pause menu.

use super::{art, icons};
use crate::app::ui::theme::{BODY, CAPTION, LABEL, LINE};
use crate::app::ui::{Canvas, Paint, Rows, panel};
use carom_bricks::{Bonus, Brick};
use eframe::egui::{Align2, Pos2, Rect, pos2, vec2};

const ROW_HEIGHT: f32 = 47.0;

pub const BRICKS: [(Brick, &str, &str); 9] = [
    (Brick::Plain(4), "Plain", "One hit"),
    (Brick::Armoured(3), "Armoured", "A hit for each rivet"),
    (Brick::Hidden, "Hidden", "Unseen until struck"),
    (Brick::Mending(2), "Mending", "Regains lost hits"),
    (Brick::Bomb, "Bomb", "Breaks its neighbours"),
    (Brick::Seed, "Seed", "Sprouts new bricks"),
    (Brick::Wall, "Wall", "Needs an energy ball"),
    (Brick::Chaos, "Chaos wall", "Rebounds at random"),
    (Brick::Steel, "Steel", "Never breaks"),
];

pub fn draw(rows: &mut Rows, canvas: &Canvas) {
    let (columns, size) = canvas.wide_or_upright((3, vec2(860.0, 620.0)), (2, vec2(600.0, 900.0)));
    let plate = rows.aside(Rect::from_min_size(pos2(-240.0, -335.0), size));
    if !canvas.is_page() {
        panel(canvas, plate);
    }
    let inner = plate.shrink2(vec2(28.0, 18.0));
    // Writes an entry, and returns the centre of its picture.
    let entry = |top: f32, (column, row): (usize, usize), name: &str, meaning: &str| -> Pos2 {
        let centre = inner.left_top()
            + vec2(22.0 + column as f32 * inner.width() / columns as f32, top + row as f32 * ROW_HEIGHT);
        canvas.label(centre + vec2(32.0, -10.0), Align2::LEFT_CENTER, name, LABEL.size(17.0));
        canvas.text(centre + vec2(32.0, 10.0), Align2::LEFT_CENTER, meaning, BODY.size(16.0));
        centre
    };

    canvas.text(inner.left_top(), Align2::LEFT_TOP, "CATCH THE ROUND, DODGE THE SPIKED", CAPTION.size(16.0));
    let bonuses =
        Bonus::ALL.iter().map(|(bonus, _)| *bonus).filter(|bonus| !matches!(bonus, Bonus::Points(0 | 1 | 3..)));
    let (deep, bricks_deep) = (bonuses.clone().count().div_ceil(columns), BRICKS.len().div_ceil(columns));
    for (index, bonus) in bonuses.enumerate() {
        icons::draw(
            canvas,
            entry(52.0, (index / deep, index % deep), icons::name(bonus), icons::meaning(bonus)),
            32.0,
            bonus,
        );
    }

    let top = 42.0 + deep as f32 * ROW_HEIGHT;
    canvas.text(inner.left_top() + vec2(0.0, top), Align2::LEFT_TOP, "BRICKS", CAPTION.size(16.0));
    let mut paint = Paint::on(canvas);
    for (index, &(brick, name, meaning)) in BRICKS.iter().enumerate() {
        let cell = Rect::from_center_size(
            entry(top + 48.0, (index / bricks_deep, index % bricks_deep), name, meaning),
            vec2(48.0, 24.0),
        );
        match brick {
            Brick::Hidden => canvas.outline(cell.shrink(1.0), 4.0, 1.5, LINE),
            _ => art::brick(&mut paint, cell, brick, 1.0),
        }
    }
    paint.finish(canvas);
}
