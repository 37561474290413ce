//! The move that awaits Confirm is saved with its game, so that it comes back after a reload or a visit home.

use bevy::prelude::*;

use crate::app::{
    board::Pending,
    navigation::{Place, Screen},
    screens::game::looking_back::LookingBack,
    session::Games,
};

pub fn keep_with_the_game(
    place: Res<Place>,
    screen: Res<State<Screen>>,
    looking_back: Res<LookingBack>,
    mut games: ResMut<Games>,
    mut pending: ResMut<Pending>,
) {
    let Some(id) = place.game.filter(|_| looking_back.0.is_none()) else { return };
    let Some(live) = games.live.get(&id) else { return };
    // The board forgets the move whenever it shows something else.
    let has_returned = place.is_changed() || screen.is_changed() || looking_back.is_changed();
    if pending.is_changed() && !has_returned {
        let square = pending.0.as_ref().filter(|(game, _)| game == live.game()).map(|&(_, square)| square);
        if square != live.pending {
            games.live.entry(id).and_modify(|live| live.pending = square);
        }
    } else if has_returned || games.is_changed() {
        pending.set_if_neq(Pending(live.pending.map(|square| (live.game().clone(), square))));
    }
}
