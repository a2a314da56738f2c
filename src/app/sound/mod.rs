//! Synthesised sound effects.

mod cues;
#[cfg(all(feature = "sound", not(target_arch = "wasm32")))]
pub mod speaker;
mod synth;

pub use cues::Cue;
pub use synth::SAMPLE_RATE;

/// A request to play a cue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    /// How far above its own pitch.
    pub semitones: f32,
    /// From −1 on the left to 1 on the right.
    pub pan: f32,
    /// A share of its own amplitude.
    pub gain: f32,
}

impl From<Cue> for Sound {
    fn from(cue: Cue) -> Self {
        Self { cue, semitones: 0.0, pan: 0.0, gain: 1.0 }
    }
}

impl Sound {
    /// Climbs a pentatonic scale, on which any run of notes is a tune, for up to two octaves.
    pub fn rising(self, steps: u32) -> Self {
        let steps = steps.min(10);
        Self { semitones: (12 * (steps / 5) + [0, 2, 4, 7, 9][steps as usize % 5]) as f32, ..self }
    }

    /// Comes from a place across the field, from −1 to 1.
    pub fn placed(self, across: f64) -> Self {
        Self { pan: 0.5 * across.clamp(-1.0, 1.0) as f32, ..self }
    }

    /// The mono samples, at [`SAMPLE_RATE`].
    pub fn render(self) -> Vec<f32> {
        synth::render(&self.cue.notes(), self.semitones, self.gain)
    }
}
