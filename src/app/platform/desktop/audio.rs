//! Plays samples through Bevy's audio.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::sound::SAMPLE_RATE;

/// With no sound device nothing ever finishes playing, so the oldest voices are dropped instead.
const MOST_VOICES: usize = 8;

#[derive(SystemParam)]
pub struct Speaker<'w, 's> {
    commands: Commands<'w, 's>,
    sources: ResMut<'w, Assets<AudioSource>>,
    voices: Local<'s, Vec<Entity>>,
}

impl Speaker<'_, '_> {
    pub fn play(&mut self, samples: &[f32]) {
        let source = self.sources.add(AudioSource { bytes: wav(samples).into() });
        self.voices.push(self.commands.spawn(AudioPlayer(source)).id());
        if self.voices.len() > MOST_VOICES {
            self.commands.entity(self.voices.remove(0)).despawn();
        }
    }
}

/// Mono, 16 bits a sample.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<u8> = samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()).collect();
    let word = u32::to_le_bytes;
    let format = [word(16), [1, 0, 1, 0], word(SAMPLE_RATE), word(2 * SAMPLE_RATE), [2, 0, 16, 0]].concat();
    let length = data.len() as u32;
    [b"RIFF".as_slice(), &word(36 + length), b"WAVEfmt ", &format, b"data", &word(length), &data].concat()
}
