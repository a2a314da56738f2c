//! A tick in which a ball may touch something.

use crate::{Brick, Bricks, Cell, Effect, Event};
use carom_core::ball::{Ball, Earliest, Paddle, reach, reflect, sweep};
use carom_core::{DVec2, dvec2};

#[derive(Clone, Copy)]
enum Obstacle {
    Paddle,
    /// A side, the top or the floor, with its normal.
    Wall(DVec2),
    Brick(Cell, DVec2),
    Bottom,
}

/// A ball is smaller than a cell, so it touches at most four.
const MOST_TOUCHED: usize = 4;

impl Bricks {
    /// Moves a ball through the tick, contact by contact, as the paddle comes from `paddle_from`.
    #[inline(never)]
    pub(crate) fn fly(&mut self, index: usize, paddle_from: f64, emit: &mut impl FnMut(Event)) {
        let paddle = self.moving_paddle(paddle_from);
        let (mut now, mut slipped_off) = (0.0, false);
        loop {
            let flyer = self.state.balls[index];
            let solid = self.state.has_paddle() && !(slipped_off && flyer.spent);
            let contact = self.next_contact(&flyer.ball, solid.then_some(&paddle), now);
            let elapsed = (1.0 - now) * contact.map_or(1.0, |(share, _)| share);
            let ball = &mut self.state.balls[index].ball;
            ball.position += ball.motion() * elapsed;
            now += elapsed;
            match contact.map(|(_, obstacle)| obstacle) {
                None => {
                    if ball.position.y > self.field.landing {
                        self.clearing = self.field.clearing(&self.state.level.layout, ball.position);
                    }
                    return;
                }
                Some(Obstacle::Paddle) if flyer.spent => {
                    now = paddle.carry(self.field.outline, ball, now);
                    slipped_off = true;
                }
                Some(Obstacle::Paddle) => {
                    self.hit(index, &paddle, now, emit);
                    slipped_off = false;
                    if self.state.balls[index].perch.is_some() {
                        return;
                    }
                }
                Some(Obstacle::Wall(normal)) => {
                    let Ball { position, velocity } = self.turn(index, &[normal], false);
                    emit(Event::Wall { ball: position, velocity });
                }
                Some(Obstacle::Brick(cell, normal)) => self.meet_bricks(index, cell, normal, emit),
                Some(Obstacle::Bottom) => {
                    let ball = self.state.balls.remove(index).ball.position;
                    return emit(Event::Lost { ball, last: self.state.balls.is_empty() });
                }
            }
        }
    }

    /// What a ball meets first, and after what share of the rest of the tick.
    #[inline(always)]
    fn next_contact(&self, ball: &Ball, paddle: Option<&Paddle>, now: f64) -> Option<(f64, Obstacle)> {
        let (field, from, motion) = (&self.field, ball.position, ball.motion() * (1.0 - now));
        let mut first = Earliest(None);
        first.consider(paddle.and_then(|paddle| paddle.meets(field.outline, ball, now)), Obstacle::Paddle);
        first.consider(reach(from.x, motion.x, field.room.x), Obstacle::Wall(dvec2(-motion.x.signum(), 0.0)));
        if motion.y > 0.0 {
            first.consider(reach(from.y, motion.y, field.room.y), Obstacle::Wall(DVec2::NEG_Y));
        } else if self.state.has(Effect::Floor) && from.y >= field.floor {
            first.consider(reach(from.y, motion.y, -field.floor), Obstacle::Wall(DVec2::Y));
        } else {
            first.consider(reach(from.y, motion.y, field.half.y), Obstacle::Bottom);
        }
        if let Some((time, (cell, normal))) = self.first_brick(from, motion) {
            first.consider(Some(time), Obstacle::Brick(cell, normal));
        }
        first.0
    }

    /// The first brick that a ball meets in `motion`, with the time and the normal.
    #[inline(always)]
    pub(crate) fn first_brick(&self, from: DVec2, motion: DVec2) -> Option<(f64, (Cell, DVec2))> {
        let mut first = Earliest(None);
        self.state.level.layout.each_in(&self.field.cells_along(from, from + motion), |cell, _| {
            if let Some(contact) = sweep(self.field.outline, from, motion, self.field.block(cell)) {
                let normal = self.exposed(cell, contact.normal);
                first.consider((motion.dot(normal) < 0.0).then_some(contact.time), (cell, normal));
            }
        });
        first.0
    }

    /// A corner that another brick continues is a seam in a flat face, and has that face's normal.
    #[inline]
    fn exposed(&self, cell: Cell, normal: DVec2) -> DVec2 {
        if normal.x == 0.0 || normal.y == 0.0 {
            return normal;
        }
        let is_open =
            |right, down| cell.shifted(right, down).and_then(|next| self.state.level.layout.brick(next)).is_none();
        match (is_open(normal.x.signum() as isize, 0), is_open(0, -normal.y.signum() as isize)) {
            (true, true) => normal,
            (x, y) => normal.signum() * dvec2(x.into(), y.into()),
        }
    }

    fn hit(&mut self, index: usize, paddle: &Paddle, now: f64, emit: &mut impl FnMut(Event)) {
        let ball = self.state.balls[index].ball.position;
        let offset = paddle.offset(ball, now);
        let (velocity, perch) = (self.rebound_velocity(offset), self.state.has(Effect::Sticky).then_some(offset));
        let position = perch.map_or(ball, |offset| self.perch_position(offset));
        self.state.balls[index] =
            crate::Flyer { ball: Ball { position, velocity }, perch, spent: true, touched: self.state.tick };
        emit(Event::Hit { ball, velocity, paddle: paddle.at(now).centre, paddle_width: self.state.paddle_width });
    }

    /// Strikes `cell` and every other brick that the ball is running into at this moment, with one turn.
    fn meet_bricks(&mut self, index: usize, cell: Cell, normal: DVec2, emit: &mut impl FnMut(Event)) {
        let (field, layout, ball) = (&self.field, &self.state.level.layout, self.state.balls[index].ball);
        let (mut cells, mut normals, mut count) = ([cell; MOST_TOUCHED], [normal; MOST_TOUCHED], 1);
        layout.each_in(&field.cells_along(ball.position, ball.position), |other, _| {
            let block = field.block(other);
            if other != cell
                && count < MOST_TOUCHED
                && field.outline.gap(ball.position, block) < 1e-6 * self.rules.ball_size
            {
                (cells[count], normals[count]) = (other, self.exposed(other, block.normal_toward(ball.position)));
                count += usize::from(ball.velocity.dot(normals[count]) < 0.0);
            }
        });
        let touches = |brick| cells[..count].iter().any(|&cell| layout.brick(cell) == Some(brick));
        if !self.state.has(Effect::Energy) || touches(Brick::Steel) {
            self.turn(index, &normals[..count], touches(Brick::Chaos));
        }
        cells[..count].iter().for_each(|&cell| self.strike_with_ball(index, cell, emit));
    }

    /// Rebounds a ball from surfaces with these normals.
    fn turn(&mut self, index: usize, normals: &[DVec2], at_random: bool) -> Ball {
        let incoming = self.state.balls[index].ball.velocity;
        let direction = if at_random || self.state.has(Effect::Chaos) {
            let (sin, cos) = libm::sincos(self.state.rng.within(self.rules.chaos_angle).to_radians());
            dvec2(cos, sin).rotate(normals[0])
        } else {
            normals.iter().fold(incoming, |velocity, &normal| reflect(velocity, normal))
        };
        // A flat face only changes a sign. After anything else the speed and steepness need setting,
        // which may point the ball back into a corner; the way that it came is always clear.
        let wished = if direction.abs() == incoming.abs() { direction } else { self.lawful(direction) };
        let leaves = |velocity: &DVec2| normals.iter().all(|normal| velocity.dot(*normal) > 0.0);
        let velocity = [wished, wished * dvec2(1.0, -1.0)].into_iter().find(leaves).unwrap_or(-incoming);
        let flyer = &mut self.state.balls[index];
        flyer.ball.velocity = velocity;
        flyer.spent &= velocity.y > 0.0;
        flyer.ball
    }
}
