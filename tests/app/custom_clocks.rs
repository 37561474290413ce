//! A clock of the player's own, at this device and online.

use qbf::{
    online::{Invitation, Pace},
    rules::clock::TimeControl,
};

use crate::{harness::*, net::*};

const PRESET: &str = "Clock, in minutes + seconds a move";
const MINUTES: &str = "Minutes each, from 1 to 180";
const SECONDS: &str = "Seconds added a move, from 0 to 60";

/// From 3+2 to 4+0.
fn adjust(app: &mut TestApp) {
    app.press(&format!("{PRESET}: 3+2"));
    app.press(&format!("{MINUTES}: More"));
    let fewer = format!("{SECONDS}: Fewer");
    press_all(app, &[&fewer, &fewer]);
    assert!(!app.offers(&fewer), "it stops at its limit");
}

#[test]
fn a_new_game_and_an_invitation_take_a_clock_that_is_no_preset() {
    let clock = TimeControl { base_seconds: 240, increment_seconds: 0 };
    let mut app = TestApp::new();
    app.keys("n");
    adjust(&mut app);
    app.keys("c");
    assert_eq!(app.live().time_control, Some(clock));

    press_all(&mut app, &["Home", "Invite a friend"]);
    adjust(&mut app);
    app.press("Invite");
    assert_eq!(invitation(&app).parse::<Invitation>().unwrap().terms().pace, Pace::Clock(clock));
}
