//! The Backup dialog, and the notice that leads to it in a browser that forgets.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::EguiPrimaryContextPass;

use crate::app::{
    old_ui::{Button, Dialog, Draw, Gui, Layout, theme::*},
    platform::{self, Device, Forgets, PlatformRequest},
    save::{Backup, Forgetting},
};

#[derive(Component)]
#[require(Dialog)]
pub struct BackupDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (warn.in_set(Draw::Shared), draw.in_set(Draw::Dialog)));
}

fn warn(mut gui: ResMut<Gui>, layout: Res<Layout>, mut forgetting: Forgetting, mut commands: Commands) {
    let notice = match forgetting.untold() {
        Some(Forgets::OnClosing) => "This browser forgets your games. Press here.",
        Some(Forgets::AfterAWeek) => "This browser may forget games. Press here.",
        None => return,
    };
    if gui.panel("backup").strip(layout.warning, &Button::plain(notice), notice, RAISED) {
        forgetting.note_told();
        commands.spawn(BackupDialog);
    }
}

fn draw(_: Single<&BackupDialog>, mut gui: ResMut<Gui>, device: Res<Device>, mut commands: Commands) {
    gui.dialog("Backup", [Button::close("Close")], |panel| {
        if let Some(forgets) = device.forgets {
            let when = match forgets {
                Forgets::OnClosing => "when it closes",
                Forgets::AfterAWeek => "after seven days without a visit",
            };
            panel.paragraph(&format!("This browser throws away what QBF saves here {when}."), regular(14.5), GOLD);
        }
        panel.say("A backup is one file with your games, progress and settings. Load it on any device.");
        match panel.grid(2, &[Button::new("Save a backup", 's').main(), Button::new("Load a backup", 'l')]) {
            Some(0) => commands.queue(save),
            Some(_) => _ = commands.write_message(PlatformRequest::OpenFile),
            None => {}
        }
        panel.say("Loading adds to what is here, and removes nothing.");
        panel.say("Keep the file to yourself: it holds your seats in online games.");
    });
}

fn save(world: &mut World) -> Result {
    let name = format!("qbf-backup-{}.txt", platform::date(world.resource::<Device>().today));
    let text = serde_json::to_string_pretty(&Backup::of(world))?;
    world.write_message(PlatformRequest::SaveFile { name, text });
    world.write_message(RequestRedraw);
    Ok(())
}
