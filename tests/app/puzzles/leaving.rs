//! Leaving a puzzle before its end.

use super::*;
use crate::backups::back_up;

#[test]
fn leaving_after_a_hint_says_what_it_cost_and_leaving_without_one_costs_nothing() {
    for way_out in ["Back", "Puzzles", "Skip"] {
        for has_hint in [true, false] {
            let mut app = TestApp::new();
            open_short(&mut app);
            if has_hint {
                ask_for(&mut app, "Hint");
            }
            app.press(way_out);
            let told = app.status().to_owned();
            let rating = rating(&mut app);
            assert_eq!(
                told.contains(&format!("counts as a miss, so your rating is now {rating}.")),
                has_hint,
                "{told}"
            );
            assert_eq!(rating < 800, has_hint);
        }
    }
}

#[test]
fn a_daily_puzzle_keeps_its_moves_while_others_are_played() {
    let mut app = TestApp::new();
    app.keys("zd");
    let answer = on_board(&app).square().unwrap();
    place(&mut app, answer);
    app.until_it_says("Keep going");
    let game = app.get::<BoardView>().game.clone();
    open_short(&mut app);
    solve(&mut app);
    app = app.reload();
    app.keys("zpqd");
    assert_eq!(app.get::<BoardView>().game, game);
}

#[test]
fn a_daily_puzzle_that_had_a_hint_elsewhere_goes_to_your_mistakes_when_its_answer_is_shown() {
    let mut old = TestApp::new();
    open_short(&mut old);
    solve(&mut old);
    old.keys("zd");
    ask_for(&mut old, "Hint");
    let mut new = TestApp::new();
    new.paste(&back_up(&mut old));
    new.key(Key::Escape);
    new.keys("zd");
    ask_for(&mut new, "Answer");
    new.keys("z");
    new.shows("Your mistakes · More tomorrow");
}
