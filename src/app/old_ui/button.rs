//! A button, described before it is drawn.

use super::keyboard::Key;

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub key: Option<Key>,
    pub is_enabled: bool,
    pub is_shown: bool,
    /// The gold one, which Enter presses.
    pub is_main: bool,
    /// For a switch, or one choice of several.
    pub is_on: Option<bool>,
}

impl Button {
    pub fn new(label: impl Into<String>, letter: char) -> Self {
        Self::plain(label).key(Some(Key::Char(letter)))
    }

    /// A button with no key of its own.
    pub fn plain(label: impl Into<String>) -> Self {
        Self { label: label.into(), key: None, is_enabled: true, is_shown: true, is_main: false, is_on: None }
    }

    /// The button that leaves a dialog as it was.
    pub fn close(label: &str) -> Self {
        Self::new(label, 'x')
    }

    pub fn key(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }

    pub fn main(self) -> Self {
        self.main_if(true)
    }

    pub fn main_if(self, is_main: bool) -> Self {
        Self { is_main, ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn shown_if(self, is_shown: bool) -> Self {
        Self { is_shown, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }
}
