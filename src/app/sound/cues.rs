use super::synth::Voice::{Air, Bell, Blip};
use super::synth::{Note, Voice};

carom_core::choice! {
    /// Every sound. All are in C major, so that any two agree.
    pub enum Cue {
        Move = "move",
        Confirm = "confirm",
        Back = "back",
        Count = "count",
        Serve = "serve",
        Hit = "hit",
        Wall = "wall",
        Score = "score",
        Concede = "concede",
        Win = "win",
        Lose = "lose",
Break = "break",
Crack = "crack",
Clang = "clang",
Blast = "blast",
Sprout = "sprout",
Good = "good",
Bad = "bad",
Shot = "shot",
Lightning = "lightning",
Step = "step",
Push = "push",
Bump = "bump",
Undo = "undo",
Hop = "hop",
Door = "door",
Alert = "alert",
    }
}

fn note(voice: Voice, pitch: f32, seconds: f32, level: f32) -> Note {
    Note { voice, pitch, start: 0.0, seconds, level, slide: 0.0 }
}

/// Notes like `first`, one every `beat` seconds, at these semitones above it.
fn tune(first: Note, beat: f32, steps: &[i8]) -> Vec<Note> {
    let nth = |(i, &step): (usize, &i8)| Note {
        pitch: first.pitch + f32::from(step),
        start: first.start + i as f32 * beat,
        ..first
    };
    steps.iter().enumerate().map(nth).collect()
}

impl Cue {
    pub(super) fn notes(self) -> Vec<Note> {
        let thud = vec![
            Note { slide: -14.0, ..note(Bell, 48.0, 0.25, 0.25) },
            Note { slide: -24.0, ..note(Air, 90.0, 0.3, 0.1) },
        ];
        match self {
            Self::Move => vec![note(Bell, 79.0, 0.05, 0.16)],
            Self::Confirm => tune(note(Bell, 76.0, 0.12, 0.22), 0.05, &[0, 8]),
            Self::Back => tune(note(Bell, 76.0, 0.1, 0.2), 0.05, &[0, -4]),
            Self::Count => vec![note(Bell, 72.0, 0.16, 0.3)],
            Self::Serve => vec![Note { slide: 12.0, ..note(Bell, 67.0, 0.11, 0.24) }],
            Self::Hit => vec![note(Blip, 60.0, 0.13, 0.42), note(Air, 96.0, 0.015, 0.12)],
            Self::Wall => vec![note(Blip, 55.0, 0.07, 0.28)],
            Self::Score => [thud, tune(note(Bell, 72.0, 0.25, 0.22), 0.07, &[0, 7, 12])].concat(),
            Self::Concede => [thud, tune(note(Blip, 57.0, 0.22, 0.2), 0.1, &[0, -5])].concat(),
            Self::Win => {
                let chord = tune(Note { start: 0.75, ..note(Bell, 72.0, 0.9, 0.14) }, 0.0, &[0, 4, 7, 12]);
                [tune(Note { start: 0.3, ..note(Blip, 60.0, 0.22, 0.22) }, 0.09, &[0, 4, 7, 12, 16]), chord].concat()
            }
            Self::Break => vec![note(Bell, 72.0, 0.16, 0.3), note(Air, 100.0, 0.04, 0.1)],
            Self::Crack => vec![note(Blip, 64.0, 0.05, 0.22), note(Air, 92.0, 0.05, 0.12)],
            Self::Clang => vec![note(Bell, 86.0, 0.11, 0.11), note(Bell, 91.4, 0.07, 0.08)],
            Self::Blast => vec![
                Note { slide: -18.0, ..note(Bell, 45.0, 0.3, 0.26) },
                Note { slide: -30.0, ..note(Air, 84.0, 0.4, 0.2) },
            ],
            Self::Sprout => vec![Note { slide: 7.0, ..note(Bell, 60.0, 0.14, 0.16) }],
            Self::Good => tune(note(Bell, 79.0, 0.14, 0.18), 0.045, &[0, 5, 9]),
            Self::Bad => tune(note(Blip, 52.0, 0.14, 0.22), 0.08, &[0, -2, -7]),
            Self::Shot => vec![Note { slide: -19.0, ..note(Blip, 88.0, 0.08, 0.13) }],
            Self::Lightning => vec![
                Note { slide: -36.0, ..note(Air, 112.0, 0.4, 0.25) },
                Note { slide: -24.0, ..note(Blip, 84.0, 0.2, 0.12) },
            ],
            Self::Step => vec![note(Air, 76.0, 0.035, 0.16), note(Bell, 48.0, 0.04, 0.06)],
            Self::Push => vec![note(Air, 62.0, 0.15, 0.24), Note { slide: -2.0, ..note(Blip, 43.0, 0.12, 0.12) }],
            Self::Bump => vec![Note { slide: -5.0, ..note(Bell, 48.0, 0.09, 0.26) }],
            Self::Undo => vec![Note { slide: -7.0, ..note(Bell, 74.0, 0.06, 0.14) }],
            Self::Hop => vec![Note { slide: 9.0, ..note(Blip, 62.0, 0.14, 0.16) }],
            Self::Door => tune(note(Air, 70.0, 0.09, 0.2), 0.09, &[0, -4, -8]),
            Self::Alert => tune(note(Blip, 79.0, 0.1, 0.2), 0.07, &[0, 5]),
            Self::Lose => tune(Note { start: 0.35, ..note(Bell, 64.0, 0.5, 0.26) }, 0.18, &[0, -2, -4, -7]),
        }
    }
}
