//! Puzzles on screen.

use std::sync::{Arc, LazyLock};

use qbf::{
    app::{
        audio::Sound,
        board::{BoardView, Diagram},
        navigation::Screen,
        platform::{PlatformEvent, PuzzleSource, SharedMemory},
        settings::{Settings, Toggle},
        ui::Key,
    },
    rules::{Colour, Move, Square},
    teaching::{
        Idea,
        puzzle::{self, Puzzle, PuzzleSet, Task},
        reason,
        tactics::{closed_by, defences, waiting_squares},
    },
};

use crate::{backups::back_up, harness::*, lessons::place, saving::holding};

pub static SET: LazyLock<Arc<PuzzleSet>> = LazyLock::new(puzzle::shipped);

/// The puzzle whose first position is on the board.
#[track_caller]
pub fn on_board(app: &TestApp) -> &'static Puzzle {
    SET.all().find(|puzzle| puzzle.game == app.get::<BoardView>().game).expect("a puzzle is open")
}

/// Opens the tab as the page does, and leaves the puzzles on their way.
pub fn wait_for_download(app: &mut TestApp) {
    app.app.insert_resource(PuzzleSource::Fetched(|_| {}));
    app.keys("z");
}

/// Opens the first shipped puzzle of a kind, by having the page fetch a set of only that.
pub fn open_one(app: &mut TestApp, fits: impl Fn(&Puzzle) -> bool) -> &'static Puzzle {
    let puzzle = SET.graded.iter().find(|puzzle| fits(puzzle)).unwrap();
    wait_for_download(app);
    let set = PuzzleSet { graded: vec![puzzle.clone()], daily: Vec::new() };
    app.event(PlatformEvent::Puzzles(Some(set.to_tsv().into())));
    app.keys("c");
    puzzle
}

/// It has a wrong move that the opponent cannot answer with a win at once, and its answer does not end the game.
pub fn is_long(puzzle: &Puzzle) -> bool {
    let is_tactic = puzzle.winning_square().is_some() && puzzle.idea.is_some();
    is_tactic && puzzle.grade() == 4 && defences(puzzle.game.position()).len() > 1
}

pub fn is_short(puzzle: &Puzzle) -> bool {
    puzzle.winning_square().is_some_and(|answer| puzzle.game.position().after(answer).unwrap().winner().is_some())
}

/// Where it can be, one that the opponent cannot answer with a win at once.
pub fn losing_move(puzzle: &Puzzle) -> Square {
    let position = puzzle.game.position();
    let mut squares = defences(position).iter().chain(position.legal_squares().iter());
    squares.find(|&square| Some(square) != puzzle.square()).unwrap()
}

fn until_it_answers(app: &mut TestApp) {
    app.until("the defence", |app| ["Solved", "Keep going", "loses"].iter().any(|word| app.status().contains(word)));
}

/// Plays this first move, and from there tries each square until one keeps the win.
pub fn solve_from(app: &mut TestApp, first: Square) {
    place(app, first);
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

pub fn solve(app: &mut TestApp) {
    solve_from(app, on_board(app).square().unwrap());
}

pub fn fail(app: &mut TestApp) {
    place(app, losing_move(on_board(app)));
    app.until_it_says("loses");
}

/// Opens a gentle puzzle that is won in one move, so that solving it takes no guessing.
pub fn open_short(app: &mut TestApp) -> &'static Puzzle {
    app.keys("z");
    app.press("Dead ends");
    loop {
        let puzzle = on_board(app);
        if is_short(puzzle) {
            return puzzle;
        }
        app.press("Skip");
    }
}

pub fn rating(app: &mut TestApp) -> u16 {
    app.keys("z");
    app.labels().iter().find_map(|label| label.parse().ok()).expect("the tab shows the rating")
}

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
fn only_a_first_try_is_rated_and_a_hint_halves_it() {
    let after = |play: fn(&mut TestApp)| {
        let mut app = TestApp::new();
        open_short(&mut app);
        play(&mut app);
        rating(&mut app)
    };
    let clean = after(solve);
    let hinted = after(|app| {
        app.keys("h");
        app.key(Key::Enter);
        solve(app);
    });
    let failed = after(fail);
    let second_try = after(|app| {
        fail(app);
        app.press("Try again");
        solve(app);
    });
    assert!(clean > 800 && clean > hinted && hinted > failed && failed == second_try, "{clean} {hinted} {failed}");
}

#[test]
fn a_backup_loaded_twice_counts_each_try_once() {
    let mut old = TestApp::new();
    open_short(&mut old);
    fail(&mut old);
    let backup = back_up(&mut old);
    let mut new = TestApp::new();
    for _ in 0..2 {
        new.paste(&backup);
        new.key(Key::Escape);
        assert!(rating(&mut new) == rating(&mut old) && rating(&mut new) < 800);
        new.shows("Your mistakes · More tomorrow");
    }
}

#[test]
fn two_tabs_share_one_rating_and_only_the_first_try_in_either_counts() {
    let memory = SharedMemory::new(usize::MAX);
    let mut first = TestApp::tab(&memory);
    let mut second = TestApp::tab(&memory);
    assert_eq!(open_short(&mut first), open_short(&mut second));
    fail(&mut first);
    let after_failing = rating(&mut first);
    second.event(PlatformEvent::StoreChanged);
    solve(&mut second);
    first.event(PlatformEvent::StoreChanged);
    assert_eq!([rating(&mut first), rating(&mut second)], [after_failing; 2]);

    open_short(&mut second);
    solve(&mut second);
    first.event(PlatformEvent::StoreChanged);
    assert!(rating(&mut first) > after_failing && rating(&mut first) == rating(&mut second));
}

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
fn a_hint_names_the_idea_and_three_buds_and_the_answer_comes_after_it() {
    let mut app = TestApp::new();
    let puzzle = open_one(&mut app, is_long);
    app.keys("hh");
    assert!(app.has_dialog(), "a stray key costs nothing");
    app.key(Key::Enter);
    app.says(&puzzle.idea.unwrap().chapter().summary().to_string());
    let view = app.get::<BoardView>();
    assert!(view.hint.is_none() && view.lit.len() == 3 && view.lit.contains(&puzzle.square().unwrap()));
    app.keys("h");
    app.key(Key::Enter);
    assert_eq!(app.get::<BoardView>().hint, puzzle.square());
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
    assert!(!app.status().contains("loses"));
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
fn a_root_is_answered_by_switching_or_staying_once() {
    for (button, verdict) in [("Switch to Red", "Solved!"), ("Stay Blue", "That side loses")] {
        let mut app = TestApp::new();
        open_one(&mut app, |puzzle| puzzle.task == Task::Choose(Colour::Red) && puzzle.game.can_swap());
        app.press(button);
        app.says(verdict);
        assert!(app.offers("Next puzzle") && !app.offers("Try again"));
    }
}

#[test]
fn a_few_moves_on_the_question_is_who_wins_and_a_slip_is_named_and_lit() {
    for (button, verdict) in [("Blue wins", "Solved!"), ("Red wins", "That side loses")] {
        let mut app = TestApp::new();
        let puzzle = open_one(&mut app, |puzzle| {
            puzzle.task == Task::Choose(Colour::Blue) && puzzle.task.slip(&puzzle.game).is_some()
        });
        app.says("Blue to move. Who wins?");
        app.press(button);
        app.says(verdict);
        app.says("This root favoured Red");
        assert_eq!(app.get::<BoardView>().lit, Vec::from_iter(puzzle.task.slip(&puzzle.game)));
    }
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
fn a_newcomer_is_told_what_a_hollow_bud_is_just_when_there_is_one() {
    for has_one in [true, false] {
        let mut app = TestApp::new();
        open_one(&mut app, |puzzle| waiting_squares(puzzle.game.position()).is_empty() != has_one);
        assert_eq!(app.get::<Diagram>().buds.iter().any(|bud| bud.is_hollow), has_one);
        assert_eq!(app.status().contains("hollow bud"), has_one);
    }
}

#[test]
fn a_solved_mirror_says_that_copying_wins() {
    let mut app = TestApp::new();
    open_one(&mut app, |puzzle| puzzle.idea == Some(Idea::Mirror) && puzzle.game.moves().len() > 18);
    solve(&mut app);
    app.says("win just by copying");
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
    let folder = holding(include_str!("../data/saves/version-2.json"));
    let mut app = TestApp::in_folder(folder.path());
    app.keys("z");
    app.shows("Gentle · 1 of");
    app.press("Next puzzle");
    assert_ne!(on_board(&app).id(), "7:f1,f2,e2,d2,f3,f4,g4");
}
