//! Going on with a game on another device: the private link on the old one, and opening it on the new.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{parcel::Parcel, seat::privacy};
use crate::{
    app::{
        language::Language,
        navigation::{Go, OpenOnlineGame, Screen, ShowPrivateInvitation},
        remote::{Remote, SharedClient, Site},
        ui::{Action, Dialog, Draw, Gui, Lettering, Open, widgets::*},
    },
    online::{Invitation, OnlineGame, OnlineId},
    words::say,
};

#[derive(Component)]
#[require(Dialog)]
struct PrivateLinkDialog {
    game: OnlineId,
    parcel: Parcel,
}

#[derive(Component)]
#[require(Dialog)]
pub struct ContinueDialog(pub Invitation);

#[derive(Event, Clone)]
struct Continue(Invitation);

/// Removes the game from this device without ending it.
#[derive(Event, Clone)]
struct Forget(OnlineId);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (draw_link, draw_arrival).in_set(Draw::Dialog))
        .add_observer(show_link)
        .add_observer(take_seat)
        .add_observer(forget);
}

fn show_link(
    show: On<ShowPrivateInvitation>,
    client: Res<SharedClient>,
    site: Res<Site>,
    language: Res<Language>,
    mut commands: Commands,
) {
    let Some(invitation) = client.game(show.0).and_then(OnlineGame::private_invitation) else { return };
    let letter = language.say(&say!("online-private-letter", invitation = invitation.to_string()));
    commands.spawn(PrivateLinkDialog { game: show.0, parcel: Parcel::new(&invitation, &site, letter) });
}

fn draw_link(open: Open<PrivateLinkDialog>, gui: Res<Gui>) {
    let (entity, dialog) = *open;
    let forget = Action::new(say!("online-forget"), Forget(dialog.game))
        .destroying(say!("online-forget-question"), say!("online-forget-warning"));
    gui.dialog(entity, &say!("online-continue-elsewhere"), &[Action::close(say!("online-done"))], |ui| {
        dialog.parcel.draw(ui, |ui| _ = ui.write(&say!("online-private"), Lettering::Strong, ui.look().theme.text));
        ui.paragraph(&say!("online-private-how"));
        ui.action(&forget);
    });
}

fn draw_arrival(open: Open<ContinueDialog>, gui: Res<Gui>) {
    let (entity, ContinueDialog(invitation)) = *open;
    let go_on = Action::new(say!("online-continue"), Continue(invitation.clone())).key('c').main();
    gui.dialog(entity, &say!("online-continue-here"), &[go_on, Action::close(say!("cancel"))], |ui| {
        ui.paragraph(&say!("online-continue-explained"));
        ui.caption(&privacy(invitation));
    });
}

fn take_seat(request: On<Continue>, mut remote: Remote, mut commands: Commands) {
    let Some(game) = OnlineGame::resume(request.0.clone()) else { return };
    // This device may have asked for the seat under a key of its own.
    remote.remove(game.id());
    commands.trigger(OpenOnlineGame(remote.add(game)));
}

fn forget(request: On<Forget>, mut remote: Remote, mut commands: Commands) {
    remote.remove(request.0);
    commands.trigger(Go(Screen::Home));
}
