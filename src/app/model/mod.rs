//! The state of the app, and the one system that changes it. Nothing here needs a window.

mod action;
mod activity;
mod apply;
mod dialog;
mod exercise;
mod focus;
mod keys;
mod lesson;
mod play;
mod players;
mod progress;
mod question;
mod review;
mod settings;
mod table;
mod view;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    action::{Action, Errand, Key, Request, Step},
    activity::{Activity, PuzzleBook},
    dialog::{Dialog, Notices},
    exercise::{Exercise, Source, Stage},
    focus::{Focus, Hint},
    lesson::{Aim, LESSONS, Lesson, Reaction},
    players::{Player, Players},
    progress::{Finished, Progress},
    question::Question,
    review::Review,
    settings::{Device, MasterTime, Pace, Settings, Toggle},
    table::{Setup, Table},
    view::{View, Viewer},
};
use super::Phase;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<Request>()
        .init_resource::<Table>()
        .init_resource::<Settings>()
        .init_resource::<Progress>()
        .init_resource::<Activity>()
        .init_resource::<Focus>()
        .init_resource::<Dialog>()
        .init_resource::<Notices>()
        .init_resource::<PuzzleBook>()
        .init_resource::<Device>()
        .add_systems(Update, apply_actions.in_set(Phase::Apply));
}

/// Everything that an action may change.
#[derive(SystemParam)]
struct Model<'w> {
    table: ResMut<'w, Table>,
    settings: ResMut<'w, Settings>,
    progress: ResMut<'w, Progress>,
    activity: ResMut<'w, Activity>,
    focus: ResMut<'w, Focus>,
    dialog: ResMut<'w, Dialog>,
    notices: ResMut<'w, Notices>,
    puzzles: ResMut<'w, PuzzleBook>,
    device: Res<'w, Device>,
    requests: MessageWriter<'w, Request>,
}

impl Model<'_> {
    fn view(&self) -> View<'_> {
        let Self { table, settings, progress, activity, focus, dialog, notices, puzzles, device, .. } = self;
        View { table, settings, progress, activity, focus, dialog, notices, puzzles, device }
    }
}

fn apply_actions(mut actions: MessageReader<Action>, mut model: Model) {
    for action in actions.read() {
        model.apply(action.clone());
        model.note_achievements();
    }
}
