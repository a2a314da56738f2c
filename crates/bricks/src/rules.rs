use crate::{Brick, COLUMNS, Effect, ROWS};
use carom_core::rules::{Bound, Preset, Tunable};

carom_core::rules! {
    /// Every number in Brick Breaker. The default is the normal difficulty.
    pub struct Rules {
        /// The width of the field, which is 14 bricks.
        field_width: f64 = 14.0, 1..=1000 "units";
        /// The height of the field.
        field_height: f64 = 11.5, 1..=1000 "units";
        /// The height of a brick. There are 18 rows, from the top.
        brick_height: f64 = 0.5, 0.05..=50 "units";

        /// The width of the paddle at the start of a life or a level.
        paddle_width: f64 = 2.0, 0.05..=1000 "units";
        /// The thickness of the paddle.
        paddle_height: f64 = 0.4, 0.01..=100 "units";
        /// How far the paddle's centre is above the bottom edge.
        paddle_rise: f64 = 0.75, 0.01..=500 "units";
        /// The paddle's speed by keys or stick. It follows a pointer with no limit.
        paddle_speed: f64 = 14.0, 0..=10000 "units a second";
        /// What a wider or narrower bonus adds to the paddle or takes from it.
        paddle_step: f64 = 0.5, 0..=100 "units";
        /// The narrowest that bonuses make the paddle.
        paddle_min_width: f64 = 1.0, 0.05..=1000 "units";
        /// The widest that bonuses make the paddle.
        paddle_max_width: f64 = 5.0, 0.05..=1000 "units";

        /// How far across the ball is.
        ball_size: f64 = 0.3, 0.01..=50 "units";
        /// The ball's constant speed.
        ball_speed: f64 = 9.0, 0.1..=10000 "units a second";
        /// How far above the paddle's centre the ball rides before it is launched.
        ride_height: f64 = 0.5, 0.01..=100 "units";
        /// A launch goes along (this, 1).
        launch_slope: f64 = 0.3, -5..=5 "across for each 1 up";
        /// From the very end of the paddle, the ball goes along (this, 1).
        rebound_slope: f64 = 1.0, 0..=5 "across for each 1 up";
        /// The least share of the ball's direction that is vertical.
        min_y_share: f64 = 0.35, 0.05..=0.95 "share";
        /// A ball that touches neither the paddle nor a breakable brick for this long returns.
        return_after: f64 = 10.0, 1..=600 "seconds";

        /// The lives at the start. 0 is endless.
        lives: u32 = 3, 0..=99 "lives";
        /// The length of the 3, 2, 1 after a pause with a ball in flight.
        countdown: f64 = 1.5, 0..=10 "seconds";
        /// Help comes when no more than this many bricks are left.
        help_bricks: u32 = 5, 0..=252 "bricks";
        /// How long the last bricks stand, with a ball in flight, before lightning strikes one.
        help_after: f64 = 20.0, 0..=600 "seconds";
        /// The time from one strike of lightning to the next.
        help_interval: f64 = 1.5, 0..=600 "seconds";

        /// The score for a hit on a plain, armoured or hidden brick.
        hit_score: u32 = 100, 0..=100000 "points";
        /// The score for a hit on a mending, bomb or seed brick.
        special_score: u32 = 200, 0..=100000 "points";
        /// The score for breaking a wall with an energy ball.
        wall_score: u32 = 1000, 0..=100000 "points";
        /// A mending brick regains one hit this long after a hit, and again, up to 3.
        mend_after: f64 = 4.0, 0..=600 "seconds";
        /// The time from a bomb breaking to its blast.
        blast_delay: f64 = 0.15, 0..=10 "seconds";
        /// A random rebound leaves up to this far from straight out of the surface.
        chaos_angle: f64 = 70.0, 0..=85 "degrees";

        /// How fast bonuses fall.
        bonus_speed: f64 = 3.0, 0.1..=1000 "units a second";
        /// How far across a falling bonus is.
        bonus_size: f64 = 0.66, 0.01..=100 "units";
        /// The least of the six prizes. The others are 2.5, 5, 10, 25 and 50 times as much.
        least_prize: u32 = 200, 0..=100000 "points";
        /// What the time bonus adds to each timed bonus.
        extend_by: f64 = 7.0, 0..=600 "seconds";
        /// The fast ball's speed.
        fast_factor: f64 = 1.4, 1..=4 "times";
        /// The slow ball's speed.
        slow_factor: f64 = 0.65, 0.1..=1 "times";
        /// The share of a weak ball's hits that do nothing.
        weak_share: f64 = 0.4, 0..=1 "share";
        /// How fast a magnet draws bonuses sideways.
        magnet_speed: f64 = 4.0, 0..=1000 "units a second";
        /// How long a ghost paddle is still before it vanishes.
        ghost_after: f64 = 0.25, 0..=10 "seconds";
        /// The time between the gun's shots.
        gun_interval: f64 = 0.25, 0.05..=10 "seconds";
        /// The speed of a shot.
        shot_speed: f64 = 16.0, 1..=10000 "units a second";

        /// How long plain bricks drop 1000 points.
        gold_time: f64 = 20.0, 0..=600 "seconds";
        /// How long the paddle is sticky.
        sticky_time: f64 = 20.0, 0..=600 "seconds";
        /// How long the energy ball lasts.
        energy_time: f64 = 5.0, 0..=600 "seconds";
        /// How long the floor lasts.
        floor_time: f64 = 10.0, 0..=600 "seconds";
        /// How long the gun lasts.
        gun_time: f64 = 5.0, 0..=600 "seconds";
        /// How long the ball is fast or slow.
        speed_time: f64 = 20.0, 0..=600 "seconds";
        /// How long the explosive ball lasts.
        explosive_time: f64 = 10.0, 0..=600 "seconds";
        /// How long either magnet lasts.
        magnet_time: f64 = 20.0, 0..=600 "seconds";
        /// How long the paddle is frozen.
        frozen_time: f64 = 1.0, 0..=600 "seconds";
        /// How long the darkness lasts.
        darkness_time: f64 = 20.0, 0..=600 "seconds";
        /// How long rebounds are random.
        chaos_time: f64 = 10.0, 0..=600 "seconds";
        /// How long the ghost paddle lasts.
        ghost_time: f64 = 20.0, 0..=600 "seconds";
        /// How long the weak ball lasts.
        weak_time: f64 = 10.0, 0..=600 "seconds";
    }
}

impl Rules {
    /// A slower ball, a wider paddle and more lives.
    pub fn easy() -> Self {
        Self { ball_speed: 7.0, paddle_width: 2.5, lives: 5, ..Self::default() }
    }

    /// A faster ball and a narrower paddle.
    pub fn hard() -> Self {
        Self { ball_speed: 11.5, paddle_width: 1.5, ..Self::default() }
    }

    /// The same, with lives that never run out.
    pub fn endless(self) -> Self {
        Self { lives: 0, ..self }
    }

    /// How many seconds a timed bonus lasts.
    pub fn duration(&self, effect: Effect) -> f64 {
        match effect {
            Effect::Gold => self.gold_time,
            Effect::Sticky => self.sticky_time,
            Effect::Energy => self.energy_time,
            Effect::Floor => self.floor_time,
            Effect::Gun => self.gun_time,
            Effect::Slow | Effect::Fast => self.speed_time,
            Effect::Explosive => self.explosive_time,
            Effect::GoodMagnet | Effect::BadMagnet => self.magnet_time,
            Effect::Frozen => self.frozen_time,
            Effect::Darkness => self.darkness_time,
            Effect::Chaos => self.chaos_time,
            Effect::Ghost => self.ghost_time,
            Effect::Weak => self.weak_time,
        }
    }

    /// What one of the six prizes is worth.
    pub fn prize(&self, rank: u8) -> u32 {
        self.least_prize * [2, 5, 10, 20, 50, 100][usize::from(rank).min(5)] / 2
    }

    pub(crate) fn score_for_hit(&self, brick: Brick) -> u32 {
        match brick {
            Brick::Plain(_) | Brick::Armoured(_) | Brick::Hidden => self.hit_score,
            Brick::Mending(_) | Brick::Bomb | Brick::Seed => self.special_score,
            Brick::Wall | Brick::Chaos | Brick::Steel => self.wall_score,
        }
    }
}

impl Tunable for Rules {
    const PRESETS: &[Preset<Self>] =
        &[("bricks", Self::default), ("bricks-easy", Self::easy), ("bricks-hard", Self::hard)];

    /// These keep the ball from wedging between bricks, and the paddle's lane free of them.
    fn bounds(&self) -> Vec<Bound> {
        let least_gap = self.brick_height.min(self.field_width / COLUMNS as f64);
        let lane = self.paddle_rise + self.ride_height + self.ball_size;
        vec![
            Bound::at_most(
                "ball_size",
                0.9 * least_gap,
                "nine tenths of `brick_height` or of a brick's share of `field_width`",
            ),
            Bound::at_most(
                "ball_speed",
                2500.0 * least_gap,
                "2500 times `brick_height` or a brick's share of `field_width`",
            ),
            Bound::at_least(
                "field_height",
                ROWS as f64 * self.brick_height + lane,
                "18 times `brick_height`, with `paddle_rise`, `ride_height` and `ball_size`",
            ),
            Bound::at_least(
                "paddle_rise",
                (self.paddle_height + self.ball_size) / 2.0,
                "half of `paddle_height` and `ball_size`",
            ),
            Bound::at_least(
                "ride_height",
                (self.paddle_height + self.ball_size) / 2.0,
                "half of `paddle_height` and `ball_size`",
            ),
            Bound::at_most("paddle_width", self.field_width, "`field_width`"),
        ]
    }
}
