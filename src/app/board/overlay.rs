//! What egui adds to the board's entities: its text, its input and the game's tree.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    aside, blossom, branches, cursor, labels, picking, spoken, tree,
    view::{BoardView, Taps},
};
use crate::app::ui::{Draw, Layout};

pub fn plugin(app: &mut App) {
    let shows_board = |layout: Res<Layout>| layout.shows_board;
    let takes_input = |view: Res<BoardView>| view.taps != Taps::Nothing;
    let text = (labels::coordinates, labels::line, labels::tags).chain();
    let input =
        (picking::follow_the_pointer, spoken::describe, cursor::offer_keys, blossom::offer, tree::offer).chain();
    app.add_plugins((
        aside::plugin,
        blossom::plugin,
        branches::plugin,
        cursor::plugin,
        picking::plugin,
        spoken::plugin,
        tree::plugin,
    ))
    .add_systems(
        EguiPrimaryContextPass,
        (text, blossom::draw, input.run_if(takes_input)).chain().run_if(shows_board).in_set(Draw::Board),
    );
}
