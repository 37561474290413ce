//! Keys as the game sees them, whatever the layout.

use std::fmt;

use bevy::{
    input::keyboard::{Key as Typed, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    /// In lower case.
    Char(char),
    Enter,
    Escape,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    Undo,
    Redo,
    Copy,
    Paste,
}

/// The keys that are down, by what they meant when pressed: a layout can make any key Ctrl. They are followed event
/// by event, since a whole shortcut can come and go within one frame.
#[derive(Default)]
pub struct Keyboard(HashMap<KeyCode, Typed>);

impl Keyboard {
    pub fn read(&mut self, event: &KeyboardInput) -> Option<Key> {
        if !event.state.is_pressed() {
            self.0.remove(&event.key_code);
            return None;
        }
        self.0.insert(event.key_code, event.logical_key.clone());
        let is_down = |modifier| self.0.values().any(|held| *held == modifier);
        let is_shortcut = is_down(Typed::Control) || is_down(Typed::Super) || is_down(Typed::Meta);
        match translate(event)? {
            _ if is_down(Typed::Alt) => None,
            Key::Char('z') if is_shortcut => Some(if is_down(Typed::Shift) { Key::Redo } else { Key::Undo }),
            Key::Char('y') if is_shortcut => Some(Key::Redo),
            Key::Char('c') if is_shortcut => Some(Key::Copy),
            Key::Char('v') if is_shortcut => Some(Key::Paste),
            _ if is_shortcut => None,
            Key::Enter if event.repeat => None,
            key => Some(key),
        }
    }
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
        Typed::F1 => Key::Char('?'),
        Typed::Character(text) => {
            // A key that types none of ours stands for the Latin letter or the digit in its place.
            let typed = text.chars().next().filter(|&typed| typed.is_ascii_alphanumeric() || typed == '?');
            let place = format!("{:?}", event.key_code);
            let in_its_place =
                place.strip_prefix("Key").or(place.strip_prefix("Digit")).and_then(|name| name.chars().next());
            Key::Char(typed.or(in_its_place)?.to_ascii_lowercase())
        }
        _ => return None,
    })
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(letter) => letter.to_ascii_uppercase().fmt(f),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            other => write!(f, "{other:?}"),
        }
    }
}
