//! Puzzles that ask which side wins.

use qbf::{
    rules::{Colour, Size},
    teaching::{puzzle::Task, tactics::is_on_long_diagonal},
};

use super::*;

fn is_reds_root(puzzle: &Puzzle) -> bool {
    puzzle.task == Task::Choose(Colour::Red) && puzzle.game.can_swap() && puzzle.game.size() == Size::Seven
}

fn is_reds_slip(puzzle: &Puzzle) -> bool {
    puzzle.task == Task::Choose(Colour::Blue) && puzzle.task.slip(&puzzle.game).is_some()
}

#[track_caller]
fn assert_both_diagonals(app: &TestApp, size: Size) {
    assert_eq!(dashed(app).len(), 2 * usize::from(size.side()));
    assert!(dashed(app).into_iter().all(|square| is_on_long_diagonal(size, square)));
}

#[test]
fn a_root_is_answered_once_and_then_the_heading_has_the_chosen_side_and_the_rule_is_drawn() {
    for (button, verdict, side) in [("Switch to Red", "Solved!", "Red"), ("Stay Blue", "That side loses", "Blue")] {
        let mut app = TestApp::new();
        open_one(&mut app, is_reds_root);
        app.shows("You are Blue");
        assert_eq!(dashed(&app), []);
        app.press(button);
        app.says(verdict);
        app.says("On 7×7, Red can force a win from any root on a long diagonal");
        app.shows(&format!("You are {side}"));
        assert_both_diagonals(&app, Size::Seven);
        assert!(app.offers("Next puzzle") && !app.offers("Try again") && app.get::<BoardView>().hint.is_none());
    }
}

#[test]
fn a_hint_draws_the_diagonals_and_leaves_the_choice_open() {
    let mut app = TestApp::new();
    open_one(&mut app, is_reds_root);
    ask_for(&mut app, "Hint");
    app = app.reload();
    app.says("Is the root on a dashed line?");
    assert_both_diagonals(&app, Size::Seven);
    assert!(!app.offers("Hint") && !app.status().contains("force a win"));
    app.press("Switch to Red");
    app.says("Without the hint");
}

#[test]
fn the_side_can_be_shown_and_that_fails_the_puzzle() {
    for (fits, answer) in
        [(is_reds_root as fn(&Puzzle) -> bool, "The answer is to switch"), (is_reds_slip, "Blue wins")]
    {
        let mut app = TestApp::new();
        open_one(&mut app, fits);
        ask_for(&mut app, "Answer");
        app.says(answer);
        app.says("comes back tomorrow");
        assert!(app.offers("Next puzzle") && rating(&mut app) < 800);
    }
}

#[test]
fn a_slip_is_named_and_lit_and_the_win_is_shown_and_can_be_played_out() {
    for (button, verdict) in [("Blue wins", "Solved!"), ("Red wins", "That side loses")] {
        let mut app = TestApp::new();
        let puzzle = open_one(&mut app, is_reds_slip);
        let slip = puzzle.task.slip(&puzzle.game).unwrap();
        app.says("Blue to move. Who wins?");
        app.press(button);
        app.until_it_says("One way starts at");
        app.says(&format!("But {slip} threw that away, and now Blue can."));
        let view = app.get::<BoardView>();
        assert!(view.lit.contains(&slip) && view.hint.is_some());

        app.press("Play it out");
        app.until_it_says("The computer played both sides, and Blue won");
        app.says(verdict);
        app.press("Show why");
        assert_eq!(on_board(&app), puzzle);
    }
}

#[test]
fn on_a_larger_board_the_task_teaches_the_count_and_blue_is_shown_a_first_move() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| {
        puzzle.task == Task::Choose(Colour::Blue) && puzzle.game.can_swap() && puzzle.game.size() == Size::Nine
    });
    app.says("its two nearest edges are equally far away");
    app.press("Stay Blue");
    app.says("On 9×9, Blue can force a win from any root off the long diagonals");
    assert_both_diagonals(&app, Size::Nine);
    app.until_it_says("One way starts at");
}
