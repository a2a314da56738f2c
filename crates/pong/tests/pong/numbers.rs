//! Each number of each preset, seen in play. Arrays are in the order classic, arcade, spin.

use crate::*;
use carom_core::ball::Outline;
use carom_core::dvec2;
use carom_pong::rules::Look;

/// The velocity of a ball after it strikes the right paddle's face at `offset`.
fn rebound(rules: Rules, incoming: DVec2, offset: f64) -> DVec2 {
    let court = Pong::new(rules.clone(), 0).unwrap().court().clone();
    let mut pong = rally(rules, dvec2(court.open.x, offset * court.paddle_half.y), incoming, [0.0; 2]);
    match next_event(&mut pong, STILL).0 {
        Event::Hit { side: Side::Right, velocity, .. } => velocity,
        other => panic!("{other:?}"),
    }
}

fn degrees(velocity: DVec2) -> f64 {
    libm::atan2(velocity.y, velocity.x.abs()).to_degrees()
}

/// The serve that follows a point for the left, with the ticks between them.
fn later_serve(rules: &Rules, seed: u64) -> (DVec2, u32) {
    let start = Pong::new(rules.clone(), seed).unwrap();
    let ball = Ball { position: dvec2(start.court().goal, 0.0), velocity: DVec2::X };
    let mut pong = Pong::resume(rules.clone(), State { phase: Phase::Rally, ball, ..start.state().clone() }).unwrap();
    assert!(matches!(next_event(&mut pong, STILL).0, Event::Point { side: Side::Left, .. }));
    serve(&mut pong)
}

fn serve(pong: &mut Pong) -> (DVec2, u32) {
    match next_event(pong, STILL) {
        (Event::Serve { ball: DVec2::ZERO, velocity, .. }, ticks) => (velocity, ticks),
        other => panic!("{other:?}"),
    }
}

/// Asserts that values stay within `±limit` and come close to both ends.
#[track_caller]
fn assert_spans(values: impl Iterator<Item = f64>, limit: f64) {
    let (least, most) = values.fold((0.0_f64, 0.0_f64), |(least, most), value| (least.min(value), most.max(value)));
    assert!((0.97 * limit..=limit).contains(&most) && (0.97 * limit..=limit).contains(&-least), "{least} to {most}");
}

#[test]
fn sizes_and_looks() {
    let fields = [dvec2(17.8, 10.0), dvec2(800.0, 500.0), dvec2(700.0, 400.0)];
    let paddles = [(dvec2(0.3, 2.0), 8.0), (dvec2(12.0, 90.0), 370.0), (dvec2(15.0, 80.0), 312.5)];
    let balls = [Outline::circle(0.3), Outline::square(12.0), Outline::circle(20.0)];
    let looks = [Look::Black, Look::Navy, Look::Charcoal];
    for (i, rules) in presets().into_iter().enumerate() {
        assert_eq!(rules.look, looks[i]);
        let court = Pong::new(rules, 0).unwrap().court().clone();
        assert_eq!(court.half * 2.0, fields[i]);
        assert_eq!((court.paddle_half * 2.0, court.paddle_x), paddles[i]);
        assert_eq!(court.outline, balls[i]);
    }
}

#[test]
fn paddles_move_at_their_speed_and_stop_at_the_walls() {
    for (rules, (speed, stop)) in presets().into_iter().zip([(10.0, 4.0), (420.0, 205.0), (360.0, 160.0)]) {
        for input in [[UP, DOWN], [Steer::To(i16::MAX), Steer::To(i16::MIN)], [UP, Steer::Axis(i8::MIN)]] {
            let mut pong = Pong::new(rules.clone(), 0).unwrap();
            play(&mut pong, input, 12);
            assert_near(pong.state().paddles[0], speed / 10.0);
            assert_near(pong.state().paddles[1], -speed / 10.0);
            play(&mut pong, input, 120);
            assert_eq!(pong.state().paddles, [stop, -stop]);
        }
    }
}

#[test]
fn a_stick_is_analogue_and_a_pointer_is_reached_exactly() {
    let mut pong = Pong::new(Rules::default(), 0).unwrap();
    play(&mut pong, [Steer::axis(0.5), Steer::to(-1.0, 5.0)], 24);
    let [stick, pointer] = pong.state().paddles;
    assert!((stick - 1.0).abs() < 0.01 && (pointer + 1.0).abs() < 0.001, "{stick} {pointer}");
}

#[test]
fn serves_have_their_speed_and_spread() {
    for (rules, speed) in [(Rules::default(), 8.0), (Rules::arcade(), 360.0)] {
        let serves = || (0..300).map(|seed| later_serve(&rules, seed).0);
        serves().for_each(|velocity| assert_near(velocity.length(), speed));
        assert_spans(serves().map(degrees), 30.0);
    }
    let serves = || (0..300).map(|seed| later_serve(&Rules::spin(), seed).0);
    serves().for_each(|velocity| assert_eq!(velocity.x.abs(), 300.0));
    assert_spans(serves().map(|velocity| velocity.y), 180.0);
}

#[test]
fn serves_wait_and_go_to_the_right_player() {
    let (either, left, right) = (80..=120, 0..=0, 200..=200);
    let expected = [(120, either.clone(), right.clone()), (1, right.clone(), left), (1, right, either)];
    for (rules, (wait, first_rightward, later_rightward)) in presets().into_iter().zip(expected) {
        let first: Vec<_> = (0..200).map(|seed| serve(&mut Pong::new(rules.clone(), seed).unwrap())).collect();
        let later: Vec<_> = (0..200).map(|seed| later_serve(&rules, seed)).collect();
        for (serves, rightward) in [(first, first_rightward), (later, later_rightward)] {
            assert!(serves.iter().all(|&(_, ticks)| ticks == wait));
            assert!(rightward.contains(&serves.iter().filter(|(velocity, _)| velocity.x > 0.0).count()));
        }
    }
}

#[test]
fn spin_always_opens_the_same_way() {
    for seed in 0..10 {
        assert_eq!(serve(&mut Pong::new(Rules::spin(), seed).unwrap()).0, dvec2(300.0, -240.0));
    }
}

#[test]
fn an_aimed_rebound_depends_on_the_offset_alone() {
    for rules in [Rules::default(), Rules::arcade()] {
        for offset in [-1.0, -0.5, 0.0, 0.25, 1.0] {
            for slope in [-0.7, 0.0, 0.4] {
                let velocity = rebound(rules.clone(), dvec2(1.0, slope) * rules.serve_speed, offset);
                assert!(velocity.x < 0.0);
                assert_near(degrees(velocity), offset * 60.0);
            }
        }
    }
}

#[test]
fn a_spin_rebound_keeps_vx_and_adds_to_vy() {
    assert_eq!(rebound(Rules::spin(), dvec2(400.0, -100.0), 0.5), dvec2(-400.0, -40.0));
    assert_eq!(rebound(Rules::spin(), dvec2(600.0, 550.0), 1.0), dvec2(-600.0, 600.0));
}

#[test]
fn hits_speed_the_ball_up_to_a_limit() {
    let [classic, arcade, _] = presets();
    for (rules, before, after) in
        [(&classic, 8.0, 8.4), (&classic, 17.9, 18.0), (&arcade, 360.0, 378.0), (&arcade, 890.0, 900.0)]
    {
        assert_near(rebound(rules.clone(), dvec2(before, 0.0), 0.3).length(), after);
    }
}

#[test]
fn spin_speeds_up_every_second_tick_within_each_axis() {
    let mut pong = rally(Rules::spin(), DVec2::ZERO, dvec2(300.0, 599.9), [0.0; 2]);
    for expected in [dvec2(300.0, 599.9), dvec2(300.3, 600.0), dvec2(300.3, 600.0), dvec2(300.6003, 600.0)] {
        play(&mut pong, STILL, 1);
        assert!(pong.state().ball.velocity.distance(expected) < 1e-9);
    }
}

#[test]
fn classic_alone_keeps_a_least_share_along_x() {
    let steep = |rules| rebound(Rules { rebound_angle: 85.0, ..rules }, dvec2(8.0, 0.0), 1.0);
    assert_near(steep(Rules::default()).normalize().x, -0.35);
    assert_near(steep(Rules::default()).length(), 8.4);
    assert_near(degrees(steep(Rules::arcade())), 85.0);
    assert_eq!(rebound(Rules::spin(), dvec2(10.0, 500.0), 0.0), dvec2(-10.0, 500.0));
}

#[test]
fn a_point_is_scored_at_the_goal_line() {
    for (rules, x) in presets().into_iter().zip([9.25 - 0.15, 400.0 + 6.0, 350.0]) {
        let (high, speed) = (rules.field_height * 0.4, rules.serve_speed);
        let mut pong = rally(rules, dvec2(0.0, high), dvec2(-speed, 0.0), [0.0; 2]);
        let Event::Point { side: Side::Right, ball, score: [0, 1], .. } = next_event(&mut pong, STILL).0 else {
            panic!()
        };
        assert_near(ball.x, -x);
    }
}

#[test]
fn the_walls_reach_the_goal_line() {
    let mut pong = rally(Rules::default(), dvec2(8.95, 4.8), dvec2(6.0, 6.0), [0.0; 2]);
    assert_eq!(names(&play(&mut pong, STILL, 10)), ["wall", "point"]);
}

#[test]
fn a_match_ends_at_its_score_and_stays_over() {
    for (rules, points) in presets().into_iter().zip([7, 10, 10]) {
        let mut pong = Pong::new(rules, 3).unwrap();
        let events = play(&mut pong, [UP, UP], 100_000);
        let Some(&Event::Win { side, score }) = events.last() else { panic!() };
        assert_eq!((pong.winner(), score[side as usize]), (Some(side), points));
        assert!(score[side.other() as usize] < points);
    }
}
