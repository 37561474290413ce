//! Everything on screen is one of egui's meshes, the board included. So a frame needs only egui's pass, and one that
//! copies it to the window. This stands in for Bevy's `CorePipelinePlugin`, which also sets up 3D, and switches off
//! the steps that draw entities. A sprite or a `Mesh2d` would need both back.

use std::path::{Path, PathBuf};

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    camera::visibility::VisibilitySystems,
    core_pipeline::{
        Core2d, FullscreenShader,
        blit::BlitPlugin,
        schedule::camera_driver,
        upscaling::{UpscalingPlugin, upscaling},
    },
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::CameraRenderGraph,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// Where [`FullscreenShader`] looks for its source.
const FULLSCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), Path::new(FULLSCREEN_SHADER), include_bytes!("fullscreen.wgsl"));
    app.add_plugins((BlitPlugin, UpscalingPlugin)).add_systems(Startup, spawn_camera);
    app.sub_app_mut(RenderApp)
        .init_resource::<FullscreenShader>()
        .add_schedule(Core2d::base_schedule())
        .add_systems(Core2d, upscaling)
        .add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render))
        .add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
    switch_off_unused_steps(app);
}

/// The meshes are anti-aliased already.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, CameraRenderGraph::new(Core2d), Msaa::Off));
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}

fn switch_off_unused_steps(app: &mut App) {
    let culling = (
        VisibilitySystems::CalculateBounds,
        VisibilitySystems::UpdateFrusta,
        VisibilitySystems::CheckVisibility,
        VisibilitySystems::MarkNewlyHiddenEntitiesInvisible,
    );
    let preparing =
        (RenderSystems::PrepareMeshes, RenderSystems::PrepareResources, RenderSystems::PrepareResourcesFlush);
    app.configure_sets(PostUpdate, culling.run_if(|| false));
    app.sub_app_mut(RenderApp).configure_sets(Render, preparing.run_if(|| false));
}
