//! The loop sleeps between events. A system that is waiting for a moment sets the alarm.

use std::time::Duration;

use bevy::{
    ecs::{message::MessageUpdateSystems, system::SystemParam},
    prelude::*,
    window::RequestRedraw,
};

use super::messages::Mailbox;
use crate::app::frame::Finish;

/// Timers may ring a little early.
const SLACK: Duration = Duration::from_millis(4);

#[derive(SystemParam)]
pub struct Alarm<'w> {
    time: Res<'w, Time<Real>>,
    next: ResMut<'w, NextWake>,
}

/// The first moment that a system is waiting for in this frame.
#[derive(Resource, Default)]
pub struct NextWake(pub Option<Duration>);

/// The platform's own timer.
#[derive(Resource)]
pub struct WakeAfter(pub fn(Duration, Mailbox));

pub(super) fn plugin(app: &mut App) {
    // It is all one in which order systems ask for a frame.
    app.allow_ambiguous_resource::<NextWake>().allow_ambiguous_resource::<Messages<RequestRedraw>>();
    app.init_resource::<NextWake>()
        .add_message::<RequestRedraw>()
        .add_systems(First, forget_the_last_wake.after(MessageUpdateSystems))
        .add_systems(Last, set_timer.in_set(Finish::Send));
}

impl Alarm<'_> {
    /// The time since the game started.
    pub fn now(&self) -> Duration {
        self.time.elapsed()
    }

    /// Whether a moment has come. If not, there will be a frame by then; ask again in each.
    pub fn wait_until(&mut self, moment: Duration) -> bool {
        let has_come = self.now() >= moment;
        if !has_come {
            self.next.0 = Some(self.next.0.map_or(moment, |next| next.min(moment)));
        }
        has_come
    }

    /// The same for a moment this long from now.
    pub fn wait_for(&mut self, wait: Duration) -> bool {
        self.wait_until(self.now().saturating_add(wait))
    }
}

fn forget_the_last_wake(mut next: ResMut<NextWake>) {
    next.0 = None;
}

/// A timer cannot be stopped, so a new one is set only if the last would ring too late.
fn set_timer(alarm: Alarm, wake_after: Res<WakeAfter>, mailbox: Res<Mailbox>, mut set_for: Local<Duration>) {
    if let Some(moment) = alarm.next.0.filter(|&moment| *set_for <= alarm.now() || moment + SLACK < *set_for) {
        *set_for = moment;
        wake_after.0(moment - alarm.now() + SLACK, mailbox.clone());
    }
}
