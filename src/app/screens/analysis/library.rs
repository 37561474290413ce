//! The way in from More: an empty board, or one of the analyses that are kept.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::bookmark::Resume;
use crate::{
    app::{
        frame::Step,
        navigation::{MoreEntry, OpenAnalysis},
        session::{Analyses, GameId, Players, Summary},
        ui::{Action, Dialog, Draw, Gui, Icon, Open, Priority, widgets::*},
    },
    rules::{Game, Size},
    words::{Message, say},
};

/// A card names this many moves, which tell it from the others.
const OPENING_MOVES: usize = 4;

#[derive(Component, Clone, Default)]
#[require(Dialog)]
struct Library(Vec<Card>);

#[derive(Event, Clone)]
struct Delete(GameId);

pub fn plugin(app: &mut App) {
    app.add_observer(|delete: On<Delete>, mut analyses: ResMut<Analyses>| analyses.delete(delete.0))
        .add_systems(Startup, add_entry)
        .add_systems(Update, make_cards.in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

fn add_entry(mut commands: Commands) {
    let action = Action::open(say!("analysis"), Library::default()).icon(Icon::Review).key('a');
    commands.spawn(MoreEntry { order: 3, action: action.priority(Priority::Low) });
}

fn make_cards(mut libraries: Query<&mut Library>, analyses: Res<Analyses>) {
    for mut library in libraries.iter_mut().filter(|library| library.is_added() || analyses.is_changed()) {
        library.0 = analyses.kept().map(card).collect();
    }
}

fn card(Summary { id, main_line, lineup }: Summary) -> Card {
    let title = lineup.map_or(say!("analysis-from-empty-board"), |lineup| lineup.versus());
    let opening: Vec<_> = main_line.placements().take(OPENING_MOVES).map(String::from).collect();
    let length = say!("game-length", count = main_line.moves().len());
    let subtitle = Message::facts([main_line.size().into(), length, Message::verbatim(opening.join(" "))]);
    let name = Message::facts([title.clone(), subtitle.clone()]);
    let delete = Action::new(say!("analysis-delete", name = name.clone()), Delete(id))
        .destroying(say!("analysis-delete-title"), say!("analysis-delete-text", name = name));
    Card {
        picture: Some(Picture::Board(Box::new(main_line.position().clone()))),
        dismiss: Some(delete),
        ..Card::new(Action::new(title, Resume(id)), subtitle)
    }
}

fn draw(open: Open<Library>, gui: Res<Gui>) {
    let (dialog, Library(cards)) = *open;
    let start = |size: Size| Action::new(size.into(), OpenAnalysis::of(&Game::new(size), &Players::HUMANS.into()));
    gui.dialog(dialog, &say!("analysis"), &[Action::close(say!("close"))], |ui| {
        ui.paragraph(&say!("analysis-invitation"));
        ui.choice(&say!("analysis-start-empty"), Size::ALL.map(start));
        if !cards.is_empty() {
            ui.caption(&say!("analysis-kept"));
        }
        for card in cards {
            ui.card(card);
        }
    });
}
