//! The list of chapters, and opening one.

use std::slice;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{lesson::Lesson, progress::LessonProgress};
use crate::{
    app::{
        navigation::{Go, OpenChapter, Screen},
        old_ui::{Button, Card, Dialog, Draw, Gui},
    },
    teaching::course::{self, Chapter, course, tutorial},
};

#[derive(Component)]
#[require(Dialog)]
pub struct Contents;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog)).add_observer(open_chapter);
}

/// The chapter to go on with: the one that was left, or else the next that is not done. The tutorial is passed over
/// by someone who has turned it down.
pub fn next_chapter(progress: &LessonProgress, lesson: &Lesson) -> Option<&'static Chapter> {
    let is_unfinished = |chapter: &&Chapter| chapter.exercises.iter().any(|exercise| !progress.is_done(exercise));
    let has_declined = progress.tutorial_answered && !lesson.was_opened() && progress.count(tutorial()).0 == 0;
    let chapters = tutorial().iter().filter(|_| !has_declined).chain(course());
    chapters.clone().skip_while(|chapter| chapter.id != lesson.place().0.id).chain(chapters).find(is_unfinished)
}

fn open_chapter(
    open: On<OpenChapter>,
    mut lesson: ResMut<Lesson>,
    mut progress: ResMut<LessonProgress>,
    mut commands: Commands,
) {
    let Some(chapter) = course::chapter(&open.0) else { return };
    let (left_in, left_at) = lesson.place();
    let is_resumed = left_in.id == chapter.id && !progress.is_done(left_at);
    *lesson = Lesson::new(if is_resumed { left_at } else { progress.start_of(chapter) });
    progress.tutorial_answered = true;
    commands.trigger(Go(Screen::Lessons));
}

fn draw(
    _: Single<&Contents>,
    mut gui: ResMut<Gui>,
    progress: Res<LessonProgress>,
    lesson: Res<Lesson>,
    mut commands: Commands,
) {
    let (next, mut chosen) = (next_chapter(&progress, &lesson), None);
    let buttons = [Button::new("Continue", 'c').main().shown_if(next.is_some()), Button::close("Close")];
    let [go_on, _] = gui.dialog("Lessons", buttons, |panel| {
        panel.caption("The rules");
        let lessons = tutorial().iter().zip('1'..='9').map(|(chapter, digit)| {
            let (done, all) = progress.count(slice::from_ref(chapter));
            Button::new(format!("{digit}. {}{}", chapter.title, if done == all { " ✓" } else { "" }), digit)
        });
        let across = if panel.ui.available_width() > 440.0 { 2 } else { 1 };
        chosen = panel.grid(across, &lessons.collect::<Vec<_>>()).map(|index| &tutorial()[index]);
        panel.caption("How to win");
        for chapter in course() {
            let (done, all) = progress.count(slice::from_ref(chapter));
            let card = Card {
                title: chapter.title.clone(),
                subtitle: format!("{done} of {all} done{}", if done == all { " ✓" } else { "" }),
                picture: Some(chapter.exercises[0].game.position().clone()),
                progress: Some(done as f32 / all as f32),
                ..default()
            };
            chosen = panel.card(&card).map(|_| chapter).or(chosen);
        }
    });
    if let Some(chapter) = chosen.or(next.filter(|_| go_on)) {
        commands.trigger(OpenChapter(chapter.id.clone()));
    }
}
