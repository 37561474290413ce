//! The Puzzles tab: the rating and the next puzzle, the daily one, the run, mistakes, and the rest by idea and by grade.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    attempt::{OpenPuzzle, Series},
    calendar, daily,
    library::{FetchPuzzles, Library},
    mistakes::Mistakes,
    picking::{Pick, Shelves, belongs},
    progress::{Fate, PuzzleProgress},
    results::PuzzleResults,
    run::StartRun,
    standing::{self, PuzzleStanding},
    widgets::{card_with_button, idea_rows, tiles},
    words::grade_name,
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
    rules::{Game, Size},
    words::{Message, say},
};

/// What the tab lists. Counting takes a look at every puzzle, so it is done only when something changes.
#[derive(Resource, Default)]
struct Listing {
    total: Message,
    daily: Option<Card>,
    tiles: Vec<Card>,
    grades: Vec<Card>,
}

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<PuzzleProgress>
        .or_eager(resource_changed::<PuzzleResults>)
        .or_eager(resource_changed::<Mistakes>)
        .or_eager(resource_changed::<Library>)
        .or_eager(resource_changed::<Device>)
        .or_eager(state_changed::<Screen>);
    app.init_resource::<Listing>()
        .add_systems(Startup, spawn_tab)
        .add_systems(Update, (list, show).in_set(Screen::PuzzleMenu).run_if(has_changed).in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).in_set(Screen::PuzzleMenu));
}

fn spawn_tab(mut commands: Commands) {
    let label = say!("puzzles");
    commands.spawn(Tab { order: 2, screen: Screen::PuzzleMenu, label, icon: Icon::Puzzle, key: Some('z') });
}

fn list(shelves: Shelves, mut listing: ResMut<Listing>) {
    let Some(set) = shelves.library.set() else { return };
    let today = shelves.device.today;
    let solved: Vec<_> = set.graded.iter().filter(|&own| shelves.progress.fate(own) == Some(Fate::Solved)).collect();
    let grade_card = |grade: u8| {
        let series = Series::Grade(grade);
        let all = set.graded.iter().filter(|puzzle| belongs(puzzle, series)).count();
        let solved = solved.iter().filter(|puzzle| belongs(puzzle, series)).count();
        let open = Action::new(grade_name(grade), Pick::From(series)).keys(char::from_digit(grade.into(), 10));
        (all > 0).then(|| Card {
            badge: Some(say!("puzzle-count", solved = solved, all = all)),
            progress: Some(solved as f32 / all as f32),
            ..Card::new(open, default())
        })
    };
    let with_key = |card: Card, key| Card { open: card.open.key(key), ..card };
    let run = Action::new(say!("puzzle-run"), StartRun).icon(Icon::Clock);
    let run = Card::new(run, say!("puzzle-run-best", best = shelves.results.best_run()));
    *listing = Listing {
        total: say!("puzzle-total", solved = solved.len(), all = set.graded.len()),
        daily: Some(with_key(daily::card(&shelves.progress, today), 'd')),
        tiles: vec![with_key(run, 'p'), with_key(standing::mistakes_card(&shelves.mistakes, today), 'y')],
        grades: (1..=5).filter_map(grade_card).collect(),
    };
}

/// The board beside the list has the puzzle that comes next.
fn show(open: Res<OpenPuzzle>, shelves: Shelves, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    let game = shelves.up_next(Series::Any, &open).map_or_else(|| Game::new(Size::Seven), |attempt| attempt.game);
    view.set_if_neq(BoardView { room: Room::List, ..BoardView::new(&game, Taps::Nothing) });
    record.set_if_neq(ShownRecord(None));
}

fn draw(
    gui: Res<Gui>,
    layout: Res<Layout>,
    library: Res<Library>,
    listing: Res<Listing>,
    standing: Res<PuzzleStanding>,
    tabs: Tabs,
) {
    let body = |ui: &mut Ui| {
        quiz::tab_title(ui, &say!("puzzles"));
        match &*library {
            Library::Unasked | Library::Fetching => ui.status(&Status::new(say!("puzzle-fetching"), default())),
            Library::Failed(cause) => {
                ui.status(&Status::new(say!("puzzle-not-fetched"), cause.clone()));
                ui.action(&Action::new(say!("quiz-try-again"), FetchPuzzles).icon(Icon::Again).main());
            }
            Library::Ready(_) => draw_listing(ui, &listing, &standing),
        }
    };
    gui.panel("puzzles", layout.panel, body, |ui| tabs.draw(ui));
}

fn draw_listing(ui: &mut Ui, listing: &Listing, standing: &PuzzleStanding) {
    let Some(daily) = &listing.daily else { return };
    let look = ui.look();
    ui.card_frame().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.caption(&say!("puzzle-your-rating"));
        ui.horizontal(|ui| {
            ui.write(&Message::verbatim(standing.rating), Lettering::Display, look.theme.text);
            ui.announce(&listing.total, Lettering::Small, look.theme.muted);
        });
        ui.add_space(4.0);
        ui.action(&Action::new(say!("puzzle-next"), Pick::From(Series::Any)).icon(Icon::Play).key('c').main());
    });
    card_with_button(ui, daily, &calendar::action(look.device.today));
    tiles(ui, &listing.tiles);
    ui.card_frame().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.caption(&say!("puzzle-by-idea"));
        idea_rows(ui, &standing.ideas, standing.rating);
    });
    ui.headline(&say!("puzzle-by-grade"));
    listing.grades.iter().for_each(|card| ui.card(card));
}
