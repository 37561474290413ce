//! What it takes to sit down at an online game: a word on privacy, and a name if the player likes.

use bevy::prelude::*;

use crate::{
    app::{
        remote::OnlinePreferences,
        ui::{Action, Icon, TextEntered, TextPrompt},
    },
    online::{Invitation, Name},
    words::{Message, say},
};

#[derive(Event, Clone)]
struct AskForName;

pub fn plugin(app: &mut App) {
    app.add_observer(ask_for_name);
}

/// Who will see what, for a player to read before anything connects.
pub fn privacy(invitation: &Invitation) -> Message {
    let relays = invitation.relays().message();
    Message::sentences([say!("online-privacy"), say!("online-its-relays", relays = relays)])
}

pub fn change_name(preferences: &OnlinePreferences) -> Action {
    let label = match preferences.name.get() {
        Some(name) => say!("online-name", name = name),
        None => say!("online-add-name"),
    };
    Action::new(label, AskForName).with_id("online-name").icon(Icon::Person).key('n')
}

fn ask_for_name(_: On<AskForName>, preferences: Res<OnlinePreferences>, mut commands: Commands) {
    let text = preferences.name.get().unwrap_or_default().to_owned();
    commands.spawn(TextPrompt { title: say!("online-name-prompt"), text, limit: Name::MAX_CHARS }).observe(keep_name);
}

fn keep_name(entered: On<TextEntered>, mut preferences: ResMut<OnlinePreferences>) {
    preferences.name = Name::new(&entered.text);
}
