//! Merges a backup with what the player has. If it holds things that they have deleted, it asks first.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::refusal::{AboutAFile, Refusal};
use crate::{
    app::{
        save::{Backup, BackupError},
        ui::{Action, Draw, Gui, Icon, Lettering, Open, Remark, widgets::*},
    },
    words::say,
};

/// A deletion goes further than what it deleted. But a backup is also for undoing one, so it waits for an answer.
#[derive(Component)]
#[require(AboutAFile)]
struct DeletionsDialog {
    backup: Arc<Backup>,
    count: usize,
}

/// The answer to that dialog.
#[derive(Event, Clone)]
struct Merge {
    backup: Arc<Backup>,
    keeps_deleted: bool,
}

pub fn plugin(app: &mut App) {
    app.add_observer(merge).add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

pub fn load(backup: Result<Backup, BackupError>, world: &mut World) {
    if let Err(fault) = backup.and_then(|backup| merge_or_ask(backup, world)) {
        world.spawn(Refusal::of_a_backup(&fault));
    }
}

fn merge_or_ask(backup: Backup, world: &mut World) -> Result<(), BackupError> {
    let plan = backup.plan(world)?;
    if plan.deleted.count > 0 {
        world.spawn(DeletionsDialog { backup: Arc::new(backup), count: plan.deleted.count });
    } else {
        (plan.carry_out)(world);
        world.trigger(Remark(say!("backup-loaded")));
    }
    Ok(())
}

fn draw(open: Open<DeletionsDialog>, gui: Res<Gui>) {
    let (dialog, &DeletionsDialog { ref backup, count }) = *open;
    let keep = Merge { backup: backup.clone(), keeps_deleted: true };
    let delete = Merge { backup: backup.clone(), keeps_deleted: false };
    let answers = [
        Action::new(say!("backup-keep-deleted", count = count), keep).icon(Icon::History).key('b').main(),
        Action::new(say!("backup-leave-deleted", count = count), delete).key('d'),
        Action::close(say!("close")),
    ];
    gui.dialog(dialog, &say!("backup-deleted-title"), &answers, |ui| {
        ui.announce(&say!("backup-deleted", count = count), Lettering::Body, ui.look().theme.text);
    });
}

fn merge(answer: On<Merge>, mut commands: Commands) {
    let Merge { backup, keeps_deleted } = answer.event().clone();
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
