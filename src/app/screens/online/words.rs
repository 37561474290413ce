//! What the status says of an online game. It never says more of a move than is known.

use crate::{
    app::{
        common::game::words::{call, situation},
        old_ui::Words,
        remote::friend_of,
        session::{LiveGame, in_mid_sentence},
        settings::{Settings, Toggle},
    },
    online::{Client, Delivery, MoveBack, OnlineGame, Reason, Rematch, Role, Terms},
};

pub fn during_play(client: &Client, online: &OnlineGame, live: &LiveGame, settings: &Settings) -> Words {
    let friend = friend_of(online);
    let headline = match online.role() {
        _ if online.move_back() == Some(MoveBack::FriendAsks) && live.pending.is_none() => {
            format!("{friend} asks for a move back.")
        }
        _ if online.is_my_turn() => call(live, settings),
        Role::Inviting => "Waiting for a friend to join.".into(),
        Role::Joining => "Waiting for the host to give you the seat.".into(),
        Role::Playing => format!("Waiting for {}.", in_mid_sentence(friend)),
        Role::Watching => format!("You are watching. {} to move.", live.game().position().turn()),
    };
    let unseated = match online.role() {
        Role::Inviting if online.is_my_turn() => Some("Nobody has joined yet.".into()),
        Role::Joining if online.is_my_turn() => Some(Reason::NotSeated.to_string()),
        _ => None,
    };
    let board = situation(live, settings.is_on(Toggle::ShowOwners));
    Words::new(headline, join([whereabouts(client, online), unseated, offer(client, online), Some(board)]))
}

/// What the card at the end adds to the result.
pub fn after_play(client: &Client, online: &OnlineGame) -> String {
    join([whereabouts(client, online), offer(client, online)])
}

/// "9×9, 5 min + 5 s".
pub fn terms(Terms { size, clock, .. }: Terms) -> String {
    format!("{size}×{size}, {}", clock.map_or("no clock".into(), |clock| clock.to_string()))
}

/// How far the player's move has got, while that matters, or else why nothing can arrive.
fn whereabouts(client: &Client, online: &OnlineGame) -> Option<String> {
    let (id, game) = (online.id(), online.game());
    let was_last_to_move = online.seat() == Some(!game.seat_to_move()) && !game.moves().is_empty();
    let state = match client.delivery(id) {
        Some(Delivery::Waiting(reason)) if reason.is_trouble() => {
            return Some(format!("Your move is waiting. {reason} It is kept, and goes as soon as it can."));
        }
        Some(Delivery::Waiting(reason)) => Some(format!("Your move is waiting. {reason}")),
        Some(Delivery::Sent) if was_last_to_move => Some("Your move is sent.".into()),
        Some(Delivery::Seen) if was_last_to_move && !game.is_over() => Some("Your move is seen.".into()),
        _ => None,
    };
    Some(join([state, client.trouble(id).map(|reason| reason.to_string())]))
}

fn offer(client: &Client, online: &OnlineGame) -> Option<String> {
    let friend = friend_of(online);
    let own = |done: &str| format!("{done}{}.", if client.is_published(online.id()) { "" } else { " (not sent yet)" });
    Some(match (online.resigning(), online.move_back(), online.rematch()) {
        (Some(seat), ..) if online.seat() == Some(seat) => own("You resign after the next move"),
        (Some(_), ..) if online.seat().is_some() => format!("{friend} resigns. Any move wins."),
        (_, Some(MoveBack::Asked), _) => own("You asked for a move back"),
        (_, Some(MoveBack::Granted), _) => own("You allowed a move back"),
        (_, Some(MoveBack::Refused), _) => format!("{friend} said no to a move back."),
        (.., Some(Rematch::Offered)) => own("You offered a rematch"),
        (.., Some(Rematch::FriendOffers)) => format!("{friend} offers a rematch."),
        _ => return None,
    })
}

fn join(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(" ")
}
