//! Puzzles on screen.

use bevy::utils::default;
use qbf::{
    app::{
        board::Sign,
        navigation::Screen,
        platform::{Device, PlatformRequest},
    },
    teaching::{
        course,
        puzzle::{self, Puzzle},
    },
};

use crate::harness::*;

const DAY: u32 = 20_813;

fn until_it_answers(app: &mut TestApp) {
    app.until("the defence", |app| ["Solved", "Keep going", "loses"].iter().any(|word| app.status().contains(word)));
}

/// Plays the solution, and from there tries each square until one keeps the win.
fn solve(app: &mut TestApp, puzzle: &Puzzle) {
    app.tap(&puzzle.solution.to_string());
    let mut tried = 0;
    loop {
        until_it_answers(app);
        if app.status().contains("Solved") {
            return;
        }
        tried = if app.status().contains("loses") { tried + 1 } else { 0 };
        if tried > 0 {
            app.press("Try again");
        }
        app.tap(&app.scene().open.iter().nth(tried).expect("some move still wins").to_string());
    }
}

#[test]
fn a_puzzle_is_solved_against_the_best_defence_and_stays_solved() {
    let (mut app, first) = (TestApp::humans("d4 d5"), &puzzle::all()[0]);
    app.keys("z1");
    assert!(!app.offers("Review") && !app.offers("Learn the idea"), "nothing gives the answer away");
    app.keys("v");
    app = app.reload();
    assert_eq!(app.screen(), Screen::Puzzles);
    solve(&mut app, first);
    app.says(&first.reason().to_string());
    app.press("Learn the idea");
    app.shows(&course::chapter(first.idea()).unwrap().title);
    app.keys("qq");
    assert_eq!(app.moves(), "d4 d5");
    app = app.reload();
    app.keys("z");
    app.shows("Gentle: 1 of");
}

#[test]
fn a_puzzle_whose_answer_was_shown_never_counts() {
    let today = puzzle::daily(puzzle::all(), DAY);
    let mut app = TestApp::launch(default(), Device { today: DAY, ..default() });
    app.keys("zdh");
    app.says(&format!("The answer is {}", today.solution));
    app.keys("z5zd");
    app.says("to move and win");
    solve(&mut app, today);
    app.keys("z");
    assert!(app.labels().iter().all(|label| !label.contains(": 1 of") && !label.contains('✓')));
}

#[test]
fn the_answer_can_be_shown_after_the_first_move() {
    let (mut app, hard) = (TestApp::new(), puzzle::all().iter().find(|puzzle| puzzle.grade == 4).unwrap());
    app.keys("z4");
    app.tap(&hard.solution.to_string());
    app.until_it_says("Keep going");
    app.press("Show the answer");
    app.until_it_says("The answer is");
    let (shown, _) = *app.scene().signs.iter().find(|(_, shape)| *shape == Sign::Hint).unwrap();
    app.tap(&shown.to_string());
    until_it_answers(&mut app);
    assert!(!app.status().contains("loses"));
}

#[test]
fn the_daily_puzzle_has_a_streak_and_a_result_that_gives_nothing_away() {
    let mut app = TestApp::new();
    for today in [DAY - 1, DAY] {
        app = app.restart_with(default(), Device { today, ..default() });
        app.keys("zd");
        solve(&mut app, puzzle::daily(puzzle::all(), today));
    }
    app.press("Share");
    let Some(PlatformRequest::Share { fragment: None, text }) = app.heard().requests.pop() else {
        panic!("nothing was shared")
    };
    assert!(text.starts_with("QBF daily puzzle, 2026-12-26: solved") && text.contains("2 days running"), "{text}");
    assert!(!text.contains(&puzzle::daily(puzzle::all(), DAY).solution.to_string()));
    app.press("Exit");
    for (today, has_streak) in [(DAY + 1, true), (DAY + 2, false)] {
        app = app.restart_with(default(), Device { today, ..default() });
        assert_eq!(app.labels().iter().any(|label| label.contains("2 days running")), has_streak);
    }
}
