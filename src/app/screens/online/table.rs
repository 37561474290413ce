//! The online game on the screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        navigation::Place,
        old_ui::{Remark, sentence},
        remote::{Remote, as_live_game},
        session::LiveGame,
    },
    online::{Act, GameId, OnlineGame},
    rules::Square,
};

/// What the player has chosen on this turn and not yet played. The friend sees none of it.
#[derive(Resource, Default)]
pub struct Turn {
    /// The game, the round and the number of steps.
    of: Option<(GameId, u32, usize)>,
    pub pending: Option<Square>,
    pub stays_blue: bool,
}

#[derive(SystemParam)]
pub struct Table<'w, 's> {
    pub remote: Remote<'w>,
    pub commands: Commands<'w, 's>,
    place: Res<'w, Place>,
    turn: ResMut<'w, Turn>,
}

impl Table<'_, '_> {
    pub fn get(&self) -> Option<(OnlineGame, LiveGame)> {
        let online = self.remote.client.game(self.place.online?)?;
        let mut live = as_live_game(online);
        if self.turn.of == self.this_turn() && online.is_my_turn() {
            live.pending = self.turn.pending;
            if self.turn.stays_blue {
                live.stay_blue();
            }
        }
        Some((online.clone(), live))
    }

    pub fn choose(&mut self, change: impl FnOnce(&mut Turn)) {
        if self.turn.of != self.this_turn() {
            *self.turn = Turn { of: self.this_turn(), ..default() };
        }
        change(&mut self.turn);
    }

    pub fn can(&self, act: Act) -> bool {
        self.place.online.is_some_and(|id| self.remote.can(id, act))
    }

    pub fn act(&mut self, act: Act) {
        if let Some(Err(refusal)) = self.place.online.map(|id| self.remote.act(id, act)) {
            self.commands.trigger(Remark(sentence(&refusal)));
        }
    }

    fn this_turn(&self) -> Option<(GameId, u32, usize)> {
        let id = self.place.online?;
        self.remote.client.game(id).map(|online| (id, online.round(), online.steps().len()))
    }
}
