use serde::{Serialize, de::DeserializeOwned};

/// A game that advances in ticks of 1/120 s.
///
/// The value is the whole state: a clone, or a round trip through serde, plays on identically.
/// Deserialising must refuse a state that `step` cannot run, because replays come from files.
pub trait Game: Clone + PartialEq + Serialize + DeserializeOwned {
    /// Names the game in stored files.
    const NAME: &'static str;

    /// What every player does during one tick.
    type Input: Copy + Default + PartialEq + Serialize + DeserializeOwned;
    /// A change from outside play, such as new rules.
    type Command: Serialize + DeserializeOwned;
    /// Something that happened, for the picture and the sound to answer.
    type Event;

    /// Plays one tick and passes each event to `emit`, in order.
    fn step(&mut self, input: Self::Input, emit: &mut impl FnMut(Self::Event));

    /// Carries out a command between two ticks.
    fn apply(&mut self, command: &Self::Command);
}
