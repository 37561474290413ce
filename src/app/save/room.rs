//! How much room the store has left, so that the player hears of it before anything goes unsaved.

use bevy::{prelude::*, window::RequestRedraw};

use super::status::SaveStatus;
use crate::app::{frame::Finish, platform::Store};

/// Room for the largest analysis, and a thousand games beside it.
const NEARLY_FULL: usize = 300_000;
/// Measuring looks at every key, so it waits until this many bytes have been written.
const WRITTEN_BETWEEN_MEASURES: usize = 5_000;

#[derive(Resource, Default, PartialEq)]
pub struct IsNearlyFull(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<IsNearlyFull>().add_systems(Last, measure.after(Finish::Save).before(Finish::Send));
}

fn measure(
    store: Res<Store>,
    status: Res<SaveStatus>,
    mut is_nearly_full: ResMut<IsNearlyFull>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut written_by_then: Local<usize>,
) {
    let most_unmeasured = if is_nearly_full.0 { 0 } else { WRITTEN_BETWEEN_MEASURES };
    if status.is_check_due || status.written > *written_by_then + most_unmeasured {
        *written_by_then = status.written;
        if is_nearly_full.set_if_neq(IsNearlyFull(store.room().is_some_and(|room| room < NEARLY_FULL))) {
            redraw.write(RequestRedraw);
        }
    }
}
