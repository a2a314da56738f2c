use carom_core::{Rng, Stream};
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;

/// Long enough that a note starts without a click, and short enough to feel like a strike.
const ATTACK_SECONDS: f32 = 0.002;

#[derive(Clone, Copy)]
pub enum Voice {
    /// Nearly a sine.
    Bell,
    /// Odd harmonics: a square wave with its edge taken off.
    Blip,
    /// Noise, with what lies above the note's pitch filtered out.
    Air,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub voice: Voice,
    /// A MIDI note number: 69 is 440 Hz.
    pub pitch: f32,
    pub start: f32,
    pub seconds: f32,
    pub level: f32,
    /// Semitones that it slides over its length.
    pub slide: f32,
}

pub fn render(notes: &[Note], semitones: f32, gain: f32) -> Vec<f32> {
    let rate = SAMPLE_RATE as f32;
    let end = notes.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max);
    let mut samples = vec![0.0; (end * rate) as usize + 2];
    let mut noise = Rng::new(0, Stream::Effects);
    for note in notes {
        let (mut phase, mut filtered) = (0.0_f32, 0.0);
        let length = (note.seconds * rate) as usize;
        for (i, sample) in samples[(note.start * rate) as usize..].iter_mut().take(length).enumerate() {
            let progress = i as f32 / length as f32;
            let turn = TAU * 440.0 * ((note.pitch + semitones + note.slide * progress - 69.0) / 12.0).exp2() / rate;
            phase = (phase + turn) % TAU;
            let harmonic = |n: f32| (phase * n).sin();
            let fading = 1.0 - progress;
            let wave = match note.voice {
                Voice::Bell => 0.85 * harmonic(1.0) + 0.2 * fading * harmonic(2.0),
                Voice::Blip => harmonic(1.0) + fading * (harmonic(3.0) / 3.0 + harmonic(5.0) / 6.0),
                Voice::Air => {
                    filtered += (noise.within(1.0) as f32 - filtered) * turn.min(1.0);
                    filtered / turn.min(1.0).sqrt()
                }
            };
            let attack = (i as f32 / (ATTACK_SECONDS * rate)).min(1.0);
            *sample += wave * attack * fading * fading * note.level * gain;
        }
    }
    samples
}
