//! Measures every sound, and leaves each as a WAV file in `target/tmp/sounds` to listen to.

use carom::app::sound::{Cue, SAMPLE_RATE, Sound};
use carom_core::rules::Choice;
use std::path::Path;

/// The frequency, from the rising zero crossings after the first noise of the strike.
fn hertz(samples: &[f32]) -> f32 {
    let tone = &samples[1000..samples.len() - 10];
    let crossings: Vec<_> = (1..tone.len()).filter(|&i| tone[i - 1] < 0.0 && tone[i] >= 0.0).collect();
    (crossings.len() - 1) as f32 * SAMPLE_RATE as f32 / (crossings[crossings.len() - 1] - crossings[0]) as f32
}

#[test]
fn every_cue_is_audible_with_headroom_and_no_click() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sounds");
    std::fs::create_dir_all(&folder).unwrap();
    let sample_format = hound::SampleFormat::Float;
    let spec = hound::WavSpec { channels: 1, sample_rate: SAMPLE_RATE, bits_per_sample: 32, sample_format };
    for &cue in Cue::ALL {
        let samples = Sound::from(cue).render();
        let mut wav = hound::WavWriter::create(folder.join(cue.name()).with_extension("wav"), spec).unwrap();
        samples.iter().for_each(|&sample| wav.write_sample(sample).unwrap());

        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((0.1..0.7).contains(&peak), "{cue:?} peaks at {peak}");
        assert!(samples[0].abs() < 0.005 && samples[samples.len() - 3].abs() < 0.005, "{cue:?} clicks");
        assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.01, "{cue:?} is off centre");
    }
}

#[test]
fn a_hit_rises_for_two_octaves_from_middle_c() {
    let pitches: Vec<_> = (0..=11).map(|step| hertz(&Sound::from(Cue::Hit).rising(step).render())).collect();
    assert!(pitches[..=10].is_sorted_by(|a, b| a * 1.1 < *b), "{pitches:?}");
    assert!((pitches[0] - 261.6).abs() < 2.0 && (pitches[11] - 1046.5).abs() < 5.0, "{pitches:?}");
}
