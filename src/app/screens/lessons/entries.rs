//! The lessons on the home screen and behind More.

use bevy::prelude::*;

use super::{
    contents::{Contents, next_chapter},
    lesson::{Lesson, is_in_tutorial},
    progress::LessonProgress,
};
use crate::{
    app::{
        frame::Step,
        navigation::{Chosen, Dismissed, Entry, HomeCard, OpenChapter, Screen},
        old_ui::Card,
    },
    teaching::course::{course, tutorial},
};

#[derive(Component)]
struct TutorialOffer;

#[derive(Component)]
struct CourseCard;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, update.in_set(Step::Show).run_if(in_state(Screen::Home)));
}

fn spawn(mut commands: Commands) {
    commands
        .spawn(Entry { order: 1, label: "Lessons", key: 't', is_on_home: false })
        .observe(|_: On<Chosen>, mut commands: Commands| _ = commands.spawn(Contents));
    commands
        .spawn((TutorialOffer, HomeCard { order: 1, card: None }))
        .observe(|_: On<Chosen>, mut commands: Commands| commands.trigger(OpenChapter(tutorial()[0].id.clone())))
        .observe(|_: On<Dismissed>, mut progress: ResMut<LessonProgress>| progress.tutorial_answered = true);
    commands.spawn((CourseCard, HomeCard { order: 3, card: None })).observe(go_on);
}

fn go_on(_: On<Chosen>, progress: Res<LessonProgress>, lesson: Res<Lesson>, mut commands: Commands) {
    match next_chapter(&progress, &lesson).filter(|_| progress.tutorial_answered) {
        Some(chapter) => commands.trigger(OpenChapter(chapter.id.clone())),
        None => _ = commands.spawn(Contents),
    }
}

fn update(
    progress: Res<LessonProgress>,
    lesson: Res<Lesson>,
    mut offer: Single<&mut HomeCard, With<TutorialOffer>>,
    mut card: Single<&mut HomeCard, (With<CourseCard>, Without<TutorialOffer>)>,
) {
    offer.card = (!progress.tutorial_answered).then(|| Card {
        title: "New to QBF?".into(),
        subtitle: "The rules in five minutes".into(),
        badge: Some("Learn".into()),
        is_urgent: true,
        dismissal: Some("No thanks".into()),
        ..default()
    });
    let next = next_chapter(&progress, &lesson).filter(|_| progress.tutorial_answered);
    let (title, chapters) =
        if next.is_some_and(is_in_tutorial) { ("Learn the rules", tutorial()) } else { ("Learn to win", course()) };
    let (done, all) = progress.count(chapters);
    let subtitle = next.map_or(format!("{done} of {all} exercises done"), |chapter| format!("Next: {}", chapter.title));
    card.card = Some(Card { title: title.into(), subtitle, progress: Some(done as f32 / all as f32), ..default() });
}
