//! Inviting a friend, joining, and the online games' cards on home.

use bevy::{prelude::*, window::WindowOccluded};
use qbf::{
    app::{
        Launch,
        audio::Sound,
        navigation::{HomeCards, Screen},
        platform::{NextWake, PlatformEvent, PlatformRequest, Store, Stored},
        remote::{OnlinePreferences, SharedClient, Site},
        session::{Games, Start},
    },
    online::Invitation,
    rules::Size,
    teaching::starts,
};

use crate::{harness::*, net::*};

#[test]
fn nothing_connects_before_invite_or_join_and_nothing_after_the_game_is_removed() {
    let (mut host, mut guest) = (TestApp::new(), TestApp::new());
    press_all(&mut host, &["Invite a friend", "Relays", "Close"]);
    assert_eq!(asked_for_sockets(&mut host), [""; 0]);
    host.press("Invite");
    assert_eq!(asked_for_sockets(&mut host), [RELAY]);
    guest.paste(&format!("Come and play!\n> {}", invitation(&host)));
    guest.shows("9×9 · No clock · Your friend starts");
    guest.shows(RELAY);
    guest.press("Cancel");
    assert_eq!(asked_for_sockets(&mut guest.reload()), [""; 0]);

    press_all(&mut host, &["Done", "Home", "Remove “Your invitation”", "Cancel"]);
    host.shows("Your invitation · 9×9 · online");
    press_all(&mut host, &["Remove “Your invitation”", "Remove “Your invitation”"]);
    assert!(!host.offers("Your invitation"));

    // It is kept, out of sight, until a relay knows that it is withdrawn.
    let mut net = Net { apps: vec![host.reload()], ..default() };
    assert!(!net.apps[0].offers("Your invitation"));
    net.run();
    assert_eq!((net.relay.events.len(), net.relay.subscriptions.len()), (1, 0));
    assert_eq!(asked_for_sockets(&mut net.apps.remove(0).reload()), [""; 0]);
}

#[test]
fn a_dealt_opening_reaches_the_guest_the_grove_and_the_rematch() {
    let mut net = Net { apps: vec![in_a_page(), in_a_page()], ..default() };
    net.press(ANN, &["Invite a friend", "Opening: Dealt", "Board: 11×11", "Invite"]);
    let text = invitation(&net.apps[ANN]);
    net.apps[BOB].paste(&text);
    net.apps[BOB].shows("11×11 · No clock · Your friend starts · Dealt opening");
    net.press(BOB, &["Join"]);
    net.apps[BOB].shows("The first moves were dealt");
    let game = |net: &Net, who: usize| net.apps[who].get::<SharedClient>().games().next().unwrap().1.game();
    let opening = game(&net, BOB);
    assert!(opening.size() == Size::Eleven && starts::is_opening(&opening));

    for who in [ANN, BOB] {
        let position = game(&net, who).position().clone();
        let goes_on = |&square: &_| position.after(square).is_ok_and(|after| after.winner().is_none());
        net.tap(who, &position.open_squares().iter().find(goes_on).unwrap().to_string());
    }
    net.press(ANN, &["Resign", "Resign"]);
    let past = net.apps[BOB].get::<Games>().past().next().unwrap();
    assert_eq!((past.start, past.lineup.given_moves()), (Start::Dealt, opening.moves().len()));

    net.press(ANN, &["Offer a rematch"]);
    net.press(BOB, &["Accept the rematch"]);
    net.reload(BOB);
    assert!([ANN, BOB].into_iter().all(|who| game(&net, who) == opening));
    assert!(net.apps[BOB].get::<SharedClient>().games().all(|(_, online)| online.is_my_turn()));
}

#[test]
fn a_third_person_watches_and_cannot_move() {
    let mut net = Net::playing("None", "d4 d5");
    let invitation: Invitation = invitation(&net.apps[ANN]).parse().unwrap();
    for label in ["Join", "Watch"] {
        net.apps.push(TestApp::launch(Launch { invitation: Some(invitation.clone()), ..default() }, default()));
        let who = net.apps.len() - 1;
        net.press(who, &[label]);
        net.apps[who].says("Watching, with Red to move");
        net.tap(who, "c4");
    }
    net.tap(ANN, "e4");
    net.all_have("d4 d5 e4");
    net.press(3, &["Home"]);
    net.apps[3].shows("Ann v Bob · 7×7 · online · Watching");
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
    net.apps[ANN].shows("Bob · 7×7 · online · Waiting");
    net.tap(BOB, "d5");
    assert_eq!(calls(&mut net.apps[ANN]), ["Your move against Bob"]);
    net.apps[BOB].app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    net.press(ANN, &["Bob · 7×7 · online · Your move"]);
    net.tap(ANN, "c4");
    assert_eq!(calls(&mut net.apps[BOB]), ["Your move against Ann"]);
    net.wait(40);
    net.wait(40);
    assert_eq!(net.apps[ANN].get::<NextWake>().0, None, "waiting sets no timer");
}

#[test]
fn two_tabs_are_one_player_and_list_the_end_once() {
    let mut net = Net::playing("None", "d4 d5");
    let copy = |net: &mut Net, key: &str, from: usize, to: usize| {
        let Stored::Text(text) = net.apps[from].app.world_mut().resource_mut::<Store>().read(key) else { panic!() };
        net.apps[to].app.world_mut().resource_mut::<Store>().write(key, &text).unwrap();
    };
    net.apps.push(in_a_page());
    copy(&mut net, "online", ANN, 2);
    net.apps[2].event(PlatformEvent::StoreChanged);
    net.press(2, &["Bob · 7×7 · online · Your move"]);
    net.tap(2, "c4");
    net.all_have("d4 d5 c4");

    // This tab lists the game in the very frame in which the other's entry reaches the store.
    net.apps[BOB].press("Resign");
    net.apps[BOB].press("Resign");
    net.carry(BOB);
    net.apps[ANN].settle();
    for key in crate::saving::keys_of_the_games(&mut net.apps[ANN]) {
        copy(&mut net, &key, ANN, 2);
    }
    net.apps[2].settle();
    assert_eq!(past(&net.apps[2]), ["You beat Bob"]);
}

#[test]
fn an_invitation_is_a_link_where_the_game_has_an_address_and_names_the_relays_of_the_setting() {
    let mut app = in_a_page();
    app.app.insert_resource(Site { address: Some("https://example.org/qbf/".into()), relays: Some(RELAY.into()) });
    press_all(&mut app, &["Invite a friend", "Invite", "Copy link"]);
    app.shows("The invitation as a QR code");
    let link = PlatformRequest::Copy(format!("https://example.org/qbf/#{}", invitation(&app)));
    assert!(app.heard().requests.contains(&link));

    app.app
        .insert_resource(OnlinePreferences { relays: RELAY.parse().ok(), ..default() })
        .insert_resource(Site::default());
    press_all(&mut app, &["Done", "Home", "Invite a friend", "Board: 13×13", "Relays", "Change"]);
    app.enter_text("ws://localhost:1 ws://localhost:2");
    app.press("Change");
    app.enter_text("http://localhost:3");
    app.shows("The list hasn’t changed.");
    app.shows("ws://localhost:1\nws://localhost:2");
    press_all(&mut app, &["Close", "Invite"]);
    assert_eq!(asked_for_sockets(&mut app), ["ws://localhost:1", "ws://localhost:2"]);
    assert!(!app.offers("Copy link"));
    assert_eq!(invitation(&app).parse::<Invitation>().unwrap().terms().size, Size::Thirteen);
}

#[test]
fn a_list_of_relays_that_is_refused_is_there_to_be_corrected() {
    let mut app = in_a_page();
    app.app.insert_resource(Site::default());
    press_all(&mut app, &["Invite a friend", "Relays", "Change"]);
    for typed in ["ws://localhost:1 ws:/localhost:2", "ws://localhost:1 ws://localhost:2"] {
        app.enter_text(typed);
        app.press("Change");
        let asked = app.heard().requests.iter().rev().find_map(|request| match request {
            PlatformRequest::AskForText { text, .. } => Some(text.clone()),
            _ => None,
        });
        assert_eq!(asked.as_deref(), Some(typed));
    }
}

#[test]
fn a_slip_in_the_relays_or_in_an_invitation_is_named_and_connects_to_nothing() {
    let mut app = TestApp::launch(Launch { relays: Some("localhost:7447".into()), ..default() }, default());
    app.press("Invite a friend");
    app.shows("isn’t a relay’s address");
    app.keys("c");
    app.paste(&invitation(&Net::playing("None", "").apps[ANN])[..60]);
    app.shows("This one is cut short or damaged");
    assert_eq!(asked_for_sockets(&mut app), [""; 0]);
}

#[test]
fn the_invitation_is_announced_only_while_its_game_is_on_the_screen() {
    let mut net = Net::playing("None", "");
    let [ann, bob] = [ANN, BOB].map(|who| invitation(&net.apps[who]));
    assert!(ann == bob && ann.parse::<Invitation>().unwrap().to_string() == ann);
    assert!(!net.apps[ANN].has_dialog(), "the invitation closes when the friend joins");
    net.press(ANN, &["Home"]);
    assert_eq!(invitation(&net.apps[ANN]), "");
}

#[test]
fn games_that_look_alike_are_numbered_from_the_oldest() {
    let mut app = TestApp::new();
    let mut invitations = Vec::new();
    for _ in 0..4 {
        press_all(&mut app, &["Invite a friend", "Invite", "Done"]);
        invitations.push(invitation(&app));
        app.press("Home");
    }
    let mut app = app.reload();
    for (number, expected) in ["", " (2)", " (3)", " (4)"].into_iter().zip(invitations) {
        assert!(app.offers(&format!("Remove “Your invitation{number}”")));
        app.press(&format!("Your invitation{number} · 9×9"));
        assert_eq!(invitation(&app), expected);
        app.press("Home");
    }
}

#[test]
fn the_cards_are_renewed_only_when_a_game_changes() {
    let mut net = Net::playing("None", "d4");
    net.press(ANN, &["Home"]);
    let renewals = |app: &mut TestApp| {
        let world = app.app.world_mut();
        world.query::<Ref<HomeCards>>().iter(world).map(|cards| cards.last_changed()).collect::<Vec<_>>()
    };
    let before = renewals(&mut net.apps[ANN]);
    net.press(ANN, &["More", "Close"]);
    assert_eq!(renewals(&mut net.apps[ANN]), before);
    net.tap(BOB, "d5");
    assert_ne!(renewals(&mut net.apps[ANN]), before);
}

#[test]
fn a_card_says_when_a_move_cannot_be_sent() {
    let mut net = Net::playing("None", "d4 d5");
    net.relay.is_down = true;
    net.apps[ANN].tap("c4");
    net.apps[ANN].press("Home");
    net.apps[ANN].shows("Bob · 7×7 · online · Waiting");
    net.run();
    net.apps[ANN].shows("Bob · 7×7 · online · Not sent");
}

#[test]
fn the_usual_relays_replace_the_players_own_only_after_asking() {
    let mut app = in_a_page();
    app.app.insert_resource(OnlinePreferences { relays: RELAY.parse().ok(), ..default() });
    app.app.insert_resource(Site::default());
    press_all(&mut app, &["Invite a friend", "Relays", "Use the usual"]);
    assert!(app.get::<OnlinePreferences>().relays.is_some());
    app.press("Use the usual");
    assert!(app.get::<OnlinePreferences>().relays.is_none());
}

#[test]
fn a_record_whose_note_quotes_an_invitation_opens_as_a_record() {
    let mut app = TestApp::new();
    app.paste("Size: 7\nNotation: variations and notes\n1. d4 {See qbf-invite.1.abc} d5");
    assert_eq!(app.screen(), Screen::Analysis);
}
