//! Flashes the window's place on the task bar, or bounces its icon. It has no way to keep the screen on, and says so.

use bevy::{ecs::system::NonSendMarker, prelude::*};

use super::window::with_system_window;
use crate::{
    app::{
        frame::Finish,
        platform::messages::{Mailbox, PlatformRequest},
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (ask, warn_of_sleep).in_set(Finish::Send));
}

fn ask(mut requests: MessageReader<PlatformRequest>, main_thread: NonSendMarker) {
    if requests.read().filter(|request| matches!(request, PlatformRequest::Attention { .. })).count() > 0 {
        with_system_window(&main_thread, |window| {
            window.request_user_attention((!window.has_focus()).then(default));
        });
    }
}

fn warn_of_sleep(mut requests: MessageReader<PlatformRequest>, mailbox: Res<Mailbox>, mut has_warned: Local<bool>) {
    let is_asked = requests.read().filter(|&request| *request == PlatformRequest::StayAwake(true)).count() > 0;
    if is_asked && !std::mem::replace(&mut *has_warned, true) {
        mailbox.remark(say!("online-may-sleep"));
    }
}
