//! Quiet sounds, synthesised when they are needed.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::app::{
    frame::Step,
    platform::PlatformRequest,
    settings::{Settings, Toggle},
};

const SAMPLE_RATE: u32 = 22_050;
/// A pentatonic scale upward from G, so that a claim of any length is a tune.
const SCALE: [f32; 10] = [392.0, 440.0, 494.0, 587.0, 659.0, 784.0, 880.0, 988.0, 1175.0, 1319.0];

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    /// In seconds from now.
    pub delay: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// Stone on felt.
    Knock,
    Lift,
    /// An owner flips, this many steps along its claim.
    Flip(usize),
    RootTaken,
    /// A branch comes into leaf.
    Settle,
    Win,
    Loss,
    /// A puzzle or an exercise is answered rightly.
    Solved,
    Failed,
    /// A player's clock is nearly out.
    LowTime,
    /// An online game needs a player who is elsewhere.
    Call,
}

/// A sine that is struck and dies away. Times are in seconds.
struct Tone {
    start: f32,
    ring: f32,
    hertz: f32,
    gain: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Update, mix.in_set(Step::Paint));
}

impl Sound {
    fn tones(self) -> Vec<Tone> {
        match self {
            Self::Knock => vec![
                Tone { start: 0.0, ring: 0.09, hertz: 210.0, gain: 0.2 },
                Tone { start: 0.0, ring: 0.05, hertz: 560.0, gain: 0.12 },
                Tone { start: 0.0, ring: 0.02, hertz: 1480.0, gain: 0.05 },
            ],
            Self::Lift => Tone { start: 0.0, ring: 0.05, hertz: 420.0, gain: 0.06 }.then(0.04, &[630.0]),
            Self::Flip(step) => {
                vec![Tone { start: 0.0, ring: 0.22, hertz: SCALE[step.min(SCALE.len() - 1)], gain: 0.04 }]
            }
            Self::RootTaken => vec![
                Tone { start: 0.0, ring: 0.7, hertz: 196.0, gain: 0.12 },
                Tone { start: 0.0, ring: 0.5, hertz: 294.0, gain: 0.05 },
            ],
            Self::Settle => Tone { start: 0.0, ring: 0.16, hertz: 1568.0, gain: 0.012 }.then(0.05, &[1319.0, 1976.0]),
            Self::Win => Tone { start: 0.0, ring: 1.2, hertz: 392.0, gain: 0.065 }.then(0.14, &[494.0, 587.0, 784.0]),
            Self::Loss => Tone { start: 0.0, ring: 1.1, hertz: 330.0, gain: 0.065 }.then(0.25, &[294.0, 247.0]),
            Self::Solved => Tone { start: 0.0, ring: 0.5, hertz: 784.0, gain: 0.055 }.then(0.08, &[988.0, 1568.0]),
            Self::Failed => Tone { start: 0.0, ring: 0.22, hertz: 233.0, gain: 0.12 }.then(0.13, &[220.0]),
            Self::LowTime => Tone { start: 0.0, ring: 0.1, hertz: 1047.0, gain: 0.1 }.then(0.16, &[1047.0, 1047.0]),
            Self::Call => Tone { start: 0.0, ring: 0.7, hertz: 587.0, gain: 0.09 }.then(0.16, &[880.0]),
        }
    }
}

impl Tone {
    /// This tone, and then one like it at each of these pitches, a beat apart.
    fn then(self, beat: f32, pitches: &[f32]) -> Vec<Self> {
        let pitches = [self.hertz].into_iter().chain(pitches.iter().copied());
        pitches
            .enumerate()
            .map(|(index, hertz)| Self { start: self.start + beat * index as f32, hertz, ..self })
            .collect()
    }
}

/// A frame's sounds become one piece, which keeps them in time with each other.
fn mix(mut sounds: MessageReader<PlaySound>, settings: Res<Settings>, mut requests: MessageWriter<PlatformRequest>) {
    const ATTACK_SECONDS: f32 = 0.002;
    let samples_in = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
    let mut samples = Vec::new();
    for &PlaySound { sound, delay } in sounds.read().filter(|_| settings.is_on(Toggle::Sound)) {
        for Tone { start, ring, hertz, gain } in sound.tones() {
            let first = samples_in(delay + start);
            let length = samples_in(ring);
            samples.resize(samples.len().max(first + length), 0.0);
            for (index, sample) in samples[first..][..length].iter_mut().enumerate() {
                let time = index as f32 / SAMPLE_RATE as f32;
                let envelope = (time / ATTACK_SECONDS).min(1.0) * (1.0 - time / ring).powi(3);
                *sample += gain * envelope * (TAU * hertz * time).sin();
            }
        }
    }
    if !samples.is_empty() {
        requests.write(PlatformRequest::PlaySound { samples, rate: SAMPLE_RATE });
    }
}
