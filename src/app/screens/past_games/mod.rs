//! The score against each opponent, and the finished games, each of which opens in a review.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        board::{BoardView, Taps},
        common::{Ladder, Menu, NewGame, ShownRecord, more},
        frame::Step,
        navigation::{Chosen, Entry, Go, Leave, OpenAnalysis, Screen},
        old_ui::{BUTTON, Button, Card, Column, Draw, Gui, Layout, Room, theme::*},
        platform::Device,
        session::{Counting, GAMES_KEPT, Games, PastGame},
    },
    engine::Level,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_entry)
        .add_systems(Update, show.in_set(Step::Show).run_if(in_state(Screen::Grove)))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).run_if(in_state(Screen::Grove)));
}

fn add_entry(mut commands: Commands) {
    commands
        .spawn(Entry { order: 4, label: "Past games", key: 'l', is_on_home: true })
        .observe(|_: On<Chosen>, mut commands: Commands| commands.trigger(Go(Screen::Grove)));
}

fn show(games: Res<Games>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    let latest = games.past().next();
    view.set_if_neq(BoardView {
        room: Room::List,
        ..latest.map(|past| BoardView::new(&past.game, Taps::Nothing)).unwrap_or_default()
    });
    record.set_if_neq(ShownRecord(latest.map(|past| past.lineup.record(&past.game))));
}

fn draw(mut gui: ResMut<Gui>, layout: Res<Layout>, games: Res<Games>, device: Res<Device>, mut commands: Commands) {
    let (mut panel, mut column, next) = (gui.panel("past games"), Column(layout.panel), games.next_opponent());
    panel.gui.outline.status = "Past games.".into();
    panel.heading(layout.top, "Past games", "Wins–losses");
    let [exit, play, menu] = panel.row(
        column.bottom(BUTTON),
        [Button::new("Exit", 'q'), Button::new(format!("Play {next}"), 'c').main(), more()],
    );
    panel.list("games", column.0, |panel| {
        panel.remark();
        let chosen = Ladder { shows_scores: true, ..Ladder::new(&games, "Against", Some(next)) }.draw(panel);
        if let Some(level) = chosen.or(play.then_some(next)) {
            commands.spawn(NewGame::against(level));
        }
        panel.paragraph(&small_print(&games), regular(13.0), MUTED);
        for past in games.past() {
            if panel.card(&card(past, device.today)).is_some() {
                commands.trigger(OpenAnalysis::of(&past.game, &past.lineup));
            }
        }
    });
    if exit {
        commands.trigger(Leave);
    }
    if menu {
        commands.spawn(Menu);
    }
}

fn small_print(games: &Games) -> String {
    let earlier: u64 = Level::all()
        .map(|level| games.earlier_score(level))
        .map(|score| u64::from(score.won) + u64::from(score.lost))
        .sum();
    let rule = "A game counts if it had no hint, no undo and no change of player.";
    match (games.past().next(), earlier) {
        (None, 0) => format!("The last {GAMES_KEPT} games that you finish will be kept here. {rule}"),
        (_, 0) => rule.into(),
        _ => format!("{rule} The scores also hold {earlier} from earlier."),
    }
}

fn card(PastGame { game, lineup, day, counting, online }: &PastGame, today: u32) -> Card {
    let when = match today.saturating_sub(*day) {
        0 => "today".to_owned(),
        1 => "yesterday".to_owned(),
        days => format!("{days} days ago"),
    };
    let badge = match counting {
        Counting::Counts => Some("Counts"),
        Counting::Helped => Some("Helped"),
        Counting::Earlier => Some("Earlier"),
        Counting::Casual => online.as_ref().and(Some("Online")),
    };
    let card = Card::of_game(game);
    Card {
        title: lineup.result(game).unwrap_or_default().to_string(),
        subtitle: format!("{}, {when}", card.subtitle),
        badge: badge.map(Into::into),
        ..card
    }
}
