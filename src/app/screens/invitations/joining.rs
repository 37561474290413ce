//! An invitation that has arrived: its terms, and the choice to join or to watch.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    continuing::ContinueDialog,
    seat::{change_name, privacy},
};
use crate::{
    app::{
        navigation::{OpenInvitation, OpenOnlineGame},
        remote::{OnlinePreferences, Remote, SharedClient, Watch, fresh_key},
        ui::{Action, Dialog, Draw, Gui, Lettering, Open, widgets::*},
    },
    online::{Invitation, OnlineGame, Role, Terms},
    words::{Message, say},
};

#[derive(Component)]
#[require(Dialog)]
struct JoinDialog(Invitation);

#[derive(Event, Clone)]
struct Join(Invitation);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog)).add_observer(open).add_observer(join);
}

/// Someone who has a seat already goes straight to it.
fn open(open: On<OpenInvitation>, client: Res<SharedClient>, mut commands: Commands) {
    let id = open.0.id();
    match client.game(id).map(OnlineGame::role) {
        Some(Role::Inviting | Role::Playing) => commands.trigger(OpenOnlineGame(id)),
        _ if open.0.is_private() => _ = commands.spawn(ContinueDialog(open.0.clone())),
        Some(Role::Joining) => commands.trigger(OpenOnlineGame(id)),
        Some(Role::Watching) | None => _ = commands.spawn(JoinDialog(open.0.clone())),
    }
}

fn draw(open: Open<JoinDialog>, gui: Res<Gui>, preferences: Res<OnlinePreferences>) {
    let (dialog, JoinDialog(invitation)) = *open;
    let answers = [
        Action::new(say!("online-join"), Join(invitation.clone())).key('c').main(),
        Action::new(say!("online-watch"), Watch(invitation.clone())).key('w'),
        Action::close(say!("cancel")),
    ];
    gui.dialog(dialog, &say!("online-invited"), &answers, |ui| {
        ui.write(&describe(invitation.terms()), Lettering::Headline, ui.look().theme.accent);
        ui.paragraph(&say!("online-the-game-in-brief"));
        if invitation.terms().is_dealt() {
            ui.paragraph(&say!("new-game-dealt-detail"));
        }
        ui.action(&change_name(&preferences));
        ui.caption(&privacy(invitation));
    });
}

/// The terms as the guest sees them.
fn describe(terms: Terms) -> Message {
    let starter = if terms.host_starts { say!("online-friend-starts") } else { say!("online-you-start") };
    let dealt = terms.is_dealt().then(|| say!("online-dealt"));
    Message::facts([terms.size.into(), terms.pace.message(), starter].into_iter().chain(dealt))
}

fn join(join: On<Join>, preferences: Res<OnlinePreferences>, mut remote: Remote, mut commands: Commands) {
    let Some(key) = fresh_key(&mut commands) else { return };
    let id = remote.add(OnlineGame::join(join.0.clone(), preferences.name.clone(), key));
    commands.trigger(OpenOnlineGame(id));
}
