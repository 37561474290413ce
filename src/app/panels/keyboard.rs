//! Turns key presses into actions.

use bevy::{
    input::keyboard::{Key as Typed, KeyboardInput},
    prelude::*,
};
use bevy_egui::EguiContexts;

use crate::app::model::{Action, Dialog, Errand, Key, Viewer};

/// Modifiers are followed event by event, since a whole shortcut can come and go within one frame.
pub fn read(
    mut events: MessageReader<KeyboardInput>,
    mut held: Local<ButtonInput<KeyCode>>,
    mut egui: EguiContexts,
    viewer: Viewer,
    mut actions: MessageWriter<Action>,
) -> Result {
    use KeyCode::*;
    // In a dialog, Enter belongs to the button that Tab or the arrows have reached.
    let is_free = egui.ctx_mut()?.memory(|memory| memory.focused().is_none());
    let is_playing = viewer.view().is_playing() && *viewer.view().dialog == Dialog::None;
    for event in events.read() {
        if !event.state.is_pressed() {
            held.release(event.key_code);
            continue;
        }
        held.press(event.key_code);
        let is_shortcut = held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]);
        actions.write_batch(match (translate(event), is_shortcut) {
            _ if held.pressed(AltLeft) => None,
            (Some(Key::Letter('z')), true) if held.any_pressed([ShiftLeft, ShiftRight]) => {
                is_playing.then_some(Action::Redo)
            }
            (Some(Key::Letter('z')), true) => is_playing.then_some(Action::Undo),
            (Some(Key::Letter('c')), true) => Some(Action::Errand(Errand::Copy)),
            // The page has its own paste event, which brings the text with it.
            (Some(Key::Letter('v')), true) if cfg!(not(target_arch = "wasm32")) => Some(Action::Errand(Errand::Paste)),
            (_, true) => None,
            (Some(Key::Enter), _) if !is_free || event.repeat => None,
            (key, _) => key.map(Action::Key),
        });
    }
    Ok(())
}

fn translate(event: &KeyboardInput) -> Option<Key> {
    Some(match &event.logical_key {
        Typed::Enter | Typed::Space => Key::Enter,
        Typed::Escape => Key::Escape,
        Typed::ArrowLeft => Key::Left,
        Typed::ArrowRight => Key::Right,
        Typed::ArrowUp => Key::Up,
        Typed::ArrowDown => Key::Down,
        Typed::Home => Key::Home,
        Typed::End => Key::End,
        Typed::F1 => Key::Letter('?'),
        Typed::Character(text) if text.is_ascii() => Key::Letter(text.chars().next()?.to_ascii_lowercase()),
        // In another alphabet, a key stands for the Latin letter in its place.
        Typed::Character(_) => Key::Letter(format!("{:?}", event.key_code).strip_prefix("Key")?.to_lowercase().pop()?),
        _ => return None,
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
