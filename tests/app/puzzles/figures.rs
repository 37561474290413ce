//! Mirrors and staircases, drawn on the board.

use qbf::teaching::tactics::steps_after;

use super::*;

#[test]
fn a_mirrors_hint_draws_its_diagonal_and_the_answer_pairs_the_buds() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_mirror);
    let position = puzzle.game.position();
    assert_eq!(dashed(&app), []);
    ask_for(&mut app, "Hint");
    app.says("The dashed line is a mirror");
    assert!(
        dashed(&app).len() == usize::from(position.size().side()) && dashed(&app).contains(&position.root().unwrap())
    );
    assert_eq!(app.get::<BoardView>().tags, []);

    ask_for(&mut app, "Answer");
    app.says("each bud has a twin, with the same letter");
    let tags = &app.get::<BoardView>().tags;
    assert_eq!(tags.len(), position.after(puzzle.square().unwrap()).unwrap().open_squares().len());
    assert!(tags.iter().all(|tag| tags.iter().filter(|other| other.text == tag.text).count() == 2));
}

#[test]
fn a_mirror_that_is_found_is_drawn_and_its_twins_can_be_seen_at_the_end() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_mirror);
    place(&mut app, puzzle.square().unwrap());
    app.until_it_says("so copying wins");
    assert_ne!(dashed(&app), []);
    let mirror = app.get::<BoardView>().diagonals[0];
    let reply = app.get::<BoardView>().game.placements().next_back().unwrap();
    solve_from(&mut app, mirror.twin(reply));
    app.says("win just by copying");
    app.press("Show why");
    assert!(on_board(&app) == puzzle && !app.get::<BoardView>().tags.is_empty());
}

#[test]
fn a_solved_staircase_shows_its_steps() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_staircase);
    let answer = puzzle.square().unwrap();
    assert!(!app.offers("Show why"));
    solve(&mut app);
    app.says("a step of a staircase");
    app.press("Show why");
    let steps = steps_after(puzzle.game.position(), answer);
    app.says(&format!("you win at {}", steps.last().unwrap()));
    let view = app.get::<BoardView>();
    assert!(view.game == puzzle.game && view.line == [vec![answer], steps].concat());
    assert!(view.lit.contains(&puzzle.game.position().parent(answer).unwrap()));
}

#[test]
fn a_staircases_hint_lights_it_and_its_answer_leads_on_to_the_end() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_staircase);
    let below = puzzle.game.position().parent(puzzle.square().unwrap()).unwrap();
    ask_for(&mut app, "Hint");
    app.says("Follow the lit staircase");
    assert!(app.get::<BoardView>().lit.contains(&below) && app.get::<BoardView>().line.is_empty());
    ask_for(&mut app, "Answer");
    let mut shown = 0;
    while let Some(square) = app.get::<BoardView>().hint {
        assert_eq!(app.status().contains("answered at"), shown > 0);
        app.says("staircase");
        place(&mut app, square);
        until_it_answers(&mut app);
        shown += 1;
    }
    app.says("Solved, with the answer shown");
    assert!(shown > 1);
}

#[test]
fn an_answer_that_waits_says_when_the_root_is_already_the_players() {
    for is_held in [true, false] {
        let mut app = TestApp::new();
        open_one(&mut app, |puzzle| {
            let position = puzzle.game.position();
            let waits = puzzle.winning_square().is_some() && puzzle.idea == Some(Idea::WaitingMoves);
            waits && (position.root_owner() == Some(position.turn())) == is_held
        });
        ask_for(&mut app, "Answer");
        assert_eq!(app.status().contains("The root is already yours"), is_held);
    }
}
