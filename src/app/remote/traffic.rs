//! Tells the client what the sockets bring, and carries out what it asks.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    games::{Remote, SharedClient, StoredGames, follow_the_store},
    news::{GameChanged, Heard},
    queue::{QueuedMoves, play_when_due},
    seeking,
};
use crate::{
    app::{
        frame::{Finish, Step},
        platform::{Alarm, Now, PlatformEvent, PlatformRequest, Presence, SocketEvent},
    },
    online::Time,
};

pub fn plugin(app: &mut App) {
    // What arrives shows in the same frame, and what the player does leaves in the same frame.
    app.init_resource::<QueuedMoves>()
        .add_systems(
            Update,
            (
                follow_the_store.run_if(resource_changed::<StoredGames>),
                listen,
                play_when_due.run_if(resource_changed::<SharedClient>),
                seeking::read_if_wanted,
                poll,
                seeking::advance,
            )
                .chain()
                .in_set(Step::Listen),
        )
        .add_systems(
            Last,
            (remove_when_told.run_if(resource_changed::<SharedClient>), poll).chain().in_set(Finish::Follow),
        );
}

/// It waits for the stored copy, so that the end of a game that has just been put away is noted first.
fn remove_when_told(mut remote: Remote) {
    for id in remote.client.farewells_said(**remote.now) {
        if remote.stored.games.get(&id).is_some_and(|game| game.removed_at().is_some()) {
            remote.remove(id);
        }
    }
}

fn listen(
    mut events: MessageReader<PlatformEvent>,
    presence: Res<Presence>,
    now: Res<Now>,
    mut client: ResMut<SharedClient>,
) {
    if presence.is_changed() && !presence.is_hidden && !presence.is_unfocused {
        client.refresh();
    }
    for event in events.read() {
        match event {
            PlatformEvent::Socket(id, SocketEvent::Opened) => client.opened(*id),
            PlatformEvent::Socket(id, SocketEvent::Text(text)) => client.received(*id, text, **now),
            PlatformEvent::Socket(id, SocketEvent::Closed) => client.closed(*id, **now),
            PlatformEvent::Reconnected => client.refresh(),
            _ => {}
        }
    }
}

fn poll(
    mut remote: Remote,
    mut alarm: Alarm,
    mut wake_at: Local<Option<Time>>,
    mut requests: MessageWriter<PlatformRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let now = **remote.now;
    let output = remote.client.bypass_change_detection().poll(now);
    if !output.changed.is_empty() || !output.commands.is_empty() || *wake_at != output.wake_at {
        remote.client.set_changed();
    }
    *wake_at = output.wake_at;
    for id in output.changed {
        remote.store(id);
        commands.trigger(GameChanged(id));
        redraw.write(RequestRedraw);
    }
    requests.write_batch(output.commands.into_iter().map(PlatformRequest::Socket));
    output.news.into_iter().for_each(|(id, news)| commands.trigger(Heard(id, news)));
    if output.wake_at.is_some_and(|time| alarm.wait_for(time.since(now))) {
        redraw.write(RequestRedraw);
    }
}
