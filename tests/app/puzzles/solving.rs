//! Right moves and wrong ones, and what is said of them.

use qbf::{
    app::{
        audio::Sound,
        board::Diagram,
        common::quiz::QuizWords,
        navigation::Screen,
        settings::{Settings, Toggle},
    },
    rules::{Move, SquareSet},
    teaching::{
        reason,
        tactics::{closed_by, waiting_squares, winning_squares},
    },
};

use super::*;

#[test]
fn a_puzzle_is_solved_against_the_best_defence_and_stays_solved() {
    let mut app = TestApp::humans("d4 d5");
    app.keys("z1");
    let first = on_board(&app);
    assert!(!app.offers("Review") && !app.offers("Learn the idea"), "nothing gives the answer away");
    app.keys("v");
    app = app.reload();
    assert_eq!(app.screen(), Screen::Puzzles);
    solve(&mut app);
    app.says(&first.reason().to_string());
    assert_eq!(app.heard().sounds.iter().filter(|&&sound| sound == Sound::Solved).count(), 1);
    app.press("Learn the idea");
    app.shows(&first.idea.unwrap().name().to_string());
    app.keys("qq");
    assert_eq!(app.live().game().moves().len(), 2);
    app = app.reload();
    app.shows("Gentle · 1 of");
    let beside_the_list = on_board(&app);
    app.press("Next puzzle");
    assert!(on_board(&app) == beside_the_list && beside_the_list != first);
}

#[test]
fn the_aids_that_mark_moves_do_not_work_in_a_puzzle() {
    let closer = |puzzle: &Puzzle| {
        let position = puzzle.game.position();
        position.legal_squares().iter().find(|&square| !closed_by(position, square).is_empty())
    };
    let fits = |puzzle: &Puzzle| puzzle.game.size().side() == 7 && closer(puzzle).is_some();
    let puzzle = SET.graded.iter().find(|puzzle| fits(puzzle)).unwrap();
    let moves: Vec<_> = puzzle.game.moves().iter().map(ToString::to_string).collect();
    let closer = closer(puzzle).unwrap().to_string();
    let mut app = TestApp::humans(&moves.join(" "));
    for toggle in [Toggle::MarkRootTakers, Toggle::ShowClosing, Toggle::ConfirmMoves] {
        app.app.world_mut().resource_mut::<Settings>().flip(toggle);
    }
    app.tap(&closer);
    assert!(!app.get::<Diagram>().signs.is_empty(), "they work in a game");
    app.key(Key::Escape);
    open_one(&mut app, fits);
    assert_eq!(app.get::<Diagram>().signs, []);
    app.tap(&closer);
    assert!(app.offers("Confirm") && app.get::<Diagram>().signs.is_empty());
}

#[test]
fn a_losing_move_is_heard_keeps_its_reason_and_can_be_played_out() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_long);
    fail(&mut app);
    assert!(app.heard().sounds.contains(&Sound::Failed));
    let reason = app.status().split("Your rating").next().unwrap().to_owned();
    app.tap(&puzzle.game.position().root().unwrap().to_string());
    app.says(&reason);
    assert!(!app.status().starts_with(&format!("{reason}Your rating")), "the checker is explained too");
    app.press("Play it out");
    app.until("the end", |app| app.get::<BoardView>().game.is_over());
    app.press("Try again");
    assert_eq!(on_board(&app), puzzle);
}

#[test]
fn a_wrong_move_is_told_a_fault_that_the_answer_avoids() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, |puzzle| puzzle.idea == Some(Idea::DeadEnds));
    fail(&mut app);
    let line = &app.get::<BoardView>().game.moves()[puzzle.game.moves().len()..];
    let fault = reason::fault(&puzzle.game, line[0], Move::Place(puzzle.square().unwrap()), line[1].square());
    assert!(!fault.is_empty());
    app.says(&fault.to_string());
}

#[test]
fn a_defence_is_one_move_and_a_wrong_one_is_answered_at_once() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| matches!(puzzle.task, Task::Hold(_)));
    app.says("to move and hold out");
    fail(&mut app);
    app.says("loses sooner");
    app.press("Try again");
    solve(&mut app);
    app.says("Every other move loses within two turns");
}

#[test]
fn a_newcomer_is_told_what_a_hollow_bud_is_just_when_there_is_one() {
    for has_one in [true, false] {
        let mut app = TestApp::new();
        open_one(&mut app, |puzzle| waiting_squares(puzzle.game.position()).is_empty() != has_one);
        assert_eq!(app.get::<Diagram>().buds.iter().any(|bud| bud.is_hollow), has_one);
        assert_eq!(app.status().contains("hollow bud"), has_one);
    }
}

#[test]
fn esc_cancels_a_pending_move_and_then_leaves_the_puzzle() {
    let mut app = TestApp::launch(Default::default(), TOUCH);
    app.keys("zc");
    app.tap(&on_board(&app).square().unwrap().to_string());
    app.key(Key::Escape);
    assert!(app.screen() == Screen::Puzzles && !app.offers("Confirm"));
    app.key(Key::Escape);
    assert_eq!(app.screen(), Screen::PuzzleMenu);
}

#[test]
fn a_move_that_loses_at_once_is_told_in_one_sentence() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, |puzzle| {
        let after = puzzle.game.position().after(losing_move(puzzle)).unwrap();
        puzzle.winning_square().is_some() && winning_squares(&after, after.turn()).len() == 1
    });
    fail(&mut app);
    let game = &app.get::<BoardView>().game;
    let (winner, reply) = (game.outcome().unwrap().winner, game.placements().next_back().unwrap());
    let detail = &app.get::<QuizWords>().detail;
    assert_eq!(detail.to_string(), format!("{} let {winner} win at {reply}.", losing_move(puzzle)));
}

#[test]
fn with_no_fault_to_name_the_reply_is_said_to_be_the_opponents() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, |puzzle| {
        let (wrong, position) = (losing_move(puzzle), puzzle.game.position());
        let fault = |right, reply| reason::fault(&puzzle.game, Move::Place(wrong), Move::Place(right), Some(reply));
        let replies = position.after(wrong).unwrap().legal_squares();
        let has_no_fault = |right| replies.iter().all(|reply| fault(right, reply).is_empty());
        defences(position).contains(wrong) && puzzle.winning_square().is_some_and(has_no_fault)
    });
    fail(&mut app);
    let opponent = !puzzle.game.position().turn();
    let reply = app.get::<BoardView>().game.placements().next_back().unwrap();
    let detail = &app.get::<QuizWords>().detail;
    assert_eq!(detail.to_string(), format!("{opponent} answered at {reply}. Now {opponent} can force a win."));
}

#[test]
fn a_closed_square_that_is_named_is_crossed_and_not_lit_and_the_cross_is_explained() {
    let closed = |puzzle: &Puzzle| closed_by(puzzle.game.position(), puzzle.square().unwrap());
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, |puzzle| matches!(puzzle.task, Task::Hold(_)) && !closed(puzzle).is_empty());
    assert!(!app.status().contains("A cross"));
    solve(&mut app);
    app.says("It closed");
    app.says("A cross marks a bud that gets closed");
    assert_eq!(SquareSet::from_iter(signed(&app, |sign| sign == Sign::Cross)), closed(puzzle));
    assert!(signed(&app, |sign| sign == Sign::Lit).iter().all(|&lit| !closed(puzzle).contains(lit)));
}
