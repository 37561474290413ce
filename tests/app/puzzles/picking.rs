//! Which puzzle opens, and getting from one to the next.

use qbf::app::{navigation::Screen, ui::Offers};

use super::*;
use crate::saving::holding;

#[test]
fn next_puzzle_takes_up_an_open_attempt_but_not_a_failed_one() {
    let mut app = TestApp::new();
    app.keys("zc");
    let first = on_board(&app);
    app.keys("zc");
    assert_eq!(on_board(&app), first);
    fail(&mut app);
    app.keys("zc");
    assert_ne!(on_board(&app), first);
}

#[test]
fn puzzles_that_are_picked_by_an_idea_keep_to_it() {
    let mut app = TestApp::new();
    app.keys("z");
    app.press("The staircase");
    let mut seen = Vec::new();
    for _ in 0..3 {
        assert!(on_board(&app).idea == Some(Idea::Staircase) && !seen.contains(&on_board(&app)));
        seen.push(on_board(&app));
        app = app.reload();
        app.press("Skip");
    }
}

#[test]
fn a_download_that_fails_says_why_and_the_puzzle_opens_once_it_comes() {
    let mut app = TestApp::new();
    app.app.insert_resource(PuzzleSource::Fetched(|_| {}));
    app.press("Daily puzzle");
    for (file, cause) in [(None, "could not be downloaded"), (Some(b"<html>\xff".to_vec()), "damaged at line 1")] {
        app.says("Fetching the puzzles");
        app.event(PlatformEvent::Puzzles(file));
        app.says(cause);
        app.press("Try again");
    }
    app.event(PlatformEvent::Puzzles(Some(SET.to_tsv().into())));
    assert_eq!((app.screen(), Some(on_board(&app))), (Screen::Puzzles, SET.of_day(0)));
}

#[test]
fn what_the_last_release_solved_is_still_solved() {
    let folder = holding(include_str!("../../data/saves/version-2.json"));
    let mut app = TestApp::in_folder(folder.path());
    app.keys("z");
    app.shows("Gentle · 1 of");
    app.press("Next puzzle");
    assert_ne!(on_board(&app).id(), "7:f1,f2,e2,d2,f3,f4,g4");
}

#[test]
fn skip_keeps_its_place_in_every_kind_of_puzzle_and_at_its_end() {
    let place_of_skip = |app: &mut TestApp| {
        app.resize(360.0, 640.0);
        app.get::<Offers>().iter().find(|offer| offer.action.id() == "quiz-skip").unwrap().whereabouts
    };
    let mut app = TestApp::new();
    app.keys("zd");
    let place = place_of_skip(&mut app);
    for fits in [is_short, |puzzle: &Puzzle| matches!(puzzle.task, Task::Choose(_))] {
        let mut app = TestApp::new();
        open_one(&mut app, fits);
        assert_eq!(place_of_skip(&mut app), place);
        ask_for(&mut app, "Answer");
        assert_eq!(place_of_skip(&mut app), place);
    }
}
