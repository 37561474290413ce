//! Whole apps that play each other, through a relay in memory.

use std::time::Duration;

use bevy::{prelude::*, window::WindowOccluded};
use qbf::{
    app::{
        Launch,
        audio::Sound,
        navigation::Screen,
        old_ui::Key,
        platform::{NextWake, PlatformEvent, PlatformRequest, Store, Stored},
        remote::{OnlinePreferences, Site},
        settings::{Settings, Toggle},
    },
    online::{Command, Invitation},
    record,
    rules::Size,
};

use crate::{harness::*, net::*};

#[test]
fn nothing_connects_before_invite_or_join_and_nothing_after_the_game_is_removed() {
    let (mut host, mut guest) = (TestApp::new(), TestApp::new());
    press_all(&mut host, &["Play a friend", "Relays", "Close"]);
    assert_eq!(asked_for_sockets(&mut host), [""; 0]);
    host.press("Invite");
    assert_eq!(asked_for_sockets(&mut host), [RELAY]);
    guest.paste(&format!("Come and play!\n> {}", invitation(&host)));
    guest.shows("9×9, no clock. Your friend starts.");
    guest.shows(RELAY);
    guest.press("Cancel");
    assert_eq!(asked_for_sockets(&mut guest.reload()), [""; 0]);

    press_all(&mut host, &["Done", "Home", "Remove Your invitation", "Remove"]);
    assert!(host.heard().requests.iter().any(|request| matches!(request, PlatformRequest::Socket(Command::Close(_)))));
    assert_eq!(asked_for_sockets(&mut host.reload()), [""; 0]);
}

#[test]
fn a_whole_game_goes_to_past_games_once_and_a_rematch_changes_seats() {
    let mut net = Net::playing("None", "f6 e6 e5 d6 e7 g6");
    net.apps[ANN].says("Your move: place on a green square. Bob played g6");
    net.apps[BOB].says("Waiting for Ann. Your move is seen.");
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
    net.press(ANN, &["Exit"]);
    net.apps[BOB].says("Ann offers a rematch.");
    net.press(BOB, &["Accept the rematch"]);
    net.tap(BOB, "d4");
    net.press(ANN, &["Switch to Red"]);
    net.all_have("d4 swap");
    net.press(ANN, &["Resign", "Resign"]);
    net.apps[BOB].says("Ann resigns. Any move wins.");
    net.tap(BOB, "d5");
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
    net.apps[ANN].says("Your move is sent.");
    net.apps.push(bob);
    net.reload(BOB);
    net.all_have("d4 d5 c4");
    net.apps[ANN].says("Your move is seen.");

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
    net.apps[BOB].says("Ann asks for a move back.");
    net.all_have("d4 d5 c4 d6");
    net.press(BOB, &["Allow it"]);
    net.all_have("d4 d5");
    net.press(ANN, &["Greet", "Thanks!"]);
    net.apps[BOB].says("Ann: “Thanks!”");
}

#[test]
fn a_third_person_watches_and_cannot_move() {
    let mut net = Net::playing("None", "d4 d5");
    let invitation: Invitation = invitation(&net.apps[ANN]).parse().unwrap();
    for label in ["Join", "Watch"] {
        net.apps.push(TestApp::launch(Launch { invitation: Some(invitation.clone()), ..default() }, default()));
        let who = net.apps.len() - 1;
        net.press(who, &[label]);
        net.apps[who].says("You are watching. Red to move.");
        net.tap(who, "c4");
    }
    net.tap(ANN, "e4");
    net.all_have("d4 d5 e4");
    net.press(3, &["Home"]);
    net.apps[3].shows("Ann v Bob. 7×7, online. Watching");
    net.apps[ANN].paste(&invitation.to_string());
    assert!(!net.apps[ANN].has_dialog() && net.apps[ANN].offers("Resign"), "the host keeps the seat");
}

#[test]
fn a_player_who_is_elsewhere_is_called_and_finds_the_game_marked_at_home() {
    let mut net = Net::playing("None", "d4");
    let calls = |app: &mut TestApp| {
        let Heard { requests, sounds } = app.heard();
        let call = |request| if let PlatformRequest::Attention { text, .. } = request { Some(text) } else { None };
        let calls: Vec<_> = requests.into_iter().filter_map(call).collect();
        assert_eq!(sounds.contains(&Sound::Call), !calls.is_empty());
        calls
    };
    assert_eq!(calls(&mut net.apps[BOB]), [""; 0]);
    net.press(ANN, &["Home"]);
    net.apps[ANN].shows("Bob. 7×7, online. Waiting");
    net.tap(BOB, "d5");
    assert_eq!(calls(&mut net.apps[ANN]), ["Your move against Bob"]);
    net.apps[BOB].app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    net.press(ANN, &["Bob. 7×7, online. Your move"]);
    net.tap(ANN, "c4");
    assert_eq!(calls(&mut net.apps[BOB]), ["Your move against Ann"]);
    net.apps[ANN].pass(Duration::from_secs(5));
    assert_eq!(net.apps[ANN].get::<NextWake>().0, None, "waiting sets no timer");
}

#[test]
fn no_key_aid_or_pasted_copy_gives_help_before_the_end() {
    let mut net = Net::playing("None", "d4 d5 c4 d6");
    let ann = &mut net.apps[ANN];
    ann.app.world_mut().resource_mut::<Settings>().flip(Toggle::MarkRootTakers);
    ann.keys("hv");
    assert!(ann.scene().signs.is_empty() && !ann.offers("Hint") && !ann.offers("Review") && !ann.is_searching());
    let record = ann.record();
    ann.paste(&record);
    assert_eq!(ann.screen(), Screen::Online);

    // The friend's move by hand, an earlier position, and a record that would open in analysis.
    for copy in ["#7:d4,d5,c4,d6,e4", "#7:d4,d5,c4", "Size: 7\nNotation: variations and notes\n1. d4 d5 (1... e4)"] {
        ann.paste(copy);
        ann.says("it has no hints");
        ann.keys("hvw");
        assert_eq!((ann.screen(), ann.has_dialog(), ann.is_searching()), (Screen::Play, false, false), "{copy}");
        assert_eq!(ann.scene().signs, [], "{copy}");
    }
    ann.paste("#7:d4,e4");
    assert!(ann.offers("Hint") && !ann.scene().signs.is_empty());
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
    net.apps[ANN].pass(Duration::from_secs(100));
    net.apps[ANN].shows("Red’s clock: 1:20");
    net.apps[ANN].pass(Duration::from_secs(80));
    net.run();
    net.apps[BOB].says("You win as Blue: Red ran out of time.");

    let mut net = Net::playing("3+2", "d4 d5 c4");
    net.apps.truncate(1);
    net.apps[ANN].pass(Duration::from_secs(190));
    assert!(!net.apps[ANN].offers("Claim") && net.apps[ANN].get::<NextWake>().0.is_some());
    net.apps[ANN].pass(Duration::from_secs(10));
    net.press(ANN, &["Claim"]);
    assert!(record::read(net.apps[ANN].record().as_bytes(), None).unwrap().game.lost_on_time());
    assert_eq!(past(&net.apps[ANN]), ["You beat Bob"]);
}

#[test]
fn two_tabs_are_one_player_and_list_the_end_once() {
    let mut net = Net::playing("None", "d4 d5");
    let copy = |net: &mut Net, key, from: usize, to: usize| {
        let Stored::Text(text) = net.apps[from].app.world_mut().resource_mut::<Store>().read(key) else { panic!() };
        net.apps[to].app.world_mut().resource_mut::<Store>().write(key, &text).unwrap();
    };
    net.apps.push(in_a_page());
    copy(&mut net, "online", ANN, 2);
    net.apps[2].event(PlatformEvent::StoreChanged);
    net.press(2, &["Bob. 7×7, online. Your move"]);
    net.tap(2, "c4");
    net.all_have("d4 d5 c4");

    // This tab lists the game in the very frame in which the other's entry reaches the store.
    net.apps[BOB].press("Resign");
    net.apps[BOB].press("Resign");
    net.carry(BOB);
    net.apps[ANN].settle();
    copy(&mut net, "games", ANN, 2);
    net.apps[2].settle();
    assert_eq!(past(&net.apps[2]), ["You beat Bob"]);
}

#[test]
fn an_invitation_is_a_link_where_the_game_has_an_address_and_names_the_relays_of_the_setting() {
    let mut app = in_a_page();
    app.app.insert_resource(Site { address: Some("https://example.org/qbf/".into()), relays: Some(RELAY.into()) });
    press_all(&mut app, &["Play a friend", "Invite", "Copy link"]);
    app.shows("The invitation as a QR code");
    let link = PlatformRequest::Copy(format!("https://example.org/qbf/#{}", invitation(&app)));
    assert!(app.heard().requests.contains(&link));

    app.app
        .insert_resource(OnlinePreferences { relays: RELAY.parse().ok(), ..default() })
        .insert_resource(Site::default());
    press_all(&mut app, &["Done", "Play a friend", "Board: 13×13", "Relays", "Change"]);
    app.enter_text("ws://localhost:1 ws://localhost:2");
    app.press("Change");
    app.enter_text("http://localhost:3");
    app.shows("The list is as it was.");
    app.shows("ws://localhost:1\nws://localhost:2");
    press_all(&mut app, &["Close", "Invite"]);
    assert_eq!(asked_for_sockets(&mut app), ["ws://localhost:1", "ws://localhost:2"]);
    assert!(!app.offers("Copy link"));
    assert_eq!(invitation(&app).parse::<Invitation>().unwrap().terms().size, Size::Thirteen);
}

#[test]
fn a_slip_in_the_relays_or_in_an_invitation_is_named_and_connects_to_nothing() {
    let mut app = TestApp::launch(Launch { relays: Some("localhost:7447".into()), ..default() }, default());
    app.press("Play a friend");
    app.shows("is not a relay's address");
    app.keys("c");
    app.paste(&invitation(&Net::playing("None", "").apps[ANN])[..60]);
    app.shows("The invitation is cut short or damaged");
    assert_eq!(asked_for_sockets(&mut app), [""; 0]);
}
