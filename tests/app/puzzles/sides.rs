//! Puzzles that ask which side wins.

use qbf::{
    app::navigation::Screen,
    rules::{Move, Size},
    teaching::{
        mirror::Mirror,
        reason::{self, Voice},
        tactics::{is_on_long_diagonal, waiting_squares, winning_squares},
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
        until_a_slip_is_proven(&mut app);
        app.says(&format!("is on a long diagonal. So Red was winning, until {slip} threw that away."));
        let view = app.get::<BoardView>();
        let winning = view.hint.unwrap();
        app.says(&format!(
            "Now Blue can force a win. {}",
            reason::gist(&puzzle.game, Move::Place(winning), Voice::Now)
        ));
        assert!(view.lit.contains(&slip) && !view.lit.contains(&puzzle.game.position().root().unwrap()));
        assert!(view.diagonals.iter().copied().eq(Mirror::through_root(puzzle.game.position())));

        app.press("Show why");
        let view = app.get::<BoardView>();
        let missed = view.hint.unwrap();
        assert!(missed != slip && view.game.moves() == puzzle.game.moves().split_last().unwrap().1);
        app.says(&format!("{missed} would have kept the win"));
        app.says(&reason::why_not(&view.game, Move::Place(slip), Move::Place(missed), Some(winning)).to_string());
        assert_eq!(dashed(&app), []);

        app.press("Play it out");
        app.until_it_says("The computer played both sides, and Blue won");
        app.says("Blue wins with best play");
        assert_eq!(app.get::<BoardView>().game.moves()[puzzle.game.moves().len()], Move::Place(winning));
        assert!(!app.status().contains(verdict));
        app.press("Show why");
        app.says(verdict);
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
    until_a_slip_is_proven(&mut app);
    app.says("settles the root and wins");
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
fn a_win_that_was_kept_is_explained_by_the_winners_last_move_or_its_next() {
    let is_kept = |puzzle: &Puzzle, turn| {
        let is_blues = puzzle.task == Task::Choose(Colour::Blue) && !is_reds_slip(puzzle);
        is_blues && puzzle.game.moves().len() > 4 && puzzle.game.position().turn() == turn
    };
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| is_kept(puzzle, Colour::Red));
    app.press("Blue wins");
    let last = app.get::<BoardView>().game.placements().next_back().unwrap();
    app.says(&format!("Blue’s last move kept that win. {last} "));

    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, |puzzle| is_kept(puzzle, Colour::Blue));
    app.press("Blue wins");
    app.until("a proof", |app| app.get::<BoardView>().hint.is_some());
    let next = Move::Place(app.get::<BoardView>().hint.unwrap());
    app.says(&format!("Blue still has a winning move. {}", reason::gist(&puzzle.game, next, Voice::Now)));
}

#[test]
fn a_tap_on_a_bud_points_to_the_buttons_and_costs_nothing() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_reds_root);
    app.tap(&puzzle.game.position().legal_squares().iter().next().unwrap().to_string());
    app.says("Choose a side with the buttons");
    assert!(on_board(&app) == puzzle && app.offers("Stay Blue") && rating(&mut app) == 800);
}

#[test]
fn a_newcomer_is_not_told_to_play_on_a_hollow_bud_where_no_move_is_wanted() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| puzzle.square().is_none() && !waiting_squares(puzzle.game.position()).is_empty());
    assert!(!app.status().contains("hollow bud"));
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
