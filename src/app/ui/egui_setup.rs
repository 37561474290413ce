//! Connects the panels to bevy_egui and a real window.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{EguiContexts, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use super::{gui::Gui, resting};
use crate::app::{
    frame::{Finish, Step},
    platform::PlatformRequest,
    theme::Theme,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin { bindless_mode_array_size: None }, resting::plugin))
        // On the web, text is typed into the page's own box.
        .insert_resource(EguiGlobalSettings { enable_ime: cfg!(not(target_arch = "wasm32")), ..default() })
        // Otherwise new glyphs reach the screen a frame after their text.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PreUpdate, hush_modifiers.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(Update, lend_context.run_if(run_once).before(Step::Listen))
        .add_systems(Last, share_theme.run_if(resource_changed::<Theme>).in_set(Finish::Follow));
}

/// bevy_egui makes its context only in the first frame. By then ours may hold a remark, so it takes that one's place.
fn lend_context(mut egui: EguiContexts, gui: Res<Gui>) -> Result {
    *egui.ctx_mut()? = egui::Context::clone(&gui);
    Ok(())
}

fn share_theme(theme: Res<Theme>, mut requests: MessageWriter<PlatformRequest>) {
    requests.write(PlatformRequest::Theme(theme.id));
}

/// bevy_egui reports the modifier keys in every frame, and egui answers any report by asking for another.
fn hush_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *known, modifiers) != modifiers,
        _ => true,
    });
}
