//! How the computer players move, and how strong they are.

use crate::*;
use Level::*;
use carom_core::dvec2;

#[derive(Default, Debug)]
struct Tally {
    left_wins: u32,
    points: [u32; 2],
    hits: u32,
}

fn duel(rules: &Rules, levels: [Level; 2], matches: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..matches {
        let mut pong = Pong::new(rules.clone(), seed).unwrap();
        let [mut left, mut right] = computers(levels, seed);
        while pong.winner().is_none() {
            pong.step([left.steer(&pong), right.steer(&pong)], &mut |event| match event {
                Event::Hit { .. } => tally.hits += 1,
                Event::Point { side, .. } => tally.points[side as usize] += 1,
                _ => {}
            });
        }
        tally.left_wins += u32::from(pong.winner() == Some(Side::Left));
    }
    tally
}

/// The right computer's targets, a tick each, while the game stands still.
fn targets(level: Level, pong: &Pong, seed: u64, ticks: usize) -> Vec<f64> {
    let mut computer = Computer::new(level, Side::Right, seed);
    (0..ticks).map(|_| (computer.steer(pong), computer.target()).1).collect()
}

#[test]
fn each_level_decides_at_its_pace_with_its_error() {
    let pong = rally(Rules::arcade(), dvec2(0.0, 100.0), dvec2(360.0, 0.0), [0.0; 2]);
    for (level, pace, error) in [(Easy, 36, 1.0), (Normal, 22, 0.6), (Hard, 12, 0.3)] {
        let targets = targets(level, &pong, 1, pace * 500);
        assert!(targets.chunk_by(|a, b| a == b).all(|held| held.len() == pace));
        let worst = targets.iter().map(|target| (target - 100.0).abs() / 45.0).fold(0.0, f64::max);
        assert!((0.98 * error..=error).contains(&worst), "{level:?} {worst}");
    }
}

#[test]
fn it_returns_to_the_centre_while_the_ball_is_leaving() {
    let pong = rally(Rules::default(), dvec2(0.0, 3.0), dvec2(-8.0, 0.0), [2.0; 2]);
    for level in [Easy, Normal, Hard, Expert] {
        assert_eq!(targets(level, &pong, 1, 1), [0.0]);
    }
}

#[test]
fn it_drives_at_full_speed_until_it_is_near_its_target_and_never_reverses() {
    for rules in presets() {
        let mut pong = Pong::new(rules, 5).unwrap();
        let mut players = computers([Normal, Hard], 5);
        let slack = 0.15 * pong.court().paddle_half.y;
        for _ in 0..5000 {
            let input = players.each_mut().map(|player| player.steer(&pong));
            for (seat, player) in players.iter().enumerate() {
                let distance = player.target() - pong.state().paddles[seat];
                let at_wall = pong.state().paddles[seat].abs() == pong.court().paddle_reach;
                let expected = if distance.abs() <= slack { Steer::Axis(0) } else { Steer::axis(distance.signum()) };
                assert!(input[seat] == expected || at_wall || (distance.abs() - slack).abs() < 1e-9);
            }
            play(&mut pong, input, 1);
        }
    }
}

#[test]
fn the_expert_foresees_a_wall_and_aims_away_from_its_opponent() {
    let exact = Rules { expert_error: 0.0, ..Rules::default() };
    // At 45° the ball meets the wall at 4.85 and comes down to 2 by the paddle's face at 7.7.
    for (opponent, target) in [(-3.0, 2.0 - 0.6), (4.0, 2.0 + 0.6)] {
        let pong = rally(exact.clone(), DVec2::ZERO, dvec2(6.0, 6.0), [opponent, 0.0]);
        assert_near(targets(Expert, &pong, 1, 1)[0], target);
    }
}

#[test]
fn the_expert_draws_one_error_for_an_approach_and_looks_ten_times_a_second() {
    let pong = rally(Rules::default(), DVec2::ZERO, dvec2(8.0, 0.0), [-3.0, 0.0]);
    let error = |seed| {
        let targets = targets(Expert, &pong, seed, 60);
        assert!(targets.iter().all(|&target| target == targets[0]));
        (targets[0] + 0.6).abs()
    };
    assert!((0.54..=0.55).contains(&(0..500).map(error).fold(0.0, f64::max)));

    let mut expert = Computer::new(Expert, Side::Right, 1);
    expert.steer(&Pong::new(Rules::default(), 0).unwrap());
    assert_eq!((1..).find(|_| (expert.steer(&pong), expert.target()).1 != 0.0), Some(12));
}

#[test]
fn rallies_are_as_long_as_an_independent_model_found() {
    for (level, hits_a_point) in [(Easy, 1.6..2.5), (Normal, 4.2..5.8), (Hard, 12.0..16.0)] {
        let tally = duel(&Rules::default(), [level; 2], 100);
        let measured = f64::from(tally.hits) / f64::from(tally.points[0] + tally.points[1]);
        assert!(hits_a_point.contains(&measured), "{level:?}: {measured}");
    }
}

#[test]
fn each_level_beats_the_one_below_in_every_preset() {
    for rules in presets() {
        for pair in [[Normal, Easy], [Hard, Normal], [Expert, Hard]] {
            let tally = duel(&rules, pair, 100);
            assert!(tally.left_wins >= 80, "{:?} {pair:?} {tally:?}", rules.look);
        }
    }
}

#[test]
fn the_expert_loses_about_a_third_of_the_points_to_hard() {
    let [won, lost] = duel(&Rules::default(), [Expert, Hard], 200).points.map(f64::from);
    assert!((0.25..0.40).contains(&(lost / (won + lost))), "{won} to {lost}");
}
