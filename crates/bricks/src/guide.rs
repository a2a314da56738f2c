//! Looking ahead, for the guide line and the computer player.

use crate::{Bricks, Flyer};
use carom_core::ball::{Ball, fold, reach};
use carom_core::{DVec2, dvec2};

impl Bricks {
    /// The x at which a ball would come down to the paddle if it fell from where it is, with no
    /// brick in its way, and the seconds that would take.
    #[inline]
    pub fn landing(&self, ball: &Ball) -> (f64, f64) {
        let seconds = (ball.position.y - self.field.landing).max(0.0) / ball.velocity.y.abs();
        (fold(ball.position.x + ball.velocity.x * seconds, self.field.room.x), seconds)
    }

    /// The line along which a ball will leave the paddle if the paddle stays where it is, as far as
    /// the first wall or brick. None if it is rising, or will miss.
    pub fn guide(&self, flyer: &Flyer) -> Option<[DVec2; 2]> {
        let (ball, paddle) = (flyer.ball, self.paddle());
        let (from, velocity) = if flyer.perch.is_some() {
            (ball.position, ball.velocity)
        } else {
            let (x, seconds) = self.landing(&ball);
            let from = dvec2(x, self.field.landing);
            let falling = ball.velocity.y < 0.0
                && seconds > 0.0
                && self.first_brick(ball.position, ball.velocity * seconds).is_none();
            let caught = (x - paddle.centre.x).abs() <= paddle.half.x + self.field.outline.half();
            (falling && caught)
                .then(|| (from, self.rebound_velocity(self.moving_paddle(paddle.centre.x).offset(from, 0.0))))?
        };
        let motion = velocity.normalize() * 2.0 * self.field.half.length();
        let walls = [reach(from.x, motion.x, self.field.room.x), reach(from.y, motion.y, self.field.room.y)];
        let share =
            walls.into_iter().flatten().chain(self.first_brick(from, motion).map(|(time, _)| time)).fold(1.0, f64::min);
        Some([from, from + motion * share])
    }
}
