//! Gives the [`Mirror`] to screen readers through AccessKit, and hears what they press.

use std::{thread, time::Duration};

use accesskit::{Action, Live, Node, NodeId, Rect, Role, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::WindowCreated,
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::app::{
    frame::Finish,
    platform::{
        messages::{Mailbox, PlatformEvent, PlatformRequest},
        mirror::{Landmark, Mirror},
    },
};

/// A landmark's id is its place in the list, and these come after all of those.
const STATUS: NodeId = NodeId(1 << 16);
const FOCUS: NodeId = NodeId(STATUS.0 + 1);
const MOVES: NodeId = NodeId(STATUS.0 + 2);

#[derive(Resource, Default, Deref)]
struct Latest(Mirror);

pub fn plugin(app: &mut App) {
    // The panels are not entities, so the tree is ours to build.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<Latest>()
        .add_systems(Update, wake_for_requests.run_if(on_message::<WindowCreated>))
        .add_systems(Last, (press, describe).chain().in_set(Finish::Send));
}

/// Bevy keeps a screen reader's requests for the next frame, and wakes no sleeping loop for them.
fn wake_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    is_wanted: Res<AccessibilityRequested>,
    mailbox: Res<Mailbox>,
) {
    for requests in handlers.values() {
        let (requests, is_wanted, mailbox) = (requests.clone(), is_wanted.clone(), mailbox.clone());
        thread::spawn(move || {
            while !is_wanted.get() {
                thread::sleep(Duration::from_secs(1));
            }
            loop {
                mailbox.wake();
                thread::sleep(Duration::from_millis(50));
                while requests.lock().is_ok_and(|requests| requests.is_empty()) {
                    thread::sleep(Duration::from_millis(50));
                }
            }
        });
    }
}

fn press(mut requests: MessageReader<ActionRequest>, mirror: Res<Latest>, mailbox: Res<Mailbox>) {
    for request in requests.read().filter(|request| request.action == Action::Click) {
        if let Some(landmark) = mirror.landmarks.get(request.target_node.0 as usize) {
            mailbox.send(PlatformEvent::Pressed(landmark.id.clone()));
        }
    }
}

/// It runs in every frame, since a screen reader may start at any time. Without one, no tree is built.
fn describe(
    mut requests: MessageReader<PlatformRequest>,
    mut latest: ResMut<Latest>,
    window: Single<(Entity, &Window)>,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        if let PlatformRequest::Mirror(mirror) = request {
            latest.0.clone_from(mirror);
        }
    }
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| tree(&latest, NodeId(entity.to_bits()), window));
        }
    });
}

fn tree(mirror: &Mirror, root_id: NodeId, window: &Window) -> TreeUpdate {
    let landmarks = mirror.landmarks.iter().map(|landmark| node(landmark, window.scale_factor()));
    let mut nodes = vec![
        (STATUS, announcement(&mirror.status)),
        (FOCUS, announcement(&mirror.focus)),
        (MOVES, text(&format!("Moves: {}", mirror.moves))),
    ];
    nodes.extend((0..).map(NodeId).zip(landmarks));
    let mut root = Node::new(Role::Window);
    root.set_label(window.title.as_str());
    root.set_children(nodes.iter().map(|&(id, _)| id).collect::<Vec<_>>());
    nodes.push((root_id, root));
    TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus: root_id }
}

fn text(words: &str) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(words);
    node
}

/// Text that is read out whenever it changes.
fn announcement(words: &str) -> Node {
    let mut node = text(words);
    node.set_live(Live::Polite);
    node
}

fn node(landmark: &Landmark, pixels_per_point: f32) -> Node {
    let mut node = if landmark.is_button { button(landmark) } else { text(&landmark.label) };
    let area = landmark.rect() * pixels_per_point;
    node.set_bounds(Rect::new(area.left().into(), area.top().into(), area.right().into(), area.bottom().into()));
    node
}

fn button(landmark: &Landmark) -> Node {
    let mut node = Node::new(Role::Button);
    node.set_label(landmark.label.as_str());
    if landmark.is_enabled {
        node.add_action(Action::Click);
    } else {
        node.set_disabled();
    }
    if let Some(is_on) = landmark.is_on {
        node.set_toggled(is_on.into());
    }
    node
}
