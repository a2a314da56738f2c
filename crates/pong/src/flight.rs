//! A tick in which the ball may touch something.

use crate::{Event, Pong, Side};
use carom_core::ball::{Earliest, Paddle, reach};

#[derive(Clone, Copy)]
enum Obstacle {
    Paddle(Side),
    Wall,
    Goal,
}

impl Pong {
    /// Moves the ball through the tick, contact by contact, as the paddles move from these heights.
    #[inline(never)]
    pub(crate) fn fly(&mut self, left: f64, right: f64, emit: &mut impl FnMut(Event)) {
        let before = [left, right];
        let paddles = Side::BOTH
            .map(|side| self.court.moving_paddle(side, before[side as usize], self.state.paddles[side as usize]));
        let mut now = 0.0;
        let mut slipped_off = None;
        while let Some((share, obstacle)) = self.next_contact(&paddles, slipped_off, now) {
            let ball = &mut self.state.ball;
            let elapsed = (1.0 - now) * share;
            ball.position += ball.motion() * elapsed;
            now += elapsed;
            match obstacle {
                Obstacle::Wall => {
                    ball.position.y = self.court.open.y.copysign(ball.velocity.y);
                    ball.velocity.y = -ball.velocity.y;
                    emit(Event::Wall { ball: ball.position, velocity: ball.velocity });
                }
                Obstacle::Paddle(side) if self.state.last_hit == Some(side) => {
                    now = paddles[side as usize].carry(self.court.outline, ball, now);
                    slipped_off = Some(side);
                }
                Obstacle::Paddle(side) => {
                    self.hit(side, &paddles[side as usize], now, emit);
                    slipped_off = None;
                }
                Obstacle::Goal => {
                    let scorer = Side::toward(-ball.velocity.x);
                    return self.score(scorer, emit);
                }
            }
        }
        let ball = &mut self.state.ball;
        ball.position += ball.motion() * (1.0 - now);
    }

    /// What the ball meets first, and after what share of the rest of the tick.
    #[inline(always)]
    fn next_contact(&self, paddles: &[Paddle; 2], ignored: Option<Side>, now: f64) -> Option<(f64, Obstacle)> {
        let (ball, court) = (&self.state.ball, &self.court);
        let motion = ball.motion() * (1.0 - now);
        let mut first = Earliest(None);
        for side in Side::BOTH {
            if ignored != Some(side) {
                first.consider(paddles[side as usize].meets(court.outline, ball, now), Obstacle::Paddle(side));
            }
        }
        first.consider(reach(ball.position.y, motion.y, court.open.y), Obstacle::Wall);
        first.consider(reach(ball.position.x, motion.x, court.goal), Obstacle::Goal);
        first.0
    }

    fn hit(&mut self, side: Side, paddle: &Paddle, now: f64, emit: &mut impl FnMut(Event)) {
        let state = &mut self.state;
        let (ball, centre) = (state.ball.position, paddle.at(now).centre);
        // Away from the paddle's centre, even into its own goal: a ball that is past is not saved.
        let toward = if ball.x == centre.x { side.other() } else { Side::toward(ball.x - centre.x) };
        let velocity = self.rules.rebound_velocity(state.ball.velocity, paddle.offset(ball, now), toward);
        state.ball.velocity = velocity;
        state.last_hit = Some(side);
        state.rally = state.rally.saturating_add(1);
        state.longest_rally = state.longest_rally.max(state.rally);
        emit(Event::Hit { side, ball, velocity, paddle: centre, rally: state.rally });
    }
}
