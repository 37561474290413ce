//! The online games' cards on home.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::{
    app::{
        frame::Step,
        language::Language,
        navigation::{HomeCards, OpenOnlineGame, Screen},
        platform::{Alarm, Now},
        remote::{Remote, SharedClient, StoredGames, lineup},
        ui::{Action, widgets::*},
    },
    online::{self, Act, Client, Countdown, Delivery, MoveBack, OnlineGame, OnlineId, Rematch, Role},
    rules::Game,
    words::{Message, say},
};

/// There are two groups, so that the games that need the player come before all others.
#[derive(Component)]
struct OnlineCards {
    is_urgent: bool,
}

/// When the countdown on some card next changes.
#[derive(Resource, Default)]
struct FreshUntil(Option<online::Time>);

#[derive(Event, Clone)]
struct RemoveGame(OnlineId);

enum Badge {
    Urgent(Message),
    Quiet(Message),
}

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<SharedClient>.or_eager(resource_changed::<Language>).or_eager(is_stale);
    let follow = (renew.run_if(in_state(Screen::Home).and_then(has_changed)), wake_when_stale).chain();
    app.init_resource::<FreshUntil>()
        .add_systems(Startup, add_groups)
        .add_systems(Update, follow.in_set(Screen::Home).in_set(Step::Show))
        .add_observer(remove);
}

fn is_stale(fresh: Res<FreshUntil>, now: Res<Now>) -> bool {
    fresh.0.is_some_and(|time| **now >= time)
}

fn wake_when_stale(fresh: Res<FreshUntil>, now: Res<Now>, mut alarm: Alarm) {
    if let Some(time) = fresh.0 {
        alarm.wait_for(time.since(**now));
    }
}

fn add_groups(mut commands: Commands) {
    commands.spawn((OnlineCards { is_urgent: true }, HomeCards { order: 0, ..default() }));
    commands.spawn((OnlineCards { is_urgent: false }, HomeCards { order: 2, ..default() }));
}

/// Games with the same title are numbered from the oldest, so that no two cards read the same.
fn renew(
    client: Res<SharedClient>,
    stored: Res<StoredGames>,
    language: Res<Language>,
    now: Res<Now>,
    mut fresh: ResMut<FreshUntil>,
    mut groups: Query<(&OnlineCards, &mut HomeCards)>,
) {
    let mut titles = HashSet::new();
    let mut cards = Vec::new();
    let games = stored.oldest_first().into_iter().filter_map(|id| client.game(id));
    for online in games.filter(|online| has_card(online)) {
        let plain = title(online);
        let mut title = plain.clone();
        let mut number = 1;
        while !titles.insert(language.say(&title)) {
            number += 1;
            title = say!("online-card-numbered", title = plain.clone(), number = number);
        }
        cards.push(card(&client, online, title, **now));
    }
    let steady = client.games().filter_map(|(_, online)| online.countdown(**now)?.steady_for());
    fresh.0 = steady.min().map(|span| **now + span);
    for (group, mut home) in &mut groups {
        home.cards = cards.iter().filter(|card| card.is_urgent == group.is_urgent).cloned().collect();
    }
}

/// An open challenge has a card of the lobby's.
fn has_card(online: &OnlineGame) -> bool {
    let is_challenge = online.terms().between_strangers && online.role() == Role::Inviting;
    online.removed_at().is_none() && !is_challenge
}

fn title(online: &OnlineGame) -> Message {
    match online.seat() {
        Some(_) if online.role() == Role::Inviting => say!("online-card-invitation"),
        Some(seat) => lineup(online).name(!seat),
        None => lineup(online).versus(),
    }
}

fn card(client: &Client, online: &OnlineGame, title: Message, now: online::Time) -> Card {
    let id = online.id();
    let game = online.game();
    let (badge, is_urgent) = match badge(client, online, &game, now) {
        Badge::Urgent(badge) => (badge, true),
        Badge::Quiet(badge) => (badge, false),
    };
    let remove = Action::new(say!("online-card-remove", title = title.clone()), RemoveGame(id))
        .destroying(say!("online-remove-question"), cost_of_removing(online));
    let pace = online.countdown(now).map_or(say!("online-card-online"), Countdown::message);
    let subtitle = Message::facts([game.size().into(), pace]);
    Card {
        picture: Some(Picture::Board(Box::new(game.position().clone()))),
        badge: Some(badge),
        is_urgent,
        dismiss: Some(remove),
        ..Card::new(Action::new(title, OpenOnlineGame(id)), subtitle)
    }
}

fn badge(client: &Client, online: &OnlineGame, game: &Game, now: online::Time) -> Badge {
    if online.is_called_off() {
        return Badge::Quiet(say!("online-badge-called-off"));
    }
    let Some(seat) = online.seat() else { return Badge::Quiet(say!("online-badge-watching")) };
    if matches!(client.delivery(online.id()), Some(Delivery::Waiting(reason)) if reason.is_trouble()) {
        return Badge::Urgent(say!("online-badge-unsent"));
    }
    match game.outcome() {
        Some(_) if online.rematch() == Some(Rematch::FriendOffers) => Badge::Urgent(say!("online-badge-rematch")),
        Some(outcome) if game.seat_of(outcome.winner) == seat => Badge::Quiet(say!("online-badge-won")),
        Some(_) => Badge::Quiet(say!("online-badge-lost")),
        // A game with clocks needs the host to be there, so a first move can wait for the seat.
        None if online.role() == Role::Joining && online.terms().has_clock() => {
            Badge::Quiet(say!("online-badge-waiting"))
        }
        None if game.seat_to_move() == seat => Badge::Urgent(say!("online-badge-your-move")),
        None if client.check(online.id(), Act::ClaimTime, now).is_ok() => Badge::Urgent(say!("online-badge-claim")),
        None if online.move_back() == Some(MoveBack::FriendAsks) => Badge::Urgent(say!("online-badge-move-back")),
        None => Badge::Quiet(say!("online-badge-waiting")),
    }
}

fn cost_of_removing(online: &OnlineGame) -> Message {
    match online.role() {
        _ if online.is_called_off() => say!("online-remove-called-off"),
        Role::Watching => say!("online-remove-watched"),
        Role::Inviting => say!("online-remove-invitation"),
        _ if online.can_call_off() => say!("online-remove-unbegun"),
        _ if !online.is_over() => say!("online-remove-unfinished"),
        _ => say!("online-remove-finished"),
    }
}

fn remove(remove: On<RemoveGame>, mut remote: Remote) {
    remote.put_away(remove.0);
}
