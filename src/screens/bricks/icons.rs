//! How each bonus looks: a good one is round, a bad one is spiked and one that depends is square.

use crate::app::ui::theme::{CORAL, GOLD, GREEN, INK, TITLE, VIOLET};
use crate::app::ui::{Canvas, Paint};
use carom_bricks::{Bonus, Effect, Worth};
use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

/// A part of an icon, on a grid from −10 to 10 with y down.
enum Mark {
    Line(&'static [(i8, i8)]),
    Dot(i8, i8, u8),
    /// A dot of the badge's colour.
    Hole(i8, i8, u8),
    Text(&'static str),
}

/// A bonus's name, what it does, and its icon.
fn describe(bonus: Bonus) -> (&'static str, &'static str, &'static [Mark]) {
    use Mark::*;
    const MAGNET: &[Mark] = &[
        Line(&[(-6, -8), (-6, 3), (-3, 7), (3, 7), (6, 3), (6, -8)]),
        Line(&[(-8, -4), (-4, -4)]),
        Line(&[(4, -4), (8, -4)]),
    ];
    const PRIZES: [Mark; 6] = [Text("200"), Text("500"), Text("1K"), Text("2K"), Text("5K"), Text("10K")];
    match bonus {
        Bonus::Points(rank) => ("Points", "From 200 to 10,000", std::slice::from_ref(&PRIZES[usize::from(rank)])),
        Bonus::Wider => (
            "Wider",
            "A wider paddle",
            &[Line(&[(-9, 0), (9, 0)]), Line(&[(-5, -5), (-10, 0), (-5, 5)]), Line(&[(5, -5), (10, 0), (5, 5)])],
        ),
        Bonus::Narrower => {
            ("Narrower", "A narrower paddle", &[Line(&[(-8, -5), (-3, 0), (-8, 5)]), Line(&[(8, -5), (3, 0), (8, 5)])])
        }
        Bonus::Life => {
            ("Life", "One more life", &[Dot(-4, -3, 5), Dot(4, -3, 5), Dot(0, 2, 4), Line(&[(-7, 0), (0, 7), (7, 0)])])
        }
        Bonus::Ball => ("Ball", "One more ball", &[Dot(-5, 4, 4), Dot(5, 4, 4), Dot(0, -5, 4)]),
        Bonus::Joker => (
            "Joker",
            "Catches all that is good",
            &[Line(&[(-8, 6), (-9, -5), (-4, 0), (0, -8), (4, 0), (9, -5), (8, 6), (-8, 6)])],
        ),
        Bonus::Random => ("Surprise", "Any other bonus", &[Text("?")]),
        Bonus::Reset => ("Reset", "Ends timed bonuses", &[Line(&[(-7, -7), (7, 7)]), Line(&[(7, -7), (-7, 7)])]),
        Bonus::Extend => {
            ("Time", "Longer timed bonuses", &[Dot(0, 0, 10), Hole(0, 0, 8), Line(&[(0, -5), (0, 0), (4, 2)])])
        }
        Bonus::Timed(effect) => match effect {
            Effect::Gold => ("Gold", "Plain bricks drop points", &[Text("$")]),
            Effect::Sticky => ("Sticky", "The paddle holds the ball", &[Dot(0, -2, 5), Line(&[(-9, 5), (9, 5)])]),
            Effect::Energy => ("Energy", "Through all but steel", &[Line(&[(3, -10), (-5, 1), (5, -1), (-3, 10)])]),
            Effect::Floor => {
                ("Floor", "The ball cannot fall out", &[Line(&[(-6, -7), (0, 2), (6, -7)]), Line(&[(-8, 7), (8, 7)])])
            }
            Effect::Gun => (
                "Gun",
                "The paddle shoots",
                &[Line(&[(-5, -8), (-5, -3)]), Line(&[(5, -8), (5, -3)]), Line(&[(-5, 2), (-5, 7), (5, 7), (5, 2)])],
            ),
            Effect::Slow => {
                ("Slow", "A slower ball", &[Line(&[(-1, -6), (-8, 0), (-1, 6)]), Line(&[(7, -6), (0, 0), (7, 6)])])
            }
            Effect::Fast => {
                ("Fast", "A faster ball", &[Line(&[(1, -6), (8, 0), (1, 6)]), Line(&[(-7, -6), (0, 0), (-7, 6)])])
            }
            Effect::Explosive => {
                ("Explosive", "Broken bricks explode", &[Dot(-2, 2, 7), Line(&[(2, -2), (5, -7), (9, -6)])])
            }
            Effect::GoodMagnet => ("Magnet", "Attracts good bonuses", MAGNET),
            Effect::BadMagnet => ("Bad magnet", "Attracts bad bonuses", MAGNET),
            Effect::Frozen => (
                "Frozen",
                "The paddle cannot move",
                &[Line(&[(0, -9), (0, 9)]), Line(&[(-8, -5), (8, 5)]), Line(&[(8, -5), (-8, 5)])],
            ),
            Effect::Darkness => ("Darkness", "Only the ball gives light", &[Dot(0, 0, 9), Hole(4, -3, 7)]),
            Effect::Chaos => ("Chaos", "Random rebounds", &[Line(&[(-9, 5), (-5, -6), (0, 6), (4, -6), (9, 3)])]),
            Effect::Ghost => (
                "Ghost",
                "Keep moving, or vanish",
                &[Dot(0, -2, 7), Dot(-5, 5, 3), Dot(0, 5, 3), Dot(5, 5, 3), Hole(-3, -2, 2), Hole(3, -2, 2)],
            ),
            Effect::Weak => ("Weak", "Some hits do nothing", &[Dot(0, 0, 9), Hole(0, 0, 6), Line(&[(-5, 5), (5, -5)])]),
        },
    }
}

pub fn name(bonus: Bonus) -> &'static str {
    describe(bonus).0
}

pub fn meaning(bonus: Bonus) -> &'static str {
    describe(bonus).1
}

pub fn color(bonus: Bonus) -> Color32 {
    match (bonus, bonus.worth()) {
        (Bonus::Points(_) | Bonus::Timed(Effect::Gold), _) => GOLD,
        (_, Worth::Good) => GREEN,
        (_, Worth::Mixed) => VIOLET,
        (_, Worth::Bad) => CORAL,
    }
}

/// Draws a bonus that is `size` across.
pub fn draw(canvas: &Canvas, centre: Pos2, size: f32, bonus: Bonus) {
    let (badge, radius, unit) = (color(bonus), size / 2.0, size / 34.0);
    let mut paint = Paint::on(canvas);
    // A dark rim sets it off from the bricks that it falls past.
    for (grown, color) in [(2.0 * unit, INK), (0.0, badge)] {
        match bonus.worth() {
            Worth::Good => paint.disc(centre, radius + grown, color),
            Worth::Mixed => {
                paint.rounded(Rect::from_center_size(centre, Vec2::splat(0.9 * size + 2.0 * grown)), 3.0 * unit, color)
            }
            Worth::Bad => paint.star(centre, 0.95 * radius + grown, 1.27 * radius + grown, color),
        }
    }
    let at = |x: i8, y: i8| centre + vec2(x.into(), y.into()) * unit;
    let mut label = None;
    for mark in describe(bonus).2 {
        match *mark {
            Mark::Line(points) => {
                points
                    .windows(2)
                    .for_each(|pair| paint.stroke(at(pair[0].0, pair[0].1), at(pair[1].0, pair[1].1), 2.8 * unit, INK));
            }
            Mark::Dot(x, y, radius) => paint.disc(at(x, y), f32::from(radius) * unit, INK),
            Mark::Hole(x, y, radius) => paint.disc(at(x, y), f32::from(radius) * unit, badge),
            Mark::Text(text) => label = Some(text),
        }
    }
    paint.finish(canvas);
    if let Some(text) = label {
        canvas.text(
            centre,
            Align2::CENTER_CENTER,
            text,
            TITLE.size([23.0, 17.0, 13.0][text.len() - 1] * unit).color(INK),
        );
    }
}
