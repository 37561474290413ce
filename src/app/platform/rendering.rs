//! Everything on screen is one of egui's meshes, the board included. So the steps that Bevy takes in every frame to
//! draw entities are switched off. A sprite or a `Mesh2d` would need them again.

use bevy::{
    camera::visibility::VisibilitySystems,
    core_pipeline::{Core2d, Core2dSystems},
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
};

pub(super) fn plugin(app: &mut App) {
    let culling = (
        VisibilitySystems::CalculateBounds,
        VisibilitySystems::UpdateFrusta,
        VisibilitySystems::CheckVisibility,
        VisibilitySystems::MarkNewlyHiddenEntitiesInvisible,
    );
    let preparing = (
        RenderSystems::PrepareMeshes,
        RenderSystems::QueueMeshes,
        RenderSystems::QueueSweep,
        RenderSystems::PhaseSort,
        RenderSystems::PrepareResources,
        RenderSystems::PrepareResourcesFlush,
        RenderSystems::PrepareBindGroups,
    );
    let passes = (Core2dSystems::MainPass, Core2dSystems::PostProcess);
    app.configure_sets(PostUpdate, culling.run_if(never));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.configure_sets(Render, preparing.run_if(never)).configure_sets(Core2d, passes.run_if(never));
    }
}

fn never() -> bool {
    false
}
