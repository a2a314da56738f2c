//! The sound card.

use super::{SAMPLE_RATE, Sound};
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings, DefaultBackend, Frame};
use std::sync::mpsc::Receiver;

/// Plays what it receives. Opening a device and synthesis are slow, so they have a thread.
pub fn play(sounds: Receiver<Sound>) {
    std::thread::spawn(move || {
        // Without this, ALSA writes eight lines to standard error when there is no card.
        #[cfg(target_os = "linux")]
        let _alsa_messages = alsa::Output::local_error_handler();
        let Ok(mut manager) = AudioManager::<DefaultBackend>::new(AudioManagerSettings::default()) else {
            return eprintln!("carom: there is no sound device, so the games are silent");
        };
        for sound in sounds {
            let data = StaticSoundData {
                sample_rate: SAMPLE_RATE,
                frames: sound.render().into_iter().map(Frame::from_mono).collect(),
                settings: StaticSoundSettings::new().panning(sound.pan),
                slice: None,
            };
            // This fails only when so many sounds are playing that one more would not be heard.
            let _ = manager.play(data);
        }
    });
}
