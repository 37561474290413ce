//! Keys as the game sees them, whatever the layout.

use std::collections::VecDeque;

use bevy::{
    input::keyboard::{Key as Typed, KeyboardFocusLost, KeyboardInput},
    platform::collections::HashMap,
    prelude::*,
};

use super::{composing::Composing, gui::Gui};
use crate::{
    app::frame::Step,
    words::{Message, say},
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
    PageUp,
    PageDown,
    Undo,
    Redo,
    Copy,
    Paste,
}

/// Keys that have been pressed and not yet acted on.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct KeysWaiting(VecDeque<Key>);

/// The keys that are down, by what they meant when pressed: a layout can make any key Ctrl. They are followed event
/// by event, since a whole shortcut can come and go within one frame.
#[derive(Default)]
struct Keyboard(HashMap<KeyCode, Typed>);

pub fn plugin(app: &mut App) {
    app.init_resource::<KeysWaiting>().add_systems(Update, read_keys.in_set(Step::Listen));
}

fn read_keys(
    gui: Res<Gui>,
    composing: Res<Composing>,
    mut events: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut keyboard: Local<Keyboard>,
    mut waiting: ResMut<KeysWaiting>,
) {
    let has_focus = gui.memory(|memory| memory.focused().is_some());
    let is_typing = gui.text_edit_focused();
    // Once Tab has reached a widget, egui has the arrows and Enter. A text field has every key but Esc.
    let is_ours = |key: &Key| match key {
        Key::Escape => !**composing,
        Key::Enter | Key::Left | Key::Right | Key::Up | Key::Down => !has_focus,
        _ => !is_typing,
    };
    waiting.extend(events.read().filter_map(|event| keyboard.read(event)).filter(is_ours));
    if focus_lost.read().count() > 0 {
        *keyboard = default();
    }
}

impl Keyboard {
    fn read(&mut self, event: &KeyboardInput) -> Option<Key> {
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
        Typed::PageUp => Key::PageUp,
        Typed::PageDown => Key::PageDown,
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

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}

impl Key {
    /// As it is printed on the keyboard. Apple's have Cmd where others have Ctrl.
    pub fn name(self, is_apple: bool) -> Message {
        let shortcut = |letter: &str| say!("key-shortcut", apple = is_apple, letter = letter);
        match self {
            Self::Char(letter) => Message::verbatim(letter.to_ascii_uppercase()),
            Self::Enter => say!("key-enter"),
            Self::Escape => say!("key-escape"),
            Self::Left => Message::verbatim('←'),
            Self::Right => Message::verbatim('→'),
            Self::Up => Message::verbatim('↑'),
            Self::Down => Message::verbatim('↓'),
            Self::Home => say!("key-home"),
            Self::End => say!("key-end"),
            Self::PageUp => say!("key-page-up"),
            Self::PageDown => say!("key-page-down"),
            Self::Undo => shortcut("Z"),
            Self::Redo => shortcut("Y"),
            Self::Copy => shortcut("C"),
            Self::Paste => shortcut("V"),
        }
    }
}
