//! Each kind of brick.

use crate::*;

#[test]
fn each_brick_takes_its_hits_and_gives_its_score() {
    let plain = ('d'..='k').map(|symbol| (symbol, 1, 100));
    let others = [
        ('a', 1, 100),
        ('b', 2, 200),
        ('c', 3, 300),
        ('v', 4, 400),
        ('x', 1, 200),
        ('y', 2, 400),
        ('z', 3, 600),
        ('*', 1, 200),
        ('!', 1, 200),
    ];
    for (symbol, hits, score) in plain.chain(others) {
        let mut game = start(&[&symbol.to_string()]);
        let taken = (1..9).find(|_| (strike(&mut game, cell(0, 8)), picture(&game, 1, 1)).1 == ["."]);
        assert_eq!((taken, game.state().score), (Some(hits), score), "{symbol}");
    }
}

#[test]
fn walls_fall_only_to_an_energy_ball_and_steel_never() {
    let mut game = start(&["#.@.E"]);
    let strike_all = |game: &mut Bricks| [0, 2, 4].map(|column| strike(game, cell(column, 8)));
    strike_all(&mut game);
    assert_eq!((picture(&game, 1, 5), game.state().score), (vec!["#.@.E".into()], 0));
    catch(&mut game, 'm');
    strike_all(&mut game);
    assert_eq!((picture(&game, 1, 5), game.state().score), (vec!["....E".into()], 2000));
    assert!(ball(&game).velocity.y < 0.0, "steel turns even an energy ball");
}

#[test]
fn a_chaos_brick_rebounds_at_random_and_a_wall_does_not() {
    let directions = |row| {
        let mut game = start(&[row]);
        [(); 20].map(|()| (strike(&mut game, cell(1, 8)), ball(&game).velocity).1)
    };
    assert!(directions(".#").iter().all(|velocity| *velocity == dvec2(0.0, -9.0)));
    let random = directions(".@");
    assert!(
        random.iter().all(|velocity| velocity.y < 0.0)
            && random.iter().any(|v| v.x < -4.0)
            && random.iter().any(|v| v.x > 4.0)
    );
}

#[test]
fn a_mending_brick_regains_a_hit_every_four_seconds_up_to_three() {
    let mut game = start(&["y"]);
    strike(&mut game, cell(0, 8));
    for (ticks, left) in [(479, "x"), (1, "y"), (479, "y"), (1, "z"), (2000, "z")] {
        play(&mut game, STILL, ticks);
        assert_eq!(picture(&game, 1, 1), [left]);
    }
}

#[test]
fn a_bomb_destroys_its_breakable_neighbours_after_a_delay_and_chains() {
    let mut game = start(&["zv*dd", "c*E#d", "@.ddd"]);
    strike(&mut game, cell(1, 9));
    assert_eq!(next_events(&mut game).1, 18);
    assert_eq!(picture(&game, 3, 5), ["...dd", "..E#d", "@..dd"]);
    assert_eq!(game.state().score, 200 + 600 + 400 + 200 + 300 + 100);
    assert_eq!(next_events(&mut game).1, 18);
    assert_eq!(picture(&game, 3, 5), ["....d", "..E#d", "@..dd"]);
}

#[test]
fn a_seed_fills_its_empty_neighbours_but_never_on_a_ball() {
    let mut game = start(&["E..", ".!."]);
    strike(&mut game, cell(1, 9));
    assert_eq!(picture(&game, 3, 3), ["Egg", "g.g", "g.g"]);
}

#[test]
fn a_bonus_falls_from_its_brick_once() {
    let mut game = start(&[".......b"]);
    edit(&mut game, |state| _ = state.level.layout.set_bonus(cell(7, 8), Some(Bonus::Life)));
    strike(&mut game, cell(7, 8));
    assert_eq!(game.state().drops, []);
    strike(&mut game, cell(7, 8));
    assert_eq!(names(&play(&mut game, STILL, 1000)), ["bonus"]);
    assert_eq!(game.state().lives, 4);
}
