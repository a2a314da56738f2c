//! The moments in which other games lose the ball.

use crate::*;
use carom_core::dvec2;
use carom_pong::Command;

#[test]
fn at_a_hundred_times_top_speed_the_ball_rebounds_and_loses_no_travel() {
    for preset in presets() {
        let speed = preset.top_speed * 100.0;
        let rules = Rules { top_speed: speed, flight_speed_factor: 1.0, ..preset };
        let open = Pong::new(rules.clone(), 0).unwrap().court().open;
        for (direction, limit, event) in [(DVec2::X, open.x, "hit"), (DVec2::Y, open.y, "wall")] {
            let mut pong = rally(rules.clone(), DVec2::ZERO, direction * speed, [0.0; 2]);
            let events = play(&mut pong, STILL, 100);
            let travel = speed * 100.0 / 120.0;
            let rebounds = ((travel + limit) / (2.0 * limit)).floor();
            assert_eq!(names(&events), vec![event; rebounds as usize]);
            assert!((pong.state().ball.position.length() - (travel - rebounds * 2.0 * limit).abs()).abs() < 1e-6);
        }
    }
}

#[test]
fn a_wall_and_a_paddle_in_one_tick_rebound_in_order() {
    let events = |position| names(&play(&mut rally(Rules::default(), position, dvec2(12.0, 12.0), [4.0; 2]), STILL, 1));
    assert_eq!(events(dvec2(7.65, 4.84)), ["wall", "hit", "wall"]);
    assert_eq!(events(dvec2(7.69, 4.80)), ["hit", "wall"]);
}

#[test]
fn a_ball_that_a_paddle_end_runs_into_or_squeezes_gets_out_with_one_hit() {
    for rules in presets() {
        let court = Pong::new(rules.clone(), 0).unwrap().court().clone();
        for across in -9..=9 {
            for below_wall in [0.0, 0.3, 1.0, 3.0, 8.0] {
                let x = court.paddle_x + f64::from(across) / 10.0 * (court.paddle_half.x + court.outline.half());
                let position = dvec2(x, court.open.y - below_wall * court.outline.half());
                let paddle = position.y - court.outline.half() - court.paddle_half.y;
                let slow = dvec2(0.01, 0.0) * rules.serve_speed;
                let steady = Rules { flight_speed_factor: 1.0, ..rules.clone() };
                let mut pong = rally(steady, position, slow, [0.0, paddle]);

                let (Event::Hit { velocity, .. }, _) = next_event(&mut pong, [UP, UP]) else { panic!() };
                for _ in 0..120 {
                    let events = names(&play(&mut pong, [UP, UP], 1));
                    if events.contains(&"point".into()) {
                        break;
                    }
                    let State { ball, paddles, .. } = *pong.state();
                    assert!(!events.contains(&"hit".into()));
                    assert!(ball.position.y.abs() <= court.open.y);
                    assert!(court.outline.gap(ball.position, court.paddle_at(Side::Right, paddles[1])) > -1e-6);
                    assert_eq!(ball.velocity.abs(), velocity.abs());
                }
            }
        }
    }
}

#[test]
fn a_ball_past_the_paddle_centre_is_not_saved() {
    let mut pong = rally(Rules::default(), dvec2(8.05, 1.2), dvec2(3.0, -8.0), [0.0; 2]);
    let events = play(&mut pong, STILL, 60);
    assert!(matches!(events[..], [Event::Hit { side: Side::Right, .. }, Event::Point { side: Side::Left, .. }]));
}

#[test]
fn the_ball_comes_away_from_the_exact_corner_of_wall_and_paddle() {
    for rules in presets() {
        let court = Pong::new(rules.clone(), 0).unwrap().court().clone();
        for corner in [dvec2(1.0, 1.0), dvec2(-1.0, 1.0), dvec2(1.0, -1.0), dvec2(-1.0, -1.0)] {
            let velocity = corner * rules.serve_speed;
            let paddles = [court.paddle_reach * corner.y; 2];
            let mut pong = rally(rules.clone(), court.open * corner - velocity / 240.0, velocity, paddles);
            let events = names(&play(&mut pong, STILL, 20));
            assert_eq!(events.iter().filter(|name| *name == "hit").count(), 1);
            let ball = pong.state().ball;
            assert!((ball.velocity * corner).max_element() < 0.0);
            assert!((ball.position * corner).cmplt(court.open - rules.ball_size).all());
        }
    }
}

#[test]
fn one_exit_is_one_point() {
    let mut pong = rally(Rules::default(), dvec2(9.09, 0.0), dvec2(0.1, 0.0), [0.0; 2]);
    assert_eq!(names(&play(&mut pong, STILL, 100)), ["point"]);
    assert_eq!(pong.state().score, [1, 0]);
}

#[test]
fn a_paddle_that_grows_over_the_ball_moves_it_clear_and_leaves_its_velocity() {
    let velocity = dvec2(8.0, 1.0);
    for (length, position) in [(4.0, dvec2(8.0, 2.15)), (10.0, dvec2(8.3, 1.5))] {
        let mut pong = rally(Rules::default(), dvec2(8.0, 1.5), velocity, [0.0; 2]);
        pong.apply(&Command::SetRules(Box::new(Rules { paddle_length: length, ..Rules::default() })));
        assert!(pong.state().ball.position.distance(position) < 1e-9);
        assert_eq!(pong.state().ball.velocity, velocity);
    }
}
