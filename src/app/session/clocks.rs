//! The clocks of the games on this device. They are saved apart from the games, because they change so often.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    games::{GameId, Games},
    live::LiveGame,
    moves::MovePlayed,
};
use crate::{
    app::save::{AppSave, Saved},
    rules::{Move, Seat, clock::Clock},
};

/// Each player's first move is free, as it is online.
const FREE_MOVES: usize = 2;

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Clocks {
    games: BTreeMap<GameId, Timing>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Timing {
    pub clock: Clock,
    /// How long each seat has thought since its last move. Undo gives none of it back.
    pub thinking: [Duration; 2],
    /// The most moves that the game has had. Up to there, the increments have been earned already.
    #[serde(default)]
    furthest: usize,
}

impl Saved for Clocks {
    const KEY: &str = "clocks";
    const VERSION: u64 = 3;

    fn merge(&mut self, theirs: Self, world: &World) {
        for (there, here) in &world.resource::<Games>().arrivals {
            self.games.extend(theirs.games.get(there).map(|&timing| (*here, timing)));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.save::<Clocks>().add_observer(charge);
}

impl Clocks {
    pub fn get(&self, id: GameId, live: &LiveGame) -> Option<Timing> {
        let unstarted = Timing { clock: Clock::new(live.time_control?), thinking: default(), furthest: 0 };
        Some(self.games.get(&id).copied().unwrap_or(unstarted))
    }

    pub fn get_mut(&mut self, id: GameId, live: &LiveGame) -> Option<&mut Timing> {
        let timing = self.get(id, live)?;
        Some(self.games.entry(id).or_insert(timing))
    }
}

impl Timing {
    pub fn left(&self, seat: Seat) -> Duration {
        self.clock.left_after(seat, self.thinking[seat as usize])
    }

    /// What the two clocks show.
    pub fn both_left(&self) -> [Duration; 2] {
        [Seat::First, Seat::Second].map(|seat| self.left(seat))
    }
}

impl LiveGame {
    /// The seat whose thinking costs time.
    pub fn timed_seat(&self) -> Option<Seat> {
        let is_timed = self.time_control.is_some()
            && self.game.moves().len() >= self.opening_length + FREE_MOVES
            && !self.game.is_over();
        is_timed.then(|| self.game.seat_to_move())
    }
}

fn charge(played: On<MovePlayed>, games: Res<Games>, mut clocks: ResMut<Clocks>) {
    let Some(live) = games.live.get(&played.game).filter(|live| live.time_control.is_some()) else { return };
    let moves = live.game.moves();
    let seat = !live.game.seat_to_move();
    clocks.games.retain(|id, _| games.live.contains_key(id));
    if moves.len() > live.opening_length + FREE_MOVES
        && moves.last() != Some(&Move::Resign)
        && let Some(Timing { clock, thinking, furthest }) = clocks.get_mut(played.game, live)
    {
        let thinking = std::mem::take(&mut thinking[seat as usize]);
        if moves.len() > *furthest {
            *furthest = moves.len();
            // A clock that ran out would have ended the game before this move.
            _ = clock.charge(seat, thinking);
        } else {
            clock.spend(seat, thinking);
        }
    }
}
