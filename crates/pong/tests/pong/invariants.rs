//! What holds for any valid rules and any input.

use crate::*;
use carom_core::rules::{Choice, Tunable, slid};
use carom_core::{Rng, Stream};
use carom_pong::Command;
use carom_pong::rules::{Limit, Part, Rebound, Shape};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The length of a case.
const TICKS: u64 = 1000;

/// Between two limits, with each power of ten as likely as the next.
fn spread(rng: &mut Rng, least: f64, most: f64) -> f64 {
    least * libm::pow(most / least, rng.unit())
}

fn pick<C: Choice>(rng: &mut Rng) -> C {
    C::ALL[(rng.unit() * C::ALL.len() as f64) as usize]
}

fn random_rules(rng: &mut Rng) -> Rules {
    loop {
        let height = spread(rng, 1.0, 5000.0);
        let speed = height * spread(rng, 0.3, 200.0);
        let rules = Rules {
            field_width: height * spread(rng, 0.3, 3.0),
            field_height: height,
            paddle_width: height * spread(rng, 0.005, 0.3),
            paddle_length: height * spread(rng, 0.05, 1.2).min(1.0),
            paddle_inset: height * spread(rng, 0.01, 0.5),
            paddle_speed: height * spread(rng, 0.3, 300.0),
            ball_shape: pick::<Shape>(rng),
            ball_size: height * spread(rng, 0.005, 0.5),
            serve_speed: speed,
            serve_angle: 85.0 * rng.unit(),
            serve_drift: speed * rng.within(2.0).max(0.0),
            serve_pause: 0.0,
            rebound: pick::<Rebound>(rng),
            rebound_angle: 85.0 * rng.unit(),
            rebound_spin: speed * rng.unit(),
            min_x_share: rng.within(1.0).max(0.0),
            hit_speed_factor: 1.0 + rng.within(0.2).max(0.0),
            hit_speed_gain: speed * rng.within(0.2).max(0.0),
            flight_speed_factor: 1.0 + rng.within(0.01).max(0.0),
            top_speed: speed * spread(rng, 1.0, 3.0),
            top_speed_limits: pick::<Limit>(rng),
            goal_depth: height * rng.within(0.1).max(0.0),
            goal_part: pick::<Part>(rng),
            match_points: 999,
            ..Rules::default()
        };
        if rules.validate().is_ok() {
            return rules;
        }
    }
}

/// Players who mostly thrash, and sometimes run at the ball.
fn change_input(input: &mut [Steer; 2], pong: &Pong, rng: &mut Rng) {
    for steer in input {
        if rng.chance(0.15) {
            *steer = match (rng.unit() * 4.0) as u32 {
                0 => Steer::axis(rng.within(3.0)),
                1 => Steer::to(rng.within(1.0), 1.0),
                2 => Steer::Axis(0),
                _ => Steer::to(pong.state().ball.position.y, pong.court().half.y),
            };
        }
    }
}

fn check_clear(pong: &Pong) -> Result<(), TestCaseError> {
    let (court, state) = (pong.court(), pong.state());
    let rounding = 1e-9 * court.half.y;
    prop_assert!(state.ball.position.y.abs() <= court.open.y + rounding, "in a wall: {pong:?}");
    for side in Side::BOTH {
        let paddle = court.paddle_at(side, state.paddles[side as usize]);
        prop_assert!(court.outline.gap(state.ball.position, paddle) >= -rounding, "in a paddle: {pong:?}");
    }
    prop_assert!(state.is_possible(pong.rules(), court), "not a legal snapshot: {pong:?}");
    Ok(())
}

/// Whether a paddle was in the straight way from an old state to the present one.
fn went_through(side: Side, old: &State, pong: &Pong) -> bool {
    let (court, new, seat) = (pong.court(), pong.state(), side as usize);
    let (from, to) = (old.ball.position, new.ball.position);
    let [from_lane, to_lane] = [from, to].map(|ball| ball.x * side.sign() - court.paddle_x);
    let lane = court.paddle_half.x + court.outline.half();
    let keeps_out_of_lane = from_lane.min(to_lane) > lane || from_lane.max(to_lane) < -lane;
    // New rules can leave the ball behind the paddle that has just hit it, which lets it out.
    let is_let_out = from_lane > 0.0 && old.last_hit == Some(side) && Side::toward(old.ball.velocity.x) != side;
    // On its way out, a paddle may press it against a wall. That second contact leaves no trace in where it ends.
    let is_leaving = from_lane * (to_lane - from_lane) > 0.0;
    let is_squeezed = old.last_hit == Some(side) && is_leaving && to.y.abs() >= court.open.y * (1.0 - 1e-9);
    let overlaps = |time: f64| {
        let y = old.paddles[seat] * (1.0 - time) + new.paddles[seat] * time;
        court.outline.gap(from.lerp(to, time), court.paddle_at(side, y)) < -1e-7 * court.half.y
    };
    !keeps_out_of_lane && !is_let_out && !is_squeezed && (0..16).any(|sample| overlaps(f64::from(sample) / 16.0))
}

fn check_tick(old: &State, input: [Steer; 2], events: &[Event], after: &Pong) -> Result<(), TestCaseError> {
    let (rules, court) = (after.rules(), after.court());
    let new = after.state();
    check_clear(after)?;

    let steered = [0, 1].map(|seat| court.steering.moved(old.paddles[seat], input[seat], court.paddle_reach));
    prop_assert_eq!(steered, new.paddles, "the ball moved a paddle");

    let (mut last_hit, mut velocity, mut points) = (old.last_hit, old.ball.velocity, 0);
    for event in events {
        match *event {
            Event::Serve { velocity: served, .. } => velocity = served,
            Event::Wall { velocity: after, .. } => {
                prop_assert_eq!(after, velocity * DVec2::new(1.0, -1.0));
                velocity = after;
            }
            Event::Hit { side, ball, paddle, velocity: after, .. } => {
                prop_assert_ne!(last_hit.replace(side), Some(side), "two hits in a row");
                let gap = court.outline.gap(ball, court.paddle_at(side, paddle.y));
                prop_assert!(gap.abs() < 1e-7 * court.half.y, "a hit with a gap of {gap}");
                velocity = after;
            }
            Event::Point { .. } => (velocity, points) = (DVec2::ZERO, points + 1),
            Event::Win { .. } => {}
        }
    }
    prop_assert_eq!(new.score[0] + new.score[1], old.score[0] + old.score[1] + points);
    prop_assert!(points <= 1);
    if rules.flight_speed_factor == 1.0 {
        prop_assert_eq!(new.ball.velocity, velocity, "the speed changed with no event");
    }
    prop_assert!(new.ball.velocity.abs().max_element() <= rules.top_speed * (1.0 + 1e-12));

    // With no event and no second contact, the ball flew straight: no paddle may have been in its way.
    if events.is_empty() && new.ball.position == old.ball.position + old.ball.motion() {
        for side in Side::BOTH {
            prop_assert!(!went_through(side, old, after), "through a paddle: {old:?} {input:?} {rules:?}");
        }
    }
    Ok(())
}

fn run(
    mut pong: Pong,
    rng: &mut Rng,
    rule_changes: f64,
    change: fn(&Rules, &mut Rng) -> Rules,
) -> Result<(), TestCaseError> {
    let (mut input, mut events) = (STILL, Vec::new());
    for _ in 0..TICKS {
        if rng.chance(rule_changes) {
            pong.apply(&Command::SetRules(Box::new(change(pong.rules(), rng))));
            check_clear(&pong)?;
        }
        if pong.winner().is_some() {
            pong.apply(&Command::NewMatch(rng.below(1000) as u64));
        }
        change_input(&mut input, &pong, rng);
        let before = pong.state().clone();
        events.clear();
        pong.step(input, &mut |event| events.push(event));
        check_tick(&before, input, &events, &pong)?;
    }
    prop_assert!(Pong::resume(pong.rules().clone(), pong.state().clone())? == pong);
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn under_random_rules(seed: u64) {
        let mut rng = Rng::new(seed, Stream::Effects);
        run(Pong::new(random_rules(&mut rng), seed).unwrap(), &mut rng, 0.0, slid)?;
    }

    #[test]
    fn under_the_presets(seed: u64, preset in 0..3_usize) {
        run(Pong::new(presets()[preset].clone(), seed).unwrap(), &mut Rng::new(seed, Stream::Effects), 0.0, slid)?;
    }

    #[test]
    fn while_the_rules_change(seed: u64) {
        run(Pong::new(Rules::default(), seed).unwrap(), &mut Rng::new(seed, Stream::Effects), 0.03, |_, rng| random_rules(rng))?;
    }

    #[test]
    fn while_sliders_move(seed: u64, preset in 0..3_usize, often in prop_oneof![Just(0.02), Just(0.3)]) {
        run(Pong::new(presets()[preset].clone(), seed).unwrap(), &mut Rng::new(seed, Stream::Effects), often, slid)?;
    }

    #[test]
    fn rewinding_and_running_again_gives_the_same_game(seed: u64, rewind_to in 0..600_usize) {
        let mut rng = Rng::new(seed, Stream::Effects);
        let mut pong = Pong::new(random_rules(&mut rng), seed).unwrap();
        let (mut input, mut history, mut snapshot) = (STILL, Vec::new(), String::new());
        for tick in 0..600 {
            if tick == rewind_to {
                snapshot = serde_json::to_string(&pong).unwrap();
            }
            change_input(&mut input, &pong, &mut rng);
            history.push((input, play(&mut pong, input, 1)));
        }
        let mut again: Pong = serde_json::from_str(&snapshot).unwrap();
        for (input, events) in &history[rewind_to..] {
            prop_assert_eq!(&play(&mut again, *input, 1), events);
        }
        prop_assert_eq!(again, pong);
    }
}

#[test]
fn a_ball_that_is_squeezed_along_a_wall_slips_out_at_its_own_speed() {
    let rules = Rules { ball_size: Rules::default().field_height / 4.0, ..Rules::default() };
    let court = Pong::new(rules.clone(), 0).unwrap().court().clone();
    // It has left the paddle's lane within the tick, but the paddle's corner was upon it first.
    let (radius, velocity) = (court.outline.half(), DVec2::new(rules.serve_speed, 0.0));
    let overlap = 0.9 * velocity.x * carom_core::TICK;
    let position = DVec2::new(-court.open.x - overlap, court.open.y);
    let below = (radius * radius - (radius - overlap) * (radius - overlap)).sqrt();
    let paddles = [court.open.y - below - court.paddle_half.y, 0.0];
    let old = State { last_hit: Some(Side::Left), ..rally(rules.clone(), position, velocity, paddles).state().clone() };
    let mut pong = Pong::resume(Rules { paddle_speed: 1000.0 * rules.serve_speed, ..rules }, old.clone()).unwrap();
    let events = play(&mut pong, [UP, STILL[1]], 1);
    assert_near(pong.state().ball.position.distance(position + old.ball.motion()), 0.0);
    assert!(!went_through(Side::Left, &old, &pong));
    check_tick(&old, [UP, STILL[1]], &events, &pong).unwrap();
    assert!(went_through(Side::Left, &State { last_hit: None, ..old }, &pong), "the paddle did not reach it");
}

/// The cases above, from one seed after another.
#[test]
#[ignore = "a billion ticks; run it with --release and --nocapture"]
fn soak() {
    for seed in 1..=1_000_000_000 / TICKS {
        let mut rng = Rng::new(seed, Stream::Effects);
        let rules = if rng.chance(0.7) { random_rules(&mut rng) } else { presets()[rng.below(3)].clone() };
        let change = if rng.chance(0.5) { slid } else { |_: &Rules, rng: &mut Rng| random_rules(rng) };
        let often = [0.0, 0.002, 0.02][rng.below(3)];
        run(Pong::new(rules, seed).unwrap(), &mut rng, often, change)
            .unwrap_or_else(|why| panic!("seed {seed}: {why}"));
        if (seed * TICKS).is_multiple_of(10_000_000) {
            println!("{} ticks", seed * TICKS);
        }
    }
}
