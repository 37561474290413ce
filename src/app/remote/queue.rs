//! Moves chosen while the other side thinks. They stay in this window: nothing is sent or stored until one is played.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::games::SharedClient;
use crate::{
    app::platform::Now,
    online::{Act, MoveBack, OnlineGame, OnlineId, Refusal, Role, wire::Step},
    rules::{Move, Square},
};

/// Each game's, with the turn that it belongs to.
#[derive(Resource, Default)]
pub struct QueuedMoves(BTreeMap<OnlineId, (Turn, QueuedMove)>);

#[derive(Clone, Copy, PartialEq)]
pub struct QueuedMove {
    pub square: Square,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Waiting,
    Played,
    /// The other side's move took the square, or closed it.
    Illegal,
    /// Something other than a placement came first, such as a switch or a move back.
    Overtaken,
}

/// A moment in an online game, which a move back does not bring round again.
#[derive(PartialEq)]
pub struct Turn {
    round: u32,
    steps: Vec<Step>,
}

impl Turn {
    pub fn of(online: &OnlineGame) -> Self {
        Self { round: online.round(), steps: online.steps().to_vec() }
    }

    /// Whether one placement, and nothing else, has led from this turn to the game as it stands.
    fn was_answered_in(&self, online: &OnlineGame) -> bool {
        let [earlier @ .., Step::Play { played: Move::Place(_), .. }] = online.steps() else { return false };
        online.round() == self.round && earlier == self.steps
    }
}

impl QueuedMoves {
    /// Whether the player is waiting for the other side to place a checker.
    pub fn can_take(online: &OnlineGame) -> bool {
        let is_waiting = is_going_on(online) && !online.is_my_turn();
        is_waiting && !is_asked_back(online) && online.game().position().root().is_some()
    }

    pub fn add(&mut self, online: &OnlineGame, square: Square) {
        self.0.insert(online.id(), (Turn::of(online), QueuedMove { square, fate: Fate::Waiting }));
    }

    pub fn cancel(&mut self, id: OnlineId) {
        self.0.remove(&id);
    }

    /// The move that waits, or what has just become of it.
    pub fn get(&self, online: &OnlineGame) -> Option<QueuedMove> {
        self.0.get(&online.id()).filter(|(turn, _)| *turn == Turn::of(online)).map(|&(_, queued)| queued)
    }
}

/// This comes between hearing the relays and polling, so that the player is not called to a move that is already made.
pub fn play_when_due(mut queue: ResMut<QueuedMoves>, mut client: ResMut<SharedClient>, now: Res<Now>) {
    // What the screen shows of this changes only when the client does.
    queue.bypass_change_detection().0.retain(|&id, (turn, queued)| {
        let Some(online) = client.game(id).filter(|online| is_going_on(online)) else { return false };
        let is_same_turn = *turn == Turn::of(online);
        if queued.fate != Fate::Waiting || is_same_turn && !is_asked_back(online) {
            return is_same_turn;
        }
        let is_due = turn.was_answered_in(online) && !is_asked_back(online);
        queued.fate = match is_due.then(|| client.act(id, Act::Play(Move::Place(queued.square)), **now)) {
            Some(Ok(())) => Fate::Played,
            Some(Err(Refusal::Illegal(_))) => Fate::Illegal,
            _ => Fate::Overtaken,
        };
        let Some(online) = client.game(id) else { return false };
        *turn = Turn::of(online);
        true
    });
}

fn is_going_on(online: &OnlineGame) -> bool {
    online.role() == Role::Playing && !online.is_over()
}

fn is_asked_back(online: &OnlineGame) -> bool {
    online.move_back() == Some(MoveBack::FriendAsks)
}
