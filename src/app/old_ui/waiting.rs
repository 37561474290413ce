//! A dialog can make way for another, and come back with its choices when that closes.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{dialog::Dialog, gui::Draw};

/// A dialog's place in the line. The highest comes back first.
#[derive(Component)]
pub struct Waiting(usize);

/// Trigger this just before opening the next dialog. The system that draws this one must ask for `With<Dialog>`.
#[derive(Event)]
pub struct MakeWay;

pub fn plugin(app: &mut App) {
    app.add_observer(make_way).add_systems(EguiPrimaryContextPass, come_back.after(Draw::End));
}

fn make_way(_: On<MakeWay>, open: Single<Entity, With<Dialog>>, line: Query<&Waiting>, mut commands: Commands) {
    commands.entity(*open).try_remove::<Dialog>().try_insert(Waiting(line.count()));
}

fn come_back(line: Query<(Entity, &Waiting)>, open: Query<(), With<Dialog>>, mut commands: Commands) {
    if let Some((dialog, _)) = line.iter().max_by_key(|(_, place)| place.0).filter(|_| open.is_empty()) {
        commands.entity(dialog).try_remove::<Waiting>().try_insert(Dialog);
        commands.write_message(bevy::window::RequestRedraw);
    }
}
