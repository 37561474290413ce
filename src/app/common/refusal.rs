//! What is said of a file that cannot be opened.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        save::BackupError,
        ui::{Action, Dialog, Draw, Gui, Lettering, Open, widgets::*},
    },
    words::{Message, say},
};

/// A dialog that closes when the next file is opened.
#[derive(Component, Default)]
#[require(Dialog)]
pub struct AboutAFile;

#[derive(Component)]
#[require(AboutAFile)]
pub struct Refusal {
    title: Message,
    cause: Message,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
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

fn draw(open: Open<Refusal>, gui: Res<Gui>) {
    let (dialog, Refusal { title, cause }) = *open;
    gui.dialog(dialog, title, &[Action::close(say!("close")).main()], |ui| {
        ui.announce(cause, Lettering::Body, ui.look().theme.text);
        ui.paragraph(&say!("opening-nothing-changed"));
    });
}
