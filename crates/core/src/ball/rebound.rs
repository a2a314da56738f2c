use super::Axis;
use glam::DVec2;

/// The velocity after a plain, elastic rebound from a surface with this unit `normal`.
/// A ball that is already leaving the surface is left alone.
///
/// ```
/// use carom_core::{ball::reflect, dvec2};
///
/// let floor = dvec2(0.0, 1.0);
/// let rising = reflect(dvec2(3.0, -4.0), floor);
/// assert_eq!(rising, dvec2(3.0, 4.0));
/// assert_eq!(reflect(rising, floor), rising);
/// ```
#[inline]
pub fn reflect(velocity: DVec2, normal: DVec2) -> DVec2 {
    velocity - normal * (2.0 * velocity.dot(normal).min(0.0))
}

/// Turns a velocity, at the same speed, until at least `share` of its direction lies along `axis`.
/// This keeps a ball from crawling across the field between two walls.
///
/// ```
/// use carom_core::ball::{Axis, keep_share};
/// use carom_core::dvec2;
///
/// let turned = keep_share(dvec2(0.0, 10.0), Axis::X, 0.6);
/// assert!(turned.abs_diff_eq(dvec2(6.0, 8.0), 1e-12));
/// ```
#[inline]
pub fn keep_share(velocity: DVec2, axis: Axis, share: f64) -> DVec2 {
    let (along, across) = axis.indices();
    let speed = velocity.length();
    if velocity[along].abs() >= share * speed {
        return velocity;
    }
    let mut direction = DVec2::ZERO;
    direction[along] = share;
    direction[across] = (1.0 - share * share).sqrt();
    direction.copysign(velocity) * speed
}

/// Where a ball that would reach `y` with no walls really is, between walls at `±limit`.
///
/// ```
/// use carom_core::ball::fold;
///
/// // No rebound, one and two.
/// assert_eq!([4.0, 7.0, 17.0].map(|y| fold(y, 5.0)), [4.0, 3.0, -3.0]);
/// ```
#[inline]
pub fn fold(y: f64, limit: f64) -> f64 {
    let crossings = ((y.abs() + limit) / (2.0 * limit)) as i64;
    let rest = y - (2.0 * limit * crossings as f64).copysign(y);
    if crossings % 2 == 0 { rest } else { -rest }
}
