//! An aiming paddle. Move it with the mouse, and send the ball at the target.

use carom_core::ball::{Axis, Ball, Block, Earliest, Outline, Paddle, keep_share, reach, reflect, sweep};
use carom_core::{DVec2, Pacer, Rng, Stream, dvec2};
use macroquad::prelude::{BLACK, DARKGRAY, GOLD, SKYBLUE, WHITE};
use macroquad::{camera::*, input::*, math::Rect, shapes::*, text::draw_text, time::get_frame_time, window::*};

/// Half the field. The origin is its centre, and y points up.
const HALF: DVec2 = dvec2(400.0, 300.0);
const RADIUS: f64 = 8.0;
const SPEED: f64 = 480.0;
const SERVE: Ball = Ball { position: DVec2::ZERO, velocity: dvec2(0.0, -SPEED) };

enum Obstacle {
    Paddle,
    /// A wall, with its normal.
    Wall(DVec2),
    Target(DVec2),
}

/// The place of the hit alone sets the angle: straight up at the middle, 60° off at either end.
fn aimed(offset: f64) -> DVec2 {
    DVec2::from_angle((90.0 - 60.0 * offset).to_radians()) * SPEED
}

/// Moves the ball through one tick, contact by contact. Returns whether it struck the target.
fn fly(ball: &mut Ball, paddle: &Paddle, target: Block) -> bool {
    let (outline, room) = (Outline::circle(2.0 * RADIUS), HALF - RADIUS);
    let (mut now, mut struck) = (0.0, false);
    loop {
        let (from, motion) = (ball.position, ball.motion() * (1.0 - now));
        let mut first = Earliest(None);
        first.consider(reach(from.x, motion.x, room.x), Obstacle::Wall(dvec2(-motion.x.signum(), 0.0)));
        if motion.y > 0.0 {
            first.consider(reach(from.y, motion.y, room.y), Obstacle::Wall(DVec2::NEG_Y));
        } else {
            // Only a falling ball is hit, so one touch is one hit.
            first.consider(paddle.meets(outline, ball, now), Obstacle::Paddle);
        }
        if let Some(contact) = sweep(outline, from, motion, target) {
            first.consider(Some(contact.time), Obstacle::Target(contact.normal));
        }
        ball.position += motion * first.0.as_ref().map_or(1.0, |(share, _)| *share);
        let Some((share, obstacle)) = first.0 else { return struck };
        now += (1.0 - now) * share;
        struck |= matches!(obstacle, Obstacle::Target(_));
        ball.velocity = match obstacle {
            Obstacle::Paddle => aimed(paddle.offset(ball.position, now)),
            Obstacle::Wall(normal) | Obstacle::Target(normal) => reflect(ball.velocity, normal),
        };
    }
}

#[macroquad::main("An aiming paddle")]
async fn main() {
    let (mut pacer, mut rng) = (Pacer::default(), Rng::new(1, Stream::Play));
    let mut bat = Block { centre: dvec2(0.0, -260.0), half: dvec2(60.0, 8.0) };
    let mut target = Block { centre: dvec2(220.0, 200.0), half: dvec2(50.0, 15.0) };
    let (mut ball, mut before, mut score) = (SERVE, SERVE.position, 0);
    loop {
        let room = HALF.x - bat.half.x;
        let pointer = (f64::from(mouse_position_local().x) * HALF.x).clamp(-room, room);
        for _ in 0..pacer.advance(get_frame_time().into()) {
            let paddle = Paddle { block: bat, axis: Axis::X, travel: pointer - bat.centre.x, walls: HALF.x };
            before = ball.position;
            if fly(&mut ball, &paddle, target) {
                // To the other half of the field, so that it never lands on the ball.
                target.centre.x = (100.0 + 200.0 * rng.unit()).copysign(-ball.position.x);
                // A corner may have sent it almost level.
                ball.velocity = keep_share(ball.velocity, Axis::Y, 0.3);
                score += 1;
            }
            bat = paddle.at(1.0);
            if ball.position.y < -HALF.y - RADIUS {
                (ball, before) = (SERVE, SERVE.position);
            }
        }

        clear_background(BLACK);
        let half = HALF.as_vec2();
        set_camera(&Camera2D::from_display_rect(Rect::new(-half.x, -half.y, 2.0 * half.x, 2.0 * half.y)));
        for offset in [-1.0, -0.5, 0.0, 0.5, 1.0] {
            let from = bat.centre + bat.half * dvec2(offset, 1.0);
            let [from, to] = [from, from + aimed(offset) * 0.15].map(|point| point.as_vec2());
            draw_line(from.x, from.y, to.x, to.y, 2.0, DARKGRAY);
        }
        for (block, colour) in [(bat, SKYBLUE), (target, GOLD)] {
            let (corner, size) = ((block.centre - block.half).as_vec2(), (block.half * 2.0).as_vec2());
            draw_rectangle(corner.x, corner.y, size.x, size.y, colour);
        }
        let shown = before.lerp(ball.position, pacer.blend()).as_vec2();
        draw_circle(shown.x, shown.y, RADIUS as f32, WHITE);
        set_default_camera();
        draw_text(format!("Aim with the mouse. Targets hit: {score}"), 16.0, 32.0, 32.0, WHITE);
        next_frame().await;
    }
}
