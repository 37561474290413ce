//! The Learn tab: where to go on, and every chapter.

use std::slice;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{lesson::Lesson, progress::LessonProgress};
use crate::{
    app::{
        board::{BoardView, Taps},
        common::{ShownRecord, quiz},
        frame::Step,
        navigation::{OpenChapter, Screen, Tab, Tabs},
        ui::{Action, Draw, Gui, Icon, Layout, Lettering, Room, widgets::*},
    },
    rules::Size,
    teaching::course::{Chapter, course, tutorial},
    words::{Message, say},
};

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<LessonProgress>.or_eager(state_changed::<Screen>);
    app.add_systems(Startup, spawn_tab)
        .add_systems(Update, show.in_set(Screen::Learn).run_if(has_changed).in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).in_set(Screen::Learn));
}

fn spawn_tab(mut commands: Commands) {
    commands.spawn(Tab { order: 1, screen: Screen::Learn, label: say!("learn"), icon: Icon::Learn, key: Some('t') });
}

/// The board beside the list has the exercise that comes next.
fn show(
    progress: Res<LessonProgress>,
    lesson: Res<Lesson>,
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
) {
    let next = progress.next_chapter(&lesson).map(|chapter| &progress.start_of(chapter, &lesson).game);
    // An empty board would invite taps that it cannot take.
    let game = next.filter(|game| !game.moves().is_empty()).unwrap_or(&course()[0].exercises[0].game);
    view.set_if_neq(BoardView { room: Room::List, ..BoardView::new(game, Taps::Nothing) });
    record.set_if_neq(ShownRecord(None));
}

fn draw(gui: Res<Gui>, layout: Res<Layout>, progress: Res<LessonProgress>, lesson: Res<Lesson>, tabs: Tabs) {
    let body = |ui: &mut Ui| {
        quiz::tab_title(ui, &say!("learn"));
        ui.card_frame().show(ui, |ui| up_next(ui, &progress, &lesson));
        ui.headline(&say!("learn-rules"));
        for (chapter, digit) in tutorial().iter().zip('1'..='9') {
            ui.card(&card(open(chapter, chapter.title()).key(digit), chapter, &progress));
        }
        let (small, large) = course().split_at(course().partition_point(|chapter| chapter.size() == Size::Seven));
        for (heading, chapters) in [(say!("learn-course"), small), (say!("learn-larger-boards"), large)] {
            ui.headline(&heading);
            for chapter in chapters {
                ui.card(&card(open(chapter, chapter.title()), chapter, &progress));
            }
        }
    };
    gui.panel("learn", layout.panel, body, |ui| tabs.draw(ui));
}

fn up_next(ui: &mut Ui, progress: &LessonProgress, lesson: &Lesson) {
    ui.set_min_width(ui.available_width());
    let ink = ui.look().theme.text;
    let Some(chapter) = progress.next_chapter(lesson) else {
        ui.announce(&say!("learn-all-done"), Lettering::Name, ink);
        return ui.paragraph(&say!("learn-all-done-detail"));
    };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.caption(&say!("learn-up-next"));
        ui.announce(&chapter.title(), Lettering::Name, ink);
        ui.paragraph(&chapter.summary());
    });
    let label = if lesson.was_opened() { say!("learn-continue") } else { say!("learn-start") };
    ui.action(&open(chapter, label).icon(Icon::Play).key('c').main());
}

fn open(chapter: &Chapter, label: Message) -> Action {
    Action::new(label, OpenChapter(chapter.id.clone()))
}

fn card(open: Action, chapter: &Chapter, progress: &LessonProgress) -> Card {
    let count = progress.count(slice::from_ref(chapter));
    if count.is_complete() {
        return Card { badge: Some(say!("learn-done")), ..Card::new(open.icon(Icon::Solved), chapter.summary()) };
    }
    let fullest = chapter.exercises.iter().map(|exercise| &exercise.game).max_by_key(|game| game.moves().len());
    Card {
        picture: fullest.map(|game| Picture::Board(Box::new(game.position().clone()))),
        badge: Some(say!("learn-count", done = count.done, all = count.all)),
        progress: (count.done > 0).then(|| count.share()),
        ..Card::new(open, chapter.summary())
    }
}
