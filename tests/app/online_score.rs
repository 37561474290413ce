//! The running score between friends.

use qbf::app::platform::PlatformEvent;

use crate::{harness::*, net::*};

/// Ann invites again, and Bob joins.
fn invite_again(net: &mut Net) {
    net.press(ANN, &["Home", "Invite a friend", "Board: 7×7", "Invite"]);
    let link = format!("#{}", invitation(&net.apps[ANN]));
    net.apps[BOB].event(PlatformEvent::Link(link));
    net.press(BOB, &["Join"]);
}

fn has_score(app: &TestApp) -> bool {
    app.labels().iter().any(|label| label.ends_with(" win") || label.ends_with(" wins"))
}

#[test]
fn it_runs_across_rematches_and_invitations_and_leaves_out_a_game_called_off() {
    let mut net = Net::playing("None", "d4 d5");
    net.press(BOB, &["Resign", "Resign", "Offer a rematch"]);
    assert!(!has_score(&net.apps[ANN]), "one game is no running score");
    net.press(ANN, &["Accept the rematch"]);
    net.apps[ANN].shows("1 win");
    net.press(BOB, &["Call off", "Call off"]);

    invite_again(&mut net);
    net.tap(ANN, "d4");
    net.tap(BOB, "d5");
    net.press(BOB, &["Resign", "Resign"]);
    net.reload(ANN);
    net.apps[ANN].says("You lead 2–0.");
    net.apps[BOB].says("Ann leads 2–0.");
}

#[test]
fn a_friend_under_another_name_starts_afresh() {
    let mut net = Net::playing("None", "d4 d5");
    net.press(BOB, &["Resign", "Resign", "Home", "Invite a friend", "Name: Bob"]);
    net.apps[BOB].enter_text("Cy");
    net.press(BOB, &["Cancel"]);
    invite_again(&mut net);
    assert_eq!([ANN, BOB].map(|who| has_score(&net.apps[who])), [false, true]);
}
