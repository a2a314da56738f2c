use serde::{Serialize, de::DeserializeOwned};

/// A game that advances in ticks of 1/120 s.
///
/// The value is the whole state: a clone, or a round trip through serde, plays on identically.
/// Deserialising must refuse a state that `step` cannot run, because replays come from files.
///
/// Any such game can be recorded, verified and played back:
///
/// ```
/// use carom_core::Game;
/// use carom_core::replay::{Playback, Replay, Session};
///
/// #[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
/// struct Lift(i64);
///
/// impl Game for Lift {
///     const NAME: &'static str = "lift";
///     type Input = i8;
///     type Command = i64;
///     type Event = ();
///
///     fn step(&mut self, speed: i8, _emit: &mut impl FnMut(())) {
///         self.0 = self.0.saturating_add(speed.into());
///     }
///
///     fn apply(&mut self, height: &i64) {
///         self.0 = *height;
///     }
/// }
///
/// let mut session = Session::new(Lift(0), vec!["Player".into()]);
/// session.apply(100);
/// (0..1000).for_each(|_| session.step(2, &mut |_| {}));
/// assert_eq!(session.game().0, 2100);
///
/// let replay = Replay::<Lift>::read(&session.to_bytes()).unwrap();
/// assert_eq!((replay.ticks(), replay.first_divergence()), (1000, None));
///
/// let mut playback = Playback::new(replay);
/// playback.seek(700);
/// playback.step(&mut |_| {});
/// assert_eq!((playback.tick(), playback.game().0), (701, 1502));
/// ```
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
