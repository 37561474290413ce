//! The actions that an online game offers.

use super::actions::{CancelQueued, Perform, StayBlue, TryAgain};
use crate::{
    app::{
        navigation::{FindOpponent, OpenAnalysis, PlayAFriend, ShowInvitation, ShowPrivateInvitation},
        platform::PlatformRequest,
        session::LiveGame,
        ui::{Action, Icon, Key},
    },
    online::{Act, Client, Delivery, MoveBack, OnlineGame, Rematch, Role},
    record::link_fragment,
    rules::{Move, Square},
    words::{Message, say},
};

/// The answers to the question of the moment.
pub fn answers(client: &Client, online: &OnlineGame, live: &LiveGame, may_win_on_time: bool) -> Vec<Action> {
    let id = online.id();
    if online.move_back() == Some(MoveBack::FriendAsks) {
        vec![
            Action::new(say!("game-allow"), Perform(Act::GrantBack)).key('c'),
            Action::new(say!("game-refuse"), Perform(Act::RefuseBack)).key('x'),
        ]
    } else if online.is_my_turn() && live.asks_switch() {
        vec![
            Action::new(say!("game-switch"), Perform(Act::Play(Move::Swap))).key('s'),
            Action::new(say!("game-stay"), StayBlue).key('d'),
        ]
    } else if online.role() == Role::Inviting {
        let show = Action::new(say!("game-show-invitation"), ShowInvitation(id)).icon(Icon::Link).key('c');
        [show].into_iter().chain(client.trouble(id).map(|_| try_again())).collect()
    } else if client.trouble(id).is_some() {
        let has_waiting_move = matches!(client.delivery(id), Some(Delivery::Waiting(_)));
        [try_again().key('c')].into_iter().chain(has_waiting_move.then(|| send_by_hand(live))).collect()
    } else if may_win_on_time {
        vec![Action::new(say!("game-win-on-time"), Perform(Act::ClaimTime)).icon(Icon::Clock).key('c').main()]
    } else {
        Vec::new()
    }
}

fn try_again() -> Action {
    Action::new(say!("game-try-again"), TryAgain)
}

fn send_by_hand(live: &LiveGame) -> Action {
    let fragment = Some(link_fragment(live.game()));
    let text = live.lineup().record(live.game()).to_string();
    Action::request(say!("game-send-by-hand"), PlatformRequest::Share { fragment, text }).key('s')
}

pub fn cancel_queued(square: Square) -> Action {
    Action::new(say!("game-cancel-queued", square = square), CancelQueued).key('x').key(Key::Escape)
}

pub fn move_back() -> Action {
    Action::new(say!("game-move-back"), Perform(Act::AskBack)).icon(Icon::Undo).key('u').key(Key::Undo)
}

pub fn resign(friend: Message) -> Action {
    let resign = Action::new(say!("game-resign"), Perform(Act::Resign)).icon(Icon::Resign).key('g');
    resign.destroying(say!("game-resign-question"), say!("game-resign-warning", name = friend))
}

pub fn call_off() -> Action {
    let call_off = Action::new(say!("game-call-off"), Perform(Act::CallOff)).icon(Icon::CallOff).key('g');
    call_off.destroying(say!("game-call-off-question"), say!("game-call-off-warning"))
}

pub fn free_seat() -> Action {
    let free = Action::new(say!("game-free-seat"), Perform(Act::FreeSeat)).icon(Icon::People);
    free.asking(say!("game-free-seat-question"), say!("game-free-seat-warning"))
}

/// Another game, found as this one was.
pub fn another_game(online: &OnlineGame) -> Action {
    if online.terms().between_strangers {
        Action::new(say!("lobby-find"), FindOpponent).icon(Icon::People)
    } else {
        Action::new(say!("game-invite-anew"), PlayAFriend).icon(Icon::Link)
    }
}

pub fn continue_elsewhere(online: &OnlineGame) -> Action {
    Action::new(say!("online-continue-elsewhere"), ShowPrivateInvitation(online.id())).icon(Icon::Phone)
}

pub fn invitation(online: &OnlineGame) -> Action {
    Action::new(say!("game-invitation"), ShowInvitation(online.id())).icon(Icon::Link).key('w')
}

pub fn review(live: &LiveGame) -> Action {
    Action::new(say!("game-review"), OpenAnalysis::of(live.game(), live.lineup())).icon(Icon::Review).key('v')
}

pub fn rematch(online: &OnlineGame) -> Action {
    let label = match online.rematch() {
        None => say!("game-offer-rematch"),
        Some(Rematch::Offered) => say!("game-rematch-offered"),
        Some(Rematch::FriendOffers) => say!("game-accept-rematch"),
    };
    let rematch = Action::new(label, Perform(Act::Rematch)).icon(Icon::Again).key('a');
    rematch.enabled_if(online.rematch() != Some(Rematch::Offered))
}
