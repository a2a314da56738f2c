use super::Axis;
use glam::DVec2;

/// The velocity after a plain, elastic rebound from a surface with this unit `normal`.
/// A ball that is already leaving the surface is left alone.
#[inline]
pub fn reflect(velocity: DVec2, normal: DVec2) -> DVec2 {
    velocity - normal * (2.0 * velocity.dot(normal).min(0.0))
}

/// Turns a velocity, at the same speed, until at least `share` of its direction lies along `axis`.
/// This keeps a ball from crawling across the field between two walls.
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
#[inline]
pub fn fold(y: f64, limit: f64) -> f64 {
    let crossings = ((y.abs() + limit) / (2.0 * limit)) as i64;
    let rest = y - (2.0 * limit * crossings as f64).copysign(y);
    if crossings % 2 == 0 { rest } else { -rest }
}
