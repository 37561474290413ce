//! The cards of the games in progress.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    app::{
        frame::Step,
        navigation::{HomeCards, OpenGame, Screen},
        platform::Device,
        session::{GameId, Games, LiveGame, Start},
        ui::{Action, widgets::*},
    },
    words::{Message, say},
};

#[derive(Component)]
struct UnfinishedGames;

#[derive(Event, Clone)]
struct Discard(GameId);

pub fn plugin(app: &mut App) {
    // `and_then` does not look at the games on other screens, so a change there is still news on coming home.
    let is_stale = in_state(Screen::Home).and_then(resource_changed::<Games>);
    app.add_systems(Startup, add_list)
        .add_systems(Update, renew.in_set(Step::Show).run_if(is_stale))
        .add_observer(discard);
}

fn discard(discard: On<Discard>, mut games: ResMut<Games>, device: Res<Device>) {
    games.discard(discard.0, device.today);
}

fn add_list(mut commands: Commands) {
    commands.spawn((UnfinishedGames, HomeCards { order: 1, ..default() }));
}

/// Games between the same players are numbered from the oldest, so that no two cards read the same.
fn renew(games: Res<Games>, mut list: Single<&mut HomeCards, With<UnfinishedGames>>) {
    let newest_first: Vec<_> = games.unfinished().collect();
    let mut namesakes = HashMap::new();
    list.cards.clear();
    for (id, live) in newest_first.into_iter().rev() {
        let players = live.players().solo().map_or_else(|| live.lineup().versus(), |(_, computer)| computer.into());
        let number = *namesakes.entry(players.clone()).and_modify(|count| *count += 1).or_insert(1_u32);
        let title = if number == 1 { players } else { say!("home-game-numbered", players = players, number = number) };
        list.cards.push(card(&games, id, live, title));
    }
    list.cards.reverse();
}

fn card(games: &Games, id: GameId, live: &LiveGame, title: Message) -> Card {
    let game = live.game();
    let subtitle = Message::facts([game.size().into(), say!("game-length", count = game.moves().len())]);
    let is_solo = live.players().solo().is_some();
    let is_your_move = is_solo && live.awaits_human();
    let is_rated_loss = games.discard_is_a_loss(id) && live.start() != Start::Convert;
    let warning = say!("home-discard-warning", game = title.clone(), details = subtitle.clone(), loss = is_rated_loss);
    let discard = Action::new(say!("home-discard", game = title.clone(), solo = is_solo), Discard(id));
    Card {
        picture: Some(Picture::Board(Box::new(game.position().clone()))),
        badge: is_your_move.then(|| say!("home-your-move")),
        is_urgent: is_your_move,
        dismiss: Some(discard.destroying(say!("home-discard-title"), warning)),
        ..Card::new(Action::new(title, OpenGame(id)), subtitle)
    }
}
