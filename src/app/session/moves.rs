//! Every move comes in through one event, whoever makes it.

use bevy::{prelude::*, window::RequestRedraw};

use super::{games::Games, id::GameId};
use crate::{
    app::platform::{Device, PlatformRequest},
    rules::Move,
};

/// Asks for a move. An illegal one changes nothing.
#[derive(Event, Clone, Copy)]
pub struct PlayMove {
    pub game: GameId,
    pub played: Move,
}

/// Ends a game against the player to move.
#[derive(Event)]
pub struct LoseOnTime(pub GameId);

#[derive(Event)]
pub struct MovePlayed {
    pub game: GameId,
}

#[derive(Event)]
struct GameEnded {
    game: GameId,
}

pub fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(lose_on_time).add_observer(keep_and_print);
}

fn play(
    request: On<PlayMove>,
    mut games: ResMut<Games>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let PlayMove { game, played } = *request;
    if let Some(live) = games.live.get_mut(&game)
        && live.play(played).is_ok()
    {
        // The next player may be a computer, which starts to think only in a frame.
        redraw.write(RequestRedraw);
        commands.trigger(MovePlayed { game });
        if live.game.is_over() {
            commands.trigger(GameEnded { game });
        }
    }
}

fn lose_on_time(request: On<LoseOnTime>, mut games: ResMut<Games>, mut commands: Commands) {
    let LoseOnTime(game) = *request;
    if let Some(live) = games.live.get_mut(&game)
        && live.game.lose_on_time().is_ok()
    {
        live.pending = None;
        live.undone.clear();
        commands.trigger(GameEnded { game });
    }
}

fn keep_and_print(
    ended: On<GameEnded>,
    mut games: ResMut<Games>,
    device: Res<Device>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    // The grove would offer a review of this copy of an online game.
    if games.live.get(&ended.game).is_some_and(|live| live.is_unaided) {
        return;
    }
    games.note_end(ended.game, device.today);
    if let Some(live) = games.live.get(&ended.game) {
        requests.write(PlatformRequest::Print(live.lineup.record(&live.game).to_string()));
    }
}
