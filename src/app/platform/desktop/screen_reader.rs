//! Hands egui's AccessKit tree to screen readers, and their requests to egui.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::{RequestRedraw, WindowCreated},
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};
use bevy_egui::{
    EguiInput, EguiOutput,
    egui::{self, accesskit::TreeUpdate},
};

use crate::app::{frame::Finish, language::Language, platform::messages::Mailbox};

const POLLING: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    // Bevy's own tree is made of entities, and the panels are none.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.add_systems(Update, wake_for_requests.run_if(on_message::<WindowCreated>))
        .add_systems(Last, (pass_on_requests, hand_over_tree).in_set(Finish::Send));
}

/// Bevy keeps a screen reader's requests for the next frame, and wakes no sleeping loop for them.
fn wake_for_requests(
    handlers: Res<WinitActionRequestHandlers>,
    is_wanted: Res<AccessibilityRequested>,
    mailbox: Res<Mailbox>,
) {
    for requests in handlers.values() {
        let requests = requests.clone();
        let is_wanted = is_wanted.clone();
        let mailbox = mailbox.clone();
        thread::spawn(move || {
            while !is_wanted.get() {
                thread::sleep(Duration::from_secs(1));
            }
            loop {
                mailbox.wake();
                thread::sleep(POLLING);
                while requests.lock().is_ok_and(|requests| requests.is_empty()) {
                    thread::sleep(POLLING);
                }
            }
        });
    }
}

/// egui clicks, focuses and scrolls in its next pass.
fn pass_on_requests(
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for ActionRequest(request) in requests.read() {
        input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
        redraw.write(RequestRedraw);
    }
}

/// It runs in every frame, since a screen reader may start at any time. Without one, nothing is copied.
fn hand_over_tree(
    output: Single<&EguiOutput>,
    window: Single<(Entity, &Window)>,
    language: Res<Language>,
    _main_thread: NonSendMarker,
) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| labelled(tree.clone(), &window.title, language.tag()));
        }
    });
}

fn labelled(mut update: TreeUpdate, title: &str, language: &str) -> TreeUpdate {
    let root = update.tree.as_ref().map(|tree| tree.root);
    if let Some((_, window)) = update.nodes.iter_mut().find(|(id, _)| Some(*id) == root) {
        window.set_label(title);
        window.set_language(language);
    }
    update
}
