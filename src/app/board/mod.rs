//! The board: its sprites, their motion, and the pointer on it. All of it is drawn from the [`Scene`].

mod art;
mod brush;
mod checkers;
mod marks;
mod motion;
mod picking;
mod surface;

use bevy::{core_pipeline::tonemapping::DebandDither, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{Phase, layout::Layout, panels::PanelPhase, view::Scene};

pub fn plugin(app: &mut App) {
    let needs_drawing = resource_changed::<Layout>.or_else(resource_changed::<motion::Motion>);
    app.init_resource::<art::Art>()
        .init_resource::<motion::Motion>()
        .add_systems(Startup, |mut commands: Commands| {
            // The art is anti-aliased already.
            commands.spawn((Camera2d, Msaa::Off, DebandDither::Disabled));
        })
        .add_systems(
            Update,
            (motion::choreograph.run_if(resource_changed::<Scene>), motion::tick).chain().in_set(Phase::React),
        )
        .add_systems(Update, (surface::draw, checkers::draw, marks::draw).run_if(needs_drawing).in_set(Phase::Draw))
        .add_systems(EguiPrimaryContextPass, picking::pick.in_set(PanelPhase::Board));
}
