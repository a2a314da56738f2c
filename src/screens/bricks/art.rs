//! How each brick looks. Every kind has a mark of its own, so that colour is never the only signal.

use crate::app::ui::effects::Viewport;
use crate::app::ui::theme::{CORAL, CYAN, GOLD, GREEN, INK, ORANGE, VIOLET, WHITE};
use crate::app::ui::{Canvas, Paint};
use carom_bricks::{Brick, Field, Layout, Rules};
use eframe::egui::{Color32, Mesh, Rect, Vec2, vec2};

const PLAIN: [Color32; 8] =
    [CORAL, ORANGE, GOLD, GREEN, CYAN, Color32::from_rgb(88, 140, 255), VIOLET, Color32::from_rgb(244, 128, 226)];

pub fn color(brick: Brick) -> Color32 {
    match brick {
        Brick::Plain(colour) => PLAIN[usize::from(colour)],
        Brick::Armoured(1) => Color32::from_rgb(150, 160, 190),
        Brick::Armoured(2) => Color32::from_rgb(188, 196, 220),
        Brick::Armoured(_) | Brick::Hidden => Color32::from_rgb(228, 233, 248),
        Brick::Mending(_) => Color32::from_rgb(20, 142, 134),
        Brick::Bomb => Color32::from_rgb(196, 36, 52),
        Brick::Seed => Color32::from_rgb(46, 104, 52),
        Brick::Wall => Color32::from_rgb(128, 84, 72),
        Brick::Chaos => Color32::from_rgb(84, 56, 132),
        Brick::Steel => Color32::from_rgb(58, 66, 92),
    }
}

/// Paints a brick that fills `cell`, but for a joint.
pub fn brick(paint: &mut Paint, cell: Rect, brick: Brick, brightness: f32) {
    let unit = cell.height() / 28.0;
    let (rect, centre) = (cell.shrink(1.4 * unit), cell.center());
    let lit = |color: Color32| INK.lerp_to_gamma(color, brightness);
    let (base, at) = (color(brick), |x: f32, y: f32| centre + vec2(x, y) * unit);
    let radius = if brick.is_breakable() { 4.5 } else { 1.0 } * unit;
    let (light, dark) = (lit(base.lerp_to_gamma(WHITE, 0.38)), lit(base.lerp_to_gamma(INK, 0.42)));
    let line = |paint: &mut Paint, points: &[(f32, f32)], width: f32, color: Color32| {
        points
            .windows(2)
            .for_each(|pair| paint.stroke(at(pair[0].0, pair[0].1), at(pair[1].0, pair[1].1), width * unit, color));
    };
    paint.shaded(rect, radius, lit(base.lerp_to_gamma(WHITE, 0.1)), lit(base.lerp_to_gamma(INK, 0.24)));
    let half = rect.width() / 2.0 / unit;
    match brick {
        Brick::Plain(_) => line(paint, &[(5.0 - half, -8.5), (half - 5.0, -8.5)], 2.0, light),
        Brick::Armoured(hits) | Brick::Mending(hits) => {
            for x in (0..hits).map(|pip| (f32::from(pip) - f32::from(hits - 1) / 2.0) * 14.0) {
                if matches!(brick, Brick::Armoured(_)) {
                    paint.disc(at(x, 0.0), 4.0 * unit, lit(base.lerp_to_gamma(INK, 0.72)));
                } else {
                    line(paint, &[(x - 5.0, 0.0), (x + 5.0, 0.0)], 3.2, lit(WHITE));
                    line(paint, &[(x, -5.0), (x, 5.0)], 3.2, lit(WHITE));
                }
            }
        }
        Brick::Bomb => {
            for ray in [0.0_f32, 45.0, 90.0, 135.0].map(|degrees| Vec2::angled(degrees.to_radians()) * vec2(13.0, 9.5))
            {
                line(paint, &[(-ray.x, -ray.y), (ray.x, ray.y)], 2.2, lit(GOLD));
            }
            paint.disc(centre, 4.8 * unit, lit(WHITE));
        }
        Brick::Seed => {
            line(paint, &[(0.0, 9.0), (0.0, 0.0)], 2.4, lit(GREEN));
            [-1.0, 1.0]
                .into_iter()
                .for_each(|side| line(paint, &[(2.0 * side, -0.5), (10.0 * side, -5.5)], 6.0, lit(GREEN)));
        }
        Brick::Wall => {
            line(paint, &[(1.0 - half, 0.0), (half - 1.0, 0.0)], 1.8, dark);
            [(0.0, -12.0), (-half / 2.0, 12.0), (half / 2.0, 12.0)]
                .into_iter()
                .for_each(|(x, y)| line(paint, &[(x, 0.0), (x, y)], 1.8, dark));
        }
        Brick::Chaos => {
            line(paint, &[(-18.0, 5.0), (-9.0, -5.0), (0.0, 5.0), (9.0, -5.0), (18.0, 5.0)], 2.6, lit(VIOLET))
        }
        Brick::Steel => {
            line(paint, &[(1.0 - half, -11.5), (half - 1.0, -11.5)], 1.5, light);
            for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                paint.disc(at(x * (half - 5.5), y * 6.5), 1.8 * unit, light);
            }
        }
        Brick::Hidden => {}
    }
}

pub fn thumbnail(canvas: &Canvas, picture: Rect, layout: &Layout) {
    let field = Field::new(&Rules::default());
    let view = Viewport::fit(field.half, picture);
    let mut mesh = Mesh::default();
    for (cell, brick) in layout.bricks().filter(|(_, brick)| *brick != Brick::Hidden) {
        let block = field.block(cell);
        mesh.add_colored_rect(view.rect(block.centre, block.half).shrink(0.6), color(brick));
    }
    mesh.add_colored_rect(view.rect(carom_core::dvec2(0.0, field.paddle_y), carom_core::dvec2(1.0, 0.15)), CYAN);
    canvas.add(mesh);
}
