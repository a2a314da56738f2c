//! What happens because time has passed.

use crate::breaking::Force;
use crate::state::MOST_THINGS;
use crate::{Brick, Bricks, Cause, Effect, Event, Phase};
use carom_core::{dvec2, ticks};

impl Bricks {
    /// Does all that has fallen due, and works out when something next will. Calling it early
    /// changes nothing, which is why the time of the alarm need not be in a snapshot.
    #[inline(never)]
    pub(crate) fn ring_alarms(&mut self, emit: &mut impl FnMut(Event)) {
        let now = self.state.tick;
        if self.state.effects.iter().any(|end| (1..=now).contains(end)) {
            self.state.effects.iter_mut().filter(|end| **end <= now).for_each(|end| *end = 0);
            self.settle_balls(self.state.paddle);
        }
        while let Some(index) = self.state.fuses.iter().position(|(due, _)| *due <= now) {
            let (_, cell) = self.state.fuses.remove(index);
            self.blast(cell, emit);
        }
        self.mend(emit);
        if self.state.has(Effect::Gun) && self.state.reloaded <= now {
            self.fire(emit);
        }
        let patience = u64::from(ticks(self.rules.return_after));
        for index in 0..self.state.balls.len() {
            if self.state.balls[index].touched + patience <= now {
                emit(Event::Return { ball: self.state.balls[index].ball.position });
                self.state.balls[index] = self.fresh_ball();
            }
        }

        let state = &self.state;
        let timers = state.fuses.iter().chain(&state.mends).map(|(due, _)| *due);
        let effects = state.effects.iter().copied().filter(|&end| end != 0);
        let returns = state.balls.iter().map(|flyer| flyer.touched + patience);
        let gun = state.has(Effect::Gun).then_some(state.reloaded);
        self.alarm = timers.chain(effects).chain(returns).chain(gun).min().unwrap_or(now);
    }

    fn mend(&mut self, emit: &mut impl FnMut(Event)) {
        let (now, layout) = (self.state.tick, &mut self.state.level.layout);
        self.state.mends.retain_mut(|(due, cell)| match layout.brick(*cell) {
            _ if *due > now => true,
            Some(Brick::Mending(hits @ ..3)) => {
                layout.set_brick(*cell, Some(Brick::Mending(hits + 1)));
                emit(Event::Grow { cell: *cell });
                *due = now + u64::from(ticks(self.rules.mend_after));
                hits + 1 < 3
            }
            _ => false,
        });
    }

    fn fire(&mut self, emit: &mut impl FnMut(Event)) {
        self.state.reloaded = self.set_alarm(self.rules.gun_interval);
        let paddle = self.paddle();
        for side in [-1.0, 1.0] {
            let at = paddle.centre + paddle.half * dvec2(0.7 * side, 1.0);
            if self.state.has_paddle() && self.state.shots.len() < MOST_THINGS {
                self.state.shots.push(at);
                emit(Event::Shot { at });
            }
        }
    }

    /// Helps with the last bricks, and ends the level, the life or the game.
    pub(crate) fn watch_ending(&mut self, emit: &mut impl FnMut(Event)) {
        let Self { rules, state, .. } = self;
        if state.level.layout.breakable() <= rules.help_bricks && state.balls.iter().any(|flyer| flyer.perch.is_none())
        {
            state.stood = state.stood.saturating_add(1);
            if state
                .stood
                .checked_sub(ticks(rules.help_after))
                .is_some_and(|late| late % ticks(rules.help_interval) == 0)
            {
                let target = state.level.layout.bricks().find(|(_, brick)| brick.is_breakable());
                target.into_iter().for_each(|(cell, _)| self.strike(cell, Force::Outright, Cause::Help, emit));
            }
        }
        let Self { rules, state, .. } = self;
        if state.level.layout.breakable() == 0 {
            state.phase = Phase::Cleared;
            emit(Event::Cleared { score: state.score });
        } else if state.balls.is_empty() {
            state.lives = state.lives.saturating_sub(1);
            if state.lives == 0 && rules.lives != 0 {
                state.phase = Phase::Over;
                emit(Event::Over { score: state.score });
            } else {
                self.begin_life();
            }
        }
    }
}
