//! The board, as entities. The screen says what it should show in [`BoardView`], and hears [`SquareTapped`].

mod aids;
mod art;
mod aside;
mod blossom;
mod branches;
mod buds;
mod checkers;
mod choreography;
mod confirm;
mod cursor;
mod diagram;
pub mod insight;
mod labels;
mod motion;
mod overlay;
mod parts;
mod picking;
mod signs;
mod spoken;
mod squares;
mod tree;
mod view;

use bevy::prelude::*;

pub use self::{
    art::{Drawing, Shape, Sign},
    aside::Aside,
    blossom::{Finale, SharePicture, TreePicture},
    branches::{Branches, branch_chips},
    buds::Withering,
    checkers::Leaving,
    confirm::Pending,
    diagram::{Bud, Checker, Diagram},
    motion::BoardMotion,
    picking::SquareChosen,
    squares::Board,
    view::{BoardView, Focus, SquareTapped, Tag, TagKind, Taps},
};
use crate::app::{frame::Step, theme::Theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardView>()
        .init_resource::<Focus>()
        .init_resource::<Diagram>()
        .init_resource::<BoardMotion>()
        .init_resource::<choreography::Script>()
        .add_plugins((confirm::plugin, overlay::plugin));
    app.add_systems(Startup, (squares::spawn, signs::spawn).chain());
    app.add_systems(
        Update,
        (
            diagram::forget_focus.run_if(resource_changed::<BoardView>),
            diagram::derive,
            squares::lay_out,
            motion::tick.run_if(motion::is_due),
            (choreography::write, squares::draw, checkers::follow, buds::follow, signs::draw)
                .chain()
                .run_if(resource_changed::<Diagram>),
        )
            .chain()
            .in_set(Step::Arrange),
    );
    app.add_systems(
        Update,
        (parts::draw, buds::draw, checkers::remove_gone, buds::remove_gone, motion::keep_playing)
            .chain()
            .run_if(motion::is_due.or_else(resource_changed::<Theme>).or_else(resource_changed::<Finale>))
            .in_set(Step::Animate),
    );
}

pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins(art::plugin);
}
