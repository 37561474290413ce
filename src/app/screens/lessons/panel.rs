//! The panel beside an exercise.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Ui, vec2},
};

use super::{
    actions::{GoOn, Reply, ShowMe, TryAgain},
    lesson::{Lesson, is_in_tutorial},
    progress::LessonProgress,
};
use crate::{
    app::{
        board::{Branches, branch_chips},
        common::{Begin, Career, quiz::QuizPanel},
        navigation::{Go, Leave, Screen, WayOut},
        session::Player,
        ui::{Action, Draw, Icon, TARGET, widgets::*},
    },
    rules::Move,
    teaching::course::Input,
    words::say,
};

/// The recap is left out where it would not fit.
const RECAP_HEIGHT: f32 = 3.0 * TARGET;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Screen).in_set(Screen::Lessons));
}

fn draw(
    panel: QuizPanel,
    lesson: Res<Lesson>,
    progress: Res<LessonProgress>,
    branches: Res<Branches>,
    career: Res<Career>,
    way_out: WayOut,
) {
    way_out.offer(Action::new(say!("learn-leave"), Leave));
    let chapter = lesson.chapter();
    let exercise = lesson.exercise();
    let number = chapter.exercises.iter().take_while(|other| other.id != exercise.id).count() + 1;
    let count = say!("learn-count", done = number, all = chapter.exercises.len());
    let has_switched = lesson.feedback.as_ref().is_some_and(|feedback| feedback.game.moves().ends_with(&[Move::Swap]));
    let side = exercise.game.position().turn();
    panel.heading(if has_switched { !side } else { side }, &chapter.title(), count);

    let extras = |ui: &mut Ui| {
        // The tutorial shows nothing that it has not explained.
        if !is_in_tutorial(chapter) {
            branch_chips(ui, &branches);
        }
        if ui.available_height() > RECAP_HEIGHT {
            recap(ui, &lesson, &progress);
        }
    };
    panel.draw(extras, choices(&lesson, &career), tools(&lesson, &progress));
}

/// The chapter's idea, over a bar with a part for each of its exercises.
fn recap(ui: &mut Ui, lesson: &Lesson, progress: &LessonProgress) {
    let chapter = lesson.chapter();
    ui.card_frame().show(ui, |ui| {
        ui.caption(&say!("learn-in-short"));
        ui.paragraph(&chapter.summary());
        ui.columns(chapter.exercises.len(), |columns| {
            for (ui, exercise) in columns.iter_mut().zip(&chapter.exercises) {
                let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 4.0));
                ui.paint_progress(bar, if progress.is_done(exercise) { 1.0 } else { 0.0 });
            }
        });
    });
}

fn choices(lesson: &Lesson, career: &Career) -> Vec<Action> {
    if lesson.is_right() {
        ways_on(lesson, career)
    } else if !lesson.is_open() {
        vec![Action::new(say!("quiz-try-again"), TryAgain).icon(Icon::Again).key('a').main()]
    } else if lesson.exercise().input() == Input::Switch {
        vec![
            Action::new(say!("learn-switch"), Reply::Move(Move::Swap)).key('s'),
            Action::new(say!("learn-stay"), Reply::StayBlue).key('d'),
        ]
    } else {
        Vec::new()
    }
}

fn ways_on(lesson: &Lesson, career: &Career) -> Vec<Action> {
    let chapter = lesson.chapter();
    let go_on = |label| Action::new(label, GoOn).key('n');
    // What has been learned is best tried at once.
    let opponent = career.journey.opponent();
    let game = Begin(career.next_game(Player::Computer(opponent), chapter.size()));
    let play = Action::new(say!("learn-play", opponent = opponent), game).key('p');
    match lesson.next().map(|(next, _)| next) {
        Some(next) if next.id == chapter.id => vec![go_on(say!("learn-next")).main()],
        Some(next) if is_in_tutorial(next) => vec![go_on(say!("learn-next-lesson")).main()],
        Some(_) if is_in_tutorial(chapter) => vec![go_on(say!("learn-continue-course")), play.main()],
        Some(_) => vec![go_on(say!("learn-next-chapter")).main(), play],
        None => vec![go_on(say!("learn-all-lessons")).main(), play],
    }
}

fn tools(lesson: &Lesson, progress: &LessonProgress) -> [Action; 4] {
    let mut show_me = Action::new(say!("learn-show-me"), ShowMe).icon(Icon::Hint).key('h');
    if !lesson.is_shown && !progress.is_done(lesson.exercise()) {
        show_me = show_me.asking(say!("quiz-show-question"), say!("learn-show-warning"));
    }
    let skip = Action::new(say!("quiz-skip"), GoOn).icon(Icon::Skip);
    [
        Action::new(say!("back"), Leave).icon(Icon::Left).key('q'),
        show_me.enabled_if(!lesson.is_right()),
        // Once the answer is right, its key is Next's.
        if lesson.is_right() { skip.enabled_if(false) } else { skip.key('n') },
        Action::new(say!("learn-lessons"), Go(Screen::Learn)).icon(Icon::Learn).key('t'),
    ]
}
