//! Flashes the window's place on the task bar, or bounces its icon.

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};

use crate::app::{frame::Finish, platform::messages::PlatformRequest};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, ask.in_set(Finish::Send));
}

/// The windows belong to the main thread.
fn ask(mut requests: MessageReader<PlatformRequest>, _: NonSendMarker) {
    if requests.read().filter(|request| matches!(request, PlatformRequest::Attention { .. })).count() > 0 {
        WINIT_WINDOWS.with_borrow(|all| {
            for window in all.windows.values().filter(|window| !window.has_focus()) {
                window.request_user_attention(Some(default()));
            }
        });
    }
}
