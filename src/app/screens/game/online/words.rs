//! What the status says of an online game. It never says more of a move than is known.

use super::clock::Timing;
use crate::{
    app::{
        remote::{Fate, QueuedMove},
        screens::game::words::call,
        session::{Games, LiveGame},
    },
    online::{Client, Company, Delivery, MoveBack, OnlineGame, Reason, Rematch, Role},
    words::{Message, say},
};

pub fn headline(online: &OnlineGame, live: &LiveGame, games: &Games) -> Message {
    let game = live.game();
    if let Some(seat) = online.seat().filter(|_| online.move_back() == Some(MoveBack::FriendAsks)) {
        return say!("game-friend-asks-back", name = live.lineup().name(!seat));
    }
    match online.role() {
        _ if online.is_my_turn() => call(live, games),
        Role::Inviting => say!("game-waiting-to-be-joined"),
        Role::Joining => say!("game-waiting-for-seat"),
        Role::Playing => say!("game-waiting-for", name = live.lineup().name_as_object(game.seat_to_move())),
        Role::Watching => say!("game-watching", colour = game.position().turn()),
    }
}

/// What is on its way, and what is on offer.
pub fn between_the_players(client: &Client, online: &OnlineGame, live: &LiveGame) -> Message {
    let terms = online.terms();
    // The clock has yet to start, so nothing else shows that a stranger will not wait long.
    let is_hurried = terms.between_strangers && terms.has_clock() && online.can_call_off();
    let beginning = match online.role() {
        Role::Inviting if online.is_my_turn() => Some(say!("game-nobody-joined")),
        Role::Joining if online.is_my_turn() => Some(Reason::NotSeated.message()),
        Role::Playing if online.is_my_turn() && is_hurried => Some(say!("game-first-move-soon")),
        _ => None,
    };
    let may_leave = terms.pace.days().is_some() && online.role() == Role::Joining && client.is_published(online.id());
    let seating = beginning.into_iter().chain(may_leave.then(|| say!("game-may-leave")));
    Message::sentences(whereabouts(client, online, live).into_iter().chain(seating).chain(offer(client, online, live)))
}

/// Whether the friend is there, while the player is waiting for them.
pub fn attendance(online: &OnlineGame, live: &LiveGame, timing: &Timing) -> Option<Message> {
    let friend = !online.seat()?;
    let name = live.lineup().name(friend);
    match timing.company {
        _ if timing.is_overdue => Some(say!("game-overdue")),
        _ if timing.is_late && online.is_my_turn() => Some(say!("game-late", name = name)),
        _ if timing.is_late && timing.may_win_on_time => Some(say!("game-friend-late", name = name)),
        _ if timing.is_late => Some(say!("game-friend-just-late", name = name)),
        _ if online.is_vacated(friend) => Some(say!("game-friend-left", name = name)),
        _ if online.is_my_turn() || online.is_over() => None,
        Some(Company::Here) => Some(say!("game-friend-here", name = name)),
        Some(Company::Away) => Some(say!("game-friend-away", name = name)),
        None => None,
    }
}

pub fn queued(QueuedMove { square, fate }: QueuedMove, live: &LiveGame) -> Message {
    match (fate, &live.game().placements().collect::<Vec<_>>()[..]) {
        (Fate::Waiting, _) => say!("game-queued", square = square),
        (Fate::Played, &[.., theirs, _]) => {
            say!(
                "game-queued-played",
                name = live.lineup().name(live.game().seat_to_move()),
                theirs = theirs,
                square = square
            )
        }
        (Fate::Illegal, _) => say!("game-queued-illegal", square = square),
        _ => say!("game-queued-overtaken", square = square),
    }
}

pub fn who_called_off(client: &Client, online: &OnlineGame, live: &LiveGame) -> Message {
    let awaited_a_stranger = |seat| online.terms().between_strangers && live.game().seat_to_move() != seat;
    match online.seat() {
        Some(seat) if online.is_vacated(seat) && !client.is_published(online.id()) => say!("game-end-not-sent"),
        // The device may have done it, when their first move did not come.
        Some(seat) if online.is_vacated(seat) && awaited_a_stranger(seat) => say!("game-no-result"),
        Some(seat) if online.is_vacated(seat) => say!("game-called-off-by-you"),
        Some(_) if online.role() == Role::Joining => say!("game-invitation-withdrawn"),
        Some(seat) => say!("game-called-off-by", name = live.lineup().name(!seat)),
        None => say!("game-no-result"),
    }
}

/// How far the player's move has got, while that matters, or else why nothing can arrive.
fn whereabouts(client: &Client, online: &OnlineGame, live: &LiveGame) -> Vec<Message> {
    let game = live.game();
    let was_last_to_move = online.seat() == Some(!game.seat_to_move()) && live.has_begun();
    let mut sentences = match client.delivery(online.id()) {
        Some(Delivery::Waiting(reason)) if reason.is_trouble() => {
            return vec![say!("game-move-waiting"), reason.message(), say!("game-move-kept")];
        }
        Some(Delivery::Waiting(reason)) => vec![say!("game-move-waiting"), reason.message()],
        Some(Delivery::Sent) if was_last_to_move => vec![say!("game-move-sent")],
        Some(Delivery::Seen) if was_last_to_move && !game.is_over() => vec![say!("game-move-seen")],
        _ => Vec::new(),
    };
    sentences.extend(client.trouble(online.id()).map(|reason| reason.message()));
    sentences
}

fn offer(client: &Client, online: &OnlineGame, live: &LiveGame) -> Option<Message> {
    let seat = online.seat()?;
    let friend = live.lineup().name(!seat);
    let unsent = (!client.is_published(online.id())).then(|| say!("game-not-sent"));
    let own = |done: Message| Message::sentences([done].into_iter().chain(unsent.clone()));
    Some(match (online.resigning(), online.move_back(), online.rematch()) {
        (Some(_), ..) => say!("game-friend-resigning", name = friend),
        (_, Some(MoveBack::Asked), _) => own(say!("game-asked-back")),
        (_, Some(MoveBack::Granted), _) => own(say!("game-allowed-back")),
        (_, Some(MoveBack::Refused), _) => say!("game-refused-back", name = friend),
        (.., Some(Rematch::Offered)) => own(say!("game-offered-rematch")),
        (.., Some(Rematch::FriendOffers)) => say!("game-friend-offers-rematch", name = friend),
        _ if online.is_over() && unsent.is_some() && client.trouble(online.id()).is_some() => say!("game-end-not-sent"),
        _ => return None,
    })
}
