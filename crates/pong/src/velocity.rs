//! Every rule that sets the ball's velocity.

use crate::rules::{FirstReceiver, Limit, Opening, Rebound, Receiver};
use crate::{Rules, Side};
use carom_core::ball::{Axis, keep_share};
use carom_core::{DVec2, Rng, dvec2};

impl Rules {
    pub(crate) fn first_receiver(&self, rng: &mut Rng) -> Side {
        match self.first_serve_to {
            FirstReceiver::Random => either_side(rng),
            FirstReceiver::Left => Side::Left,
            FirstReceiver::Right => Side::Right,
        }
    }

    pub(crate) fn receiver_after(&self, scorer: Side, rng: &mut Rng) -> Side {
        match self.serve_to {
            Receiver::Loser => scorer.other(),
            Receiver::Winner => scorer,
            Receiver::Random => either_side(rng),
        }
    }

    pub(crate) fn serve_velocity(&self, toward: Side, first: bool, rng: &mut Rng) -> DVec2 {
        let (angle, drift) = if first && self.first_serve == Opening::Fixed {
            (0.0, self.first_serve_drift)
        } else {
            (rng.within(self.serve_angle), rng.within(self.serve_drift))
        };
        self.lawful(heading(toward, angle) * self.serve_speed + DVec2::Y * drift)
    }

    /// The velocity of a ball that leaves a paddle `toward` a side after striking it at `offset`.
    ///
    /// ```
    /// use carom_core::dvec2;
    /// use carom_pong::{Rules, Side};
    ///
    /// // Half way up the paddle is half of 60°, however the ball came in.
    /// for incoming in [dvec2(-8.0, 0.0), dvec2(-4.8, -6.4)] {
    ///     let leaving = Rules::default().rebound_velocity(incoming, 0.5, Side::Right);
    ///     assert!((leaving.to_angle().to_degrees() - 30.0).abs() < 1e-9);
    ///     assert!((leaving.length() - 8.4).abs() < 1e-9);
    /// }
    /// ```
    pub fn rebound_velocity(&self, incoming: DVec2, offset: f64, toward: Side) -> DVec2 {
        let speed = incoming.length();
        let turned = match self.rebound {
            Rebound::Aimed => heading(toward, offset * self.rebound_angle) * speed,
            Rebound::Spin => dvec2(incoming.x.abs() * toward.sign(), incoming.y + offset * self.rebound_spin),
        };
        self.lawful(turned * self.hit_speed_factor + turned.normalize_or_zero() * self.hit_speed_gain)
    }

    /// The nearest velocity that keeps to the top speed and the least share along x.
    #[inline]
    pub(crate) fn lawful(&self, velocity: DVec2) -> DVec2 {
        let velocity = if self.min_x_share > 0.0 { keep_share(velocity, Axis::X, self.min_x_share) } else { velocity };
        match self.top_speed_limits {
            Limit::Speed => velocity.clamp_length_max(self.top_speed),
            Limit::EachAxis => velocity.clamp(DVec2::splat(-self.top_speed), DVec2::splat(self.top_speed)),
        }
    }
}

fn either_side(rng: &mut Rng) -> Side {
    Side::toward(rng.within(1.0))
}

/// A unit vector toward a side, turned up by `degrees`.
fn heading(toward: Side, degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    dvec2(cos * toward.sign(), sin)
}
