//! The Settings dialog, and the toggles' keys.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::relays::RelaysDialog;
use crate::{
    app::{
        old_ui::{BUTTON, Button, Dialog, Draw, Gui, Key, Panel, Remark},
        platform::Device,
        settings::{MasterTime, Pace, Settings, Toggle},
    },
    rules::Size,
};

#[derive(Component)]
#[require(Dialog)]
pub struct SettingsDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (toggle_by_key.in_set(Draw::Shared), draw.in_set(Draw::Dialog)));
}

fn button(toggle: Toggle, settings: &Settings) -> Option<Button> {
    let (label, key) = (toggle.label().to_string(), toggle.key());
    Some(Button::plain(label).key(key.map(Key::Char)).on(settings.is_on(toggle)))
}

pub fn toggle_switch(panel: &mut Panel, rect: Rect, toggle: Toggle, settings: &mut ResMut<Settings>) {
    if button(toggle, settings).is_some_and(|button| panel.switch(rect, &button)) {
        settings.flip(toggle);
    }
}

fn toggle_by_key(mut gui: ResMut<Gui>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let mut panel = gui.panel("toggles");
    for (toggle, label) in Toggle::ALL.map(|toggle| (toggle, toggle.label().to_string())) {
        if button(toggle, &settings).is_some_and(|button| panel.shortcut(&button)) {
            settings.flip(toggle);
            commands.trigger(Remark(format!("{label} is {}.", if settings.is_on(toggle) { "on" } else { "off" })));
        }
    }
}

fn draw(
    _: Single<&SettingsDialog>,
    mut gui: ResMut<Gui>,
    mut settings: ResMut<Settings>,
    device: Res<Device>,
    mut commands: Commands,
) {
    gui.dialog("Settings", [Button::close("Close")], |panel| {
        let spacing = std::mem::take(&mut panel.ui.spacing_mut().item_spacing);
        for (toggle, label) in Toggle::ALL.map(|toggle| (toggle, toggle.label().to_string())) {
            let row = panel.next_row(BUTTON);
            if toggle == Toggle::ReducedMotion && device.prefers_reduced_motion {
                panel.switch(row, &Button::plain(label).on(true).enabled_if(false));
            } else {
                toggle_switch(panel, row, toggle, &mut settings);
            }
        }
        panel.ui.spacing_mut().item_spacing = spacing;
        panel.next_row(0.0);
        if let Some(size) =
            panel.choice("Board of the next game", &Size::ALL, settings.size, |size| format!("{size}×{size}"))
        {
            settings.size = size;
        }
        if let Some(time) = panel
            .choice("Master’s thinking time", &MasterTime::ALL, settings.master_time, |time| time.label().to_string())
        {
            settings.master_time = time;
        }
        if let Some(pace) =
            panel.choice("Pace between two computers", &Pace::ALL, settings.pace, |pace| pace.label().to_string())
        {
            settings.pace = pace;
        }
        if panel.grid(1, &[Button::plain("Online play")]).is_some() {
            commands.spawn(RelaysDialog);
        }
    });
}
