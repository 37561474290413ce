//! The Settings dialog, and the toggles' keys.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{language_dialog::LanguagesDialog, relays::RelaysDialog};
use crate::{
    app::{
        platform::Device,
        settings::{MasterTime, Pace, Settings, Toggle},
        theme::Theme,
        ui::{Action, Dialog, Draw, Gui, Icon, Layout, Open, Priority, Remark, widgets::*},
    },
    words::say,
};

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct SettingsDialog;

#[derive(Event, Clone)]
pub enum ChangeSetting {
    Flip(Toggle),
    /// For a key, whose switch may be out of sight.
    FlipAndRemark(Toggle),
    Theme(&'static str),
    MasterTime(MasterTime),
    Pace(Pace),
}

pub fn plugin(app: &mut App) {
    app.add_observer(change)
        .add_systems(EguiPrimaryContextPass, (offer_toggle_keys.in_set(Draw::Shared), draw.in_set(Draw::Dialog)));
}

impl SettingsDialog {
    pub fn action() -> Action {
        Action::open(say!("settings"), Self).icon(Icon::Settings).key('e')
    }
}

/// For [`Choices::switch`].
fn toggle_action(toggle: Toggle, settings: &Settings) -> Action {
    Action::new(toggle.label(), ChangeSetting::Flip(toggle)).on(settings.is_on(toggle)).keys(toggle.key())
}

fn change(change: On<ChangeSetting>, mut settings: ResMut<Settings>, mut commands: Commands) {
    match *change {
        ChangeSetting::Flip(toggle) => settings.flip(toggle),
        ChangeSetting::FlipAndRemark(toggle) => {
            settings.flip(toggle);
            commands.trigger(Remark(say!("settings-flipped", setting = toggle.label(), on = settings.is_on(toggle))));
        }
        ChangeSetting::Theme(id) => settings.theme = Some(id.into()),
        ChangeSetting::MasterTime(time) => settings.master_time = time,
        ChangeSetting::Pace(pace) => settings.pace = pace,
    }
}

fn offer_toggle_keys(gui: Res<Gui>, layout: Res<Layout>) {
    let ui = gui.area("toggle keys", layout.window);
    for toggle in Toggle::ALL {
        if let Some(key) = toggle.key() {
            let flip = Action::new(toggle.label(), ChangeSetting::FlipAndRemark(toggle));
            ui.offer_key(flip.key(key).priority(Priority::Low));
        }
    }
}

fn draw(open: Open<SettingsDialog>, gui: Res<Gui>, settings: Res<Settings>, theme: Res<Theme>, device: Res<Device>) {
    let (dialog, _) = *open;
    let themes = Theme::all()
        .iter()
        .map(|option| Action::new(option.name(), ChangeSetting::Theme(option.id)).on(option.id == theme.id));
    let times = MasterTime::ALL
        .map(|time| Action::new(time.label(), ChangeSetting::MasterTime(time)).on(time == settings.master_time));
    let paces = Pace::ALL.map(|pace| Action::new(pace.label(), ChangeSetting::Pace(pace)).on(pace == settings.pace));

    gui.dialog(dialog, &say!("settings"), &[Action::close(say!("close"))], |ui| {
        ui.choice(&say!("settings-theme"), themes);
        ui.scope(|ui| switches(ui, &settings, &device));
        ui.choice(&say!("settings-master-time"), times);
        ui.choice(&say!("settings-pace"), paces);
        ui.buttons([LanguagesDialog::action(), Action::open(say!("settings-online"), RelaysDialog).icon(Icon::Online)]);
    });
}

fn switches(ui: &mut Ui, settings: &Settings, device: &Device) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for toggle in Toggle::ALL {
        let action = toggle_action(toggle, settings);
        let is_set_by_the_device = toggle == Toggle::ReducedMotion && device.prefers_reduced_motion;
        ui.switch(&if is_set_by_the_device { action.on(true).enabled_if(false) } else { action });
    }
}
