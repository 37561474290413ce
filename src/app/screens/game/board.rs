//! What the board and the status show: the game, an earlier position, or the move that awaits Confirm.

use bevy::prelude::*;

use super::{
    looking_back::{self, LookingBack},
    shown::{Showing, ShownGame},
    words,
};
use crate::{
    app::{
        board::{BoardView, Pending, Taps},
        common::ShownRecord,
        settings::{Settings, Toggle},
        ui::widgets::Status,
    },
    words::say,
};

/// The words about whatever is on the board.
#[derive(Resource, Default, Deref)]
pub struct ShownStatus(Status);

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<ShownGame>.or_eager(resource_changed::<LookingBack>).or_eager(resource_changed::<Pending>);
    app.init_resource::<ShownStatus>().add_systems(
        Update,
        (say_what_is_shown, set_board)
            .chain()
            .run_if(has_changed)
            .after(looking_back::forget_when_stale)
            .in_set(Showing::Follow),
    );
}

fn say_what_is_shown(
    shown: Res<ShownGame>,
    looking_back: Res<LookingBack>,
    pending: Res<Pending>,
    settings: Res<Settings>,
    mut status: ResMut<ShownStatus>,
) {
    status.0 = match (&looking_back.0, &pending.0) {
        (Some(earlier), _) => words::looking_back(earlier, &shown),
        (None, Some((game, square))) if shown.may_place && game == shown.live.game() => {
            words::pending(game, *square, &settings)
        }
        (None, Some((game, square))) if shown.may_queue && game == shown.live.game() => {
            Status::new(say!("game-pending-queue", square = *square), say!("game-pending-queue-detail"))
        }
        _ => shown.status.clone(),
    };
}

fn set_board(
    shown: Res<ShownGame>,
    status: Res<ShownStatus>,
    looking_back: Res<LookingBack>,
    settings: Res<Settings>,
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
) {
    let game = shown.live.game();
    let lineup = shown.live.lineup();
    let winner = game.outcome().map(|outcome| outcome.winner);
    let is_present = looking_back.0.is_none();
    let taps = if shown.may_queue && is_present { Taps::Queue } else { Taps::place_if(shown.may_place && is_present) };
    // A copy of an online game can be over while the game itself goes on, so its earlier positions stay unaided.
    let is_unaided = (shown.is_unaided && winner.is_none()) || (shown.live.is_unaided && !is_present);
    view.set_if_neq(BoardView {
        confirms: shown.confirms,
        lit: status.detail.squares(),
        blossoms: winner.filter(|_| is_present),
        hides_owners: !settings.is_on(Toggle::ShowOwners),
        is_quiz: is_unaided,
        is_lost: is_present && lineup.have_you_lost(game),
        hint: shown.hint.filter(|_| is_present),
        line: shown.held_back.filter(|_| is_present).into_iter().collect(),
        queued: shown.queued.filter(|_| is_present),
        ..BoardView::new(looking_back.or(game), taps)
    });
    record.set_if_neq(ShownRecord(Some(lineup.record(game))));
}
