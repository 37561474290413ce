//! A game with a friend on another device, and the ways into one.

mod cards;
mod dialogs;
mod ending;
mod invitation;
mod panel;
mod starting;
mod table;
mod words;

use bevy::prelude::*;

use self::table::{Table, Turn};
use crate::{
    app::{
        board::{BoardView, SquareTapped, Taps},
        common::ShownRecord,
        frame::Step,
        navigation::{Go, Screen},
        platform::{Alarm, Presence},
        settings::{Settings, Toggle},
    },
    online::Act,
    rules::{Move, clock::until_face_changes},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Turn>()
        .add_plugins((cards::plugin, dialogs::plugin, invitation::plugin, panel::plugin, starting::plugin))
        .add_systems(Update, (show, wake_for_the_clock).in_set(Step::Show).run_if(in_state(Screen::Online)))
        .add_observer(place.run_if(in_state(Screen::Online)));
}

fn show(mut table: Table, settings: Res<Settings>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    // Another tab may have removed it.
    let Some((online, live)) = table.get() else { return table.commands.trigger(Go(Screen::Home)) };
    let game = live.game();
    let winner = game.outcome().map(|outcome| game.seat_of(outcome.winner));
    view.set_if_neq(BoardView {
        pending: live.pending,
        hides_owners: !settings.is_on(Toggle::ShowOwners),
        is_quiz: !game.is_over(),
        is_lost: winner.is_some_and(|winner| live.lineup().is_you(!winner)),
        ..BoardView::new(game, Taps::place_if(online.is_my_turn()))
    });
    record.set_if_neq(ShownRecord(Some(live.lineup().record(game))));
}

fn wake_for_the_clock(table: Table, presence: Res<Presence>, mut alarm: Alarm) {
    let Some((online, _)) = table.get().filter(|_| !presence.is_hidden) else { return };
    let now = **table.remote.now;
    let left = online.running_clock().and_then(|seat| online.time_left(seat, now)).filter(|left| !left.is_zero());
    if let Some(wait) = left.map(until_face_changes).or(online.claimable_at().map(|time| time.since(now))) {
        alarm.wait_until(alarm.now() + wait);
    }
}

fn place(tap: On<SquareTapped>, mut table: Table, settings: Res<Settings>) {
    let Some((_, live)) = table.get().filter(|(online, _)| online.is_my_turn()) else { return };
    if settings.is_on(Toggle::ConfirmMoves) && live.pending != Some(tap.0) {
        table.choose(|turn| turn.pending = Some(tap.0));
    } else {
        table.act(Act::Play(Move::Place(tap.0)));
    }
}
