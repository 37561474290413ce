//! Ending an online game alone, changing who or what sits at it, and hearing of it from elsewhere.

use bevy::{prelude::*, window::WindowOccluded};
use qbf::app::{
    navigation::Screen,
    platform::{CanNotify, PlatformEvent, PlatformRequest},
};

use crate::{harness::*, net::*};

#[test]
fn a_game_that_is_called_off_has_no_result_and_the_friend_is_told() {
    let mut net = Net::playing("3+2", "d4");
    assert!(!net.apps[ANN].offers("Resign"));
    net.press(ANN, &["Call off", "Call off"]);
    net.apps[BOB].says("The game was called off Ann called it off");
    net.tap(BOB, "d5");
    net.all_have("d4");
    net.press(BOB, &["Home"]);
    net.apps[BOB].shows("Ann · 7×7 · online · Called off");
    assert!(net.apps.iter().all(|app| past(app).is_empty()));
}

#[test]
fn removing_a_card_resigns_and_leaves_no_rematch_to_offer() {
    let mut net = Net::playing("None", "d4 d5 c4");
    net.press(ANN, &["Home", "Remove “Bob”", "Remove “Bob”"]);
    net.apps[BOB].says("Ann has left.");
    assert!(!net.apps[BOB].offers("Offer a rematch"));
    assert_eq!([ANN, BOB].map(|who| past(&net.apps[who])), [["Bob beat you"], ["You beat Ann"]]);
    assert_eq!(asked_for_sockets(&mut net.apps.remove(ANN).reload()), [""; 0]);
}

#[test]
fn the_invitation_is_one_press_away_even_with_no_relay_in_reach() {
    let mut net = Net { apps: vec![in_a_page()], ..default() };
    net.relay.is_down = true;
    net.press(ANN, &["Invite a friend", "Invite", "Done"]);
    net.apps[ANN].says("No relay can be reached.");
    assert!(net.apps[ANN].button("Show the invitation").is_some());
}

#[test]
fn the_host_frees_the_seat_for_a_friend_who_found_it_taken() {
    let mut net = Net::playing("None", "d4");
    let mut cy = in_a_page();
    cy.paste(&invitation(&net.apps[ANN]));
    net.apps.push(cy);
    net.press(2, &["Join"]);
    net.apps[2].says("Watching");
    net.press(ANN, &["More", "Free the seat", "Free the seat"]);
    net.apps[BOB].says("Watching");
    net.tap(2, "d5");
    net.all_have("d4 d5");
    assert!(!net.apps[ANN].offers("Free the seat"));
}

#[test]
fn a_private_link_takes_the_seat_to_another_device_and_the_old_one_can_let_go() {
    let mut net = Net::playing("None", "d4 d5 c4");
    net.press(BOB, &["More", "Continue on another device", "Copy text"]);
    let copied = |request| if let PlatformRequest::Copy(text) = request { Some(text) } else { None };
    let letter = net.apps[BOB].heard().requests.into_iter().find_map(copied).unwrap();
    let mut other = in_a_page();
    other.paste(&letter);
    assert_eq!(asked_for_sockets(&mut other), [""; 0]);
    net.apps.push(other);
    net.press(2, &["Continue"]);
    assert_eq!(invitation(&net.apps[2]), invitation(&net.apps[ANN]));
    net.press(BOB, &["Forget it on this device", "Forget it on this device"]);
    net.tap(2, "e4");
    assert_eq!(net.apps[ANN].moves(), "d4 d5 c4 e4");
    assert!(net.apps[ANN].offers("Resign") && !net.apps[BOB].offers("Ann"));
}

#[test]
fn every_other_screen_shows_a_running_clock_and_leads_back_to_it() {
    let mut net = Net::playing("3+2", "d4 d5 c4");
    assert!(!net.apps[ANN].offers("Your online game"));
    net.press(ANN, &["Home"]);
    net.apps[ANN].shows("Your online game is on the clock");
    net.apps[ANN].start("human", "human", "c3");
    net.tap(BOB, "e4");
    net.wait(15);
    net.press(ANN, &["Your move online: 2:4"]);
    assert_eq!(net.apps[ANN].screen(), Screen::Online);
}

#[test]
fn the_screen_is_kept_awake_only_during_a_game_with_clocks() {
    let asked = |app: &mut TestApp| -> Vec<bool> {
        let wish = |request| if let PlatformRequest::StayAwake(is_needed) = request { Some(is_needed) } else { None };
        app.heard().requests.into_iter().filter_map(wish).collect()
    };
    assert!(asked(&mut Net::playing("None", "d4 d5").apps[ANN]).is_empty());
    let mut net = Net::playing("3+2", "d4 d5");
    net.press(ANN, &["Home"]);
    assert_eq!(asked(&mut net.apps[ANN]), [true]);
    net.press(BOB, &["Resign", "Resign"]);
    assert_eq!(asked(&mut net.apps[ANN]), [false]);
}

#[test]
fn a_notification_opens_its_game_and_is_offered_only_where_it_can_work() {
    let mut net = Net::playing("None", "d4");
    net.press(ANN, &["More", "Invitation", "Notify me when it’s my move", "Done", "Home"]);
    net.apps[ANN].app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    net.tap(BOB, "d5");
    let ann = &mut net.apps[ANN];
    let link = |request| if let PlatformRequest::Attention { link, .. } = request { link } else { None };
    let link = ann.heard().requests.into_iter().find_map(link).unwrap();
    ann.event(PlatformEvent::Link(link));
    assert_eq!((ann.screen(), ann.has_dialog()), (Screen::Online, false));

    ann.app.insert_resource(CanNotify(false));
    press_all(ann, &["More", "Invitation"]);
    assert!(ann.has_dialog() && !ann.offers("Notify me"));
}
