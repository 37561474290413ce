//! Draws a frame only when something has happened.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipeline, PipelineCache, PipelineDescriptor},
    },
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::{layout::Layout, model::Action};

/// How many frames in a row have been drawn with every shader ready.
#[derive(Resource, Clone, Default)]
pub struct CompleteFrames(Arc<AtomicU32>);

impl CompleteFrames {
    /// Whether the game is on screen. The first frames only load shaders and fonts.
    pub fn is_showing(&self) -> bool {
        self.0.load(Ordering::Relaxed) > 3
    }
}

pub fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    let frames = CompleteFrames::default();
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(frames.clone())
        .add_systems(PreUpdate, hush_modifiers.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(Last, stay_awake);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(frames).add_systems(Render, count_frames.in_set(RenderSystems::Cleanup));
    }
}

fn count_frames(frames: Res<CompleteFrames>, pipelines: Res<PipelineCache>) {
    // Only pipelines that draw count: on WebGL, Bevy queues a compute pipeline that can never be built.
    let draws =
        |pipeline: &CachedPipeline| matches!(pipeline.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_));
    let is_complete = !pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id)).any(draws);
    let count = if is_complete { frames.0.load(Ordering::Relaxed).saturating_add(1) } else { 0 };
    frames.0.store(count, Ordering::Relaxed);
}

/// The panels send their actions late in a frame, and egui learns a new window size a frame late, so both
/// take another frame to show.
fn stay_awake(
    frames: Res<CompleteFrames>,
    layout: Res<Layout>,
    mut actions: MessageReader<Action>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if actions.read().count() > 0 || layout.is_changed() || !frames.is_showing() {
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any report by asking for another.
fn hush_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *known, modifiers) != modifiers,
        _ => true,
    });
}
