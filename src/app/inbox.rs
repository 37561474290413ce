//! How other threads, tasks and the page reach a loop that may be asleep.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{Phase, model::Action};

#[derive(Resource, Clone)]
pub struct Inbox {
    actions: Arc<Mutex<Vec<Action>>>,
    alarm: Arc<dyn Fn() + Send + Sync>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>().add_systems(Update, deliver.in_set(Phase::Input));
}

impl FromWorld for Inbox {
    fn from_world(world: &mut World) -> Self {
        let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        // Sending fails only once the loop has ended, when there is nobody left to wake.
        let alarm = move || _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
        Self { actions: default(), alarm: Arc::new(alarm) }
    }
}

impl Inbox {
    pub fn send(&self, action: Action) {
        self.actions.lock().unwrap_or_else(PoisonError::into_inner).push(action);
        self.wake();
    }

    pub fn wake(&self) {
        (self.alarm)();
    }
}

fn deliver(inbox: Res<Inbox>, mut actions: MessageWriter<Action>) {
    actions.write_batch(inbox.actions.lock().unwrap_or_else(PoisonError::into_inner).drain(..));
}
