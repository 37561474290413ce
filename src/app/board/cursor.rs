//! The board from the keyboard, and through a screen reader.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    picking::{BOARD, SquareChosen},
    scene::Scene,
    view::{BoardView, Focus, Taps},
};
use crate::{
    app::old_ui::{Draw, Gui, Key, Landmark, Layout},
    rules::Square,
    teaching::reason,
};

pub fn plugin(app: &mut App) {
    let takes_input = |view: Res<BoardView>| view.taps != Taps::Nothing;
    app.add_systems(
        EguiPrimaryContextPass,
        ((describe, steer).chain().in_set(Draw::Board), take_spare_keys.in_set(Draw::SpareKeys)).run_if(takes_input),
    );
}

fn describe(
    mut gui: ResMut<Gui>,
    view: Res<BoardView>,
    scene: Res<Scene>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let position = view.game.position();
    gui.outline.moves = view.game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    let mut panel = gui.panel("squares");
    panel.landmark(Landmark::text(BOARD, layout.board.rect()));
    for square in position.size().squares() {
        let label = match (position.colour(square), scene.owner(square)) {
            (Some(colour), Some(owner)) => format!("{square}, {colour} checker owned by {owner}"),
            (Some(colour), None) => format!("{square}, {colour} checker"),
            (None, _) if position.check(square).is_ok() && !view.game.is_over() => format!("{square}, open"),
            (None, _) if view.taps == Taps::Point => format!("{square}, empty"),
            (None, _) => continue,
        };
        if panel.landmark(Landmark::button(label, layout.board.square_rect(square))) {
            commands.trigger(SquareChosen(square));
        }
    }
}

fn steer(mut gui: ResMut<Gui>, view: Res<BoardView>, mut focus: ResMut<Focus>, mut commands: Commands) {
    let mut panel = gui.panel("cursor");
    let steps = view.arrows_step && focus.cursor.is_none();
    for (key, files, ranks) in [(Key::Left, -1, 0), (Key::Right, 1, 0), (Key::Up, 0, 1), (Key::Down, 0, -1)] {
        if !(steps && files != 0) && panel.key(key) {
            move_cursor(&mut focus, &view, files, ranks);
        }
    }
    let Some(square) = focus.cursor.filter(|_| panel.is_live()) else { return };
    // When there is nothing to place, Enter is for the gold button.
    if view.taps != Taps::Inspect && panel.key(Key::Enter) && panel.gui.accept_tap(None, BOARD) {
        commands.trigger(SquareChosen(square));
    }
    gui.outline.focus = reason::what_is_on(view.game.position(), square).to_string();
}

fn take_spare_keys(mut gui: ResMut<Gui>, view: Res<BoardView>, mut focus: ResMut<Focus>) {
    let mut panel = gui.panel("spare keys");
    if panel.key(Key::Enter) {
        move_cursor(&mut focus, &view, 0, 0);
    }
    // Esc backs out of one thing at a time.
    if panel.key(Key::Escape) && focus.inspected.take().is_none() && focus.cursor.take().is_none() {
        focus.is_tree_open = false;
    }
}

/// The first press only shows the cursor, on the last move or in the centre.
fn move_cursor(focus: &mut Focus, view: &BoardView, files: i8, ranks: i8) {
    let last = view.game.size().side() - 1;
    let shift = |line: u8, by: i8| line.saturating_add_signed(by).min(last);
    let cursor = match focus.cursor {
        Some(at) => Square::new(shift(at.file(), files), shift(at.rank(), ranks)),
        None => view.pending.or(view.game.placements().last()).or(Square::new(last / 2, last / 2)),
    };
    *focus = Focus { cursor, hovered: None, inspected: None, ..*focus };
}
