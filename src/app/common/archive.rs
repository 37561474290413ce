//! A file of several games, and the dialog that lists them. QBF's own is a title, and then one record after another.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::refusal::AboutAFile;
use crate::{
    app::{
        frame::Step,
        navigation::OpenRecord,
        platform::MOST_FILE_BYTES,
        session::Lineup,
        ui::{Action, Draw, Gui, Icon, Open, widgets::*},
    },
    record::{self, Record},
    words::{Message, say},
};

const TITLE: &str = "QBF archive";
const FIRST_LINE_OF_A_RECORD: &str = "Game: QBF";
const GAMES_ON_A_PAGE: usize = 25;
/// The pages that a long step passes.
const LEAP: usize = 20;

#[derive(Component, Clone)]
#[require(AboutAFile, PageCards)]
pub struct Archive {
    games: Arc<Vec<Archived>>,
    page: usize,
}

enum Archived {
    Record(Box<Record>),
    /// Reading thousands would stall the game, so each waits for its page.
    Text(String),
}

/// Those of the page that is shown.
#[derive(Component, Default)]
struct PageCards(Vec<Card>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, turn_the_page.in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl Archive {
    /// There is no text if it would be too long to read back.
    pub fn write(records: impl Iterator<Item = Record>) -> Option<String> {
        let text = records.fold(format!("{TITLE}\n"), |text, record| text + "\n" + &record.to_string());
        (text.len() <= MOST_FILE_BYTES).then_some(text)
    }

    /// Reads bytes that are one of QBF's own.
    pub fn find(bytes: &[u8]) -> Option<Result<Self, Message>> {
        let text = record::decode(bytes)?;
        let mut lines = text.trim_start().lines();
        lines.next().filter(|line| line.trim().eq_ignore_ascii_case(TITLE))?;
        if bytes.len() > MOST_FILE_BYTES {
            return Some(Err(say!("opening-archive-too-large", megabytes = MOST_FILE_BYTES / 1_000_000)));
        }
        let mut texts: Vec<String> = Vec::new();
        for line in lines {
            if line.trim().eq_ignore_ascii_case(FIRST_LINE_OF_A_RECORD) {
                texts.push(String::new());
            }
            if let Some(text) = texts.last_mut() {
                text.extend([line, "\n"]);
            }
        }
        if texts.is_empty() {
            return Some(Err(say!("opening-archive-empty")));
        }
        Some(Ok(Self { games: Arc::new(texts.into_iter().map(Archived::Text).collect()), page: 0 }))
    }

    pub fn of(records: Vec<Record>) -> Self {
        Self { games: Arc::new(records.into_iter().map(Box::new).map(Archived::Record).collect()), page: 0 }
    }

    fn last_page(&self) -> usize {
        self.games.len().saturating_sub(1) / GAMES_ON_A_PAGE
    }

    /// Each with its number.
    fn games_on_the_page(&self) -> impl Iterator<Item = (usize, &Archived)> {
        (1..).zip(self.games.iter()).skip(self.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE)
    }
}

fn turn_the_page(mut archives: Query<(&Archive, &mut PageCards), Changed<Archive>>) {
    for (archive, mut cards) in &mut archives {
        cards.0 = archive.games_on_the_page().map(|(number, game)| card(number, game)).collect();
    }
}

fn card(number: usize, game: &Archived) -> Card {
    let record = match game {
        Archived::Record(record) => Ok(Record::clone(record)),
        Archived::Text(text) => record::read(text.as_bytes(), None),
    };
    let record = match record {
        Ok(record) => record,
        Err(fault) => {
            let title = say!("opening-archived-unreadable", number = number);
            return Card::new(Action::open(title, ()).enabled_if(false), fault.message());
        }
    };
    let game = &record.game;
    let title = say!("opening-archived-game", number = number, players = Lineup::of_record(&record).versus());
    let subtitle = Message::facts([game.size().into(), say!("game-length", count = game.moves().len())]);
    let picture = Some(Picture::Board(Box::new(game.position().clone())));
    Card { picture, ..Card::new(Action::new(title, OpenRecord(record)), subtitle) }
}

fn draw(open: Open<Archive>, gui: Res<Gui>, cards: Query<&PageCards>) {
    let (dialog, archive) = *open;
    let Ok(PageCards(cards)) = cards.get(dialog) else { return };
    let title = say!("opening-choose", count = archive.games.len());
    gui.dialog(dialog, &title, &[Action::close(say!("cancel"))], |ui| {
        if archive.last_page() > 0 {
            pager(ui, dialog, archive);
        }
        cards.iter().for_each(|card| ui.card(card));
    });
}

fn pager(ui: &mut Ui, dialog: Entity, archive: &Archive) {
    let page = archive.page;
    let last = archive.last_page();
    let turn = |label, icon, to: usize| {
        Action::revise(label, dialog, Archive { page: to, ..archive.clone() }).icon(icon).enabled_if(to != page)
    };
    let leap = LEAP * GAMES_ON_A_PAGE;
    ui.icon_buttons([
        turn(say!("opening-page-far-back", count = leap), Icon::First, page.saturating_sub(LEAP)),
        turn(say!("opening-page-back"), Icon::Previous, page.saturating_sub(1)).key('p'),
        turn(say!("opening-page-on"), Icon::Next, (page + 1).min(last)).key('n'),
        turn(say!("opening-page-far-on", count = leap), Icon::Last, (page + LEAP).min(last)),
    ]);
    ui.caption(&say!("opening-page", page = page + 1, pages = last + 1));
}
