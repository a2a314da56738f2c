/// The keys or buttons that are down, oldest first. A press stays visible until a tick has seen
/// it, so that a tap between two frames counts.
#[derive(Debug)]
pub struct Held<T> {
    down: Vec<T>,
    unseen: Vec<T>,
}

impl<T> Default for Held<T> {
    fn default() -> Self {
        Self { down: Vec::new(), unseen: Vec::new() }
    }
}

impl<T: Copy + PartialEq> Held<T> {
    /// Returns whether this is a new press, and not the repeat of a held one.
    pub fn set(&mut self, item: T, pressed: bool) -> bool {
        let new = pressed && !self.down.contains(&item);
        if new {
            self.down.push(item);
            if !self.unseen.contains(&item) {
                self.unseen.push(item);
            }
        } else if !pressed {
            self.down.retain(|held| *held != item);
        }
        new
    }

    pub fn contains(&self, item: T) -> bool {
        self.down.contains(&item) || self.unseen.contains(&item)
    }

    /// Whether it has been pressed since the last tick.
    pub fn tapped(&self, item: T) -> bool {
        self.unseen.contains(&item)
    }

    pub fn newest(&self) -> Option<T> {
        self.down.last().copied()
    }

    pub fn newest_first(&self) -> impl Iterator<Item = T> {
        self.down.iter().rev().copied()
    }

    pub fn end_tick(&mut self) {
        self.unseen.clear();
    }
}
