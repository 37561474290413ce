//! The analysis screen's dialogs, and its entry on the home screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    findings::Findings,
    lines,
    studies::{OpenStudy, Study},
};
use crate::{
    app::{
        common::Ladder,
        navigation::{Chosen, Entry, OpenAnalysis, StartGame},
        old_ui::{Button, Card, CardPress, Dialog, Draw, Gui, TextEntered, TextPrompt},
        session::{GameId, Games, Lineup, LiveGame, Player, Players},
    },
    record::NodeId,
    rules::{Game, Seat, Size},
};

#[derive(Component)]
#[require(Dialog)]
struct Library;

#[derive(Component)]
#[require(Dialog)]
struct ConfirmDelete(GameId);

#[derive(Component)]
#[require(Dialog)]
pub struct PlayOn;

/// The list of moves, for a screen with no room for it.
#[derive(Component)]
#[require(Dialog)]
pub struct MovesDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_entry)
        .add_systems(EguiPrimaryContextPass, (library, confirm_delete, play_on, moves).in_set(Draw::Dialog));
}

fn add_entry(mut commands: Commands) {
    commands
        .spawn(Entry { order: 3, label: "Analysis", key: 'a', is_on_home: true })
        .observe(|_: On<Chosen>, mut commands: Commands| _ = commands.spawn(Library));
}

pub fn ask_for_note(commands: &mut Commands, study: &Study, node: NodeId) {
    let prompt =
        TextPrompt { title: "Note".into(), text: study.tree.note(node).into(), limit: study.tree.note_limit(node) };
    commands.spawn(prompt).observe(move |entered: On<TextEntered>, mut open: OpenStudy| {
        open.edit(|tree, _| {
            tree.set_note(node, entered.text.trim());
            node
        });
    });
}

fn library(_: Single<&Library>, mut gui: ResMut<Gui>, mut open: OpenStudy, mut commands: Commands) {
    let mut chosen = None;
    gui.dialog("Analysis", [Button::close("Close")], |panel| {
        panel.say(
            "Play both sides, with the value of every square. Start from an empty board, or from Review in any game.",
        );
        if let Some(index) = panel.grid(4, &Size::ALL.map(|size| Button::plain(format!("{size}×{size}")))) {
            commands.trigger(OpenAnalysis::of(&Game::new(Size::ALL[index]), &Players::HUMANS.into()));
        }
        for (&id, study) in open.studies.all.iter().rev().filter(|(_, study)| study.is_edited()) {
            let title = match study.game.moves() {
                [] => "From an empty board".into(),
                _ => format!("{} v {}", study.lineup.credit(Seat::First), study.lineup.credit(Seat::Second)),
            };
            let main_line = study.tree.game(study.tree.end_of_line(study.tree.start()));
            chosen = panel
                .card(&Card { dismissal: Some(format!("Delete {title}")), title, ..Card::of_game(&main_line) })
                .map(|press| (id, press))
                .or(chosen);
        }
    });
    match chosen {
        Some((id, CardPress::Open)) => open.switch_to(id),
        Some((id, CardPress::Dismiss)) => _ = commands.spawn(ConfirmDelete(id)),
        None => {}
    }
}

fn confirm_delete(asked: Single<&ConfirmDelete>, mut gui: ResMut<Gui>, mut open: OpenStudy) {
    let buttons = [Button::new("Delete", 'c'), Button::close("Keep it").main()];
    if let [true, _] =
        gui.dialog("Delete this analysis?", buttons, |panel| panel.say("Its variations and notes will be lost."))
    {
        open.studies.all.remove(&asked.0);
    }
}

fn play_on(_: Single<&PlayOn>, mut gui: ResMut<Gui>, open: OpenStudy, games: Res<Games>, mut commands: Commands) {
    let Some((study, node)) = open.get() else { return gui.close_dialog() };
    let game = study.tree.game(node);
    gui.dialog("Play on against…", [Button::close("Cancel")], |panel| {
        panel.say(&format!(
            "You will play {} from this position, in a new game. Your other games stay as they are.",
            game.position().turn()
        ));
        if let Some(level) = Ladder::new(&games, "Play on against", None).draw(panel) {
            let players = Players::HUMANS.with(!game.seat_to_move(), Player::Computer(level));
            commands.trigger(StartGame(LiveGame::starting_from(game.clone(), Lineup::from(players))));
        }
    });
}

fn moves(_: Single<&MovesDialog>, mut gui: ResMut<Gui>, mut open: OpenStudy, findings: Res<Findings>) {
    let Some((study, node)) = open.get() else { return gui.close_dialog() };
    let mut pressed = None;
    gui.dialog("Moves and variations", [Button::close("Close")], |panel| {
        pressed = lines::draw(panel, study, &findings, node)
    });
    if let Some(node) = pressed {
        open.go(node);
        gui.close_dialog();
    }
}
