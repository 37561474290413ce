//! The settings of online play: the relays of new invitations, and notifications.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        old_ui::{
            BUTTON, Button, Dialog, Draw, Gui, MakeWay, Panel, Remark, TextEntered, TextPrompt, sentence, theme::*,
        },
        platform::{Device, PlatformRequest},
        remote::{OnlinePreferences, Site},
    },
    online::{RelayUrl, Relays},
};

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct RelaysDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

/// The switch for notifications, in the next row of a list. Only a browser has them.
pub fn notify_switch(panel: &mut Panel, preferences: &mut ResMut<OnlinePreferences>, commands: &mut Commands) {
    let row = panel.next_row(BUTTON);
    if panel.switch(row, &Button::plain("Notify me when it is my move").on(preferences.notifies)) {
        preferences.notifies ^= true;
        if preferences.notifies {
            commands.write_message(PlatformRequest::AskToNotify);
        }
    }
}

fn draw(
    _: Single<&RelaysDialog, With<Dialog>>,
    mut gui: ResMut<Gui>,
    (site, device): (Res<Site>, Res<Device>),
    mut preferences: ResMut<OnlinePreferences>,
    mut commands: Commands,
) {
    let list = site.choose_relays(&preferences).map_or_else(|fault| sentence(&fault), |relays| relays.to_string());
    gui.dialog("Online play", [Button::close("Close")], |panel| {
        if device.is_web {
            notify_switch(panel, &mut preferences, &mut commands);
        }
        panel.say("Games travel through relays: public servers that others run. A new invitation names these:");
        panel.paragraph(&list.replace(" ws", "\nws"), regular(14.5), GOLD);
        if site.relays.is_some() {
            return panel.caption(&format!("That is set by {}.", if device.is_web { "?relay=" } else { "--relay" }));
        }
        let buttons =
            [Button::new("Change", 'c'), Button::new("Use the usual", 'u').enabled_if(preferences.relays.is_some())];
        match panel.grid(2, &buttons) {
            Some(0) => ask_for_relays(list, &mut commands),
            Some(_) => preferences.relays = None,
            None => {}
        }
    });
}

fn ask_for_relays(text: String, commands: &mut Commands) {
    let (title, limit) = ("Relays, between spaces".into(), Relays::MAX * (RelayUrl::MAX_CHARS + 2));
    commands.trigger(MakeWay);
    commands.spawn(TextPrompt { title, text, limit }).observe(
        |entered: On<TextEntered>, mut preferences: ResMut<OnlinePreferences>, mut commands: Commands| match entered
            .text
            .parse()
        {
            Ok(relays) => preferences.relays = Some(relays),
            Err(fault) => commands.trigger(Remark(format!("{} The list is as it was.", sentence(&fault)))),
        },
    );
}
