//! The sweep against parry2d, which finds contacts by another method.

use carom_core::ball::{Block, Outline, sweep};
use carom_core::{DVec2, dvec2};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::{ShapeCastOptions, cast_shapes, distance};
use parry2d_f64::shape::{Ball, Cuboid, Shape};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn vector(range: std::ops::Range<f64>) -> impl Strategy<Value = DVec2> {
    (range.clone(), range).prop_map(|(x, y)| dvec2(x, y))
}

fn pose(position: DVec2) -> Pose {
    Pose::translation(position.x, position.y)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, max_global_rejects: 20_000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_parry(
        round: bool, size in 0.05..2.0, half in vector(0.05..2.0), centre in vector(-1.0..1.0),
        from in vector(-6.0..6.0), toward in vector(-3.0..3.0), length in prop_oneof![0.1..2.0_f64, 2.0..200.0],
    ) {
        let (outline, shape): (_, Box<dyn Shape>) = if round {
            (Outline::circle(size), Box::new(Ball::new(size / 2.0)))
        } else {
            (Outline::square(size), Box::new(Cuboid::new(Vector::splat(size / 2.0))))
        };
        let block = Block { centre, half };
        let cuboid = Cuboid::new(Vector::new(half.x, half.y));
        let apart = |at: DVec2| distance(&pose(at), &*shape, &pose(centre), &cuboid).unwrap().distance;
        prop_assume!(apart(from) > 1e-6);
        prop_assert!((outline.gap(from, block) - apart(from)).abs() < 1e-6);

        let motion: DVec2 = (toward - from) * length;
        let theirs = cast_shapes(
            &pose(from), Vector::new(motion.x, motion.y), &*shape,
            &pose(centre), Vector::ZERO, &cuboid, ShapeCastOptions::with_max_time_of_impact(1.0),
        ).unwrap();
        let ours = sweep(outline, from, motion, block);
        prop_assert_eq!(ours.is_some(), theirs.is_some());
        if let (Some(ours), Some(theirs)) = (ours, theirs) {
            prop_assert!((ours.time - theirs.time_of_impact).abs() * motion.length() < 1e-4);
            // Only along the true normal does the distance grow as fast as the ball is moved.
            prop_assert!((apart(from + motion * ours.time + ours.normal) - 1.0).abs() < 1e-5);
        }
    }
}

#[test]
fn a_touching_ball_makes_contact_only_when_it_moves_in() {
    let block = Block { centre: DVec2::ZERO, half: DVec2::ONE };
    for outline in [Outline::circle(1.0), Outline::square(1.0)] {
        for x in [1.5, 1.5 - 1e-12] {
            let time = |motion| sweep(outline, dvec2(x, 0.0), motion, block).map(|contact| contact.time);
            assert_eq!([DVec2::NEG_X, DVec2::X, DVec2::Y].map(time), [Some(0.0), None, None]);
        }
    }
}
