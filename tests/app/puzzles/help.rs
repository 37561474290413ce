//! Hints, and showing the answer.

use qbf::rules::Move;

use super::*;

#[test]
fn a_hint_names_the_idea_and_three_buds_and_the_answer_comes_after_it() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, |puzzle| is_long(puzzle) && puzzle.idea == Some(Idea::Threats));
    app.keys("hh");
    assert!(app.has_dialog(), "a stray key costs nothing");
    app.key(Key::Enter);
    app.says(&puzzle.idea.unwrap().chapter().summary().to_string());
    let view = app.get::<BoardView>();
    assert!(view.hint.is_none() && view.lit.len() == 3 && view.lit.contains(&puzzle.square().unwrap()));
    app.keys("h");
    app.key(Key::Enter);
    assert_eq!(app.get::<BoardView>().hint, puzzle.square());
    app.says("Play it to go on");
}

#[test]
fn the_answer_can_be_shown_after_the_first_move() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_long);
    place(&mut app, puzzle.square().unwrap());
    app.until_it_says("Keep going");
    app.press("Answer");
    app.key(Key::Enter);
    app.until_it_says("The answer is");
    let shown = app.get::<BoardView>().hint.unwrap();
    place(&mut app, shown);
    until_it_answers(&mut app);
    assert!(!app.status().contains("move loses"));
}

#[test]
fn a_puzzle_that_shows_no_idea_has_a_hint_and_leads_to_no_chapter() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| puzzle.idea.is_none() && puzzle.grade() == 1);
    app.keys("h");
    app.key(Key::Enter);
    app.says("One of them is right");
    solve(&mut app);
    assert!(!app.offers("Learn the idea"));
}

#[test]
fn a_forced_move_has_no_hint_to_pay_for() {
    let forced = SET.graded.iter().find_map(|puzzle| {
        let mut game = puzzle.game.clone();
        while let [first, _, ..] = Vec::from_iter(game.position().legal_squares().iter())[..] {
            game.play(Move::Place(first)).ok()?;
        }
        let only = game.position().legal_squares().iter().next().filter(|_| !game.is_over())?;
        Some(Puzzle { game, task: Task::Win(only), idea: None, rating: 500 })
    });
    let mut app = TestApp::new();
    open_only(&mut app, &forced.unwrap());
    assert!(app.offers("Answer") && !app.offers("Hint"));
}
