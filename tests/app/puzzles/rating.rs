//! The puzzle rating, and the rating in each idea.

use qbf::app::platform::SharedMemory;

use super::*;
use crate::backups::back_up;

#[test]
fn only_a_first_try_is_rated_and_a_hint_gains_less() {
    let after = |play: fn(&mut TestApp)| {
        let mut app = TestApp::new();
        open_short(&mut app);
        play(&mut app);
        rating(&mut app)
    };
    let clean = after(solve);
    let hinted = after(|app| {
        ask_for(app, "Hint");
        solve(app);
    });
    let failed = after(fail);
    let second_try = after(|app| {
        fail(app);
        app.press("Try again");
        solve(app);
    });
    assert!(clean > hinted && hinted >= 800 && failed < 800 && failed == second_try, "{clean} {hinted} {failed}");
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

fn rating_after(help: Option<&str>, play: fn(&mut TestApp)) -> (TestApp, u16) {
    let mut app = TestApp::new();
    open_one(&mut app, is_short);
    help.into_iter().for_each(|help| ask_for(&mut app, help));
    play(&mut app);
    let figure = rating(&mut app);
    (app, figure)
}

#[test]
fn the_cost_of_help_is_told_in_points_before_and_after() {
    let [clean, hinted, shown] = [None, Some("Hint"), Some("Answer")].map(|help| rating_after(help, solve).1);
    let mut app = TestApp::new();
    open_one(&mut app, is_short);
    app.press("Answer");
    app.shows(&format!("another try in Your mistakes. Your rating will go from 800 to {shown}."));
    app.key(Key::Escape);
    app.press("Hint");
    app.shows(&format!("your rating will be {hinted} instead of {clean}."));
    app.key(Key::Enter);
    solve(&mut app);
    app.says(&format!(" {hinted}. Without the hint it would be {clean}."));
}

#[test]
fn an_ideas_figure_is_called_a_rating_and_is_set_against_the_overall_one() {
    let mut untried = TestApp::new();
    untried.keys("z");
    assert!(untried.labels().iter().all(|label| !label.contains("notch") && !label.contains("· Rating")));
    let (mut app, overall) = rating_after(None, fail);
    for tab in ["z", "l"] {
        app.keys(tab);
        app.shows("Dead ends · Rating ");
        app.shows(&format!("The notch is your overall puzzle rating, {overall}."));
    }
}
