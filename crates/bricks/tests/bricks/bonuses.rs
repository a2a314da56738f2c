//! Each bonus.

use crate::*;
use carom_core::rules::Choice;
use std::collections::BTreeSet;

fn with(symbol: char, rows: &[&str]) -> Bricks {
    let mut game = start(rows);
    catch(&mut game, symbol);
    game
}

fn let_fall(game: &mut Bricks, symbols: &str) {
    let drops =
        symbols.chars().map(|symbol| Drop { bonus: Bonus::from_symbol(symbol).unwrap(), position: dvec2(5.0, 3.0) });
    edit(game, |state| state.drops.extend(drops));
}

#[test]
fn prizes() {
    assert_eq!(
        ['0', '1', '2', '3', '4', '5'].map(|symbol| with(symbol, &[]).state().score),
        [200, 500, 1000, 2000, 5000, 10000]
    );
}

#[test]
fn each_timed_bonus_lasts_its_seconds() {
    let seconds = [
        ('g', 20),
        ('s', 20),
        ('m', 5),
        ('w', 10),
        ('p', 5),
        ('f', 1),
        ('>', 20),
        ('<', 20),
        ('d', 20),
        ('c', 10),
        ('~', 20),
        ('*', 10),
        ('W', 10),
        ('}', 20),
        ('{', 20),
    ];
    assert_eq!(seconds.len(), Effect::ALL.len());
    for (symbol, seconds) in seconds {
        let Some(Bonus::Timed(effect)) = Bonus::from_symbol(symbol) else { panic!() };
        let mut game = with(symbol, &["EEEEEEEEEEEEEE"]);
        let lasted = (1..9999).find(|_| !(play(&mut game, STILL, 1), game.state().has(effect)).1);
        assert_eq!(lasted, Some(seconds * 120), "{symbol}");
    }
}

#[test]
fn time_bonuses_lengthen_or_end_those_that_are_on() {
    let mut game = with('>', &[]);
    catch(&mut game, '&');
    assert_eq!([Effect::Fast, Effect::Gun].map(|effect| game.state().ticks_left(effect)), [27 * 120 - 1, 0]);
    catch(&mut game, '!');
    assert!(!game.state().has(Effect::Fast) && (ball(&game).velocity.length() - 9.0).abs() < 1e-9);
}

#[test]
fn the_paddle_widens_and_narrows_within_limits() {
    let mut game = start(&[]);
    let mut widths = |symbol| [(); 9].map(|()| (catch(&mut game, symbol), game.state().paddle_width).1);
    assert_eq!(widths('+'), [2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 5.0, 5.0, 5.0]);
    assert_eq!(widths('-'), [4.5, 4.0, 3.5, 3.0, 2.5, 2.0, 1.5, 1.0, 1.0]);
}

#[test]
fn another_ball_costs_no_life_to_lose() {
    let mut game = with('b', &[]);
    assert_eq!(game.state().balls.len(), 2);
    edit(&mut game, |state| state.balls[1].ball = Ball { position: dvec2(5.0, -5.0), velocity: dvec2(0.0, -9.0) });
    assert!(matches!(next_events(&mut game).0[..], [Event::Lost { last: false, .. }]));
    assert_eq!((game.state().lives, game.state().balls.len()), (3, 1));
}

#[test]
fn fast_and_slow_replace_each_other_and_wear_off() {
    let mut game = with('>', &[]);
    let speed = |game: &Bricks| (ball(game).velocity.length() * 1e6).round() / 1e6;
    assert_eq!(speed(&game), 12.6);
    catch(&mut game, '<');
    assert_eq!(speed(&game), 5.85);
    play(&mut game, STILL, 2400);
    assert_eq!(speed(&game), 9.0);
}

#[test]
fn gold_falls_from_plain_bricks_alone() {
    let mut game = with('g', &["d.a"]);
    strike(&mut game, cell(0, 8));
    strike(&mut game, cell(2, 8));
    assert_eq!(game.state().drops.iter().map(|drop| char::from(drop.bonus)).collect::<String>(), "2");
}

#[test]
fn a_sticky_paddle_holds_the_ball_and_its_aim() {
    let mut game = with('s', &[]);
    throw(&mut game, dvec2(0.5, -4.0), DVec2::NEG_Y);
    assert_eq!(names(&play(&mut game, STILL, 200)), ["hit"]);
    play(&mut game, Input { steer: Steer::axis(-1.0), ..STILL }, 12);
    let [Event::Launch { ball, velocity, .. }] = play(&mut game, LAUNCH, 1)[..] else { panic!() };
    assert_near(ball, dvec2(-0.9, -4.5));
    assert_near(velocity, dvec2(0.5, 1.0).normalize() * 9.0);
}

#[test]
fn an_energy_ball_goes_straight_through() {
    let mut game = with('m', &["z", "v", "#", "d"]);
    throw(&mut game, dvec2(-6.5, -1.0), DVec2::Y);
    play(&mut game, STILL, 45);
    assert_eq!((picture(&game, 4, 1).concat(), ball(&game).velocity), ("....".into(), dvec2(0.0, 9.0)));
}

#[test]
fn a_floor_keeps_the_ball_in() {
    let mut game = with('w', &[]);
    throw(&mut game, dvec2(5.0, -4.0), DVec2::NEG_Y);
    assert_eq!(names(&play(&mut game, STILL, 60)), ["wall"]);
}

#[test]
fn the_gun_hits_the_nearest_brick_above_each_barrel() {
    let mut game = with('p', &["......dd", "......c#"]);
    play(&mut game, STILL, 90);
    assert_eq!(picture(&game, 2, 8), ["......dd", "......a#"]);
}

#[test]
fn a_frozen_paddle_ignores_keys_and_pointer() {
    let mut game = with('f', &[]);
    play(&mut game, Input { steer: Steer::axis(1.0), ..STILL }, 60);
    play(&mut game, Input { steer: Steer::To(9999), ..STILL }, 60);
    assert_eq!(game.state().paddle, 0.0);
}

#[test]
fn a_ghost_paddle_is_there_only_while_it_moves() {
    for (steer, event) in [(Steer::Axis(0), "lost"), (Steer::Axis(5), "hit")] {
        let mut game = with('~', &[]);
        throw(&mut game, dvec2(0.0, 0.0), DVec2::NEG_Y);
        assert_eq!(names(&play(&mut game, Input { steer, ..STILL }, 100)), [event]);
    }
}

#[test]
fn chaos_makes_plain_bricks_rebound_at_random() {
    let mut game = with('c', &[".d"]);
    strike(&mut game, cell(1, 8));
    assert!(ball(&game).velocity.x.abs() > 0.01 && ball(&game).velocity.y < 0.0);
}

#[test]
fn an_explosive_ball_blows_up_what_it_breaks_with_no_chain() {
    let mut game = with('*', &["dddd", "dddd"]);
    strike(&mut game, cell(1, 9));
    play(&mut game, STILL, 100);
    assert_eq!(picture(&game, 2, 4), ["...d", "...d"]);
}

#[test]
fn two_in_five_of_a_weak_balls_hits_do_nothing() {
    let mut game = with('W', &[]);
    let mut survives = || {
        edit(&mut game, |state| state.level.layout.set_brick(cell(0, 8), Some(Brick::Plain(0))));
        strike(&mut game, cell(0, 8));
        picture(&game, 1, 1) == ["d"]
    };
    assert!((360..440).contains(&(0..1000).filter(|_| survives()).count()));
}

#[test]
fn each_magnet_draws_its_own_kind() {
    for (magnet, caught) in [('}', 'l'), ('{', '-')] {
        let mut game = with(magnet, &[]);
        let_fall(&mut game, "l-?");
        let [Event::Bonus { bonus, .. }] = play(&mut game, STILL, 500)[..] else { panic!() };
        assert_eq!(char::from(bonus), caught);
    }
}

#[test]
fn a_joker_collects_the_good_and_removes_the_bad() {
    let mut game = start(&[]);
    let_fall(&mut game, "l-5f?j");
    catch(&mut game, 'j');
    let state = game.state();
    assert_eq!((state.lives, state.score, state.paddle_width, state.has(Effect::Frozen)), (4, 10000, 2.0, false));
    assert_eq!(state.drops.iter().map(|drop| drop.bonus).collect::<Vec<_>>(), [Bonus::Random]);
}

#[test]
fn a_random_bonus_is_any_other() {
    let turns_into = |seed| match catch(&mut Bricks::new(Rules::default(), level(&[]), seed).unwrap(), '?')[0] {
        Event::Bonus { bonus, .. } => char::from(bonus),
        other => panic!("{other:?}"),
    };
    let seen: BTreeSet<_> = (0..400).map(turns_into).collect();
    assert!(seen.len() == 28 && !seen.contains(&'?'));
}
