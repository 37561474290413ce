//! A game with a limit of days, on the screen and on its card.

use std::time::Duration;

use crate::net::*;

const HOUR: u64 = 3600;

/// Ann has invited Bob to a game with 3 days a move, and each has moved.
pub fn slow_game() -> Net {
    let mut net = Net { apps: vec![in_a_page(), in_a_page()], ..Net::default() };
    net.press(ANN, &["Invite a friend", "Board: 7×7", "Or a slow game, with a limit for each move: 3 days", "Invite"]);
    let text = invitation(&net.apps[ANN]);
    net.apps[BOB].paste(&text);
    net.apps[BOB].shows("7×7 · 3 days a move");
    net.press(BOB, &["Join"]);
    net.tap(ANN, "d4");
    net.tap(BOB, "d5");
    net
}

#[test]
fn the_days_count_down_in_the_game_and_on_the_card_with_no_input() {
    let mut net = slow_game();
    net.press(BOB, &["Home"]);
    for (hours, left) in [(0, "3 days left"), (12, "2 days left"), (30, "30 hours left")] {
        for app in &mut net.apps {
            app.pass(Duration::from_hours(hours));
            app.pass(Duration::from_millis(20));
            app.shows(left);
        }
    }
}

#[test]
fn a_late_player_is_warned_and_the_win_can_be_claimed_from_the_card() {
    let mut net = slow_game();
    net.press(BOB, &["Home"]);
    net.wait(73 * HOUR);
    net.apps[ANN].says("Your time is up. Your friend can claim the win, so move now.");
    net.press(BOB, &["Your friend · 7×7 · Time is up · Claim the win", "Win on time"]);
    assert_eq!([ANN, BOB].map(|who| past(&net.apps[who])), [["Your friend beat you"], ["You beat your friend"]]);
}
