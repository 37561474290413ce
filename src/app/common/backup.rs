//! The Backup dialog.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::record::paste_action;
use crate::{
    app::{
        platform::{self, Device, Forgets, PlatformRequest},
        save::Backup,
        ui::{Action, Dialog, Draw, Gui, Icon, Lettering, Open, widgets::*},
    },
    words::say,
};

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct BackupDialog;

#[derive(Event, Clone)]
struct SaveBackup;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<SaveBackup>, mut commands: Commands| commands.queue(save))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl BackupDialog {
    pub fn action() -> Action {
        Action::open(say!("backup"), Self).icon(Icon::Backup)
    }
}

fn draw(open: Open<BackupDialog>, gui: Res<Gui>, device: Res<Device>) {
    let (dialog, _) = *open;
    gui.dialog(dialog, &say!("backup"), &[Action::close(say!("close"))], |ui| {
        if let Some(forgets) = device.forgets {
            let warning = match forgets {
                Forgets::OnClosing => say!("backup-forgets-on-closing"),
                Forgets::AfterAWeek => say!("backup-forgets-after-a-week"),
            };
            ui.write(&warning, Lettering::Body, ui.look().theme.accent);
        }
        ui.paragraph(&say!("backup-what"));
        ui.buttons([
            Action::new(say!("backup-save"), SaveBackup).icon(Icon::Save).key('s').main(),
            Action::request(say!("backup-load"), PlatformRequest::OpenFile).icon(Icon::Open).key('l'),
        ]);
        ui.offer_key(paste_action(say!("backup-load"), &device));
        ui.paragraph(&say!("backup-adds"));
        ui.paragraph(&say!("backup-is-private"));
    });
}

fn save(world: &mut World) -> Result {
    let name = format!("qbf-backup-{}.txt", platform::date(world.resource::<Device>().today));
    let text = serde_json::to_string_pretty(&Backup::of(world))?;
    world.write_message(PlatformRequest::SaveFile { name, text });
    Ok(())
}
