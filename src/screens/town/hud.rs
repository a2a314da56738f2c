//! The text box, the badges and the name of the place.

use crate::app::ui::theme::{BODY, CORAL, CYAN, GOLD, GREEN, INK, LABEL, LINE, MUTED, RAISED, TITLE, WHITE};
use crate::app::ui::{Canvas, chevron, panel};
use carom_town::{Speech, Town};
use eframe::egui::{Align2, Pos2, Rect, Shape, Vec2, pos2, vec2};

/// Returns the answer that was clicked.
pub fn speech(canvas: &Canvas, speech: &Speech, area: Rect, at_top: bool) -> Option<bool> {
    let width = canvas.fitted(1000.0);
    let style = LABEL.size(25.0).within(width - canvas.wide_or_upright(100.0, 76.0), 16);
    let height = canvas.measure(speech.text, style).y.max(64.0) + 56.0;
    let top = if at_top { area.top() + 84.0 } else { area.bottom() - 18.0 - height };
    let plate = Rect::from_min_size(pos2(-width / 2.0, top), vec2(width, height));
    canvas.fill(plate, 18.0, INK);
    canvas.outline(plate, 18.0, 3.0, WHITE);
    canvas.typed_text(plate.min + vec2(34.0, 30.0), speech.text, speech.typed, style);
    canvas.announce(plate, speech.text);
    if !speech.speaker.is_empty() {
        let name = LABEL.size(20.0).color(INK).within(500.0, 1);
        let tag = Align2::LEFT_CENTER
            .anchor_size(plate.min + vec2(26.0, 0.0), canvas.measure(speech.speaker, name) + vec2(28.0, 10.0));
        canvas.fill(tag, 10.0, GOLD);
        canvas.label(tag.center(), Align2::CENTER_CENTER, speech.speaker, name);
    }
    if speech.typed != speech.text {
        return None;
    }
    let Some(yes) = speech.yes else {
        chevron(canvas, plate.max - vec2(34.0, 26.0), Vec2::DOWN, 18.0, GOLD);
        return None;
    };
    let pitch = canvas.reachable(47.0);
    let size = vec2(170.0, 24.0 + 2.0 * pitch);
    let top = if at_top { plate.bottom() + 10.0 } else { plate.top() - 10.0 - size.y };
    let choices = Rect::from_min_size(pos2(plate.right() - size.x, top), size);
    canvas.fill(choices, 18.0, INK);
    canvas.outline(choices, 18.0, 3.0, WHITE);
    [(true, "Yes", 0.0), (false, "No", pitch)].into_iter().fold(None, |clicked, (answer, word, down)| {
        let row = Rect::from_min_size(choices.min + vec2(12.0, 12.0 + down), vec2(146.0, pitch));
        if answer == yes {
            canvas.fill(row, 10.0, GOLD);
        }
        canvas.text(row.center(), Align2::CENTER_CENTER, word, LABEL.color(if answer == yes { INK } else { WHITE }));
        clicked.or(canvas.button(row, word).clicked().then_some(answer))
    })
}

/// A medal with a mark of its own. Until it is won, it has no colour.
pub fn badge(canvas: &Canvas, centre: Pos2, radius: f32, index: usize, won: bool) {
    canvas.add(if won {
        Shape::circle_filled(centre, radius, [CYAN, CORAL, GOLD, GREEN][index % 4])
    } else {
        Shape::circle_stroke(centre, radius - 1.0, (2.0, LINE))
    });
    let (size, rounding) =
        [(vec2(0.9, 0.9), 1.0), (vec2(1.3, 0.6), 0.1), (vec2(1.0, 1.0), 0.1), (vec2(0.5, 1.3), 0.2)][index % 4];
    canvas.fill(Rect::from_center_size(centre, size * radius), rounding * radius, if won { INK } else { RAISED });
}

/// In the strip below the map.
pub fn badges(canvas: &Canvas, town: &Town) {
    let y = (canvas.above_hints().bottom() + canvas.full.bottom()) / 2.0;
    for (index, name) in town.adventure().badges().take(5).enumerate() {
        let centre = pos2(canvas.full.left() + 36.0 + 38.0 * index as f32, y);
        badge(canvas, centre, 14.0, index, town.has(name));
        canvas.announce(
            Rect::from_center_size(centre, Vec2::ONE),
            &format!("{name}: {}", if town.has(name) { "won" } else { "not yet" }),
        );
    }
}

pub fn place_name(canvas: &Canvas, name: &str, area: Rect) {
    let style = LABEL.size(26.0).within(600.0, 1);
    let plate = Rect::from_min_size(area.min + vec2(20.0, 16.0), canvas.measure(name, style) + vec2(48.0, 22.0));
    canvas.fill(plate, 14.0, INK);
    canvas.outline(plate, 14.0, 2.0, MUTED);
    canvas.label(plate.center(), Align2::CENTER_CENTER, name, style);
}

/// The plate at the end of the story. Returns where its menu goes.
pub fn ending(canvas: &Canvas, town: &Town) -> Pos2 {
    let plate = Rect::from_center_size(pos2(0.0, -26.0), vec2(680.0, 500.0));
    panel(canvas, plate);
    let at = |y: f32| plate.center_top() + vec2(0.0, y);
    canvas.label(at(84.0), Align2::CENTER_CENTER, "The End", TITLE.size(76.0).color(GOLD));
    let count = town.adventure().badges().take(5).count();
    for (index, name) in town.adventure().badges().take(5).enumerate() {
        let centre = at(190.0)
            + vec2((index as f32 - (count - 1) as f32 / 2.0) * canvas.fitted(600.0) / count.max(3) as f32, 0.0);
        badge(canvas, centre, 34.0, index, town.has(name));
        canvas.text(centre + vec2(0.0, 56.0), Align2::CENTER_CENTER, name, BODY.within(600.0 / count as f32, 1));
    }
    canvas.label(at(296.0), Align2::CENTER_CENTER, "Thank you for playing.", LABEL);
    at(342.0)
}
