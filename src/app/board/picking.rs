//! Turns clicks and touches on the board into actions.
//!
//! The board is one more egui widget, beneath all the others. So a tap counts once, whether it came from a
//! mouse or a finger, and none falls through a panel.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use crate::app::{
    layout::Layout,
    model::{Action, Dialog, Viewer},
    panels::{Landmark, Outline, screen},
    view::Scene,
};
use crate::rules::Square;

pub fn pick(
    mut egui: EguiContexts,
    (layout, scene, viewer): (Res<Layout>, Res<Scene>, Viewer),
    mut outline: ResMut<Outline>,
    mut actions: MessageWriter<Action>,
    mut hovered: Local<Option<Square>>,
) -> Result {
    let (view, board) = (viewer.view(), layout.board);
    let ui = screen(egui.ctx_mut()?, "board");
    let response = ui.interact(board.rect(), ui.id().with("squares"), egui::Sense::CLICK);
    // A finger has no hover: it would only flash a preview on its way down.
    let is_pointing = *view.dialog == Dialog::None && !ui.input(egui::InputState::any_touches);
    let under_pointer = response.hover_pos().filter(|_| is_pointing).and_then(|point| board.square_at(point));
    if under_pointer != *hovered {
        *hovered = under_pointer;
        actions.write(Action::Hover(under_pointer));
    }
    if response.clicked() {
        let aim = |point| {
            if view.device.touch && view.may_place() {
                board.square_under_finger(point, view.game().position())
            } else {
                board.square_at(point)
            }
        };
        actions.write_batch(response.interact_pointer_pos().and_then(aim).map(Action::Tap));
    }
    if under_pointer.is_some() && scene.preview.is_some() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }

    let position = view.game().position();
    outline.landmarks.push(Landmark::text("Board", board.rect()));
    for square in position.legal_squares().iter().chain(position.checkers().iter()) {
        let label = match (position.colour(square), position.owner(square).filter(|_| scene.owners)) {
            (Some(colour), Some(owner)) => format!("{square}, {colour} checker owned by {owner}"),
            (Some(colour), None) => format!("{square}, {colour} checker"),
            (None, _) => format!("{square}, open"),
        };
        outline.landmarks.push(Landmark::button(label, board.square_rect(square), Some(Action::Tap(square))));
    }
    Ok(())
}
