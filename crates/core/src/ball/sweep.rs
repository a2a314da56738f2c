use super::{Block, Outline};
use glam::DVec2;

/// The moment that a moving ball touches something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The share of the motion that comes before it, from 0 to 1.
    pub time: f64,
    /// A unit vector out of the surface.
    pub normal: DVec2,
}

/// The first contact of a ball that moves by `motion` from `from` with a block that stands still.
/// For a moving block, pass the ball's motion less the block's.
///
/// A ball that touches already makes contact at once if it is moving in, and none if it is not.
///
/// ```
/// use carom_core::ball::{Block, Outline, sweep};
/// use carom_core::dvec2;
///
/// let wall = Block { centre: dvec2(10.0, 0.0), half: dvec2(0.5, 3.0) };
/// let contact = sweep(Outline::circle(1.0), dvec2(0.0, 0.0), dvec2(900.0, 0.0), wall).unwrap();
/// assert_eq!((contact.time, contact.normal), (0.01, dvec2(-1.0, 0.0)));
/// ```
#[inline]
pub fn sweep(outline: Outline, from: DVec2, motion: DVec2, block: Block) -> Option<Contact> {
    // Growing the block by the ball leaves a point against a rectangle with round corners.
    let start = from - block.centre;
    let straight = block.half + outline.flat;
    let outer = straight + outline.radius;
    let end = start + motion;
    if start.min(end).cmpgt(outer).any() || start.max(end).cmplt(-outer).any() {
        return None;
    }

    let time = enter_box(start, motion, outer)?;
    let entry = start + motion * time;
    if outline.radius > 0.0 && entry.abs().cmpgt(straight).all() {
        return enter_circle(start - straight.copysign(entry), motion, outline.radius);
    }
    let depth = outer - entry.abs();
    let axis = if depth.x < depth.y { DVec2::X } else { DVec2::Y };
    let normal = axis * entry.signum();
    (motion.dot(normal) < 0.0).then_some(Contact { time, normal })
}

/// The share of `motion`, along one axis, after which `from` reaches `limit` or `-limit`, whichever
/// lies ahead. None if the motion ends short of it.
#[inline]
pub fn reach(from: f64, motion: f64, limit: f64) -> Option<f64> {
    let ahead = limit - from * motion.signum();
    (motion != 0.0 && ahead <= motion.abs()).then(|| ahead.max(0.0) / motion.abs())
}

/// When a point is first within a box around the origin.
#[inline]
fn enter_box(start: DVec2, motion: DVec2, half: DVec2) -> Option<f64> {
    let (mut enter, mut leave) = (0.0_f64, f64::INFINITY);
    for axis in 0..2 {
        if motion[axis] != 0.0 {
            let far_side = half[axis].copysign(motion[axis]);
            enter = enter.max((-far_side - start[axis]) / motion[axis]);
            leave = leave.min((far_side - start[axis]) / motion[axis]);
        } else if start[axis].abs() >= half[axis] {
            return None;
        }
    }
    (enter < leave && enter <= 1.0).then_some(enter)
}

/// When a point that is moving inward first touches a circle around the origin.
fn enter_circle(start: DVec2, motion: DVec2, radius: f64) -> Option<Contact> {
    let approach = -start.dot(motion);
    // The cross product keeps its precision on long motions, where b² − 4ac cancels.
    let miss = start.perp_dot(motion);
    let discriminant = radius * radius * motion.length_squared() - miss * miss;
    if approach <= 0.0 || discriminant <= 0.0 {
        return None;
    }
    let time = ((approach - discriminant.sqrt()) / motion.length_squared()).max(0.0);
    (time <= 1.0).then(|| Contact { time, normal: (start + motion * time).normalize() })
}
