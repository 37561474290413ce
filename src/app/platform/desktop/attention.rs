//! Flashes the window's place on the task bar, or bounces its icon.

use bevy::{ecs::system::NonSendMarker, prelude::*};

use super::window::with_system_window;
use crate::app::{frame::Finish, platform::messages::PlatformRequest};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, ask.in_set(Finish::Send));
}

fn ask(mut requests: MessageReader<PlatformRequest>, main_thread: NonSendMarker) {
    if requests.read().filter(|request| matches!(request, PlatformRequest::Attention { .. })).count() > 0 {
        with_system_window(&main_thread, |window| {
            window.request_user_attention((!window.has_focus()).then(default));
        });
    }
}
