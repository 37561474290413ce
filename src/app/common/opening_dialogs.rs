//! What is said of a file that is unreadable, and of a backup that has met deletions.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        save::{Backup, BackupError},
        ui::{Action, Dialog, Draw, Gui, Icon, Lettering, Open, Remark, widgets::*},
    },
    words::{Message, say},
};

#[derive(Component, Default)]
#[require(Dialog)]
pub struct AboutAFile;

#[derive(Component)]
#[require(AboutAFile)]
pub struct Refusal {
    pub title: Message,
    pub cause: Message,
}

/// A deletion goes further than what it deleted. But a backup is also for undoing one, so it waits for an answer.
#[derive(Component)]
#[require(AboutAFile)]
pub struct MetDeletions {
    pub backup: Arc<Backup>,
    pub count: usize,
}

#[derive(Event, Clone)]
struct LoadBackup {
    backup: Arc<Backup>,
    keeps_deleted: bool,
}

pub fn plugin(app: &mut App) {
    app.add_observer(load).add_systems(EguiPrimaryContextPass, (explain, offer).in_set(Draw::Dialog));
}

impl Refusal {
    pub fn unreadable(cause: Message) -> Self {
        Self { title: say!("opening-refused"), cause }
    }

    pub fn of_a_backup(fault: &BackupError) -> Self {
        match fault {
            BackupError::NoRoom { .. } => Self { title: say!("backup-no-room-title"), cause: fault.message() },
            _ => Self::unreadable(fault.message()),
        }
    }
}

fn explain(open: Open<Refusal>, gui: Res<Gui>) {
    let (dialog, Refusal { title, cause }) = *open;
    gui.dialog(dialog, title, &[Action::close(say!("close")).main()], |ui| {
        ui.announce(cause, Lettering::Body, ui.look().theme.text);
        ui.paragraph(&say!("opening-nothing-changed"));
    });
}

fn offer(open: Open<MetDeletions>, gui: Res<Gui>) {
    let (dialog, MetDeletions { backup, count }) = *open;
    let count = *count;
    let keep = LoadBackup { backup: backup.clone(), keeps_deleted: true };
    let delete = LoadBackup { backup: backup.clone(), keeps_deleted: false };
    let answers = [
        Action::new(say!("backup-keep-deleted", count = count), keep).icon(Icon::History).key('b').main(),
        Action::new(say!("backup-leave-deleted", count = count), delete).key('d'),
        Action::close(say!("close")),
    ];
    gui.dialog(dialog, &say!("backup-deleted-title"), &answers, |ui| {
        ui.announce(&say!("backup-deleted", count = count), Lettering::Body, ui.look().theme.text);
    });
}

fn load(request: On<LoadBackup>, mut commands: Commands) {
    let LoadBackup { backup, keeps_deleted } = request.event().clone();
    commands.queue(move |world: &mut World| match backup.merge_into(world) {
        Ok(deleted) => {
            if keeps_deleted {
                deleted.bring_back(world);
            }
            world.trigger(Remark(say!("backup-loaded")));
        }
        Err(fault) => _ = world.spawn(Refusal::of_a_backup(&fault)),
    });
}
