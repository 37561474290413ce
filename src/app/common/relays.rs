//! The settings of online play: the relays of new invitations, and notifications.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        platform::{CanNotify, Device, PlatformRequest},
        remote::{OnlinePreferences, Site},
        ui::{Action, Dialog, Draw, Gui, Icon, Lettering, Open, Remark, TextEntered, TextPrompt, widgets::*},
    },
    online::{RelayUrl, Relays},
    words::{Message, say},
};

#[derive(Component, Clone)]
#[require(Dialog, Refused)]
pub struct RelaysDialog;

/// A list that had a slip in it, from which the next try starts.
#[derive(Component, Default)]
struct Refused(Option<String>);

#[derive(Event, Clone)]
struct ToggleNotifications;

#[derive(Event, Clone)]
struct AskForRelays;

#[derive(Event, Clone)]
struct UseUsualRelays;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(toggle_notifications)
        .add_observer(ask_for_relays)
        .add_observer(use_usual_relays);
}

/// Offer it only where the platform [`CanNotify`].
pub fn notify_switch(preferences: &OnlinePreferences) -> Action {
    Action::new(say!("online-notify"), ToggleNotifications).on(preferences.notifies)
}

fn draw(
    open: Open<RelaysDialog>,
    gui: Res<Gui>,
    site: Res<Site>,
    device: Res<Device>,
    can_notify: Res<CanNotify>,
    preferences: Res<OnlinePreferences>,
) {
    let (dialog, _) = *open;
    let list = match site.choose_relays(&preferences) {
        Ok(relays) => Message::verbatim(relays.to_string().replace(' ', "\n")),
        Err(fault) => fault.message(),
    };
    gui.dialog(dialog, &say!("relays-title"), &[Action::close(say!("close"))], |ui| {
        if can_notify.0 {
            ui.switch(&notify_switch(&preferences));
        }
        ui.paragraph(&say!("relays-explained"));
        ui.write(&list, Lettering::Body, ui.look().theme.accent);
        if site.relays.is_some() {
            ui.caption(&say!("relays-set-by", option = if device.is_web { "?relay=" } else { "--relay" }));
        } else {
            let change = Action::new(say!("relays-change"), AskForRelays).icon(Icon::Edit).key('c');
            let reset = Action::new(say!("relays-use-usual"), UseUsualRelays)
                .key('u')
                .enabled_if(preferences.relays.is_some())
                .asking(say!("relays-use-usual-question"), say!("relays-use-usual-warning"));
            ui.buttons([change, reset]);
        }
    });
}

fn toggle_notifications(
    _: On<ToggleNotifications>,
    mut preferences: ResMut<OnlinePreferences>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    preferences.notifies = !preferences.notifies;
    if preferences.notifies {
        requests.write(PlatformRequest::AskToNotify);
    }
}

fn ask_for_relays(
    _: On<AskForRelays>,
    refused: Single<&Refused>,
    site: Res<Site>,
    preferences: Res<OnlinePreferences>,
    mut commands: Commands,
) {
    let in_use = || site.choose_relays(&preferences).map(String::from).unwrap_or_default();
    let text = refused.0.clone().unwrap_or_else(in_use);
    let limit = Relays::MAX * (RelayUrl::MAX_CHARS + ", ".len());
    commands.spawn(TextPrompt { title: say!("relays-prompt"), text, limit }).observe(keep_relays);
}

fn keep_relays(
    entered: On<TextEntered>,
    refused: Option<Single<&mut Refused>>,
    mut preferences: ResMut<OnlinePreferences>,
    mut commands: Commands,
) {
    let parsed = entered.text.parse::<Relays>();
    if let Some(mut refused) = refused {
        refused.0 = parsed.is_err().then(|| entered.text.clone());
    }
    match parsed {
        Ok(relays) => preferences.relays = Some(relays),
        Err(fault) => commands.trigger(Remark(Message::sentences([fault.message(), say!("relays-unchanged")]))),
    }
}

fn use_usual_relays(_: On<UseUsualRelays>, mut preferences: ResMut<OnlinePreferences>) {
    preferences.relays = None;
}
