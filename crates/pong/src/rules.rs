//! Every number in Pong, and the three presets.

use carom_core::choice;
use carom_core::rules::{Bound, Preset, Tunable};

carom_core::rules! {
    /// The rules of a match. Lengths are in any one unit; the default is the `classic` preset.
    pub struct Rules {
        /// The width of the field.
        field_width: f64 = 17.8, 1..=10000 "units";
        /// The height of the field, from wall to wall.
        field_height: f64 = 10.0, 1..=10000 "units";
        /// The colours, and where the scores stand.
        look: Look = Look::Black;

        /// The thickness of a paddle.
        paddle_width: f64 = 0.3, 0.01..=1000 "units";
        /// The length of a paddle.
        paddle_length: f64 = 2.0, 0.01..=10000 "units";
        /// How far a paddle's centre is from its end of the field.
        paddle_inset: f64 = 0.9, 0..=5000 "units";
        /// A paddle's top speed, for keys, stick, pointer and computer alike.
        paddle_speed: f64 = 10.0, 0..=1000000 "units a second";

        /// The outline of the ball.
        ball_shape: Shape = Shape::Circle;
        /// How far across the ball is.
        ball_size: f64 = 0.3, 0.01..=5000 "units";

        /// The speed of a serve.
        serve_speed: f64 = 8.0, 0.01..=1000000 "units a second";
        /// A serve leaves at a random angle, up to this far from straight.
        serve_angle: f64 = 30.0, 0..=85 "degrees";
        /// A random vertical speed, up to this much either way, is added to a serve.
        serve_drift: f64 = 0.0, 0..=1000000 "units a second";
        /// The wait before a serve.
        serve_pause: f64 = 1.0, 0..=10 "seconds";
        /// Who receives the first serve.
        first_serve_to: FirstReceiver = FirstReceiver::Random;
        /// Whether the first serve varies like the others, or is fixed by `first_serve_drift`.
        first_serve: Opening = Opening::Varied;
        /// The vertical speed of a fixed first serve, which otherwise goes straight.
        first_serve_drift: f64 = 0.0, -1000000..=1000000 "units a second";
        /// Who receives the serve after a point.
        serve_to: Receiver = Receiver::Loser;

        /// Whether the place of a hit sets the ball's angle, or adds to its vertical speed.
        rebound: Rebound = Rebound::Aimed;
        /// An aimed rebound's angle from straight, at the very end of the paddle.
        rebound_angle: f64 = 60.0, 0..=85 "degrees";
        /// The vertical speed that a spin rebound adds, at the very end of the paddle.
        rebound_spin: f64 = 0.0, 0..=1000000 "units a second";
        /// The least share of the ball's direction that lies along x.
        min_x_share: f64 = 0.35, 0..=1 "share";

        /// Each hit multiplies the ball's speed by this.
        hit_speed_factor: f64 = 1.0, 1..=10 "times";
        /// Each hit then adds this to the ball's speed.
        hit_speed_gain: f64 = 0.4, 0..=1000000 "units a second";
        /// In flight, the ball's speed is multiplied by this every `flight_speed_interval`.
        flight_speed_factor: f64 = 1.0, 1..=2 "times";
        /// How often the ball speeds up in flight.
        flight_speed_interval: u32 = 2, 1..=1200 "ticks";
        /// The ball goes no faster than this.
        top_speed: f64 = 18.0, 0.01..=1000000 "units a second";
        /// Whether `top_speed` limits the ball's speed, or its x and y speeds apart.
        top_speed_limits: Limit = Limit::Speed;

        /// How far beyond the ends of the field the goal lines are. The walls reach that far.
        goal_depth: f64 = 0.35, 0..=1000 "units";
        /// The part of the ball that must reach a goal line to score.
        goal_part: Part = Part::Front;
        /// The first to this score wins.
        match_points: u32 = 7, 1..=999 "points";
        /// The length of the 3, 2, 1 before a match and after a pause.
        countdown: f64 = 1.5, 0..=10 "seconds";

        /// The time between two decisions of the easy computer.
        easy_reaction: f64 = 0.30, 0..=10 "seconds";
        /// The most that the easy computer misjudges the ball by.
        easy_error: f64 = 1.0, 0..=10 "half paddles";
        /// The time between two decisions of the normal computer.
        normal_reaction: f64 = 0.18, 0..=10 "seconds";
        /// The most that the normal computer misjudges the ball by.
        normal_error: f64 = 0.6, 0..=10 "half paddles";
        /// The time between two decisions of the hard computer.
        hard_reaction: f64 = 0.10, 0..=10 "seconds";
        /// The most that the hard computer misjudges the ball by.
        hard_error: f64 = 0.3, 0..=10 "half paddles";
        /// The time between two decisions of the expert computer.
        expert_reaction: f64 = 0.10, 0..=10 "seconds";
        /// The most that the expert misjudges the ball by, drawn once for each approach.
        expert_error: f64 = 0.55, 0..=10 "half paddles";
        /// How far from its paddle's centre the expert tries to strike the ball.
        expert_offset: f64 = 0.6, 0..=1 "half paddles";
        /// A computer rests when it is this near its target.
        computer_slack: f64 = 0.15, 0..=10 "half paddles";
    }
}

choice! {
    /// The colours of a match.
    pub enum Look {
        /// A black field.
        Black = "black",
        /// A navy field, with the scores near the centre line.
        Navy = "navy",
        /// A charcoal field, with the scores at the quarters.
        Charcoal = "charcoal",
    }
}

choice! {
    /// The outline of the ball.
    pub enum Shape {
        /// Round.
        Circle = "circle",
        /// Square and upright.
        Square = "square",
    }
}

choice! {
    /// Who receives the first serve.
    pub enum FirstReceiver {
        /// Either side.
        Random = "random",
        /// The left.
        Left = "left",
        /// The right.
        Right = "right",
    }
}

choice! {
    /// How the first serve leaves.
    pub enum Opening {
        /// Like any other serve.
        Varied = "varied",
        /// The same way in every match.
        Fixed = "fixed",
    }
}

choice! {
    /// Who receives the serve after a point.
    pub enum Receiver {
        /// Who lost the point.
        Loser = "loser",
        /// Who won the point.
        Winner = "winner",
        /// Either side.
        Random = "random",
    }
}

choice! {
    /// How the ball leaves a paddle.
    pub enum Rebound {
        /// At an angle set by the place of the hit alone.
        Aimed = "aimed",
        /// As from a wall, with vertical speed added by the place of the hit.
        Spin = "spin",
    }
}

choice! {
    /// What the top speed limits.
    pub enum Limit {
        /// The length of the velocity.
        Speed = "speed",
        /// Its x and its y, each alone.
        EachAxis = "each-axis",
    }
}

choice! {
    /// A part of the ball, as it heads for a goal.
    pub enum Part {
        /// The leading edge.
        Front = "front",
        /// The centre.
        Centre = "centre",
        /// The trailing edge.
        Back = "back",
    }
}

impl Rules {
    /// A square ball on navy, with no wait between points.
    pub fn arcade() -> Self {
        Self {
            field_width: 800.0,
            field_height: 500.0,
            look: Look::Navy,
            paddle_width: 12.0,
            paddle_length: 90.0,
            paddle_inset: 30.0,
            paddle_speed: 420.0,
            ball_shape: Shape::Square,
            ball_size: 12.0,
            serve_speed: 360.0,
            serve_pause: 0.0,
            first_serve_to: FirstReceiver::Right,
            serve_to: Receiver::Winner,
            min_x_share: 0.0,
            hit_speed_factor: 1.05,
            hit_speed_gain: 0.0,
            top_speed: 900.0,
            goal_depth: 0.0,
            goal_part: Part::Back,
            match_points: 10,
            ..Self::default()
        }
    }

    /// A ball that keeps its slope, takes spin from the paddle and speeds up as it flies.
    pub fn spin() -> Self {
        Self {
            field_width: 700.0,
            field_height: 400.0,
            look: Look::Charcoal,
            paddle_width: 15.0,
            paddle_length: 80.0,
            paddle_inset: 37.5,
            paddle_speed: 360.0,
            ball_shape: Shape::Circle,
            ball_size: 20.0,
            serve_speed: 300.0,
            serve_angle: 0.0,
            serve_drift: 180.0,
            first_serve: Opening::Fixed,
            first_serve_drift: -240.0,
            serve_to: Receiver::Random,
            rebound: Rebound::Spin,
            rebound_spin: 120.0,
            hit_speed_factor: 1.0,
            flight_speed_factor: 1.001,
            top_speed: 600.0,
            top_speed_limits: Limit::EachAxis,
            goal_part: Part::Centre,
            ..Self::arcade()
        }
    }
}

impl Tunable for Rules {
    const PRESETS: &[Preset<Self>] = &[("classic", Self::default), ("arcade", Self::arcade), ("spin", Self::spin)];

    /// Beside ruling out the impossible, these keep the number of rebounds in a tick small.
    fn bounds(&self) -> Vec<Bound> {
        let shorter_side = self.field_width.min(self.field_height);
        let ball = Bound::at_most(
            "ball_size",
            shorter_side / 2.0,
            "half of `field_width` or `field_height`, whichever is less",
        );
        if self.ball_size > ball.max {
            return vec![ball];
        }
        vec![
            ball,
            Bound::at_most("paddle_length", self.field_height, "`field_height`"),
            Bound::at_least(
                "paddle_inset",
                self.paddle_width / 2.0,
                "half of `paddle_width`, to keep the paddle in the field",
            ),
            Bound::at_most(
                "paddle_inset",
                (0.9 * self.field_width - self.paddle_width - self.ball_size) / 2.0,
                "with this `paddle_width` and `ball_size`, more leaves the ball under a tenth of `field_width` to cross",
            ),
            Bound::at_least("top_speed", self.serve_speed, "`serve_speed`"),
            Bound::at_most(
                "top_speed",
                500.0 * shorter_side,
                "500 times `field_width` or `field_height`, whichever is less",
            ),
        ]
    }
}
