use serde::{Serialize, Serializer};

/// A brick, as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brick {
    /// Breaks at one hit. It has one of eight colours.
    Plain(u8),
    /// Takes this many more hits, from 1 to 3.
    Armoured(u8),
    /// Invisible until struck, and then `Armoured(3)`.
    Hidden,
    /// Takes this many more hits, from 1 to 3, and mends after a hit.
    Mending(u8),
    /// Destroys its breakable neighbours just after it breaks.
    Bomb,
    /// Fills its empty neighbours with plain bricks when it breaks.
    Seed,
    /// Only an energy ball breaks it.
    Wall,
    /// As `Wall`, and the ball rebounds from it at random.
    Chaos,
    /// Never breaks.
    Steel,
}

impl Brick {
    /// The brick that a character stands for in a level file.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let after = |first: char| symbol as u8 - first as u8;
        Some(match symbol {
            'd'..='k' => Self::Plain(after('d')),
            'a'..='c' => Self::Armoured(after('a') + 1),
            'x'..='z' => Self::Mending(after('x') + 1),
            _ => [Self::Hidden, Self::Bomb, Self::Seed, Self::Wall, Self::Chaos, Self::Steel]
                .into_iter()
                .find(|brick| brick.symbol() == symbol)?,
        })
    }

    /// Its character in a level file.
    pub fn symbol(self) -> char {
        match self {
            Self::Plain(colour) => (b'd' + colour) as char,
            Self::Armoured(hits) => (b'a' + hits - 1) as char,
            Self::Mending(hits) => (b'x' + hits - 1) as char,
            Self::Hidden => 'v',
            Self::Bomb => '*',
            Self::Seed => '!',
            Self::Wall => '#',
            Self::Chaos => '@',
            Self::Steel => 'E',
        }
    }

    /// Whether an ordinary ball can break it, and so whether it must go for the level to end.
    #[inline]
    pub fn is_breakable(self) -> bool {
        !matches!(self, Self::Wall | Self::Chaos | Self::Steel)
    }

    /// The hits that it has left.
    pub fn hits(self) -> u32 {
        match self {
            Self::Armoured(hits) | Self::Mending(hits) => hits.into(),
            Self::Hidden => 4,
            _ => 1,
        }
    }

    /// What one hit leaves of it.
    pub(crate) fn damaged(self) -> Option<Self> {
        match self {
            Self::Hidden => Some(Self::Armoured(3)),
            Self::Armoured(hits @ 2..) => Some(Self::Armoured(hits - 1)),
            Self::Mending(hits @ 2..) => Some(Self::Mending(hits - 1)),
            _ => None,
        }
    }
}

impl Serialize for Brick {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.symbol())
    }
}
