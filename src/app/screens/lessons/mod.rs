//! The tutorial, which teaches the rules, and the course, which teaches how to win.

mod actions;
mod home_cards;
mod lesson;
mod panel;
mod progress;
mod showing;
mod tab;

use bevy::prelude::*;

use self::{lesson::Lesson, progress::LessonProgress};
use crate::app::save::AppSave;

pub fn plugin(app: &mut App) {
    app.save::<LessonProgress>().save::<Lesson>();
    app.add_plugins((actions::plugin, home_cards::plugin, panel::plugin, showing::plugin, tab::plugin));
}
