//! The confirm step: a first tap shows a move, and a second makes it.

use bevy::prelude::*;

use super::view::{BoardView, SquareTapped};
use crate::{
    app::{
        frame::Step,
        settings::{Settings, Toggle},
        ui::{Action, Icon, Key},
    },
    rules::{Game, Square},
    words::say,
};

/// The move that awaits Confirm, and the game that it is meant for.
#[derive(Resource, Default, PartialEq)]
pub struct Pending(pub Option<(Game, Square)>);

/// The player chose an open square.
#[derive(Event)]
pub struct Propose(pub Square);

#[derive(Event, Clone)]
struct Cancel;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pending>()
        .add_observer(propose)
        .add_observer(|_: On<SquareTapped>, mut pending: ResMut<Pending>| pending.0 = None)
        .add_observer(|_: On<Cancel>, mut pending: ResMut<Pending>| pending.0 = None)
        .add_systems(Update, forget_when_stale.after(Step::Show).before(Step::Arrange));
}

impl Pending {
    pub fn square(&self) -> Option<Square> {
        self.0.as_ref().map(|&(_, square)| square)
    }

    /// Confirm and Cancel while a move awaits them, and otherwise the screen's own answers.
    pub fn answers_or(&self, own: Vec<Action>) -> Vec<Action> {
        let Some(square) = self.square() else { return own };
        vec![
            Action::new(say!("confirm-move", square = square), SquareTapped(square)).icon(Icon::Check).main(),
            Action::new(say!("cancel"), Cancel).key('x').key(Key::Escape),
        ]
    }
}

fn propose(
    proposal: On<Propose>,
    view: Res<BoardView>,
    settings: Res<Settings>,
    mut pending: ResMut<Pending>,
    mut commands: Commands,
) {
    let Propose(square) = *proposal;
    if view.confirms && settings.is_on(Toggle::ConfirmMoves) && pending.square() != Some(square) {
        pending.0 = Some((view.game.clone(), square));
    } else {
        commands.trigger(SquareTapped(square));
    }
}

fn forget_when_stale(view: Res<BoardView>, mut pending: ResMut<Pending>) {
    if pending.0.as_ref().is_some_and(|(game, _)| *game != view.game || !view.taps.are_moves()) {
        pending.0 = None;
    }
}
