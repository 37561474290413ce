//! The game screen, with a friend on another device.

use std::time::Duration;

use bevy::{prelude::*, window::WindowOccluded};
use qbf::{
    app::{
        audio::Sound,
        board::Sign,
        navigation::Screen,
        platform::{NextWake, Now, PlatformRequest},
        settings::{Settings, Toggle},
        ui::Key,
    },
    online::Time,
    record,
    rules::Size,
};

use crate::{harness::*, net::*};

#[test]
fn a_whole_game_goes_to_past_games_once_and_a_rematch_changes_seats() {
    let mut net = Net::playing("None", "f6 e6 e5 d6 e7 g6");
    net.apps[ANN].says("Your move: pick a bud Bob played g6");
    net.apps[BOB].says("Waiting for Ann Your move was sent. Ann is here.");
    net.tap(BOB, "g7");
    net.all_have("f6 e6 e5 d6 e7 g6");
    net.tap(ANN, "g7");
    net.reload(ANN);
    assert_eq!([ANN, BOB].map(|who| past(&net.apps[who])), [["You beat Bob"], ["Ann beat you"]]);
    let record = record::read(net.apps[BOB].record().as_bytes(), None).unwrap();
    assert_eq!(record.game, game(Size::Seven, SHORT_GAME));
    assert_eq!(record.players, [Some("Ann".into()), Some("Bob".into())]);

    net.press(ANN, &["Offer a rematch", "Review"]);
    assert_eq!(net.apps[ANN].screen(), Screen::Analysis);
    net.apps[ANN].keys("q");
    net.apps[BOB].says("Ann offers a rematch.");
    net.press(BOB, &["Accept the rematch"]);
    net.tap(BOB, "d4");
    net.press(ANN, &["Switch to Red"]);
    net.all_have("d4 swap");
    net.press(ANN, &["Resign", "Resign"]);
    net.apps[BOB].says("You beat Ann");
    assert_eq!(past(&net.apps[ANN]), ["Bob beat you", "You beat Bob"]);
}

#[test]
fn a_move_is_waiting_then_sent_then_seen_and_can_be_sent_by_hand_meanwhile() {
    let mut net = Net::playing("None", "d4 d5");
    let bob = net.apps.remove(BOB);
    net.relay.is_down = true;
    net.tap(ANN, "c4");
    net.reload(ANN);
    net.apps[ANN].says("Your move is waiting. No relay can be reached.");
    net.press(ANN, &["Send it by hand"]);
    let is_link =
        |request: &_| matches!(request, PlatformRequest::Share { fragment: Some(link), .. } if link == "7:d4,d5,c4");
    assert!(net.apps[ANN].heard().requests.iter().any(is_link));

    net.relay = default();
    net.press(ANN, &["Try again"]);
    net.apps[ANN].says("Your move was sent.");
    net.apps.push(bob);
    net.reload(BOB);
    net.all_have("d4 d5 c4");
    net.wait(5);
    net.apps[ANN].says("Your move was seen.");

    net.relay.refusal = Some("restricted: members only");
    net.tap(BOB, "d6");
    net.apps[BOB].says("Your move is waiting. A relay refused: “restricted: members only”");
}

#[test]
fn a_move_goes_back_only_with_consent_and_greetings_arrive() {
    let mut net = Net::playing("None", "d4 d5 c4");
    net.press(ANN, &["Move back"]);
    net.press(BOB, &["Say no"]);
    net.apps[ANN].says("Bob said no to a move back.");
    net.tap(BOB, "d6");
    net.press(ANN, &["Move back"]);
    net.apps[BOB].says("Ann asks for a move back");
    net.all_have("d4 d5 c4 d6");
    net.press(BOB, &["Allow it"]);
    net.all_have("d4 d5");
    net.press(ANN, &["Greet", "Thanks!"]);
    net.apps[BOB].says("Ann: “Thanks!”");
}

#[test]
fn no_key_aid_or_pasted_copy_gives_help_before_the_end() {
    let mut net = Net::playing("None", "d4 d5 c4 d6");
    let ann = &mut net.apps[ANN];
    let is_unaided = |app: &TestApp| app.scene().signs.iter().all(|&(_, sign)| sign == Sign::Lit);
    ann.app.world_mut().resource_mut::<Settings>().flip(Toggle::MarkRootTakers);
    ann.keys("hv");
    assert!(is_unaided(ann) && !ann.offers("Hint") && !ann.offers("Review") && !ann.is_searching());
    let record = ann.record();
    ann.paste(&record);
    assert_eq!(ann.screen(), Screen::Online);

    // The friend's move by hand, an earlier position, and a record that would open in analysis.
    for copy in ["#7:d4,d5,c4,d6,e4", "#7:d4,d5,c4", "Size: 7\nNotation: variations and notes\n1. d4 d5 (1... e4)"] {
        ann.paste(copy);
        ann.says("it has no hints");
        ann.keys("hvw");
        assert_eq!((ann.screen(), ann.has_dialog(), ann.is_searching()), (Screen::Play, false, false), "{copy}");
        assert!(is_unaided(ann), "{copy}");
    }
    ann.paste("#7:d4,e4");
    assert!(ann.offers("Hint") && !is_unaided(ann));
}

#[test]
fn a_copy_that_is_resigned_or_pasted_with_an_end_has_no_review_until_the_real_game_is_over() {
    let mut net = Net::playing("None", "f6 e6 e5 d6");
    let ann = &mut net.apps[ANN];
    for copy in ["#7:f6,e6,e5,d6,resign", "#7:f6,e6,e5,d6,e7,g6,g7", "#7:f6,e6,e5"] {
        ann.paste(copy);
        if ann.offers("Resign") {
            press_all(ann, &["Resign", "Resign"]);
        }
        ann.keys("v");
        assert!(ann.live().game().is_over() && ann.screen() == Screen::Play && !ann.offers("Review"), "{copy}");
    }
    assert_eq!(past(ann), [""; 0]);
    net.press(BOB, &["Resign", "Resign"]);
    assert!(net.apps[ANN].offers("Review"));
}

#[test]
fn a_move_awaits_confirm_on_this_device_alone() {
    let mut net = Net::playing("None", "d4 d5");
    net.apps[ANN].keys("k");
    net.tap(ANN, "c4");
    net.apps[ANN].says("Place on c4?");
    net.apps[ANN].key(Key::Escape);
    net.tap(ANN, "e4");
    net.all_have("d4 d5");
    net.press(ANN, &["Confirm"]);
    net.all_have("d4 d5 e4");
}

#[test]
fn a_player_whose_time_runs_out_concedes_and_one_who_is_away_can_be_claimed_against() {
    let mut net = Net::playing("3+2", "d4 d5");
    net.wait(100);
    net.apps[ANN].shows("Red’s clock: 1:20");
    net.apps[ANN].pass(Duration::from_secs(80));
    net.apps[ANN].says("Your time has run out.");
    net.run();
    net.apps[BOB].says("You beat Ann Ann ran out of time.");

    let mut net = Net::playing("3+2", "d4 d5 c4");
    net.apps.truncate(1);
    net.wait(190);
    net.apps[ANN].says("Bob seems to be away.");
    assert!(!net.apps[ANN].offers("Win on time") && net.apps[ANN].get::<NextWake>().0.is_some());
    net.apps[ANN].pass(Duration::from_secs(11));
    assert!(!net.apps[ANN].offers("Win on time"), "no relay has answered yet");
    net.run();
    net.press(ANN, &["Win on time"]);
    assert!(record::read(net.apps[ANN].record().as_bytes(), None).unwrap().game.lost_on_time());
    assert_eq!(past(&net.apps[ANN]), ["You beat Bob"]);
}

#[test]
fn a_greeting_shows_only_in_its_own_game() {
    let mut net = Net::playing("None", "d4 d5");
    net.apps[BOB].start("human", "human", "c3");
    net.press(ANN, &["Greet", "Good luck!"]);
    assert!(!net.apps[BOB].status().contains("Good luck"));
    net.press(BOB, &["Home", "Ann"]);
    net.apps[BOB].says("Ann: “Good luck!”");
    net.tap(ANN, "c4");
    net.tap(BOB, "d6");
    assert!(!net.apps[BOB].status().contains("Good luck"));
}

#[test]
fn setting_the_devices_time_does_not_move_a_clock_even_while_the_window_is_hidden() {
    let mut net = Net::playing("3+2", "d4 d5");
    let ann = &mut net.apps[ANN];
    ann.pass(Duration::from_secs(10));
    let seconds = ann.get::<Now>().unix_seconds();
    let set_time = |app: &mut TestApp, seconds: u64| {
        app.app.insert_resource(Now(Time::from_unix_millis(seconds * 1000)));
        app.settle();
    };
    for time in [seconds + 3600, seconds - 3600, seconds] {
        set_time(ann, time);
        ann.shows("Red’s clock: 2:50");
    }
    ann.app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    ann.settle();
    set_time(ann, seconds + 3600);
    ann.shows("Red’s clock: 2:50");
    ann.pass(Duration::from_secs(155));
    ann.shows("Red’s clock: 0:1");
    assert!(ann.heard().sounds.contains(&Sound::LowTime));
}
