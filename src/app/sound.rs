//! Quiet sounds, synthesised when they are needed.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Phase,
    model::{Settings, Toggle, Viewer},
    platform::Speaker,
};
use crate::rules::Colour;

pub const SAMPLE_RATE: u32 = 22_050;

/// A sine that is struck and dies away: when it starts and how long it rings, in seconds, its pitch and its gain.
#[derive(Clone, Copy)]
struct Note {
    start: f32,
    ring: f32,
    hertz: f32,
    gain: f32,
}

const fn note(start: f32, ring: f32, hertz: f32, gain: f32) -> Note {
    Note { start, ring, hertz, gain }
}

/// Stone on felt, timed to the checker's landing.
const KNOCK: [Note; 3] = [note(0.09, 0.09, 210.0, 0.2), note(0.09, 0.05, 560.0, 0.12), note(0.09, 0.02, 1480.0, 0.05)];
const LIFT: [Note; 2] = [note(0.0, 0.05, 420.0, 0.07), note(0.04, 0.05, 630.0, 0.05)];
const ROOT_TAKEN: [Note; 1] = [note(0.3, 0.35, 784.0, 0.035)];
const FINALE: [Note; 3] = [note(0.45, 0.9, 392.0, 0.07), note(0.6, 0.9, 494.0, 0.06), note(0.75, 1.2, 587.0, 0.06)];

/// As much of the board as can be heard.
#[derive(Clone, Copy, PartialEq)]
struct Heard {
    checkers: usize,
    root_owner: Option<Colour>,
    is_over: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_changes.in_set(Phase::React));
}

fn play_changes(viewer: Viewer, settings: Res<Settings>, mut speaker: Speaker, mut last: Local<Option<Heard>>) {
    let view = viewer.view();
    let position = view.game().position();
    let root_owner = position.root_owner().filter(|_| view.shows_owners());
    let now = Heard { checkers: position.checkers().len(), root_owner, is_over: view.game().is_over() };
    let Some(before) = last.replace(now).filter(|_| settings.is_on(Toggle::Sound)) else { return };
    let (placed, mut notes) = (now.checkers > before.checkers, Vec::new());
    if placed {
        notes.extend(KNOCK);
    } else if now.checkers < before.checkers {
        notes.extend(LIFT);
    }
    if now.is_over && !before.is_over {
        notes.extend(FINALE);
    } else if placed && before.root_owner.is_some() && now.root_owner != before.root_owner {
        notes.extend(ROOT_TAKEN);
    }
    if !notes.is_empty() {
        speaker.play(&synthesise(&notes));
    }
}

fn synthesise(notes: &[Note]) -> Vec<f32> {
    const ATTACK_SECONDS: f32 = 0.002;
    let samples_in = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
    let length = notes.iter().map(|note| samples_in(note.start) + samples_in(note.ring)).max().unwrap_or(0);
    let mut samples = vec![0.0; length];
    for note in notes {
        for (index, sample) in samples[samples_in(note.start)..][..samples_in(note.ring)].iter_mut().enumerate() {
            let time = index as f32 / SAMPLE_RATE as f32;
            let envelope = (time / ATTACK_SECONDS).min(1.0) * (1.0 - time / note.ring).powi(3);
            *sample += note.gain * envelope * (TAU * note.hertz * time).sin();
        }
    }
    samples
}
