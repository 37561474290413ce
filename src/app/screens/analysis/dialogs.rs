//! The dialogs of an open analysis: its moves, a note, and playing on from a position.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{editing::SetNote, move_list::MoveList, shown::Shown};
use crate::{
    app::{
        common::{Career, Rung, ladder, level_key},
        navigation::StartGame,
        session::{Lineup, LiveGame, Player, Players},
        ui::{Action, Dialog, Draw, Gui, Icon, Open, TextEntered, TextPrompt, widgets::*},
    },
    engine::Level,
    record::NodeId,
    words::say,
};

/// The list of moves, for a screen with no room for it.
#[derive(Component, Clone)]
#[require(Dialog)]
pub struct MovesDialog;

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct PlayOnDialog;

/// Asks before a note that has been emptied is lost.
#[derive(Component)]
#[require(Dialog)]
struct DeleteNoteDialog(NodeId);

#[derive(Event, Clone)]
pub struct EditNote;

#[derive(Event, Clone)]
struct PlayOnAgainst(Level);

pub fn plugin(app: &mut App) {
    let draw = (draw_moves, draw_play_on, draw_delete_note);
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(resource_exists::<Shown>))
        .add_observer(edit_note.run_if(resource_exists::<Shown>))
        .add_observer(play_on.run_if(resource_exists::<Shown>));
}

fn draw_moves(open: Open<MovesDialog>, gui: Res<Gui>, moves: Res<MoveList>) {
    let (dialog, _) = *open;
    let answers = [Action::close(say!("close"))];
    gui.dialog(dialog, &say!("analysis-moves"), &answers, |ui| moves.draw(ui, Some(dialog)));
}

fn edit_note(_: On<EditNote>, shown: Res<Shown>, mut commands: Commands) {
    let node = shown.node;
    let tree = &shown.analysis.tree;
    let had_note = !tree.note(node).is_empty();
    let prompt =
        TextPrompt { title: say!("analysis-note"), text: tree.note(node).into(), limit: tree.note_limit(node) };
    commands.spawn(prompt).observe(move |entered: On<TextEntered>, mut commands: Commands| {
        let text = entered.text.trim();
        if text.is_empty() && had_note {
            commands.spawn(DeleteNoteDialog(node));
        } else {
            commands.trigger(SetNote(node, text.into()));
        }
    });
}

fn draw_delete_note(open: Open<DeleteNoteDialog>, gui: Res<Gui>, shown: Res<Shown>) {
    let (dialog, &DeleteNoteDialog(node)) = *open;
    let delete = Action::new(say!("analysis-delete-note"), SetNote(node, String::new())).icon(Icon::Delete);
    let answers = [delete.destructive().main(), Action::close(say!("cancel"))];
    gui.dialog(dialog, &say!("analysis-delete-note-title"), &answers, |ui| {
        ui.paragraph(&say!("analysis-note-shown", note = shown.analysis.tree.note(node)));
    });
}

fn draw_play_on(open: Open<PlayOnDialog>, gui: Res<Gui>, shown: Res<Shown>, career: Res<Career>) {
    let (dialog, _) = *open;
    gui.dialog(dialog, &say!("analysis-play-on-title"), &[Action::close(say!("cancel"))], |ui| {
        ui.paragraph(&say!("analysis-play-on-text", colour = shown.game.position().turn()));
        ladder(ui, &career.journey, |level| {
            let action = Action::new(say!("analysis-play-on-against", opponent = level), PlayOnAgainst(level));
            Rung { action: action.key(level_key(level)), caption: level.into() }
        });
    });
}

fn play_on(against: On<PlayOnAgainst>, shown: Res<Shown>, mut commands: Commands) {
    let players = Players::HUMANS.with(!shown.game.seat_to_move(), Player::Computer(against.0));
    commands.trigger(StartGame(LiveGame::starting_from(shown.game.clone(), Lineup::from(players))));
}
