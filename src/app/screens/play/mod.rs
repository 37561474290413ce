//! A game being played.

mod clock;
mod coach;
mod dialogs;
mod ending;
mod hint;
mod opponent;
mod panel;
mod tips;
mod words;

use bevy::prelude::*;

use self::{coach::Coach, hint::Hint, tips::Tips};
use crate::{
    app::{
        board::{BoardView, SquareTapped, Taps},
        common::ShownRecord,
        frame::Step,
        navigation::{CurrentGame, Go, Screen},
        session::PlayMove,
        settings::{Settings, Toggle},
    },
    rules::Move,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        clock::plugin,
        coach::plugin,
        dialogs::plugin,
        ending::plugin,
        hint::plugin,
        opponent::plugin,
        panel::plugin,
        tips::plugin,
    ))
    .add_systems(Update, show.in_set(Step::Show).run_if(in_state(Screen::Play)))
    .add_observer(place.run_if(in_state(Screen::Play)));
}

fn show(
    current: CurrentGame,
    (settings, hint, coach): (Res<Settings>, Res<Hint>, Res<Coach>),
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
    mut commands: Commands,
) {
    // Another tab may have discarded it.
    let Some((_, live)) = current.get() else { return commands.trigger(Go(Screen::Home)) };
    let game = live.game();
    let winner = game.outcome().map(|outcome| game.seat_of(outcome.winner));
    view.set_if_neq(BoardView {
        pending: live.pending,
        is_quiz: live.is_unaided && !game.is_over(),
        hides_owners: !settings.is_on(Toggle::ShowOwners),
        is_lost: winner.is_some_and(|winner| live.lineup().is_you(!winner)),
        hint: hint.answer().and_then(|answer| answer.best.square()).filter(|_| !live.asks_switch()),
        ..BoardView::new(game, Taps::place_if(live.awaits_human() && coach.warning().is_none()))
    });
    record.set_if_neq(ShownRecord(Some(live.lineup().record(game))));
}

fn place(
    tap: On<SquareTapped>,
    mut current: CurrentGame,
    settings: Res<Settings>,
    tips: Res<Tips>,
    mut commands: Commands,
) {
    let SquareTapped(square) = *tap;
    let Some((game, live)) = current.get().filter(|(_, live)| live.awaits_human()) else { return };
    // No square is wrong for a newcomer's first root, so it goes down at once.
    if settings.is_on(Toggle::ConfirmMoves) && live.pending != Some(square) && !tips.is_first_root(live) {
        current.change(|live| live.pending = Some(square));
    } else {
        commands.trigger(PlayMove { game, played: Move::Place(square) });
    }
}
