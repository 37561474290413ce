//! The Puzzles tab: the next puzzle, the daily one, and the rest by grade and by idea.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    attempt::OpenPuzzle,
    daily,
    picking::{Pick, Series, grade_name, up_next},
    progress::{Fate, PuzzleProgress},
};
use crate::{
    app::{
        board::{BoardView, Taps},
        common::{ShownRecord, quiz},
        frame::Step,
        navigation::{Screen, Tab, Tabs},
        platform::Device,
        ui::{Action, Draw, Gui, Icon, Layout, Lettering, Room, widgets::*},
    },
    teaching::{
        course::course,
        puzzle::{self, Puzzle},
    },
    words::{Message, say},
};

/// What the tab lists. Counting takes a look at every puzzle, so it is done only when the progress changes.
#[derive(Resource, Default)]
struct Listing {
    solved: usize,
    daily: Option<Card>,
    grades: Vec<Card>,
    ideas: Vec<Card>,
}

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<PuzzleProgress>.or_eager(resource_changed::<Device>).or_eager(state_changed::<Screen>);
    app.init_resource::<Listing>()
        .add_systems(Startup, spawn_tab)
        .add_systems(Update, (list, show).in_set(Screen::PuzzleMenu).run_if(has_changed).in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).in_set(Screen::PuzzleMenu));
}

fn spawn_tab(mut commands: Commands) {
    let label = say!("puzzles");
    commands.spawn(Tab { order: 2, screen: Screen::PuzzleMenu, label, icon: Icon::Puzzle, key: Some('z') });
}

fn list(progress: Res<PuzzleProgress>, device: Res<Device>, mut listing: ResMut<Listing>) {
    let grade_card = |(grade, digit)| {
        let mut card = card(grade_name(grade), Series::Grade(grade), &progress)?;
        card.open = card.open.key(digit);
        Some(card)
    };
    let mut daily = daily::card(&progress, device.today);
    daily.open = daily.open.key('d');
    *listing = Listing {
        solved: count_solved(puzzle::all(), &progress),
        daily: Some(daily),
        grades: (1..=5).zip('1'..='5').filter_map(grade_card).collect(),
        ideas: course()
            .iter()
            .filter_map(|chapter| card(chapter.title(), Series::Idea(chapter.id.clone()), &progress))
            .collect(),
    };
}

fn count_solved<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>, progress: &PuzzleProgress) -> usize {
    puzzles.into_iter().filter(|puzzle| progress.fate(puzzle) == Some(Fate::Solved)).count()
}

/// There is none for a series with no puzzles.
fn card(title: Message, series: Series, progress: &PuzzleProgress) -> Option<Card> {
    let puzzles = series.puzzles();
    let all = puzzles.len();
    let solved = count_solved(puzzles, progress);
    (all > 0).then(|| Card {
        badge: Some(say!("puzzle-count", solved = solved, all = all)),
        progress: Some(solved as f32 / all as f32),
        ..Card::new(Action::new(title, Pick::FirstOf(series)), default())
    })
}

/// The board beside the list has the puzzle that comes next.
fn show(
    open: Res<OpenPuzzle>,
    progress: Res<PuzzleProgress>,
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
) {
    view.set_if_neq(BoardView { room: Room::List, ..BoardView::new(&up_next(&open, &progress).game, Taps::Nothing) });
    record.set_if_neq(ShownRecord(None));
}

fn draw(gui: Res<Gui>, layout: Res<Layout>, listing: Res<Listing>, tabs: Tabs) {
    let body = |ui: &mut Ui| {
        quiz::tab_title(ui, &say!("puzzles"));
        ui.card_frame().show(ui, |ui| {
            let headline = say!("puzzle-total", solved = listing.solved, all = puzzle::all().len());
            ui.announce(&headline, Lettering::Name, ui.look().theme.text);
            ui.paragraph(&say!("puzzle-pitch"));
            ui.action(&Action::new(say!("puzzle-next"), Pick::UpNext).icon(Icon::Play).key('c').main());
        });
        listing.daily.iter().for_each(|card| ui.card(card));
        ui.headline(&say!("puzzle-by-grade"));
        listing.grades.iter().for_each(|card| ui.card(card));
        ui.headline(&say!("puzzle-by-idea"));
        listing.ideas.iter().for_each(|card| ui.card(card));
    };
    gui.panel("puzzles", layout.panel, body, |ui| tabs.draw(ui));
}
