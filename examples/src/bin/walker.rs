//! A walker that pushes boxes. Arrows walk, Shift runs and R starts again.

use carom_core::Pacer;
use carom_core::grid::{Advance, Cell, Content, Direction, Rules, Stride, Walker, Wish, advance};
use macroquad::prelude::*;

#[rustfmt::skip]
const MAP: [&str; 7] = [
    "##########",
    "#    #   #",
    "# @ $  . #",
    "#    #   #",
    "#  $ ## ##",
    "#  .     #",
    "##########",
];
const ARROWS: [(KeyCode, Direction); 4] = [
    (KeyCode::Up, Direction::Up),
    (KeyCode::Right, Direction::Right),
    (KeyCode::Down, Direction::Down),
    (KeyCode::Left, Direction::Left),
];

fn cells_of(symbol: char) -> impl Iterator<Item = Cell> {
    (0..).zip(MAP).flat_map(move |(y, row)| row.match_indices(symbol).map(move |(x, _)| Cell { x: x as i32, y }))
}

/// The player and the boxes. A box is a walker too, so that it slides in step with the player.
fn start() -> (Walker, Vec<Walker>) {
    (Walker::new(cells_of('@').next().expect("the map has a player")), cells_of('$').map(Walker::new).collect())
}

/// Plays one tick. Returns whether the player tried a step.
fn tick(player: &mut Walker, boxes: &mut [Walker], wish: Wish, rules: &Rules) -> bool {
    for pushed in boxes.iter_mut() {
        pushed.tick(Wish::default(), rules, |_, _| Advance::Blocked);
    }
    let content = |cell| match cell {
        _ if cells_of('#').any(|wall| wall == cell) => Content::Solid,
        _ if boxes.iter().any(|other| other.holds(cell)) => Content::Box,
        _ => Content::Free,
    };
    let stride =
        player.tick(wish, rules, |cell, way| advance(content(cell.next(way)), || content(cell.next(way).next(way))));
    if let Some(pushed) = boxes.iter_mut().find(|other| other.cell() == player.cell()) {
        *pushed = player.beside(player.facing());
    }
    matches!(stride, Some(Stride::Tried(_)))
}

#[macroquad::main("A walker that pushes boxes")]
async fn main() {
    let (rules, mut pacer) = (Rules::default(), Pacer::default());
    let (mut player, mut boxes) = start();
    let mut tapped = None;
    loop {
        if is_key_pressed(KeyCode::R) {
            (player, boxes) = start();
        }
        let arrow = |test: fn(KeyCode) -> bool| ARROWS.iter().find(|(key, _)| test(*key)).map(|&(_, way)| way);
        // A tap may be over before the next tick, or come during a step, so it waits its turn.
        tapped = arrow(is_key_pressed).or(tapped);
        let run = is_key_down(KeyCode::LeftShift) || is_key_down(KeyCode::RightShift);
        for _ in 0..pacer.advance(get_frame_time().into()) {
            let wish = Wish { direction: tapped.or(arrow(is_key_down)), run, turn_first: false };
            if tick(&mut player, &mut boxes, wish, &rules) {
                tapped = None;
            }
        }

        clear_background(BLACK);
        let scale = (screen_width() / MAP[0].len() as f32).min((screen_height() - 40.0) / MAP.len() as f32);
        let square = |centre: carom_core::DVec2, size: f32, colour| {
            let corner = (centre.as_vec2() - size / 2.0) * scale;
            draw_rectangle(corner.x, corner.y, size * scale, size * scale, colour);
        };
        let is_home = |pushed: &Walker| !pushed.is_stepping() && cells_of('.').any(|goal| goal == pushed.cell());
        cells_of('#').for_each(|wall| square(wall.centre(), 0.96, DARKGRAY));
        cells_of('.').for_each(|goal| square(goal.centre(), 0.25, GREEN));
        for pushed in &boxes {
            square(pushed.position(pacer.blend()), 0.8, if is_home(pushed) { GREEN } else { GOLD });
        }
        let (centre, nose) = (player.position(pacer.blend()), player.cell().next(player.facing()));
        square(centre, 0.6, SKYBLUE);
        square(centre + (nose.centre() - player.cell().centre()) * 0.3, 0.2, WHITE);
        let solved = boxes.iter().all(is_home);
        let hint = if solved { "Solved. R starts again." } else { "Arrows walk, Shift runs, R starts again." };
        draw_text(hint, 16.0, screen_height() - 12.0, 32.0, WHITE);
        next_frame().await;
    }
}
