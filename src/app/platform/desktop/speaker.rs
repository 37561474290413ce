//! Plays samples through Bevy's audio.

use std::{collections::VecDeque, io::Cursor};

use bevy::prelude::*;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::app::platform::messages::PlatformRequest;

/// With no sound device nothing ever finishes playing, so the oldest voices are dropped instead.
const MOST_VOICES: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play);
}

fn play(
    mut requests: MessageReader<PlatformRequest>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut voices: Local<VecDeque<Entity>>,
    mut commands: Commands,
) -> Result {
    for request in requests.read() {
        let PlatformRequest::PlaySound { samples, rate } = request else { continue };
        let source = sources.add(AudioSource { bytes: wav(samples, *rate)?.into() });
        voices.push_front(commands.spawn(AudioPlayer(source)).id());
        let kept = voices.len().min(MOST_VOICES);
        voices.drain(kept..).for_each(|oldest| commands.entity(oldest).despawn());
    }
    Ok(())
}

fn wav(samples: &[f32], sample_rate: u32) -> hound::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let spec = WavSpec { channels: 1, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let mut writer = WavWriter::new(Cursor::new(&mut bytes), spec)?;
    samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
    writer.finalize()?;
    Ok(bytes)
}
