//! What one screen can ask another to show.

use bevy::prelude::*;

use super::place::{Go, Place, Screen};
use crate::{
    app::session::{GameId, Games, Lineup, LiveGame},
    online::{Invitation, OnlineId},
    record::{Record, Variations},
    rules::{Game, Square},
};

#[derive(Event, Clone)]
pub struct OpenGame(pub GameId);

/// Opens a record beside the player's games, or finds it among them.
#[derive(Event, Clone)]
pub struct OpenRecord(pub Record);

/// Adds a game beside the others, and opens it.
#[derive(Event, Clone)]
pub struct StartGame(pub LiveGame);

#[derive(Event, Clone)]
pub struct OpenOnlineGame(pub OnlineId);

/// Opens the choices for a new online game.
#[derive(Event, Clone)]
pub struct PlayAFriend;

/// Opens the choices for a game with a stranger.
#[derive(Event, Clone)]
pub struct FindOpponent;

/// Shows an online game's invitation, to be sent to a friend or to someone who would watch.
#[derive(Event, Clone)]
pub struct ShowInvitation(pub OnlineId);

/// Shows the link with which the player can go on with an online game on another device.
#[derive(Event, Clone)]
pub struct ShowPrivateInvitation(pub OnlineId);

/// Shows an invitation's terms. Joining is up to the player.
#[derive(Event, Clone)]
pub struct OpenInvitation(pub Invitation);

#[derive(Event, Clone)]
pub struct OpenAnalysis {
    pub game: Game,
    pub lineup: Lineup,
    pub variations: Option<Variations>,
}

/// Opens the course's chapter with this id.
#[derive(Event, Clone)]
pub struct OpenChapter(pub String);

/// A proven mistake by the player at this device. It comes back as a puzzle, and is kept once however often it is told.
#[derive(Event, Clone)]
pub struct MadeMistake {
    /// The game just before the mistake.
    pub before: Game,
    /// A placement that is proven to win there, as the player's own did not.
    pub winning: Square,
}

pub fn plugin(app: &mut App) {
    app.add_observer(open_game).add_observer(open_online_game).add_observer(start_game);
}

impl OpenAnalysis {
    pub fn of(game: &Game, lineup: &Lineup) -> Self {
        Self { game: game.clone(), lineup: lineup.clone(), variations: None }
    }
}

fn open_game(open: On<OpenGame>, mut place: ResMut<Place>, mut commands: Commands) {
    place.game = Some(open.0);
    commands.trigger(Go(Screen::Play));
}

fn open_online_game(open: On<OpenOnlineGame>, mut place: ResMut<Place>, mut commands: Commands) {
    place.online = Some(open.0);
    commands.trigger(Go(Screen::Online));
}

fn start_game(start: On<StartGame>, mut games: ResMut<Games>, mut commands: Commands) {
    commands.trigger(OpenGame(games.start(start.0.clone())));
}
