//! The title: the ball is its O, between two paddles.

use super::theme::{CORAL, CYAN, GOLD, INK, TITLE, Type};
use super::{Canvas, Paint};
use eframe::egui::{Align2, Color32, IconData, Pos2, Rect, Vec2, pos2, vec2};

pub fn draw(canvas: &Canvas, centre: Pos2, size: f32) {
    let style = Type { tracking: 0.04, ..TITLE.size(size) };
    let (before, after) = (canvas.measure("CAR", style).x, canvas.measure("M", style).x);
    let (radius, room) = (0.375 * size, 0.86 * size);
    let left = centre.x - (before + room + after) / 2.0;
    let ball = pos2(left + before + room / 2.0, centre.y - 0.01 * size);

    let mut paint = Paint::on(canvas);
    let paddles = [(left - 0.42 * size, 0.1, CYAN), (left + before + room + after + 0.42 * size, -0.1, CORAL)];
    for (x, drop, color) in paddles {
        let rect = Rect::from_center_size(pos2(x, ball.y + drop * size), vec2(0.12, 0.74) * size);
        paint.glow(rect, size, 0.3 * size, color.gamma_multiply(0.45));
        paint.rounded(rect, size, color);
    }
    paint.glow(Rect::from_center_size(ball, Vec2::splat(2.0 * radius)), radius, 0.5 * size, GOLD.gamma_multiply(0.45));
    paint.finish(canvas);
    canvas.add(eframe::egui::Shape::circle_filled(ball, radius, GOLD));
    canvas.text(pos2(left, centre.y), Align2::LEFT_CENTER, "CAR", style);
    canvas.text(pos2(left + before + room, centre.y), Align2::LEFT_CENTER, "M", style);
    canvas.announce(Rect::from_center_size(centre, vec2(before + room + after, size)), "Carom");
}

/// The ball between the two paddles, for the task bar.
pub fn icon() -> IconData {
    const SIZE: u32 = 64;
    let shapes = [
        (pos2(32.0, 32.0), vec2(18.0, 18.0), 14.0, INK),
        (pos2(11.0, 37.0), vec2(0.0, 11.0), 3.5, CYAN),
        (pos2(53.0, 27.0), vec2(0.0, 11.0), 3.5, CORAL),
        (pos2(32.0, 32.0), Vec2::ZERO, 11.0, GOLD),
    ];
    let pixel = |index: u32| {
        let at = pos2((index % SIZE) as f32 + 0.5, (index / SIZE) as f32 + 0.5);
        let color = shapes.iter().fold(Color32::TRANSPARENT, |under, &(centre, half, radius, color)| {
            let outside = ((at - centre).abs() - half).max(Vec2::ZERO).length() - radius;
            under.blend(color.gamma_multiply((0.5 - outside).clamp(0.0, 1.0)))
        });
        color.to_srgba_unmultiplied()
    };
    IconData { rgba: (0..SIZE * SIZE).flat_map(pixel).collect(), width: SIZE, height: SIZE }
}
