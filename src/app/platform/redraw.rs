//! Draws a frame only when something has happened.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor},
    },
    time::{TimeSystems, TimeUpdateStrategy},
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

/// How many frames in a row have been drawn with every shader ready.
#[derive(Resource, Clone, Default)]
pub struct CompleteFrames(Arc<AtomicU32>);

impl CompleteFrames {
    /// Whether the game is on screen. The first frames only load shaders and fonts.
    pub fn is_showing(&self) -> bool {
        self.0.load(Ordering::Relaxed) > 3
    }
}

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let frames = CompleteFrames::default();
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(frames.clone())
        .add_systems(First, read_the_clock.before(TimeSystems))
        .add_systems(Last, stay_awake_until_showing);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(frames).add_systems(Render, count_frames.in_set(RenderSystems::Cleanup));
    }
}

/// Bevy's own reading is of the last frame's end, which is long past if the loop has been asleep.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn count_frames(frames: Res<CompleteFrames>, pipelines: Res<PipelineCache>) {
    // Only pipelines that draw count: on WebGL, Bevy queues a compute pipeline that can never be built.
    let draws =
        |pipeline: &CachedPipeline| matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_));
    let is_complete = !pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id)).any(draws);
    let count = if is_complete { frames.0.load(Ordering::Relaxed).saturating_add(1) } else { 0 };
    frames.0.store(count, Ordering::Relaxed);
}

fn stay_awake_until_showing(frames: Res<CompleteFrames>, mut redraw: MessageWriter<RequestRedraw>) {
    if !frames.is_showing() {
        redraw.write(RequestRedraw);
    }
}
