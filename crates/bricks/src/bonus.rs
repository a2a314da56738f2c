use serde::{Deserialize, Serialize};

carom_core::choice! {
    /// A bonus that lasts for a time.
    pub enum Effect {
        /// Plain bricks drop points.
        Gold = "gold",
        /// The paddle catches the ball.
        Sticky = "sticky",
        /// The ball goes through all but steel.
        Energy = "energy",
        /// A floor keeps the ball in.
        Floor = "floor",
        /// The paddle shoots.
        Gun = "gun",
        /// The ball is slower.
        Slow = "slow",
        /// Bricks that the ball breaks explode.
        Explosive = "explosive",
        /// The paddle attracts good bonuses.
        GoodMagnet = "good-magnet",
        /// The paddle cannot move.
        Frozen = "frozen",
        /// The ball is faster.
        Fast = "fast",
        /// Only what is near a ball can be seen.
        Darkness = "darkness",
        /// The ball rebounds from walls and bricks at random.
        Chaos = "chaos",
        /// The paddle is not there while it is still.
        Ghost = "ghost",
        /// Some hits do nothing.
        Weak = "weak",
        /// The paddle attracts bad bonuses.
        BadMagnet = "bad-magnet",
    }
}

/// What falls from a brick. It is stored as its character in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub enum Bonus {
    /// One of six prizes, from 0 for the least.
    Points(u8),
    /// A wider paddle.
    Wider,
    /// A narrower paddle.
    Narrower,
    /// A life.
    Life,
    /// Another ball.
    Ball,
    /// Collects the good bonuses that are falling, and removes the bad.
    Joker,
    /// Any other bonus.
    Random,
    /// Ends every timed bonus.
    Reset,
    /// Lengthens every timed bonus.
    Extend,
    /// One that lasts for a time.
    Timed(Effect),
}

/// Whether a bonus is worth catching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    /// Always.
    Good,
    /// It depends.
    Mixed,
    /// Never.
    Bad,
}

impl Bonus {
    /// Every bonus with its character: the good, then the mixed, then the bad.
    pub const ALL: [(Self, char); 29] = [
        (Self::Points(0), '0'),
        (Self::Points(1), '1'),
        (Self::Points(2), '2'),
        (Self::Points(3), '3'),
        (Self::Points(4), '4'),
        (Self::Points(5), '5'),
        (Self::Timed(Effect::Gold), 'g'),
        (Self::Wider, '+'),
        (Self::Life, 'l'),
        (Self::Ball, 'b'),
        (Self::Timed(Effect::Sticky), 's'),
        (Self::Timed(Effect::Energy), 'm'),
        (Self::Timed(Effect::Floor), 'w'),
        (Self::Timed(Effect::Gun), 'p'),
        (Self::Timed(Effect::Slow), '<'),
        (Self::Timed(Effect::Explosive), '*'),
        (Self::Timed(Effect::GoodMagnet), '}'),
        (Self::Joker, 'j'),
        (Self::Random, '?'),
        (Self::Reset, '!'),
        (Self::Extend, '&'),
        (Self::Narrower, '-'),
        (Self::Timed(Effect::Frozen), 'f'),
        (Self::Timed(Effect::Fast), '>'),
        (Self::Timed(Effect::Darkness), 'd'),
        (Self::Timed(Effect::Chaos), 'c'),
        (Self::Timed(Effect::Ghost), '~'),
        (Self::Timed(Effect::Weak), 'W'),
        (Self::Timed(Effect::BadMagnet), '{'),
    ];

    /// The bonus that a character stands for in a level file.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().find(|(_, known)| *known == symbol).map(|(bonus, _)| *bonus)
    }

    /// Whether it is worth catching.
    pub fn worth(self) -> Worth {
        use Effect::*;
        match self {
            Self::Narrower | Self::Timed(Frozen | Fast | Darkness | Chaos | Ghost | Weak | BadMagnet) => Worth::Bad,
            Self::Random | Self::Reset | Self::Extend => Worth::Mixed,
            _ => Worth::Good,
        }
    }
}

impl From<Bonus> for char {
    fn from(bonus: Bonus) -> Self {
        Bonus::ALL.iter().find(|(known, _)| *known == bonus).map_or('5', |(_, symbol)| *symbol)
    }
}

impl TryFrom<char> for Bonus {
    type Error = &'static str;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        Self::from_symbol(symbol).ok_or("an unknown bonus")
    }
}
