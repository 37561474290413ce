//! The loop sleeps between events. A system that is waiting for a moment sets the alarm.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

#[cfg(not(target_arch = "wasm32"))]
use super::desktop::wake_after;
use super::messages::Mailbox;
#[cfg(target_arch = "wasm32")]
use super::web::wake_after;

/// Timers may ring a little early.
const SLACK: Duration = Duration::from_millis(4);

#[derive(SystemParam)]
pub struct Alarm<'w> {
    time: Res<'w, Time<Real>>,
    set_for: ResMut<'w, SetFor>,
    mailbox: Res<'w, Mailbox>,
}

#[derive(Resource, Default)]
struct SetFor(Duration);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SetFor>().add_message::<RequestRedraw>();
}

impl Alarm<'_> {
    /// The time since the game started.
    pub fn now(&self) -> Duration {
        self.time.elapsed()
    }

    /// Whether a moment has come. If not, there will be a frame by then; ask again in each.
    pub fn has_reached(&mut self, moment: Duration) -> bool {
        let now = self.now();
        if now < moment && !(now < self.set_for.0 && self.set_for.0 <= moment) {
            self.set_for.0 = moment;
            wake_after(moment - now + SLACK, self.mailbox.clone());
        }
        now >= moment
    }
}
