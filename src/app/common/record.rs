//! The Record dialog: the screen's game as text, going out and coming in.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        board::{Pending, SharePicture},
        platform::{self, Device, PlatformRequest},
        ui::{Action, Dialog, Draw, Gui, Icon, Key, Layout, Lettering, Open, Priority, widgets::*},
    },
    record::{Record, link_fragment},
    words::{Message, say},
};

/// Laying out more text than this would stall a frame. Copy and Save give all of it.
const MOST_CHARS_SHOWN: usize = 4000;

/// What Record and Share give. The active screen sets it.
#[derive(Resource, Default, PartialEq)]
pub struct ShownRecord(pub Option<Record>);

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct RecordDialog;

/// A way for the record to leave the game.
#[derive(Event, Clone)]
enum Export {
    Share,
    Copy,
    Save,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownRecord>()
        .add_observer(export)
        .add_systems(EguiPrimaryContextPass, (offer_clipboard_keys.in_set(Draw::Shared), draw.in_set(Draw::Dialog)));
}

impl RecordDialog {
    pub fn action() -> Action {
        Action::open(say!("record"), Self).icon(Icon::Record).key('r')
    }
}

fn export(how: On<Export>, shown: Res<ShownRecord>, mut requests: MessageWriter<PlatformRequest>) {
    let Some(record) = &shown.0 else { return };
    let text = record.to_string();
    // A link has no room for variations or notes.
    let fragment = record.variations.is_none().then(|| link_fragment(&record.game));
    requests.write(match *how {
        Export::Share => PlatformRequest::Share { fragment, text },
        Export::Copy => PlatformRequest::Copy(text),
        Export::Save => PlatformRequest::SaveFile { name: "qbf-game.txt".into(), text },
    });
}

/// The page has its own paste event, which brings the text with it, so there Ctrl+V is not ours.
pub fn paste_action(label: Message, device: &Device) -> Action {
    let paste = Action::request(label, PlatformRequest::Paste).icon(Icon::Paste);
    if device.is_web { paste } else { paste.key(Key::Paste) }
}

fn offer_clipboard_keys(gui: Res<Gui>, layout: Res<Layout>, device: Res<Device>) {
    let ui = gui.area("clipboard keys", layout.window);
    ui.offer_key(Action::new(say!("record-dialog-copy-key"), Export::Copy).key(Key::Copy).priority(Priority::Low));
    ui.offer_key(paste_action(say!("record-dialog-paste-key"), &device).priority(Priority::Low));
}

fn draw(
    open: Open<RecordDialog>,
    gui: Res<Gui>,
    shown: Res<ShownRecord>,
    pending: Res<Pending>,
    device: Res<Device>,
    mut text: Local<Message>,
) {
    let (dialog, _) = *open;
    if shown.is_changed() {
        *text = shown.0.as_ref().map_or(say!("record-dialog-empty"), beginning);
    }
    let theme = &gui.look().theme;
    gui.dialog(dialog, &say!("record"), &[Action::close(say!("close"))], |ui| {
        if let Some(square) = pending.square() {
            ui.write(&say!("record-dialog-pending", square = square), Lettering::Body, theme.accent);
        }
        // The buttons come first, so that no length of record or lack of height can hide them.
        if let Some(record) = &shown.0 {
            ui.buttons(ways_out(record, &device));
        }
        ui.buttons([
            paste_action(say!("record-dialog-paste"), &device).key('p'),
            Action::request(say!("record-dialog-open"), PlatformRequest::OpenFile).icon(Icon::Open).key('o'),
        ]);
        ui.write(&text, Lettering::Body, theme.muted);
    });
}

fn beginning(record: &Record) -> Message {
    let text: String = record.to_string().trim_end().chars().take(MOST_CHARS_SHOWN).collect();
    Message::verbatim(text)
}

fn ways_out(record: &Record, device: &Device) -> Vec<Action> {
    let mut actions = Vec::new();
    if device.is_web || platform::public_address().is_some() {
        actions.push(Action::new(say!("record-dialog-share"), Export::Share).icon(Icon::Share).key('h').main());
    }
    actions.push(Action::new(say!("record-dialog-copy"), Export::Copy).icon(Icon::Copy).key('c').key(Key::Copy));
    actions.push(Action::new(say!("record-dialog-save"), Export::Save).icon(Icon::Save).key('s'));
    if let Some(outcome) = record.game.outcome() {
        let picture = SharePicture { game: record.game.clone(), winner: outcome.winner };
        actions.push(Action::new(say!("record-dialog-picture"), picture).icon(Icon::Picture).key('t'));
    }
    actions
}
