//! Puzzles that ask which side wins.

use qbf::{
    app::navigation::Screen,
    rules::{Move, Size},
    teaching::{
        reason,
        tactics::{is_on_long_diagonal, winning_squares},
    },
};

use super::*;

fn is_reds_root(puzzle: &Puzzle) -> bool {
    puzzle.task == Task::Choose(Colour::Red) && puzzle.game.can_swap() && puzzle.game.size() == Size::Seven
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
    app.says("A root on a dashed line favours Red");
    assert!(!app.status().contains("last move"));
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
fn past_the_root_a_hint_points_to_the_last_move() {
    let mut app = TestApp::new();
    open_one(&mut app, is_reds_slip);
    ask_for(&mut app, "Hint");
    app.says("That tells who was winning. Now check the last move.");
}

#[test]
fn a_slip_is_named_with_the_move_that_kept_the_win_and_the_one_that_wins_now() {
    for (button, verdict) in [("Blue wins", "Solved!"), ("Red wins", "That side loses")] {
        let mut app = TestApp::new();
        let puzzle = open_one(&mut app, is_reds_slip);
        let slip = puzzle.task.slip(&puzzle.game).unwrap();
        app.says("Blue to move. Who wins?");
        app.press(button);
        app.until_it_says("would have kept the win");
        app.says(&format!("is on a long diagonal. So Red was winning, until {slip} threw that away."));
        let view = app.get::<BoardView>();
        let winning = view.hint.unwrap();
        assert!(view.lit.contains(&slip));
        let told = app.status().to_owned();

        app.press("Show why");
        let view = app.get::<BoardView>();
        let missed = view.hint.unwrap();
        assert!(missed != slip && view.game.moves() == puzzle.game.moves().split_last().unwrap().1);
        assert!(told.contains(&format!("{missed} would have kept")) && told.contains(&format!(" {winning}.")));
        app.says(&reason::why_not(&view.game, Move::Place(slip), Move::Place(missed), Some(winning)).to_string());

        app.press("Play it out");
        app.until_it_says("The computer played both sides, and Blue won");
        app.says(verdict);
        app.press("Show why");
        assert_eq!(on_board(&app), puzzle);
    }
}

#[test]
fn a_win_in_one_move_is_called_so_and_a_review_has_the_game_that_was_watched() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| {
        is_reds_slip(puzzle) && !winning_squares(puzzle.game.position(), Colour::Blue).is_empty()
    });
    app.press("Blue wins");
    app.until_it_says("would have kept the win");
    app.says("Now Blue wins at once with");
    app.press("Show why");
    app.press("Play it out");
    app.until_it_says("Blue won");
    let watched = app.get::<BoardView>().game.clone();
    app.press("Review");
    assert_eq!(app.screen(), Screen::Analysis);
    app.key(Key::End);
    assert_eq!(app.get::<BoardView>().game, watched);
}

#[test]
fn a_loser_who_is_to_move_is_said_to_have_no_way_out() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| {
        puzzle.task == Task::Choose(Colour::Blue) && puzzle.game.position().turn() == Colour::Red
    });
    app.press("Blue wins");
    app.says("Blue has kept that win. No move can save Red now.");
}

#[test]
fn on_a_larger_board_the_task_teaches_the_count_and_blue_is_shown_how_to_win() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| {
        puzzle.task == Task::Choose(Colour::Blue) && puzzle.game.can_swap() && puzzle.game.size() == Size::Nine
    });
    app.says(
        "has to end in a corner, so Red needs the root on a long diagonal: equally far from its two nearest edges",
    );
    app.press("Stay Blue");
    app.says("On 9×9, Blue can force a win from any root off the long diagonals");
    assert_both_diagonals(&app, Size::Nine);
    app.until_it_says("One way starts at");
    app.press("Play it out");
    app.until("a few moves", |app| app.get::<BoardView>().game.moves().len() > 4);
}
