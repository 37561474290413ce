//! An invitation to send to a friend, or to someone who would watch.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::parcel::Parcel;
use crate::{
    app::{
        common::notify_switch,
        frame::Step,
        language::Language,
        navigation::{Place, Screen, ShowInvitation},
        platform::CanNotify,
        remote::{OnlinePreferences, SharedClient, Site},
        ui::{Action, Announcement, Dialog, Draw, Gui, Lettering, Open, widgets::*},
    },
    online::{OnlineGame, OnlineId, Role},
    words::{Message, say},
};

#[derive(Component)]
#[require(Dialog)]
struct InvitationDialog {
    game: OnlineId,
    /// This device's role when it opened.
    role: Role,
    parcel: Parcel,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, close_once_answered.run_if(resource_changed::<SharedClient>).in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, announce.in_set(Screen::Online).in_set(Draw::Shared))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(open);
}

/// This is the page's `#invite`.
fn announce(gui: Res<Gui>, place: Res<Place>, client: Res<SharedClient>) {
    if let Some(online) = place.online.and_then(|id| client.game(id)) {
        gui.announce(Announcement::Invite, &online.invitation().to_string());
    }
}

fn open(
    show: On<ShowInvitation>,
    client: Res<SharedClient>,
    site: Res<Site>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let Some(online) = client.game(show.0) else { return };
    let letter = language.say(&say!("online-letter", invitation = online.invitation().to_string()));
    let parcel = Parcel::new(online.invitation(), &site, letter);
    commands.spawn(InvitationDialog { game: show.0, role: online.role(), parcel });
}

/// When a friend takes the seat, the board matters more than the invitation.
fn close_once_answered(dialogs: Query<(Entity, &InvitationDialog)>, client: Res<SharedClient>, mut commands: Commands) {
    for (entity, dialog) in &dialogs {
        if client.game(dialog.game).map(OnlineGame::role) != Some(dialog.role) {
            commands.entity(entity).try_despawn();
        }
    }
}

fn draw(
    open: Open<InvitationDialog>,
    gui: Res<Gui>,
    client: Res<SharedClient>,
    can_notify: Res<CanNotify>,
    preferences: Res<OnlinePreferences>,
) {
    let (entity, dialog) = *open;
    let (title, who) = match dialog.role {
        Role::Inviting => (say!("online-invite-a-friend"), say!("online-first-to-join-plays")),
        _ => (say!("online-invite-to-watch"), say!("online-anyone-can-watch")),
    };
    let how = if dialog.parcel.link.is_some() { say!("online-send-the-link") } else { say!("online-send-the-text") };
    gui.dialog(entity, &title, &[Action::close(say!("online-done"))], |ui| {
        dialog.parcel.draw(ui, |ui| {
            if let Some(reason) = client.trouble(dialog.game) {
                ui.write(&reason.message_while_retrying(), Lettering::Strong, ui.look().theme.text);
            }
        });
        ui.paragraph(&Message::sentences([how, who]));
        if can_notify.0 && dialog.role != Role::Watching {
            ui.switch(&notify_switch(&preferences));
        }
    });
}
