//! Turns key presses into actions.

use bevy::prelude::{MessageWriter, Result};
use bevy_egui::{
    EguiContexts,
    egui::{self, Event},
};

use crate::app::{
    model::{Action, Dialog, Errand, Key},
    view::Viewer,
};

pub fn read(mut egui: EguiContexts, viewer: Viewer, mut actions: MessageWriter<Action>) -> Result {
    let context = egui.ctx_mut()?;
    // In a dialog, Enter belongs to the button that Tab or the arrows have reached.
    let is_free = context.memory(|memory| memory.focused().is_none());
    let is_playing = viewer.view().is_playing() && *viewer.view().dialog == Dialog::None;
    context.input(|input| {
        for event in &input.events {
            let &Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            actions.write_batch(match key {
                egui::Key::Z if modifiers.command => {
                    is_playing.then_some(if modifiers.shift { Action::Redo } else { Action::Undo })
                }
                egui::Key::C if modifiers.command => Some(Action::Errand(Errand::Copy)),
                // The page has its own paste event, which brings the text with it.
                egui::Key::V if modifiers.command => {
                    cfg!(not(target_arch = "wasm32")).then_some(Action::Errand(Errand::Paste))
                }
                _ if modifiers.command || modifiers.ctrl || modifiers.alt => None,
                egui::Key::Enter | egui::Key::Space => is_free.then_some(Action::Key(Key::Enter)),
                _ => translate(key).map(Action::Key),
            });
        }
    });
    Ok(())
}

fn translate(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::Escape => Key::Escape,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::Home => Key::Home,
        egui::Key::End => Key::End,
        egui::Key::Questionmark | egui::Key::Slash | egui::Key::F1 => Key::Letter('?'),
        _ => Key::Letter(key.name().parse::<char>().ok()?.to_ascii_lowercase()),
    })
}

/// A key's name on screen.
pub fn name(key: Key) -> String {
    match key {
        Key::Letter(letter) => letter.to_ascii_uppercase().to_string(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        other => format!("{other:?}"),
    }
}
