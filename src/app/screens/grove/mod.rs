//! The grove: each finished game as the tree that it grew, beside the score against each opponent.

mod filter;
mod panel;
mod plots;
mod scores;
mod selection;
mod trees;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::plots::Grove;
use crate::{
    app::{
        board::BoardView,
        common::ShownRecord,
        frame::Step,
        navigation::{Screen, Tab},
        session::Games,
        ui::{Draw, Icon, Room},
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Games>);
    let update = (show.run_if(is_stale), plots::plant, selection::keep_to_the_grove.run_if(resource_changed::<Grove>));
    app.init_resource::<Grove>()
        .add_plugins((filter::plugin, scores::plugin, selection::plugin, trees::plugin))
        .add_systems(Startup, add_tab)
        .add_systems(Update, update.chain().in_set(Screen::Grove).in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, panel::draw.in_set(Screen::Grove).in_set(Draw::Screen));
}

fn add_tab(mut commands: Commands) {
    commands.spawn(Tab {
        order: 3,
        screen: Screen::Grove,
        label: say!("grove-tab"),
        icon: Icon::Grove,
        key: Some('l'),
    });
}

fn show(games: Res<Games>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    view.set_if_neq(BoardView { room: Room::Page, ..default() });
    record.set_if_neq(ShownRecord(games.past().next().map(|latest| latest.lineup.record(&latest.game))));
}
