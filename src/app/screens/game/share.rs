//! Sharing a finished game, as a picture or as its moves.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::shown::ShownGame;
use crate::{
    app::{
        board::SharePicture,
        common::RecordDialog,
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    words::say,
};

#[derive(Component, Clone)]
#[require(Dialog)]
struct ShareDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

pub fn share() -> Action {
    Action::open(say!("game-share"), ShareDialog).icon(Icon::Share).key('s')
}

fn draw(open: Open<ShareDialog>, gui: Res<Gui>, shown: Res<ShownGame>) {
    let (dialog, _) = *open;
    let game = shown.live.game();
    gui.dialog(dialog, &say!("game-share-title"), &[Action::close(say!("cancel"))], |ui| {
        if let Some(outcome) = game.outcome() {
            let picture = SharePicture { game: game.clone(), winner: outcome.winner };
            let action = Action::new(say!("game-share-picture"), picture).icon(Icon::Picture).key('p');
            ui.card(&Card::new(action.closing(dialog), say!("game-share-picture-detail")));
        }
        let action = Action::open(say!("game-share-moves"), RecordDialog).icon(Icon::Link).key('r');
        ui.card(&Card::new(action.closing(dialog), say!("game-share-moves-detail")));
    });
}
