//! The tutorial and the course on screen. Their content is proven in `tests/teaching`.

use bevy::prelude::{DetectChanges, Ref};
use bevy_egui::egui;
use qbf::{
    app::{
        audio::Sound,
        board::{BoardView, Pending},
        navigation::{HomeCards, OpenChapter, Screen},
        ui::{Key, KeysWaiting},
    },
    rules::{Move, Size},
    teaching::course::{Chapter, Exercise, Input, chapter, course, tutorial},
};

use crate::harness::*;

/// Places a checker, through the confirm step if that is on.
pub fn place(app: &mut TestApp, square: impl ToString) {
    app.tap(&square.to_string());
    if app.get::<Pending>().square().is_some() {
        app.key(Key::Enter);
    }
}

pub fn answer(app: &mut TestApp, exercise: &Exercise) {
    match (exercise.input(), exercise.answer()) {
        (Input::Switch, Move::Swap) => app.press("Switch to Red"),
        (Input::Switch, _) => app.press("Stay Blue"),
        (_, square) => place(app, square),
    }
}

pub fn open(app: &mut TestApp, chapter: &Chapter) {
    app.keys("t");
    app.press(&format!("{} · {}", chapter.title(), chapter.summary()));
}

/// As another screen would.
fn open_by_id(app: &mut TestApp, id: &str) {
    app.app.world_mut().trigger(OpenChapter(id.into()));
    app.app.world_mut().flush();
    app.settle();
}

#[test]
fn the_tutorial_stays_on_offer_until_it_is_taken_or_turned_down() {
    for reply in ["New to QBF?", "No thanks"] {
        let mut app = TestApp::seated("1", "human", SHORT_GAME).restart_with(Default::default(), Default::default());
        app.press(reply);
        app = app.reload();
        if app.screen() == Screen::Lessons {
            app.press("Back");
        }
        assert!(!app.offers("New to QBF?"));
        app.shows(&if reply == "No thanks" {
            format!("Learn to win · Next: {}", course()[0].title())
        } else {
            "Learn the rules".into()
        });
    }
}

#[test]
fn the_offer_of_the_tutorial_is_renewed_by_a_first_win_and_by_no_other_move() {
    let last_renewal = |app: &mut TestApp| {
        let world = app.app.world_mut();
        let mut all = world.query::<Ref<HomeCards>>();
        let is_offer = |home: &Ref<HomeCards>| home.cards.iter().any(|card| card.open.id() == "learn-offer");
        all.iter(world).find(is_offer).map(|home| home.last_changed())
    };
    let mut app = TestApp::humans("d4");
    let before = last_renewal(&mut app);
    app.make_moves("d5 c4");
    assert!(before.is_some() && last_renewal(&mut app) == before);
    app.make_moves("resign");
    assert_eq!(last_renewal(&mut app), None);
}

#[test]
fn every_exercise_can_be_played_through_on_a_small_phone() {
    let mut app = TestApp::launch(Default::default(), TOUCH);
    app.resize(320.0, 568.0);
    app.press("New to QBF?");
    for exercise in tutorial().iter().chain(course()).flat_map(|chapter| &chapter.exercises) {
        app.says(&exercise.ask.to_string());
        assert_eq!(app.get::<BoardView>().lit, exercise.teach.lit);
        answer(&mut app, exercise);
        app.says("That’s it!");
        assert_eq!(app.get::<BoardView>().lit, exercise.praise.lit);
        assert!(exercise.sequel.as_ref().is_none_or(|sequel| *sequel == app.get::<BoardView>().game));
        app.keys("n");
    }
    assert!(app.screen() == Screen::Learn && !app.offers("Continue"));
    app.keys("q");
    let all = course().iter().map(|chapter| chapter.exercises.len()).sum::<usize>();
    app.shows(&format!("{all} of {all} exercises done"));
}

#[test]
fn whoever_has_finished_the_small_board_is_offered_the_larger_ones_and_then_a_game_there() {
    let mut app = TestApp::new();
    // Only the last of the released chapters is played, since the course goes on from the one that was left.
    open_by_id(&mut app, "root-and-switch");
    for (index, exercise) in chapter("root-and-switch").unwrap().exercises.iter().enumerate() {
        if index > 0 {
            app.keys("n");
        }
        answer(&mut app, exercise);
    }
    app.keys("q");
    app = app.reload();
    app.press("Learn to win · Next: Roots on larger boards");
    let exercises = &chapter("big-roots").unwrap().exercises;
    for exercise in exercises {
        answer(&mut app, exercise);
        app.keys(if Some(exercise) == exercises.last() { "p" } else { "n" });
    }
    assert_eq!((app.screen(), app.live().game().size()), (Screen::Play, Size::Nine));
}

#[test]
fn another_screen_can_open_a_chapter_and_esc_returns_to_it() {
    let mut app = TestApp::humans("d4 d5");
    open_by_id(&mut app, "no-such-chapter");
    assert_eq!(app.screen(), Screen::Play);
    open_by_id(&mut app, "mirror");
    app.says("Copy the last move");
    app.key(Key::Escape);
    assert_eq!(app.screen(), Screen::Play);
}

#[test]
fn esc_backs_out_of_a_pending_move_the_cursor_and_the_focus_before_it_leaves() {
    let mut app = TestApp::launch(Default::default(), TOUCH);
    app.keys("t1");
    app.tap("d4");
    app.key(Key::Escape);
    assert!(app.screen() == Screen::Lessons && app.get::<Pending>().square().is_none());
    app.key(Key::Left);
    app.key(Key::Escape);
    assert_eq!(app.screen(), Screen::Lessons);

    // A real Esc reaches both egui and the game, in one frame.
    app.focus_key(egui::Key::Tab);
    app.app.world_mut().resource_mut::<KeysWaiting>().push_back(Key::Escape);
    app.focus_key(egui::Key::Escape);
    assert_eq!(app.screen(), Screen::Lessons);

    app.key(Key::Escape);
    assert_eq!(app.screen(), Screen::Learn);
}

#[test]
fn an_exercise_that_was_skipped_or_shown_is_not_done() {
    let chapter = &tutorial()[0];
    let mut app = TestApp::new();
    app.keys("t1");
    app.press("Skip");
    app.press("Show me");
    app.key(Key::Enter);
    answer(&mut app, &chapter.exercises[1]);
    app.press("Next");
    answer(&mut app, &chapter.exercises[2]);
    app.keys("t");
    app.shows(&format!("{} · 1 of 3", chapter.summary()));
    app.keys("1");
    for exercise in &chapter.exercises[..2] {
        answer(&mut app, exercise);
        app.press("Next");
    }
    app.keys("t");
    app.shows(&format!("{} · Done", chapter.summary()));
}

#[test]
fn a_stray_key_does_not_show_the_answer() {
    let mut app = TestApp::new();
    app.keys("t3hh");
    assert!(app.has_dialog() && app.get::<BoardView>().hint.is_none());
    app.key(Key::Escape);
    answer(&mut app, &tutorial()[2].exercises[0]);
    app.says("That’s it!");
}

#[test]
fn a_lesson_is_resumed_after_leaving_and_after_a_reload_and_the_game_waits() {
    let chapter = &course()[0];
    let mut app = TestApp::humans("d4 d5");
    open(&mut app, chapter);
    app.press("Skip");
    app = app.reload();
    app.says(&chapter.exercises[1].teach.words.to_string());
    app.keys("qq");
    assert_eq!(app.live().game().moves().len(), 2);
    app.press("Learn to win");
    app.shows("You are Blue · 2 of 5");
}

#[test]
fn a_wrong_move_is_answered_on_the_board_and_can_be_tried_again_with_a_nudge() {
    let chapter = &course()[3];
    let exercise = &chapter.exercises[0];
    let feedback = exercise.attempt(square("a3"));
    let mut app = TestApp::new();
    open(&mut app, chapter);
    app.tap("a3");
    app.says("Not quite");
    app.says(&feedback.text.words.to_string());
    assert!(app.moves().ends_with(&format!("a3 {}", feedback.reply.unwrap())));
    assert!(app.heard().sounds.contains(&Sound::Failed));
    app.press("Try again");
    app.says(&exercise.nudge.words.to_string());
    answer(&mut app, exercise);
    assert!(app.heard().sounds.contains(&Sound::Solved));
}

#[test]
fn a_screen_reader_is_told_which_squares_are_lit() {
    let mut app = TestApp::new();
    app.keys("t5");
    app.press("d4, open");
    app.says("the lit square");
    let lit: Vec<_> = app.labels().into_iter().filter(|label| label.ends_with(", lit")).collect();
    assert_eq!(lit, ["e4, empty, lit"]);
}

#[test]
fn a_move_awaits_confirm_on_a_touch_screen() {
    let mut app = TestApp::launch(Default::default(), TOUCH);
    app.press("New to QBF?");
    app.tap("d4");
    app.press("Cancel");
    app.says("Tap any square");
    app.tap("d4");
    app.press("Confirm");
    app.says("That’s it!");
}
