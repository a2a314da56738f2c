//! The field, the paddle, the ball, lives and endings.

use crate::*;

#[test]
fn the_field_has_the_proportions_of_community_levels() {
    let game = start(&[]);
    assert_eq!((game.field().half, game.field().outline.half()), (dvec2(7.0, 5.75), 0.15));
    let [first, last] = [cell(0, 0), cell(13, 17)].map(|cell| game.field().block(cell));
    assert_eq!((first.centre, last.centre, first.half), (dvec2(-6.5, 5.5), dvec2(6.5, -3.0), dvec2(0.5, 0.25)));
    assert_eq!((game.paddle().centre, game.paddle().half), (dvec2(0.0, -5.0), dvec2(1.0, 0.2)));
}

#[test]
fn the_ball_rides_the_paddle_until_it_is_launched() {
    let mut game = start(&[]);
    assert_eq!(play(&mut game, STILL, 2000), []);
    play(&mut game, Input { steer: Steer::axis(1.0), ..STILL }, 12);
    assert_near(ball(&game).position, dvec2(1.4, -4.5));
    assert_eq!(names(&play(&mut game, LAUNCH, 2)), ["launch"]);
    assert_near(ball(&game).velocity, dvec2(0.3, 1.0).normalize() * 9.0);
}

#[test]
fn the_paddle_follows_a_pointer_at_once_and_stops_at_the_sides() {
    let mut game = start(&[]);
    play(&mut game, Input { steer: Steer::to(-4.0, 7.0), ..STILL }, 1);
    assert!((game.state().paddle + 4.0).abs() < 1e-3);
    play(&mut game, Input { steer: Steer::to(7.0, 7.0), ..STILL }, 1);
    assert_eq!(game.state().paddle, 6.0);
}

#[test]
fn the_paddle_aims_the_ball_whatever_angle_it_came_at_and_the_guide_shows_it() {
    for (x, slope) in [(2.0, 0.0), (3.0, 0.5), (4.0, 1.0), (0.0, -1.0)] {
        for incoming in [dvec2(0.0, -1.0), dvec2(2.0, -1.0), dvec2(-0.5, -1.0)] {
            let mut game = start(&[]);
            edit(&mut game, |state| (state.paddle, state.paddle_width) = (2.0, 4.0));
            throw(&mut game, dvec2(x, -4.65) - incoming, incoming);
            let [from, to] = game.guide(&game.state().balls[0]).unwrap();
            let [Event::Hit { ball, velocity, paddle_width: 4.0, .. }] = next_events(&mut game).0[..] else { panic!() };
            assert_near(velocity, dvec2(slope, 1.0).normalize() * 9.0);
            assert_near(from, ball);
            assert_near((to - from).normalize() * 9.0, velocity);
        }
    }
}

#[test]
fn walls_reflect_plainly() {
    let mut game = start(&[]);
    throw(&mut game, dvec2(6.0, 4.0), dvec2(3.0, 4.0));
    for expected in [dvec2(-5.4, 7.2), dvec2(-5.4, -7.2)] {
        let [Event::Wall { velocity, .. }] = next_events(&mut game).0[..] else { panic!() };
        assert_near(velocity, expected);
    }
}

#[test]
fn a_glance_off_a_corner_keeps_a_share_of_the_direction_vertical() {
    let mut game = start(&[".......E"]);
    throw(&mut game, dvec2(-0.15 / 2.0_f64.sqrt(), 0.0), DVec2::Y);
    next_events(&mut game);
    assert_near(ball(&game).velocity.abs(), dvec2((1.0 - 0.35 * 0.35_f64).sqrt(), 0.35) * 9.0);
}

#[test]
fn three_lost_balls_end_the_game_and_each_takes_the_bonuses_with_it() {
    let mut game = start(&[]);
    for lives in [2, 1] {
        catch(&mut game, '+');
        catch(&mut game, 'd');
        throw(&mut game, dvec2(5.0, -5.0), DVec2::NEG_Y);
        assert_eq!(names(&play(&mut game, STILL, 100)), ["lost"]);
        let state = game.state();
        assert_eq!(
            (state.lives, state.paddle_width, state.has(Effect::Darkness), state.balls[0].perch),
            (lives, 2.0, false, Some(0.0))
        );
    }
    throw(&mut game, dvec2(5.0, -5.0), DVec2::NEG_Y);
    assert_eq!(names(&play(&mut game, LAUNCH, 100)), ["lost", "over"]);
}

#[test]
fn a_level_ends_when_nothing_breakable_is_left_and_the_next_keeps_the_score() {
    let mut only_walls = Level::default();
    only_walls.layout.set_brick(cell(1, 1), Some(Brick::Wall));
    let mut game = start(&["d"]);
    strike(&mut game, cell(0, 8));
    game.apply(&Command::Load(Box::new(only_walls)));
    assert_eq!(play(&mut game, STILL, 5), [Event::Cleared { score: 100 }]);
}

#[test]
fn lightning_clears_the_last_bricks_after_twenty_seconds_of_flight() {
    let mut game = start(&[]);
    let bounce = |game: &mut Bricks, ticks| {
        let helped = |event: &Event| matches!(event, Event::Brick { by: Cause::Help, .. });
        play(game, STILL, ticks).into_iter().filter(helped).count()
    };
    throw(&mut game, dvec2(0.0, 0.0), DVec2::Y);
    assert_eq!(bounce(&mut game, 5000), 0, "six are not yet few");
    strike(&mut game, cell(0, 0));
    assert_eq!(bounce(&mut game, 5000), 0, "waiting with the ball in hand earns nothing");
    throw(&mut game, dvec2(0.0, 0.0), DVec2::Y);
    assert_eq!([bounce(&mut game, 2398), bounce(&mut game, 1), bounce(&mut game, 4 * 180)], [0, 1, 4]);
    assert_eq!(game.state().phase, Phase::Cleared);
}

#[test]
fn the_difficulties_differ_in_speed_paddle_and_lives() {
    let numbers = |rules: Rules| (rules.ball_speed, rules.paddle_width, rules.lives);
    assert_eq!(
        [Rules::easy(), Rules::default(), Rules::hard()].map(numbers),
        [(7.0, 2.5, 5), (9.0, 2.0, 3), (11.5, 1.5, 3)]
    );
}
