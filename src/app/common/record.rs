//! The Record dialog: the screen's game as text, going out and coming in.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        board::BoardView,
        old_ui::{Button, Dialog, Draw, Gui, Key, theme::*},
        platform::{Device, PlatformRequest},
    },
    record::{Record, link_fragment},
};

/// Laying out more text than this would stall a frame. Copy and Save give all of it.
const MOST_CHARS_SHOWN: usize = 4000;

/// What Record and Share give. The active screen sets it.
#[derive(Resource, Default, PartialEq)]
pub struct ShownRecord(pub Option<Record>);

#[derive(Component)]
#[require(Dialog)]
pub struct RecordDialog;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownRecord>()
        .add_systems(EguiPrimaryContextPass, (clipboard_keys.in_set(Draw::Shared), draw.in_set(Draw::Dialog)));
}

fn clipboard_keys(
    mut gui: ResMut<Gui>,
    shown: Res<ShownRecord>,
    device: Res<Device>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    if gui.take_key(Key::Copy) {
        requests.write_batch(shown.0.as_ref().map(|record| PlatformRequest::Copy(record.to_string())));
    }
    // The page has its own paste event, which brings the text with it.
    if gui.take_key(Key::Paste) && !device.is_web {
        requests.write(PlatformRequest::Paste);
    }
}

fn draw(
    _: Single<&RecordDialog>,
    mut gui: ResMut<Gui>,
    (shown, view, device): (Res<ShownRecord>, Res<BoardView>, Res<Device>),
    mut requests: MessageWriter<PlatformRequest>,
) {
    let text = shown.0.as_ref().map(Record::to_string).unwrap_or_default();
    // A link has no room for variations or notes.
    let fragment =
        shown.0.as_ref().filter(|record| record.variations.is_none()).map(|record| link_fragment(&record.game));
    let has_game = shown.0.is_some();
    let offers = [
        (
            Button::new("Share", 'h').main().shown_if(has_game && device.is_web),
            PlatformRequest::Share { fragment, text: text.clone() },
        ),
        (Button::new("Copy", 'c').shown_if(has_game), PlatformRequest::Copy(text.clone())),
        (
            Button::new("Save a file", 's').shown_if(has_game),
            PlatformRequest::SaveFile { name: "qbf-game.txt".into(), text: text.clone() },
        ),
        (Button::new("Paste", 'p'), PlatformRequest::Paste),
        (Button::new("Open a file", 'o'), PlatformRequest::OpenFile),
    ];
    let (buttons, wishes): (Vec<_>, Vec<_>) = offers.into_iter().filter(|(button, _)| button.is_shown).unzip();
    gui.dialog("Record", [Button::close("Close")], |panel| {
        if let Some(square) = view.pending {
            panel.paragraph(&format!("Your move on {square} is left out until you confirm it."), regular(14.5), GOLD);
        }
        // The buttons come first, so that no length of record or lack of height can hide them.
        requests.write_batch(panel.grid(3, &buttons).map(|index| wishes[index].clone()));
        let start: String = text.trim_end().chars().take(MOST_CHARS_SHOWN).collect();
        panel.paragraph(
            if has_game { &start } else { "Open a record, a link or a file from Abstract Play." },
            regular(14.0),
            MUTED,
        );
    });
}
