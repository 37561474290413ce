//! The lessons' card on the Play tab: the tutorial for a newcomer, and after that the chapter to go on with.

use bevy::prelude::*;

use super::{
    lesson::{Lesson, is_in_tutorial},
    progress::LessonProgress,
};
use crate::{
    app::{
        frame::Step,
        navigation::{Go, HomeCards, OpenChapter, Screen},
        session::Games,
        ui::{Action, Icon, widgets::Card},
    },
    teaching::course::{course, tutorial},
    words::say,
};

#[derive(Component)]
struct LessonCards;

#[derive(Event, Clone)]
struct DeclineTutorial;

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<LessonProgress>
        .or_eager(resource_changed::<Lesson>)
        .or_eager(condition_changed(|games: Res<Games>| games.has_a_win()));
    app.add_systems(Startup, spawn)
        .add_systems(Update, renew.run_if(has_changed).in_set(Step::Show))
        .add_observer(decline);
}

fn spawn(mut commands: Commands) {
    commands.spawn((LessonCards, HomeCards::default()));
}

fn decline(_: On<DeclineTutorial>, mut progress: ResMut<LessonProgress>) {
    progress.tutorial_answered = true;
}

fn renew(
    progress: Res<LessonProgress>,
    lesson: Res<Lesson>,
    games: Res<Games>,
    mut cards: Single<&mut HomeCards, With<LessonCards>>,
) {
    // Someone who has won a game is not asked whether they are new.
    **cards = if progress.tutorial_answered || games.has_a_win() {
        HomeCards { order: 4, cards: vec![next_chapter(&progress, &lesson)] }
    } else {
        HomeCards { order: 2, cards: vec![offer()] }
    };
}

fn offer() -> Card {
    let open = Action::new(say!("learn-offer"), OpenChapter(tutorial()[0].id.clone())).icon(Icon::Learn);
    Card {
        badge: Some(say!("learn-start")),
        is_urgent: true,
        dismiss: Some(Action::new(say!("learn-no-thanks"), DeclineTutorial)),
        ..Card::new(open, say!("learn-offer-detail"))
    }
}

fn next_chapter(progress: &LessonProgress, lesson: &Lesson) -> Card {
    let next = progress.next_chapter(lesson);
    let is_rules = next.is_some_and(is_in_tutorial);
    let title = if is_rules { say!("learn-continue-rules") } else { say!("learn-continue-course") };
    let count = progress.count(if is_rules { tutorial() } else { course() });
    let card = match next {
        Some(chapter) => Card::new(
            Action::new(title, OpenChapter(chapter.id.clone())).icon(Icon::Learn),
            say!("learn-next-is", chapter = chapter.title()),
        ),
        None => Card::new(
            Action::new(title, Go(Screen::Learn)).icon(Icon::Learn),
            say!("learn-exercises-done", done = count.done, all = count.all),
        ),
    };
    Card { progress: Some(count.share()), ..card }
}
