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
    Win,
    Loss,
    /// An online game needs a player who is elsewhere.
    Call,
}

/// A sine that is struck and dies away: when it starts and how long it rings, in seconds, its pitch and its gain.
struct Note(f32, f32, f32, f32);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Update, mix.in_set(Step::Paint));
}

impl Sound {
    fn notes(self) -> Vec<Note> {
        match self {
            Self::Knock => {
                vec![Note(0.0, 0.09, 210.0, 0.2), Note(0.0, 0.05, 560.0, 0.12), Note(0.0, 0.02, 1480.0, 0.05)]
            }
            Self::Lift => vec![Note(0.0, 0.05, 420.0, 0.07), Note(0.04, 0.05, 630.0, 0.05)],
            Self::Flip(step) => vec![Note(0.0, 0.22, SCALE[step.min(SCALE.len() - 1)], 0.04)],
            Self::RootTaken => vec![Note(0.0, 0.7, 196.0, 0.12), Note(0.0, 0.5, 294.0, 0.05)],
            Self::Win => [392.0, 494.0, 587.0, 784.0]
                .into_iter()
                .zip(0u8..)
                .map(|(hertz, beat)| Note(0.14 * f32::from(beat), 1.2, hertz, 0.065))
                .collect(),
            Self::Call => vec![Note(0.0, 0.5, 587.0, 0.09), Note(0.16, 0.8, 880.0, 0.09)],
            Self::Loss => vec![Note(0.0, 0.9, 330.0, 0.06), Note(0.25, 1.3, 247.0, 0.07)],
        }
    }
}

/// A frame's sounds become one piece, which keeps them in time with each other.
fn mix(mut sounds: MessageReader<PlaySound>, settings: Res<Settings>, mut requests: MessageWriter<PlatformRequest>) {
    const ATTACK_SECONDS: f32 = 0.002;
    let samples_in = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
    let mut samples = Vec::new();
    for &PlaySound { sound, delay } in sounds.read().filter(|_| settings.is_on(Toggle::Sound)) {
        for Note(start, ring, hertz, gain) in sound.notes() {
            let (first, length) = (samples_in(delay + start), samples_in(ring));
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
