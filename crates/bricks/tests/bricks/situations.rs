//! The moments in which other games lose the ball.

use crate::*;

const DIAGONALS: [DVec2; 4] = [dvec2(1.0, 1.0), dvec2(-1.0, 1.0), dvec2(1.0, -1.0), dvec2(-1.0, -1.0)];

/// A game with bricks in some of the four cells around the point (0, 1.25), each named by its direction.
fn around(cells: &[DVec2], brick: Brick) -> (Bricks, DVec2) {
    let mut game = start(&[]);
    for toward in cells {
        let cell = cell(if toward.x < 0.0 { 6 } else { 7 }, if toward.y > 0.0 { 8 } else { 9 });
        edit(&mut game, |state| state.level.layout.set_brick(cell, Some(brick)));
    }
    (game, dvec2(0.0, 1.25))
}

#[test]
fn at_a_hundred_times_its_speed_the_ball_rebounds_from_brick_and_paddle() {
    let mut game = Bricks::new(Rules { ball_speed: 900.0, ..Rules::default() }, level(&["......cc"]), 1).unwrap();
    throw(&mut game, dvec2(0.0, 0.0), DVec2::Y);
    assert_eq!(names(&play(&mut game, STILL, 2)), ["brick", "brick", "hit", "brick", "brick"]);
}

#[test]
fn a_seam_is_a_flat_face_and_both_bricks_take_the_hit() {
    for toward in DIAGONALS {
        for (flip, normal) in [(dvec2(-1.0, 1.0), DVec2::Y), (dvec2(1.0, -1.0), DVec2::X)] {
            for (miss, hits) in [(0.0, 2), (1e-7, 2), (0.01, 1), (-0.1, 1)] {
                let (mut game, point) = around(&[toward, toward * flip], Brick::Plain(0));
                throw(&mut game, point - toward * normal * 0.15 + normal.perp() * miss - toward * 0.2, toward);
                assert_eq!(names(&play(&mut game, STILL, 10)), vec!["brick"; hits]);
                assert_near(ball(&game).velocity, -toward.normalize() * flip * 9.0);
            }
        }
    }
}

#[test]
fn an_inner_corner_turns_the_ball_back_and_a_corner_to_corner_gap_is_shut() {
    for toward in DIAGONALS {
        let sides = [toward * dvec2(-1.0, 1.0), toward * dvec2(1.0, -1.0)];
        for cells in [&sides[..], &[sides[0], sides[1], toward]] {
            let (mut game, point) = around(cells, Brick::Plain(0));
            throw(&mut game, point - toward * 0.4, toward);
            assert_eq!(names(&play(&mut game, STILL, 12)), ["brick", "brick"]);
            assert_near(ball(&game).velocity, -toward.normalize() * 9.0);
        }
    }
}

#[test]
fn the_ball_comes_away_from_the_exact_corner_of_a_brick_or_the_field() {
    for toward in DIAGONALS {
        let (mut game, point) = around(&[toward], Brick::Steel);
        throw(&mut game, point - toward, toward);
        assert_eq!(names(&next_events(&mut game).0), ["brick"]);
        assert_near(ball(&game).velocity, -toward.normalize() * 9.0);
    }
    let mut game = start(&[]);
    throw(&mut game, dvec2(5.85, 4.6), DVec2::ONE);
    assert_eq!(names(&play(&mut game, STILL, 30)), ["wall", "wall"]);
    assert_near(ball(&game).velocity, -DVec2::ONE.normalize() * 9.0);
}

#[test]
fn a_ball_that_cycles_among_unbreakable_bricks_returns_in_ten_seconds() {
    let mut game = start(&["EEE", "#.#", "E@E"]);
    throw(&mut game, dvec2(-5.5, 1.0), DVec2::ONE);
    let returned = (1..2000).find(|_| names(&play(&mut game, STILL, 1)).contains(&"return".into()));
    assert_eq!((returned, game.state().balls[0].perch, game.state().lives), (Some(1200), Some(0.0), 3));
}

#[test]
fn a_paddle_flung_across_the_field_hits_once_and_cannot_crush_the_ball() {
    for side in [-1.0, 1.0] {
        for x in [2.0, 6.0, 6.85] {
            for y in [-4.7, -4.9, -5.0, -5.25] {
                let mut game = start(&[]);
                throw(&mut game, dvec2(x * side, y), DVec2::NEG_Y);
                let mut events = Vec::new();
                for _ in 0..20 {
                    events.extend(names(&play(&mut game, Input { steer: Steer::to(side, 1.0), ..STILL }, 1)));
                    crate::invariants::check(&game).unwrap();
                }
                assert_eq!(events.iter().filter(|name| *name == "hit").count(), 1);
                assert!(ball(&game).velocity.y > 0.0 && ball(&game).position.y > -4.65);
            }
        }
    }
}
