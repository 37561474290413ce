//! An invitation to send: as a link, as text and as a QR code.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    app::{
        common::notify_switch,
        frame::Step,
        language::Language,
        navigation::{Place, Screen, ShowInvitation},
        platform::{Device, PlatformRequest},
        remote::{OnlinePreferences, SharedClient, Site},
        ui::{Action, Announcement, Dialog, Draw, Gui, Icon, Lettering, Open, WindowClass, widgets::*},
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
    /// There is one only where the game has an address on the web.
    link: Option<String>,
    /// A few words to the friend, with the invitation in them.
    letter: String,
    code: Option<QrCode>,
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
    let text = online.invitation().to_string();
    let link = site.address.as_ref().map(|page| online.invitation().link(page));
    commands.spawn(InvitationDialog {
        game: show.0,
        role: online.role(),
        code: QrCode::encode_text(link.as_ref().unwrap_or(&text), QrCodeEcc::Low).ok(),
        letter: language.say(&say!("online-letter", invitation = text)),
        link,
    });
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
    device: Res<Device>,
    preferences: Res<OnlinePreferences>,
) {
    let (entity, dialog) = *open;
    let (title, who) = match dialog.role {
        Role::Inviting => (say!("online-invite-a-friend"), say!("online-first-to-join-plays")),
        _ => (say!("online-invite-to-watch"), say!("online-anyone-can-watch")),
    };
    let how = if dialog.link.is_some() { say!("online-send-the-link") } else { say!("online-send-the-text") };
    let offer = |ui: &mut Ui| {
        if let Some(reason) = client.trouble(dialog.game) {
            let trouble = Message::sentences([reason.message(), say!("online-keeps-trying")]);
            ui.write(&trouble, Lettering::Strong, ui.look().theme.text);
        }
        ui.buttons(ways_to_send(dialog, &device));
    };
    let show_code = |ui: &mut Ui, widest| {
        if let Some(code) = &dialog.code {
            ui.qr_code(code, widest, &say!("online-qr-code"));
        }
    };
    gui.dialog(entity, &title, &[Action::close(say!("online-done"))], |ui| {
        // A camera needs the whole code in view.
        if ui.window_class() == WindowClass::Short {
            ui.columns_const(|[left, right]| {
                show_code(left, 200.0);
                right.vertical(offer);
            });
        } else {
            offer(ui);
            show_code(ui, 260.0);
        }
        ui.paragraph(&Message::sentences([how, who]));
        if device.is_web && dialog.role != Role::Watching {
            ui.switch(&notify_switch(&preferences));
        }
    });
}

/// The best comes first, and is the main action.
fn ways_to_send(dialog: &InvitationDialog, device: &Device) -> impl Iterator<Item = Action> {
    let share = device.is_web.then(|| {
        let text = dialog.link.as_ref().unwrap_or(&dialog.letter).clone();
        let request = PlatformRequest::Share { fragment: None, text };
        Action::request(say!("online-share"), request).icon(Icon::Share).key('h')
    });
    let copy = |label, text: &String| Action::request(label, PlatformRequest::Copy(text.clone()));
    let copy_link = dialog.link.as_ref().map(|link| copy(say!("online-copy-link"), link).icon(Icon::Link).key('l'));
    let copy_text = copy(say!("online-copy-text"), &dialog.letter).icon(Icon::Copy).key('c');
    let ways = [share, copy_link, Some(copy_text)].into_iter().flatten();
    ways.enumerate().map(|(index, way)| way.main_if(index == 0))
}
