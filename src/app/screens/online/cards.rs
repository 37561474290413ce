//! The online games' cards on the home screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        frame::Step,
        navigation::{Chosen, Dismissed, HomeCard, OpenOnlineGame, Screen},
        old_ui::{Button, Card, Dialog, Draw, Gui},
        remote::{Remote, as_live_game, friend_of},
    },
    online::{Client, Delivery, GameId, MoveBack, OnlineGame, Rematch, Role},
    rules::Seat,
};

#[derive(Component)]
struct CardOf(GameId);

#[derive(Component)]
#[require(Dialog)]
struct ConfirmLeave(GameId);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Step::Show).run_if(in_state(Screen::Home)))
        .add_systems(EguiPrimaryContextPass, confirm_leave.in_set(Draw::Dialog));
}

fn follow(remote: Remote, mut cards: Query<(Entity, &CardOf, &mut HomeCard)>, mut commands: Commands) {
    for (entity, of, mut home_card) in &mut cards {
        match remote.client.game(of.0) {
            Some(online) => *home_card = card(&remote.client, online),
            None => commands.entity(entity).despawn(),
        }
    }
    for (id, online) in remote.client.games().filter(|&(id, _)| cards.iter().all(|(_, of, _)| of.0 != id)) {
        commands
            .spawn((CardOf(id), card(&remote.client, online)))
            .observe(move |_: On<Chosen>, mut commands: Commands| commands.trigger(OpenOnlineGame(id)))
            .observe(move |_: On<Dismissed>, mut commands: Commands| _ = commands.spawn(ConfirmLeave(id)));
    }
}

fn card(client: &Client, online: &OnlineGame) -> HomeCard {
    let (live, id) = (as_live_game(online), online.id());
    let (game, lineup) = (live.game(), live.lineup());
    let title = match online.role() {
        Role::Inviting => "Your invitation".into(),
        Role::Watching => format!("{} v {}", lineup.name(Seat::First), lineup.name(Seat::Second)),
        Role::Joining | Role::Playing => friend_of(online),
    };
    let is_unsent = matches!(client.delivery(id), Some(Delivery::Waiting(reason)) if reason.is_trouble());
    let (badge, is_urgent) = match game.outcome().map(|outcome| game.seat_of(outcome.winner)) {
        _ if online.role() == Role::Watching => ("Watching", false),
        _ if is_unsent => ("Not sent", true),
        _ if online.rematch() == Some(Rematch::FriendOffers) => ("Rematch?", true),
        Some(winner) => (if lineup.is_you(winner) { "You won" } else { "You lost" }, false),
        None if online.is_my_turn() => ("Your move", true),
        None if online.move_back() == Some(MoveBack::FriendAsks) => ("Move back?", true),
        None => ("Waiting", false),
    };
    let card = Card {
        subtitle: format!("{size}×{size}, online", size = game.size()),
        dismissal: Some(format!("Remove {title}")),
        badge: Some(badge.into()),
        title,
        is_urgent,
        ..Card::of_game(game)
    };
    HomeCard { order: u8::from(!is_urgent), card: Some(card) }
}

fn confirm_leave(asked: Single<&ConfirmLeave>, mut gui: ResMut<Gui>, mut remote: Remote) {
    let Some(online) = remote.client.game(asked.0) else { return gui.close_dialog() };
    let warning = match online.role() {
        Role::Watching => "The invitation opens it again.",
        Role::Inviting => "The invitation will stop working.",
        _ if online.game().is_over() && remote.client.is_published(asked.0) => {
            "It stays in Past games, and there can be no rematch."
        }
        _ if online.game().is_over() => "It stays in Past games, but your friend may never hear how it ended.",
        _ => "You lose your seat for good, and your friend is not told. Resigning tells them.",
    };
    let buttons = [Button::new("Remove", 'c'), Button::close("Keep it").main()];
    if let [true, _] = gui.dialog("Remove this online game?", buttons, |panel| panel.say(warning)) {
        remote.remove(asked.0);
    }
}
