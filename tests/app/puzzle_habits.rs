//! What brings a player back: the daily puzzle, the three-minute run, and their own mistakes.

use std::time::Duration;

use bevy::utils::default;
use qbf::{
    app::{
        board::BoardView,
        common::quiz::{Mark, QuizWords},
        navigation::{MadeMistake, Screen},
        platform::{Device, PlatformEvent, PlatformRequest},
        ui::Key,
    },
    rules::Size,
    teaching::puzzle::PuzzleSet,
};

use crate::{harness::*, lessons::place, puzzles::*};

/// 26 December 2026.
const DAY: u32 = 20_813;
/// Blue wins here at once, with a7.
const MISSED_WIN: &str = "b7 b6 c6 d6 d7 e6 d5";

fn on_day(today: u32) -> TestApp {
    TestApp::launch(default(), Device { today, ..default() })
}

/// Midnight passes while the game is open.
pub fn turn_to(app: &mut TestApp, today: u32) {
    app.app.world_mut().resource_mut::<Device>().today = today;
    app.settle();
}

fn has_streak(app: &TestApp) -> bool {
    app.labels().iter().any(|label| label.contains("-day streak"))
}

#[test]
fn the_daily_puzzle_has_its_date_a_streak_and_a_result_that_gives_nothing_away() {
    let mut app = TestApp::new();
    for today in [DAY - 1, DAY] {
        app = app.restart_with(default(), Device { today, ..default() });
        app.keys("zd");
        assert_eq!(Some(on_board(&app)), SET.of_day(today));
        solve(&mut app);
    }
    app.shows("26 December");
    app.says("2 days running");
    app.press("Share");
    let Some(PlatformRequest::Share { fragment: None, text }) = app.heard().requests.pop() else {
        panic!("nothing was shared")
    };
    assert!(text.starts_with("QBF daily puzzle, 2026-12-26: solved") && text.contains("Days running: 2"), "{text}");
    assert!(!text.contains(&SET.of_day(DAY).unwrap().square().unwrap().to_string()));
    app.keys("qq");
    for (today, lasts) in [(DAY + 1, true), (DAY + 2, false)] {
        turn_to(&mut app, today);
        assert_eq!(has_streak(&app), lasts);
    }
}

#[test]
fn a_daily_puzzle_whose_answer_was_shown_never_counts() {
    let mut app = on_day(DAY);
    app.keys("zd");
    app.press("Answer");
    app.key(Key::Enter);
    app.says("The answer is");
    app.keys("z5zd");
    app.says("to move and win");
    solve(&mut app);
    app.says("with the answer shown");
    app.keys("z");
    assert!(!has_streak(&app));
}

#[test]
fn yesterdays_puzzle_says_so_and_counts_for_neither_day() {
    let mut app = on_day(DAY - 1);
    app.keys("zd");
    turn_to(&mut app, DAY);
    app.says("This was the puzzle for 25 December");
    solve(&mut app);
    app.says("Solved! That was the puzzle for 25 December");
    assert!(!app.offers("Share"));
    app.keys("z");
    assert!(!has_streak(&app));
    app.press("Calendar");
    assert!(app.offers("25 December · Solved later"));
    app.press("Play 26 December");
    assert_eq!(Some(on_board(&app)), SET.of_day(DAY));
}

#[test]
fn the_calendar_has_each_day_up_to_today_in_its_column() {
    let mut app = on_day(DAY);
    app.keys("z");
    app.press("Calendar");
    app.shows("December 2026");
    assert!(!app.offers("27 December") && !app.offers("Later month"));
    let left = |app: &TestApp, date| app.button(date).unwrap().rect().left();
    assert!(left(&app, "7 December") < left(&app, "1 December"), "the 7th is a Monday");
    assert!(left(&app, "7 December") < left(&app, "6 December"));
    app.press("Earlier month");
    assert!(app.offers("30 November") && !app.offers("31 November") && !app.offers("1 December"));
    app.press("30 November");
    assert_eq!(Some(on_board(&app)), SET.of_day(DAY - 26));
}

/// Answers the run's puzzle, and waits for the next.
pub fn answer_in_run(app: &mut TestApp, is_right: bool) {
    let puzzle = on_board(app);
    place(app, if is_right { puzzle.square().unwrap() } else { losing_move(puzzle) });
    app.until("the next puzzle", |app| ["to move", "You scored"].iter().any(|words| app.status().contains(words)));
}

#[test]
fn three_strikes_end_a_run_and_the_best_score_is_kept() {
    let mut app = TestApp::new();
    app.keys("z");
    app.press("Three-minute run");
    for is_right in [true, false, true, false, false] {
        answer_in_run(&mut app, is_right);
    }
    app.says("Three strikes. You scored 2");
    assert!(app.get::<QuizWords>().mark == Some(Mark::Wrong), "a best score is no reason for a tick");
    app.press("Run again");
    answer_in_run(&mut app, true);
    app = app.reload();
    assert_eq!((app.screen(), rating(&mut app)), (Screen::PuzzleMenu, 800));
    app.shows("Three-minute run · Best: 2");
    app.shows("Your mistakes · More tomorrow");
}

#[test]
fn a_runs_clock_starts_with_the_first_move_and_ends_it_with_no_input() {
    let mut app = TestApp::new();
    app.keys("z");
    app.press("Three-minute run");
    app.pass(Duration::from_secs(600));
    app.shows("3:00");
    answer_in_run(&mut app, true);
    app.pass(Duration::from_secs(160));
    assert!(!app.status().contains("Time’s up"));
    app.pass(Duration::from_secs(20));
    app.says("Time’s up. You scored 1");
    let puzzle = on_board(&app);
    place(&mut app, puzzle.square().unwrap());
    assert_eq!(on_board(&app), puzzle);
}

#[test]
fn esc_asks_before_it_ends_a_run() {
    let mut app = TestApp::new();
    app.keys("zp");
    answer_in_run(&mut app, true);
    app.key(Key::Escape);
    assert!(app.has_dialog());
    app.key(Key::Escape);
    assert!(!app.has_dialog() && app.screen() == Screen::Puzzles);
    app.press("End run");
    app.key(Key::Enter);
    app.says("Run ended. You scored 1");
    app.press("Back");
    app.shows("Your mistakes · None to try again");
}

#[test]
fn a_correction_stays_long_enough_to_read_and_the_clock_waits_for_it() {
    let mut app = TestApp::new();
    app.keys("zp");
    let wrong = losing_move(on_board(&app));
    place(&mut app, wrong);
    app.pass(Duration::from_secs(3));
    app.says("The winning move here was");
    app.shows("3:00");
}

/// Opens the tab on a set of so many puzzles that are won in one move.
fn with_short_puzzles(count: usize) -> TestApp {
    let mut app = TestApp::new();
    let short = SET.graded.iter().filter(|puzzle| puzzle.game.size() == Size::Seven && is_short(puzzle));
    let set = PuzzleSet { graded: short.take(count).cloned().collect(), daily: SET.daily[..1].to_vec() };
    wait_for_download(&mut app);
    app.event(PlatformEvent::Puzzles(Some(set.to_tsv().into())));
    app
}

#[test]
fn no_run_sets_a_puzzle_whose_answer_an_earlier_run_showed() {
    let mut app = with_short_puzzles(7);
    let mut shown = Vec::new();
    for start in ["p", "a"] {
        app.keys(start);
        for _ in 0..3 {
            assert!(!shown.contains(&on_board(&app)));
            shown.push(on_board(&app));
            answer_in_run(&mut app, false);
        }
    }
}

#[test]
fn a_run_that_has_only_spoiled_puzzles_left_still_sets_none_twice() {
    let mut app = with_short_puzzles(3);
    for start in ["p", "a"] {
        app.keys(start);
        let mut met = Vec::new();
        for _ in 0..3 {
            assert!(!met.contains(&on_board(&app)));
            met.push(on_board(&app));
            answer_in_run(&mut app, false);
        }
    }
}

#[test]
fn a_puzzle_whose_answer_came_out_in_a_run_is_not_rated_and_a_shown_one_is_never_solved() {
    let mut app = with_short_puzzles(2);
    app.keys("p");
    answer_in_run(&mut app, true);
    let missed = on_board(&app);
    place(&mut app, losing_move(missed));
    app.says("The winning move here was");
    app.keys("q");
    app.key(Key::Enter);
    app.keys("qc");
    let mut met = Vec::new();
    for _ in 0..2 {
        met.push(on_board(&app));
        let is_shown = on_board(&app) == missed;
        solve(&mut app);
        assert_eq!(app.status().contains("with the answer shown"), is_shown);
        app.press("Next puzzle");
    }
    assert!(met[0] != met[1] && rating(&mut app) == 800);
}

#[test]
fn the_puzzle_that_the_clock_cuts_short_is_no_mistake_and_can_still_be_solved() {
    let mut app = with_short_puzzles(2);
    app.keys("p");
    answer_in_run(&mut app, true);
    let cut_short = on_board(&app);
    app.pass(Duration::from_secs(181));
    assert!(app.get::<BoardView>().hint.is_none() && !app.status().contains("The winning move"));
    app.keys("q");
    app.shows("Your mistakes · None to try again");
    app.keys("c");
    assert_eq!(on_board(&app), cut_short);
    solve(&mut app);
    app.says("Solved!");
    assert!(rating(&mut app) > 800);
}

#[test]
fn a_failed_puzzle_comes_back_at_growing_intervals_until_it_is_learned() {
    let mut app = on_day(DAY);
    let puzzle = open_short(&mut app);
    fail(&mut app);
    app.says("comes back tomorrow");
    let rated = rating(&mut app);
    let mut today = DAY;
    for (wait, is_solved) in [(1, true), (3, false), (1, true), (3, true), (7, true), (16, true), (35, true)] {
        turn_to(&mut app, today + wait - 1);
        app.press("Your mistakes · More tomorrow");
        assert_eq!(app.screen(), Screen::PuzzleMenu);
        today += wait;
        turn_to(&mut app, today);
        app.press("Your mistakes · 1 to try again");
        assert_eq!(on_board(&app), puzzle);
        if is_solved {
            solve(&mut app)
        } else {
            fail(&mut app)
        }
        app.keys("z");
    }
    app.shows("Your mistakes · None to try again");
    assert_eq!(rating(&mut app), rated);
}

pub fn tell_of_a_mistake(app: &mut TestApp) {
    app.app.world_mut().trigger(MadeMistake { before: game(Size::Seven, MISSED_WIN), winning: square("a7") });
    app.settle();
}

#[test]
fn a_win_that_the_computer_could_not_finish_is_not_kept_as_a_mistake() {
    let mut app = on_day(DAY);
    for (moves, winning) in [("c3 c4", "d4"), ("a1 a2", "b2")] {
        app.app.world_mut().trigger(MadeMistake { before: game(Size::Nine, moves), winning: square(winning) });
    }
    app.settle();
    app.keys("z");
    app.shows("Your mistakes · 1 to try again");
}

#[test]
fn a_mistake_from_a_game_is_kept_once_and_the_you_tab_offers_its_idea() {
    let mut app = on_day(DAY);
    tell_of_a_mistake(&mut app);
    tell_of_a_mistake(&mut app);
    app.keys("l");
    app.press("Practise “Dead ends”");
    app.shows("Dead ends");
    app.keys("l");
    app.press("Your mistakes · 1 to try again");
    solve_from(&mut app, square("a7"));
    app.says("comes back in 3 days");
    tell_of_a_mistake(&mut app);
    app.press("Next puzzle");
    app.shows("Your mistakes · More in 3 days");
}

#[test]
fn a_win_that_was_missed_is_found_without_a_review_and_only_once() {
    let mut app = TestApp::seated("1", "human", &format!("{MISSED_WIN} resign"));
    assert!(app.live().game().is_over());
    app.keys("z");
    app.until("the search", |app| app.offers("Your mistakes · 1 to try again") && !app.is_searching());
    app.keys("qz");
    assert!(!app.is_searching());
    app.press("Your mistakes");
    assert_eq!(app.get::<BoardView>().game, game(Size::Seven, MISSED_WIN));
}
