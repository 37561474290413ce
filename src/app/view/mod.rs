//! Everything on screen, worked out from the model as plain data: the board's scene, the status line and
//! the buttons. Nothing here draws, and nothing here changes the model.

mod controls;
mod dialog_controls;
pub mod insight;
mod scene;
mod status;
mod study_status;

use bevy::prelude::*;

pub use self::{
    controls::{Button, Controls, confirm_step},
    dialog_controls::grade_name,
    scene::{Scene, Tag},
    status::Status,
};
use super::{
    Phase,
    model::{View, Viewer},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<Status>().add_systems(Update, derive.in_set(Phase::Derive));
}

fn derive(viewer: Viewer, mut scene: ResMut<Scene>, mut status: ResMut<Status>) {
    scene.set_if_neq(viewer.view().scene());
    status.set_if_neq(viewer.view().status());
}
