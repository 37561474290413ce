//! The invitation, as a link, as text and as a QR code.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    app::{
        common::notify_switch,
        navigation::{Place, ShowInvitation},
        old_ui::{Button, Dialog, Draw, Gui, theme::*},
        platform::{Device, PlatformRequest},
        remote::{OnlinePreferences, SharedClient, Site},
    },
    online::Role,
};

#[derive(Component, Default)]
#[require(Dialog)]
pub struct InvitationDialog {
    /// What it opened with. The dialog closes when a friend takes the seat.
    first: Option<(Role, Option<QrCode>)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(|_: On<ShowInvitation>, mut commands: Commands| _ = commands.spawn(InvitationDialog::default()));
}

fn draw(
    mut dialog: Single<&mut InvitationDialog>,
    mut gui: ResMut<Gui>,
    (site, device): (Res<Site>, Res<Device>),
    mut preferences: ResMut<OnlinePreferences>,
    (place, client): (Res<Place>, Res<SharedClient>),
    mut commands: Commands,
) {
    let Some(online) = place.online.and_then(|id| client.game(id)) else { return gui.close_dialog() };
    gui.outline.invite = online.invitation().to_string();
    let (invitation, link) = (online.invitation(), site.address.as_ref().map(|page| online.invitation().link(page)));
    let message = format!("Play QBF with me! In the game, press Play a friend, then Paste, with this: {invitation}");
    let (role, code) = dialog.first.get_or_insert_with(|| {
        (online.role(), QrCode::encode_text(&link.clone().unwrap_or(invitation.to_string()), QrCodeEcc::Low).ok())
    });
    if *role != online.role() {
        gui.close_dialog();
    }
    let (is_open, best) = (*role == Role::Inviting, link.clone().unwrap_or(message.clone()));
    let offers = [
        (
            Button::new("Share", 'h').main().shown_if(device.is_web),
            PlatformRequest::Share { fragment: None, text: best.clone() },
        ),
        (Button::new("Copy link", 'l').main_if(!device.is_web).shown_if(link.is_some()), PlatformRequest::Copy(best)),
        (Button::new("Copy text", 'c').main_if(!device.is_web && link.is_none()), PlatformRequest::Copy(message)),
    ];
    let (buttons, wishes): (Vec<_>, Vec<_>) = offers.into_iter().filter(|(button, _)| button.is_shown).unzip();
    let trouble = client.trouble(online.id());
    gui.dialog(if is_open { "Invite a friend" } else { "Invite someone to watch" }, [Button::close("Done")], |panel| {
        if let Some(reason) = trouble {
            panel.paragraph(&format!("{reason} QBF keeps trying."), regular(14.5), GOLD);
        }
        if let Some(index) = panel.grid(3, &buttons) {
            commands.write_message(wishes[index].clone());
        }
        if let Some(code) = code {
            let room = panel.ui.ctx().viewport_rect().height() - 340.0;
            panel.qr_code(code, room.clamp(200.0, 280.0), "The invitation as a QR code");
        }
        let how = if link.is_some() {
            "Send the link, or let a phone scan it."
        } else {
            "Send the text, for your friend to paste under Play a friend."
        };
        let who =
            if is_open { "The first to join plays, and anyone else watches." } else { "Anyone who has it can watch." };
        panel.paragraph(&format!("{how} {who}"), regular(14.0), MUTED);
        if device.is_web && online.seat().is_some() {
            notify_switch(panel, &mut preferences, &mut commands);
        }
    });
}
