//! Puzzles on screen.

use bevy::utils::default;
use qbf::{
    app::{
        audio::Sound,
        board::{BoardView, Diagram},
        navigation::Screen,
        platform::{Device, PlatformRequest},
        settings::{Settings, Toggle},
        ui::Key,
    },
    rules::Square,
    teaching::{
        course,
        puzzle::{self, Puzzle},
        tactics::{closed_by, defences},
    },
};

use crate::{harness::*, lessons::place};

const DAY: u32 = 20_813;

fn until_it_answers(app: &mut TestApp) {
    app.until("the defence", |app| ["Solved", "Keep going", "loses"].iter().any(|word| app.status().contains(word)));
}

/// Plays the solution, and from there tries each square until one keeps the win.
pub fn solve(app: &mut TestApp, puzzle: &Puzzle) {
    place(app, puzzle.solution);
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
        let next = app.get::<BoardView>().game.position().legal_squares().iter().nth(tried);
        place(app, next.expect("some move still wins"));
    }
}

#[test]
fn a_puzzle_is_solved_against_the_best_defence_and_stays_solved() {
    let first = &puzzle::all()[0];
    let mut app = TestApp::humans("d4 d5");
    app.keys("z1");
    assert!(!app.offers("Review") && !app.offers("Learn the idea"), "nothing gives the answer away");
    app.keys("v");
    app = app.reload();
    assert_eq!(app.screen(), Screen::Puzzles);
    solve(&mut app, first);
    app.says(&first.reason().to_string());
    assert_eq!(app.heard().sounds.iter().filter(|&&sound| sound == Sound::Solved).count(), 1);
    app.press("Learn the idea");
    app.shows(&course::chapter(first.idea()).unwrap().title().to_string());
    app.keys("qq");
    assert_eq!(app.live().game().moves().len(), 2);
    app = app.reload();
    app.shows("Gentle · 1 of");
    app.press("Next puzzle");
    assert_eq!(app.get::<BoardView>().game, puzzle::all()[1].game);
}

#[test]
fn a_puzzle_whose_answer_was_shown_never_counts() {
    let today = puzzle::daily(puzzle::all(), DAY);
    let mut app = TestApp::launch(default(), Device { today: DAY, ..default() });
    app.keys("zdh");
    app.key(Key::Enter);
    app.says(&format!("The answer is {}", today.solution));
    app.keys("z5zd");
    app.says("to move and win");
    solve(&mut app, today);
    app.says("with the answer shown");
    app.keys("z");
    assert!(app.labels().iter().all(|label| !label.contains("· 1 of") && !label.contains("streak")));
}

#[test]
fn the_answer_can_be_shown_after_the_first_move() {
    let hard = first_of_grade(4);
    let mut app = TestApp::new();
    app.keys("z4");
    app.tap(&hard.solution.to_string());
    app.until_it_says("Keep going");
    app.press("Answer");
    app.key(Key::Enter);
    app.until_it_says("The answer is");
    let shown = app.get::<BoardView>().hint.unwrap();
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
    assert!(text.starts_with("QBF daily puzzle, 2026-12-26: solved") && text.contains("Days running: 2"), "{text}");
    assert!(!text.contains(&puzzle::daily(puzzle::all(), DAY).solution.to_string()));
    app.keys("qq");
    for (today, has_streak) in [(DAY + 1, true), (DAY + 2, false)] {
        app = app.restart_with(default(), Device { today, ..default() });
        assert_eq!(app.labels().iter().any(|label| label.contains("2-day streak")), has_streak);
    }
}

#[test]
fn a_stray_key_does_not_forfeit_a_puzzle() {
    let mut app = TestApp::new();
    app.keys("z1hh");
    assert!(app.has_dialog() && app.get::<BoardView>().hint.is_none());
    app.key(Key::Escape);
    solve(&mut app, &puzzle::all()[0]);
    app.says("Solved!");
}

#[test]
fn the_aids_that_mark_moves_do_not_work_in_a_puzzle() {
    let position = puzzle::all()[0].game.position();
    let moves: Vec<_> = puzzle::all()[0].game.moves().iter().map(ToString::to_string).collect();
    let closer = position.legal_squares().iter().find(|&square| !closed_by(position, square).is_empty()).unwrap();
    let mut app = TestApp::humans(&moves.join(" "));
    for toggle in [Toggle::MarkRootTakers, Toggle::ShowClosing, Toggle::ConfirmMoves] {
        app.app.world_mut().resource_mut::<Settings>().flip(toggle);
    }
    app.tap(&closer.to_string());
    assert!(!app.get::<Diagram>().signs.is_empty(), "they work in a game");
    app.key(Key::Escape);
    app.keys("z1");
    assert_eq!(app.get::<Diagram>().signs, []);
    app.tap(&closer.to_string());
    assert!(app.offers("Confirm") && app.get::<Diagram>().signs.is_empty());
}

#[test]
fn a_losing_move_is_heard_and_can_be_played_out() {
    let first = first_of_grade(3);
    let mut app = TestApp::new();
    app.keys("z3");
    place(&mut app, losing_move(first));
    app.until_it_says("That move loses");
    assert!(app.heard().sounds.contains(&Sound::Failed));
    app.press("Play it out");
    app.until("the end", |app| app.get::<BoardView>().game.is_over());
    app.press("Try again");
    assert_eq!(app.get::<BoardView>().game, first.game);
}

pub fn first_of_grade(grade: u8) -> &'static Puzzle {
    puzzle::all().iter().find(|puzzle| puzzle.grade == grade).unwrap()
}

/// One that the opponent cannot answer with a win at once.
pub fn losing_move(puzzle: &Puzzle) -> Square {
    defences(puzzle.game.position()).iter().find(|&square| square != puzzle.solution).unwrap()
}

#[test]
fn puzzles_that_are_picked_by_an_idea_keep_to_it() {
    let mut app = TestApp::new();
    app.keys("z");
    app.press("Counting waiting moves");
    for puzzle in puzzle::of_idea("counting").take(3) {
        assert_eq!(app.get::<BoardView>().game, puzzle.game);
        app = app.reload();
        app.press("Skip");
    }
}
