//! What the player can do to a game on this device.

use bevy::prelude::*;

use super::coach::Coach;
use crate::{
    app::{
        board::SquareTapped,
        navigation::{CurrentGame, OpenAnalysis, Screen},
        session::{LiveGame, PlayMove},
        settings::{Settings, Toggle},
    },
    rules::{Move, Seat},
};

/// Changes the game on the screen.
#[derive(Event, Clone)]
pub struct Change(pub fn(&mut LiveGame));

/// Opens a review, which is help if the game is not over.
#[derive(Event, Clone)]
pub struct OpenReview;

/// It names the seat, since another tab may make a move while the player is asked whether they mean it.
#[derive(Event, Clone)]
pub struct Resign(pub Seat);

#[derive(Event, Clone)]
pub struct NextPace;

pub fn plugin(app: &mut App) {
    app.add_observer(place.run_if(in_state(Screen::Play)))
        .add_observer(|change: On<Change>, mut current: CurrentGame| current.change(change.0))
        .add_observer(review)
        .add_observer(resign)
        .add_observer(|_: On<NextPace>, mut settings: ResMut<Settings>| settings.pace = settings.pace.next());
}

fn place(
    tap: On<SquareTapped>,
    current: CurrentGame,
    settings: Res<Settings>,
    mut coach: ResMut<Coach>,
    mut commands: Commands,
) {
    let SquareTapped(square) = *tap;
    let Some((game, live)) = current.get().filter(|(_, live)| live.awaits_human()) else { return };
    if !(settings.is_on(Toggle::Coach) && coach.stops(live, square)) {
        commands.trigger(PlayMove { game, played: Move::Place(square) });
    }
}

fn resign(resign: On<Resign>, current: CurrentGame, mut commands: Commands) {
    if let Some((game, live)) = current.get()
        && live.game().seat_to_move() == resign.0
    {
        commands.trigger(PlayMove { game, played: Move::Resign });
    }
}

fn review(_: On<OpenReview>, mut current: CurrentGame, mut commands: Commands) {
    current.change(|live| {
        live.note_help();
        commands.trigger(OpenAnalysis::of(live.game(), live.lineup()));
    });
}
