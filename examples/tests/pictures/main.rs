//! Draws the pictures of docs/mechanics.md with the library itself, and fails if the stored ones differ.

mod svg;

use carom_core::ball::{Axis, Block, Outline, keep_share, reflect, sweep};
use carom_core::grid::{self, Advance, Cell, Direction, Walker, Wish};
use carom_core::{DVec2, Game, TICK, dvec2, ticks};
use carom_pong::{Computer, Level, Pong, Rules, Side};
use svg::{BLUE, GOLD, GREY, RED, Svg, WHITE};

#[test]
fn the_sweep() {
    let mut svg = Svg::default();
    let (radius, motion) = (18.0, dvec2(210.0, 42.0));
    let outline = Outline::circle(2.0 * radius);
    let scene =
        |left: f64| (dvec2(left + 60.0, 90.0), Block { centre: dvec2(left + 200.0, 135.0), half: dvec2(8.0, 60.0) });

    let (from, block) = scene(0.0);
    svg.block(block, BLUE);
    svg.arrow(from, motion, RED);
    for (position, label) in [(from, "this tick"), (from + motion, "the next")] {
        assert!(outline.gap(position, block) > 0.0);
        svg.circle(position, radius, WHITE);
        svg.text(position - dvec2(0.0, 34.0), label, GREY);
    }
    svg.text(dvec2(180.0, 238.0), "Testing for overlap: neither place touches", RED);

    let (from, block) = scene(380.0);
    let contact = sweep(outline, from, motion, block).unwrap();
    let (touch, rest) = (from + motion * contact.time, reflect(motion, contact.normal) * (1.0 - contact.time));
    svg.block(block, BLUE);
    svg.dashed(Block { half: block.half + radius, ..block }, radius, GREY);
    svg.line(&[from, touch], GOLD);
    svg.arrow(touch, rest, GOLD);
    for position in [from, touch, touch + rest] {
        svg.circle(position, radius, WHITE);
    }
    svg.text(dvec2(540.0, 238.0), &format!("Sweeping: contact at {:.2} of the tick", contact.time), GOLD);
    svg.text(dvec2(540.0, 36.0), "the paddle, grown by the ball's radius", GREY);
    svg.check("sweep");
}

#[test]
fn constant_speed() {
    let mut svg = Svg::default();
    let (speed, rules) = (80.0, Rules::default());
    let [left, right] = [dvec2(160.0, 110.0), dvec2(530.0, 110.0)];
    svg.circle(left, speed, GREY);
    svg.circle(right, speed, GREY);

    let incoming = DVec2::from_angle(-0.6) * speed;
    let (exact, damped) = (reflect(incoming, DVec2::Y), dvec2(0.6 * incoming.x, -0.2 * incoming.y));
    svg.arrow(left, incoming, WHITE);
    svg.text(left + incoming + dvec2(40.0, -6.0), "falling", WHITE);
    for (velocity, colour, label) in [(exact, GOLD, "reflect"), (damped, RED, "friction")] {
        svg.arrow(left, velocity, colour);
        let label = format!("{label}: ×{:.2}", velocity.length() / speed);
        svg.text(left + dvec2(140.0, velocity.y), &label, colour);
    }
    svg.text(dvec2(180.0, 238.0), "A rebound stays on the circle of its speed", WHITE);

    for mirror in [dvec2(1.0, 1.0), dvec2(1.0, -1.0), dvec2(-1.0, 1.0), dvec2(-1.0, -1.0)] {
        svg.line(&[right, right + keep_share(DVec2::Y * speed, Axis::X, rules.min_x_share) * mirror], GREY);
    }
    let steep = DVec2::from_angle(1.5) * speed;
    let turned = keep_share(steep, Axis::X, rules.min_x_share);
    svg.arrow(right, steep, RED);
    svg.arrow(right, turned, GOLD);
    svg.text(right + steep + dvec2(-26.0, 16.0), "too steep", RED);
    svg.text(right + turned + dvec2(76.0, 10.0), &format!("keep_share: ×{:.2}", turned.length() / speed), GOLD);
    svg.text(dvec2(540.0, 238.0), &format!("At least {} of the direction lies along x", rules.min_x_share), WHITE);
    svg.check("speed");
}

#[test]
fn the_aimed_rebound() {
    let mut svg = Svg::default();
    for (rules, x, title) in [
        (Rules::default(), 130.0, "Aimed: the place sets the angle"),
        (Rules::spin(), 490.0, "Spin: the place bends a mirror rebound"),
    ] {
        let paddle = Block { centre: dvec2(x, 115.0), half: dvec2(6.0, 44.0) };
        let incoming = DVec2::from_angle(160_f64.to_radians()) * rules.serve_speed;
        svg.block(paddle, BLUE);
        for offset in [-1.0, -0.5, 0.0, 0.5, 1.0] {
            let from = paddle.centre + paddle.half * dvec2(1.0, offset);
            let leaving = rules.rebound_velocity(incoming, offset, Side::Right) / rules.serve_speed * 52.0;
            svg.arrow(from, leaving, GOLD);
            svg.text(from - dvec2(36.0, 0.0), &offset.to_string(), GREY);
            svg.text(from + leaving + dvec2(24.0, 0.0), &format!("{:.0}°", leaving.to_angle().to_degrees()), GOLD);
        }
        svg.arrow(dvec2(x + 180.0, 70.0), incoming.normalize() * 52.0, WHITE);
        svg.text(dvec2(x + 156.0, 54.0), "incoming", WHITE);
        svg.text(dvec2(x - 76.0, 115.0), "offset", GREY);
        svg.text(dvec2(x + 50.0, 238.0), title, WHITE);
    }
    svg.check("rebound");
}

#[test]
fn a_beatable_opponent() {
    let mut pong = Pong::new(Rules::default(), 3).unwrap();
    let mut left = Computer::new(Level::Expert, Side::Left, 3);
    let mut right = Computer::new(Level::Normal, Side::Right, 3);
    // The heights of the ball, the target and the paddle, on the approach that the right side misses.
    let mut approach = Vec::new();
    while pong.state().score[0] == 0 {
        pong.step([left.steer(&pong), right.steer(&pong)], &mut |_| {});
        let state = pong.state();
        if state.ball.velocity.x < 0.0 {
            approach.clear();
        } else if state.ball.velocity.x > 0.0 && state.ball.position.x < pong.court().open.x {
            approach.push([state.ball.position.y, right.target(), state.paddles[1]]);
        }
    }

    let mut svg = Svg::default();
    let (court, scale) = (pong.court(), 18.0);
    let at = |tick: usize, y: f64| dvec2(50.0 + 600.0 * tick as f64 / approach.len() as f64, 125.0 + y * scale);
    for (series, (colour, label)) in
        [(WHITE, "the ball's height"), (RED, "normal's target"), (BLUE, "its paddle")].into_iter().enumerate()
    {
        let points: Vec<_> = approach.iter().enumerate().map(|(tick, heights)| at(tick, heights[series])).collect();
        svg.line(&points, colour);
        svg.text(dvec2(180.0 + 180.0 * series as f64, 238.0), label, colour);
    }
    for wall in [-court.half.y, court.half.y] {
        svg.line(&[at(0, wall), at(approach.len(), wall)], GREY);
    }
    let last = approach.len() - 1;
    svg.block(Block { centre: at(last, approach[last][2]), half: court.paddle_half * scale }, BLUE);
    svg.circle(at(last, approach[last][0]), court.outline.half() * scale, WHITE);
    svg.text(
        dvec2(360.0, 18.0),
        &format!("one approach, of {:.1} seconds, that ends in a miss", last as f64 * TICK),
        GREY,
    );
    svg.check("opponent");
}

#[test]
fn grid_steps() {
    let mut svg = Svg::default();
    let (rules, mut walker) = (grid::Rules::default(), Walker::new(Cell::default()));
    let all = ticks(rules.step_time);
    let mut rows = [
        (0, "at rest"),
        (1, "Right is tapped: the cell ahead is taken at once"),
        (all / 2, "the key is up, and the step goes on"),
        (all, "arrived: the cell behind is let go"),
    ]
    .into_iter()
    .zip([214.0, 158.0, 102.0, 46.0])
    .peekable();
    for tick in 0..=all {
        let wish = Wish { direction: (tick == 1).then_some(Direction::Right), ..Wish::default() };
        walker.tick(wish, &rules, |_, _| Advance::Push);
        let Some(((_, label), y)) = rows.next_if(|((due, _), _)| *due == tick) else { continue };
        let square =
            |centre: DVec2, half| Block { centre: dvec2(120.0 + 50.0 * centre.x, y), half: DVec2::splat(half) };
        let pushed = walker.beside(Direction::Right);
        for cell in (0..4).map(|x| Cell { x, y: 0 }) {
            svg.block(square(cell.centre(), 23.0), if walker.holds(cell) { "#2c5577" } else { "#252c3a" });
        }
        svg.block(square(pushed.position(1.0), 17.0), GOLD);
        svg.circle(square(walker.position(1.0), 0.0).centre, 15.0, WHITE);
        svg.text(dvec2(64.0, y), &format!("tick {tick}"), GREY);
        svg.text(dvec2(520.0, y), label, WHITE);
    }
    svg.check("grid");
}
