//! What is said of a file that cannot simply be opened: it is unreadable, or it holds several games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        navigation::OpenRecord,
        session::Lineup,
        ui::{Action, Dialog, Draw, Gui, Lettering, Open, widgets::*},
    },
    record::Record,
    words::{Message, say},
};

/// An archive can hold thousands.
const MOST_GAMES_LISTED: usize = 200;

#[derive(Component, Default)]
#[require(Dialog)]
pub struct AboutAFile;

/// With the cause.
#[derive(Component)]
#[require(AboutAFile)]
pub struct Unreadable(pub Message);

#[derive(Component)]
#[require(AboutAFile)]
pub struct Archive {
    cards: Vec<Card>,
    games_in_all: usize,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (explain, choose).in_set(Draw::Dialog));
}

impl Archive {
    pub fn of(records: &[Record]) -> Self {
        let card = |(record, number): (&Record, usize)| {
            let game = &record.game;
            let title = say!("opening-archived-game", number = number, players = Lineup::of_record(record).versus());
            let subtitle = Message::facts([game.size().into(), say!("game-length", count = game.moves().len())]);
            let picture = Some(Picture::Board(Box::new(game.position().clone())));
            Card { picture, ..Card::new(Action::new(title, OpenRecord(record.clone())), subtitle) }
        };
        Self { cards: records.iter().zip(1..=MOST_GAMES_LISTED).map(card).collect(), games_in_all: records.len() }
    }
}

fn explain(open: Open<Unreadable>, gui: Res<Gui>) {
    let (dialog, Unreadable(cause)) = *open;
    gui.dialog(dialog, &say!("opening-refused"), &[Action::close(say!("close")).main()], |ui| {
        ui.announce(cause, Lettering::Body, ui.look().theme.text);
        ui.paragraph(&say!("opening-nothing-changed"));
    });
}

fn choose(open: Open<Archive>, gui: Res<Gui>) {
    let (dialog, archive) = *open;
    let title = say!("opening-choose", count = archive.games_in_all);
    gui.dialog(dialog, &title, &[Action::close(say!("cancel"))], |ui| {
        archive.cards.iter().for_each(|card| ui.card(card));
        if archive.games_in_all > archive.cards.len() {
            ui.caption(&say!("opening-only-the-first", count = archive.cards.len()));
        }
    });
}
