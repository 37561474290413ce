//! A copy of an online game must not be a way to help while that game goes on.

use bevy::prelude::*;

use super::{games::SharedClient, news::GameChanged};
use crate::{
    app::session::{Games, LiveGame},
    online::OnlineId,
    rules::Game,
};

pub fn plugin(app: &mut App) {
    app.add_observer(release);
}

impl SharedClient {
    /// The player's running games that lead to this one, or that it leads to. How it ends makes no difference.
    pub fn originals_of(&self, copy: &Game) -> Vec<(OnlineId, Game)> {
        let is_same_line =
            |original: &Game| original.placements().zip(copy.placements()).all(|(one, other)| one == other);
        self.running_from_root_of(copy).filter(|(_, original)| is_same_line(original)).collect()
    }

    fn running_from_root_of(&self, copy: &Game) -> impl Iterator<Item = (OnlineId, Game)> {
        let running = self.games().filter(|(_, online)| online.seat().is_some() && !online.is_over());
        running.map(|(id, online)| (id, online.game())).filter(move |(_, game)| {
            game.size() == copy.size()
                && game.position().root().is_some_and(|root| copy.position().root() == Some(root))
        })
    }
}

/// A copy that has been played on may have left the original's line, so only the root is compared.
fn release(_: On<GameChanged>, client: Res<SharedClient>, mut games: ResMut<Games>) {
    let is_free = |live: &LiveGame| {
        live.is_unaided && !live.game().moves().is_empty() && client.running_from_root_of(live.game()).next().is_none()
    };
    if games.live.values().any(is_free) {
        games.live.values_mut().filter(|live| is_free(live)).for_each(|live| live.is_unaided = false);
    }
}
