carom_core::choice! {
    /// A player's end of the field. As a number, it indexes inputs, paddles and scores.
    pub enum Side {
        /// Toward −x.
        Left = "left",
        /// Toward +x.
        Right = "right",
    }
}

impl Side {
    /// Left, then right.
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The side that lies in the direction of `x`.
    #[inline]
    pub fn toward(x: f64) -> Self {
        if x < 0.0 { Self::Left } else { Self::Right }
    }

    /// The opponent.
    #[inline]
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// −1 on the left and 1 on the right.
    #[inline]
    pub fn sign(self) -> f64 {
        [-1.0, 1.0][self as usize]
    }
}
