//! The board, as entities. The screen says what it should show in [`BoardView`], and hears [`SquareTapped`].

mod art;
mod aside;
mod blossom;
mod branches;
mod checkers;
mod choreography;
mod confirm;
mod cursor;
mod diagram;
pub mod insight;
mod labels;
mod motion;
mod parts;
mod picking;
mod scene;
mod signs;
mod squares;
mod tree;
mod view;

use bevy::{core_pipeline::tonemapping::DebandDither, prelude::*};

pub use self::{
    art::Shape,
    aside::Aside,
    blossom::SharePicture,
    branches::{Branches, branch_chips},
    checkers::{Checker, Look, OnTheBoard, Owner},
    confirm::Pending,
    diagram::Diagram,
    motion::{BoardMotion, Flip, Playing, Pose},
    scene::Scene,
    squares::{Dusk, Tile},
    view::{BoardView, Focus, SquareTapped, Tag, TagKind, Taps},
};
use crate::app::frame::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardView>()
        .init_resource::<Focus>()
        .init_resource::<Diagram>()
        .add_plugins((
            squares::plugin,
            motion::plugin,
            parts::plugin,
            picking::plugin,
            confirm::plugin,
            aside::plugin,
            branches::plugin,
            cursor::plugin,
            labels::plugin,
            tree::plugin,
        ))
        .add_systems(
            Update,
            (
                (diagram::forget_focus, diagram::derive, squares::lay_out, squares::spawn).chain(),
                (checkers::follow.pipe(choreography::plan), squares::light, signs::follow)
                    .run_if(resource_changed::<Diagram>),
            )
                .chain()
                .in_set(Step::Arrange),
        );
}

pub(super) fn window_plugin(app: &mut App) {
    // A square is picked whether it is lit or not.
    app.insert_resource(SpritePickingSettings { picking_mode: SpritePickingMode::BoundingBox, ..default() })
        .add_plugins(art::plugin)
        // The art is anti-aliased already.
        .add_systems(Startup, |mut commands: Commands| {
            _ = commands.spawn((Camera2d, Msaa::Off, DebandDither::Disabled))
        });
}
