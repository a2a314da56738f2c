//! What holds for any level, any valid rules and any input.

use crate::*;
use carom_core::rules::{Tunable, slid};
use carom_core::{Rng, Stream};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The length of a case.
const TICKS: u64 = 3000;

/// The cells that the square around a ball reaches into.
fn cells_under(game: &Bricks, ball: DVec2) -> impl Iterator<Item = Cell> {
    let (half, rules) = (game.field().half, game.rules());
    let cell = dvec2(rules.field_width / COLUMNS as f64, rules.brick_height);
    let [first, last] = [-0.5, 0.5].map(|way| (dvec2(ball.x, -ball.y) + half + way * rules.ball_size) / cell);
    let columns = first.x as usize..last.x as usize + 1;
    (first.y as usize..ROWS.min(last.y as usize + 1))
        .flat_map(move |row| columns.clone().filter_map(move |column| Cell::new(column, row)))
}

pub fn check(game: &Bricks) -> Result<(), String> {
    let (field, state, rules) = (game.field(), game.state(), game.rules());
    let rounding = 1e-7 * rules.ball_size;
    for flyer in state.balls.iter().filter(|_| state.phase == Phase::Playing) {
        let Ball { position, velocity } = flyer.ball;
        let overlaps = |block| field.outline.gap(position, block) < -rounding;
        let fault = if position.x.abs() > field.room.x + rounding
            || !(-field.half.y..=field.room.y + rounding).contains(&position.y)
        {
            "outside the field"
        } else if cells_under(game, position)
            .any(|cell| state.level.layout.brick(cell).is_some() && overlaps(field.block(cell)))
        {
            "in a brick"
        } else if state.has_paddle() && overlaps(game.paddle()) {
            "in the paddle"
        } else if (velocity.length() / game.ball_speed() - 1.0).abs() > 1e-8 {
            "at the wrong speed"
        } else if velocity.normalize().y.abs() < rules.min_y_share - 1e-8 {
            "too flat"
        } else {
            continue;
        };
        return Err(format!("{fault} at tick {}: {flyer:?}, paddle {:?}", state.tick, game.paddle()));
    }
    Ok(())
}

/// Lets the computer play a level for at most ten minutes, and returns whether it cleared it.
pub fn play_checked(level: &Level, seed: u64) -> bool {
    let mut game = Bricks::new(Rules::default().endless(), level.clone(), seed).unwrap();
    let mut player = Computer::new(seed);
    (0..600 * 120).any(|_| {
        game.step(player.input(&game), &mut |_| {});
        check(&game).unwrap_or_else(|fault| panic!("level {}, {}: {fault}", level.number, level.title));
        game.state().phase == Phase::Cleared
    })
}

fn random_level(rng: &mut Rng) -> Level {
    let mut level = Level::default();
    let density = 0.1 + 0.8 * rng.unit();
    for cell in Cell::all() {
        if rng.chance(density) {
            level.layout.set_brick(cell, Brick::from_symbol(b"dddacvz*!!#@EE"[rng.below(14)].into()));
            level.layout.set_bonus(cell, Some(Bonus::ALL[rng.below(Bonus::ALL.len())].0));
        }
    }
    level
}

fn random_rules(rng: &mut Rng) -> Rules {
    loop {
        let mut around = |usual: f64, times: f64| usual * libm::pow(times, rng.within(1.0));
        let rules = Rules {
            field_width: around(14.0, 2.0),
            field_height: around(14.0, 1.5),
            brick_height: around(0.5, 2.0),
            paddle_width: around(3.0, 5.0),
            paddle_height: around(0.4, 3.0),
            paddle_rise: around(0.75, 2.0),
            paddle_speed: around(30.0, 10.0),
            paddle_step: around(2.0, 3.0),
            paddle_max_width: 1000.0,
            ball_size: around(0.25, 3.0),
            ball_speed: around(70.0, 14.0),
            ride_height: around(0.5, 2.0),
            rebound_slope: around(1.0, 5.0),
            min_y_share: around(0.22, 4.3),
            bonus_speed: around(20.0, 4.0),
            ..Rules::default().endless()
        };
        if rules.validate().is_ok() {
            return rules;
        }
    }
}

fn random_input(input: &mut Input, game: &Bricks, rng: &mut Rng) {
    let near_ball =
        game.state().balls.first().map_or(0.0, |flyer| flyer.ball.position.x) + rng.within(game.state().paddle_width);
    input.launch = rng.chance(0.1);
    match rng.below(20) {
        0 => input.steer = Steer::axis(rng.within(2.0)),
        1 => input.steer = Steer::to(rng.within(1.2), 1.0),
        2..6 => input.steer = Steer::to(near_ball, game.field().half.x),
        _ => {}
    }
}

fn run(
    rules: Rules,
    rng: &mut Rng,
    rule_changes: f64,
    change: fn(&Rules, &mut Rng) -> Rules,
    resume_every: u64,
) -> Result<(), TestCaseError> {
    let mut game = Bricks::new(rules, random_level(rng), 1).unwrap();
    let mut input = STILL;
    for tick in 0..TICKS {
        if rng.chance(rule_changes) {
            game.apply(&Command::SetRules(Box::new(change(game.rules(), rng))));
            check(&game).map_err(TestCaseError::fail)?;
        }
        if game.state().phase != Phase::Playing && rule_changes > 0.0 {
            game.apply(&Command::NewGame(Box::new(random_level(rng)), 1));
        }
        random_input(&mut input, &game, rng);
        if tick.is_multiple_of(resume_every) {
            // A resumed game has no caches, so this also shows that they change nothing.
            let mut resumed = Bricks::resume(game.rules().clone(), game.state().clone())?;
            prop_assert_eq!(play(&mut game, input, 1), play(&mut resumed, input, 1));
            prop_assert!(game == resumed);
        } else {
            game.step(input, &mut |_| {});
        }
        check(&game).map_err(TestCaseError::fail)?;
    }
    prop_assert!(serde_json::from_str::<Bricks>(&serde_json::to_string(&game)?)? == game);
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn under_the_usual_rules(seed: u64) {
        run(Rules::default().endless(), &mut Rng::new(seed, Stream::Effects), 0.0, slid, 1)?;
    }

    #[test]
    fn under_random_rules(seed: u64, changes in prop_oneof![Just(0.0), Just(0.02)]) {
        let mut rng = Rng::new(seed, Stream::Effects);
        run(random_rules(&mut rng), &mut rng, changes, |_, rng| random_rules(rng), 1)?;
    }

    #[test]
    fn while_sliders_move(seed: u64, often in prop_oneof![Just(0.02), Just(0.2)]) {
        run(Rules::default().endless(), &mut Rng::new(seed, Stream::Effects), often, slid, 1)?;
    }
}

/// The cases above, from one seed after another. Resuming costs many ticks, so it is tried on few.
#[test]
#[ignore = "a billion ticks; run it with --release and --nocapture"]
fn soak() {
    for seed in 1..=1_000_000_000_u64.div_ceil(TICKS) {
        let mut rng = Rng::new(seed, Stream::Effects);
        let rules = if rng.chance(0.7) { random_rules(&mut rng) } else { Rules::default().endless() };
        let change = if rng.chance(0.5) { slid } else { |_: &Rules, rng: &mut Rng| random_rules(rng) };
        let often = [0.0, 0.002, 0.02][rng.below(3)];
        run(rules, &mut rng, often, change, 100).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        if (seed * TICKS).is_multiple_of(3_000_000) {
            println!("{} ticks", seed * TICKS);
        }
    }
}
