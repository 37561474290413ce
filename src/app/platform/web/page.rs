//! The game's dealings with the page around it: events in; errands, the address and the mirror out.

use std::sync::mpsc;

use bevy::{prelude::*, render::error_handler::*};
use serde::Serialize;
use wasm_bindgen::closure::Closure;

use super::host;
use crate::{
    app::{
        Phase,
        inbox::Inbox,
        model::{Action, Device, Dialog, Errand, Request, Table, Viewer},
        panels::{Landmark, Outline},
        platform::RECORD_FILE_NAME,
        redraw::CompleteFrames,
        storage::Vault,
        view::{Status, insight},
    },
    record::link_fragment,
};

pub fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    let (presses, pressed) = mpsc::channel();
    let receiver = Closure::new(move |kind: String, bytes: Vec<u8>| {
        let text = || String::from_utf8_lossy(&bytes).into_owned();
        match kind.as_str() {
            "record" => inbox.send(Action::Import(bytes)),
            "remark" => inbox.send(Action::Remark(text())),
            "press" => _ = presses.send(text()),
            _ => {}
        }
        inbox.wake();
    });
    host::listen(&receiver);
    receiver.forget();
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        host::fail(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .insert_non_send(Pressed(pressed))
    .add_systems(Update, (follow_the_system, press_landmarks).in_set(Phase::Input))
    .add_systems(Update, (run_errands, keep_link).in_set(Phase::Draw))
    .add_systems(Last, mirror);
}

fn follow_the_system(mut device: ResMut<Device>) {
    (device.prefers_reduced_motion, device.today) = (host::prefers_reduced_motion(), super::today());
}

/// The labels of the mirror's buttons that a screen reader has pressed.
struct Pressed(mpsc::Receiver<String>);

fn press_landmarks(pressed: NonSend<Pressed>, outline: Res<Outline>, mut actions: MessageWriter<Action>) {
    for label in pressed.0.try_iter() {
        let mut named = outline.landmarks.iter().filter(|landmark| landmark.label == label);
        actions.write_batch(named.find_map(|landmark| landmark.action.clone()));
    }
}

fn run_errands(mut requests: MessageReader<Request>, viewer: Viewer) {
    let view = viewer.view();
    for request in requests.read() {
        match request {
            Request::Announce(record) => host::print(record),
            Request::Errand(Errand::Copy) => host::copy(&view.record()),
            Request::Errand(Errand::Save) => host::download(RECORD_FILE_NAME, &view.record()),
            Request::Errand(Errand::Share) => host::share(&link_fragment(view.recorded().0), &view.record()),
            Request::Errand(Errand::Paste | Errand::Open) => host::ask_for_record(),
            Request::Errand(Errand::Visit(url)) => host::visit(url),
            Request::LoadPuzzles => {}
        }
    }
}

/// Once a link has been dealt with it leaves the address, so that a reload keeps the moves made since.
/// Where storage cannot keep them, the address does.
fn keep_link(table: Res<Table>, dialog: Res<Dialog>, vault: Res<Vault>) {
    if (table.is_changed() || dialog.is_changed()) && !matches!(*dialog, Dialog::Replace(_)) {
        host::keep_link((!vault.keeps_the_game()).then(|| link_fragment(&table.game)));
    }
}

#[derive(Serialize)]
struct Screen<'a> {
    status: String,
    moves: String,
    /// What the keyboard has just reached.
    focus: String,
    dialog: bool,
    landmarks: &'a [Landmark],
}

fn mirror(
    viewer: Viewer,
    status: Res<Status>,
    outline: Res<Outline>,
    frames: Res<CompleteFrames>,
    mut shown: Local<String>,
) {
    if shown.is_empty() && !frames.is_showing() {
        return;
    }
    let view = viewer.view();
    let fault = if let Dialog::Unreadable(fault) = view.dialog { fault } else { "" };
    let status = [&status.headline, &status.detail, fault, view.notices.current().unwrap_or_default()];
    let cursor = view.focus.cursor.map(|square| insight::describe_square(view.game().position(), square));
    let screen = Screen {
        status: status.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" "),
        moves: view.game().moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        focus: outline.focused.clone().or(cursor).unwrap_or_default(),
        dialog: *view.dialog != Dialog::None,
        landmarks: &outline.landmarks,
    };
    let json = serde_json::to_string(&screen).unwrap_or_default();
    if json != *shown {
        host::mirror(&json);
        if shown.is_empty() {
            host::ready();
        }
        *shown = json;
    }
}
