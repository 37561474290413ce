//! Something that the player can do: its words, icon and keys, and the event that it triggers.

use std::{borrow::Cow, fmt, sync::Arc};

use bevy::prelude::*;

use super::{icon::Icon, keyboard::Key};
use crate::{
    app::platform::PlatformRequest,
    words::{Message, say},
};

/// A button, a line of More, a key and a screen reader's press are all this one thing.
#[derive(Clone)]
pub struct Action {
    pub label: Message,
    pub icon: Option<Icon>,
    pub keys: Vec<Key>,
    pub is_enabled: bool,
    /// A screen or a dialog has one at most. It stands out, and Enter presses it.
    pub is_main: bool,
    /// As a dialog's main answer, it is red.
    pub is_destructive: bool,
    /// For a switch, or one choice of several.
    pub is_on: Option<bool>,
    pub priority: Priority,
    id: Option<Cow<'static, str>>,
    /// The caption of the choice that it is an option of. A screen reader says both.
    caption: Option<Message>,
    /// The title and text of a dialog that must be answered first.
    pub(super) question: Option<(Message, Message)>,
    pub(super) effect: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

/// Which action gets a key that several have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Low,
    Normal,
    High,
}

impl Action {
    /// Triggers an event.
    pub fn new<E: for<'a> Event<Trigger<'a>: Default> + Clone>(label: Message, event: E) -> Self {
        Self::with_effect(label, move |commands| commands.trigger(event.clone()))
    }

    /// Opens a dialog.
    pub fn open(label: Message, dialog: impl Bundle + Clone) -> Self {
        Self::with_effect(label, move |commands| _ = commands.spawn(dialog.clone()))
    }

    /// Asks something of the platform.
    pub fn request(label: Message, request: PlatformRequest) -> Self {
        Self::with_effect(label, move |commands| _ = commands.write_message(request.clone()))
    }

    /// Changes the choices that an open dialog holds.
    pub fn revise(label: Message, dialog: Entity, choices: impl Component + Clone) -> Self {
        Self::with_effect(label, move |commands| _ = commands.entity(dialog).try_insert(choices.clone()))
    }

    /// The answer that leaves a dialog as it was.
    pub fn close(label: Message) -> Self {
        Self::with_effect(label, |_| {}).key('x').key(Key::Escape)
    }

    fn with_effect(label: Message, effect: impl Fn(&mut Commands) + Send + Sync + 'static) -> Self {
        Self {
            label,
            icon: None,
            keys: Vec::new(),
            is_enabled: true,
            is_main: false,
            is_destructive: false,
            is_on: None,
            priority: Priority::Normal,
            id: None,
            caption: None,
            question: None,
            effect: Arc::new(effect),
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn key(mut self, key: impl Into<Key>) -> Self {
        self.keys.push(key.into());
        self
    }

    pub fn keys(self, keys: impl IntoIterator<Item = impl Into<Key>>) -> Self {
        keys.into_iter().fold(self, Self::key)
    }

    pub fn main(self) -> Self {
        Self { is_main: true, ..self }.key(Key::Enter)
    }

    pub fn main_if(self, is_main: bool) -> Self {
        if is_main { self.main() } else { self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// For whatever has a cost, such as a hint: a dialog asks first.
    pub fn asking(self, title: Message, text: Message) -> Self {
        Self { question: Some((title, text)), ..self }
    }

    /// The same, for whatever ends or deletes something for good.
    pub fn destroying(self, title: Message, text: Message) -> Self {
        self.destructive().asking(title, text)
    }

    pub fn destructive(self) -> Self {
        Self { is_destructive: true, ..self }
    }

    /// Makes it an option of the choice with this caption.
    pub fn option_of(self, caption: &Message) -> Self {
        Self { caption: Some(caption.clone()), ..self }
    }

    /// What a screen reader calls it.
    pub fn spoken(&self) -> Message {
        match self.caption.clone() {
            Some(caption) => say!("option-of", caption = caption, option = self.label.clone()),
            None => self.label.clone(),
        }
    }

    /// For an action that stays the same while its label changes.
    pub fn with_id(self, id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(self.label.id())
    }

    /// The same, and then the dialog closes, if there is one. Observers can still read it.
    pub fn closing(self, dialog: impl Into<Option<Entity>>) -> Self {
        let Some(dialog) = dialog.into() else { return self };
        let effect = self.effect.clone();
        let effect = move |commands: &mut Commands| {
            effect(commands);
            commands.entity(dialog).try_despawn();
        };
        Self { effect: Arc::new(effect), ..self }
    }
}

impl PartialEq for Action {
    /// As the player sees them.
    fn eq(&self, other: &Self) -> bool {
        self.label == other.label && self.is_enabled == other.is_enabled && self.is_on == other.is_on
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} {:?}", self.label.to_string(), self.keys)
    }
}
