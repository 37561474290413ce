//! What is said of a file that is unreadable, and of a backup that has met deletions.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        save::Deleted,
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

/// A deletion goes further than what it deleted, and so stands. But a backup is also for undoing one.
#[derive(Component)]
#[require(AboutAFile)]
pub struct MetDeletions(pub Deleted);

#[derive(Event, Clone)]
struct BringBack(Deleted);

pub fn plugin(app: &mut App) {
    app.add_observer(bring_back).add_systems(EguiPrimaryContextPass, (explain, offer).in_set(Draw::Dialog));
}

impl Refusal {
    pub fn unreadable(cause: Message) -> Self {
        Self { title: say!("opening-refused"), cause }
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
    let (dialog, MetDeletions(deleted)) = *open;
    let count = deleted.count;
    let answers = [
        Action::new(say!("backup-bring-back", count = count), BringBack(deleted.clone())).icon(Icon::History).key('b'),
        Action::close(say!("backup-leave-deleted", count = count)).main(),
    ];
    gui.dialog(dialog, &say!("backup-deleted-title"), &answers, |ui| {
        ui.announce(&say!("backup-deleted", count = count), Lettering::Body, ui.look().theme.text);
    });
}

fn bring_back(request: On<BringBack>, mut commands: Commands) {
    let deleted = request.0.clone();
    commands.trigger(Remark(say!("backup-brought-back", count = deleted.count)));
    commands.queue(move |world: &mut World| deleted.bring_back(world));
}
