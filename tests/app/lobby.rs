//! Find an opponent, between whole apps.

use std::time::Duration;

use bevy::prelude::*;
use qbf::app::{
    Launch,
    audio::Sound,
    navigation::Screen,
    platform::SharedMemory,
    remote::{Lobby, SharedClient},
};

use crate::{backups::back_up, harness::*, net::*};

pub const CAT: usize = 2;
const SLOW: &str = "Or a slow game, with a limit for each move: 3 days";

impl Net {
    pub fn of(count: usize) -> Self {
        Self { apps: (0..count).map(|_| in_a_page()).collect(), ..default() }
    }

    /// Runs frames until something has happened, since a notice's work takes several.
    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        for _ in 0..500 {
            self.run();
            if has_happened(self) {
                return;
            }
            self.apps.iter_mut().for_each(|app| app.pass(Duration::from_millis(16)));
        }
        panic!("it never happened: {:?}", Vec::from_iter(self.apps.iter().map(TestApp::labels)));
    }

    #[track_caller]
    pub fn until_shown(&mut self, who: usize, text: &str) {
        self.until(|net| net.apps[who].labels().iter().any(|label| label.contains(text)));
    }

    #[track_caller]
    pub fn until_posted(&mut self, stage: &str) {
        self.until(|net| net.relay.notices.values().any(|notice| notice.tags[1][1] == stage));
    }

    /// Presses Find an opponent, makes these choices, and looks for a game.
    pub fn find(&mut self, who: usize, choices: &[&str]) {
        self.press(who, &[&["Find an opponent"], choices, &["Find a game"]].concat());
    }

    /// Presses the card whose label has this in it.
    pub fn press_card(&mut self, who: usize, part: &str) {
        self.until_shown(who, part);
        let label = self.apps[who].labels().into_iter().find(|label| label.contains(part)).unwrap().to_owned();
        self.press(who, &[&label]);
    }

    fn alias(&self, who: usize) -> String {
        let (_, rest) = self.apps[who].status().split_once("Others see you as ").unwrap();
        rest.split_once('.').unwrap().0.to_owned()
    }
}

fn games(app: &TestApp) -> usize {
    app.get::<SharedClient>().games().count()
}

#[test]
fn nothing_connects_until_the_player_asks_and_then_only_to_their_own_relays() {
    let mut app = TestApp::new();
    press_all(&mut app, &["Find an opponent", "Board: 7×7"]);
    app.shows("see your IP address");
    app.shows(RELAY);
    assert_eq!(asked_for_sockets(&mut app), [""; 0]);
    app.press("Browse");
    assert_eq!(asked_for_sockets(&mut app), [RELAY]);
    assert_eq!(asked_for_sockets(&mut app.reload()), [""; 0]);

    let mut net = Net::of(1);
    net.press(ANN, &["Find an opponent", "Browse"]);
    net.until_shown(ANN, "Nobody else is waiting");
    net.press(ANN, &["Close"]);
    assert!(net.relay.subscriptions.is_empty() && net.relay.notices.is_empty());

    let mut slipped = TestApp::launch(Launch { relays: Some("ws:/127.0.0.1:9".into()), ..default() }, default());
    slipped.press("Find an opponent");
    slipped.says("isn’t a relay’s address");
    assert!(!slipped.offers("Find a game") && !slipped.offers("Browse"));
}

#[test]
fn a_player_who_waits_against_the_computer_is_called_to_a_game_that_another_can_watch() {
    let mut net = Net::of(3);
    press_all(&mut net.apps[ANN], &["Invite a friend"]);
    give_name(&mut net.apps[ANN], "Annabel");
    net.press(ANN, &["Cancel"]);
    net.find(ANN, &["Board: 7×7"]);
    net.until_shown(ANN, "Your challenge is waiting");
    let ann = net.alias(ANN);
    net.press(ANN, &["Play the computer"]);
    assert_eq!(net.apps[ANN].screen(), Screen::Play);

    net.find(BOB, &["Board: 7×7"]);
    net.until(|net| net.apps[BOB].screen() == Screen::Online);
    net.apps[BOB].shows(&ann);
    assert!(net.apps[ANN].heard().sounds.contains(&Sound::Call));
    net.press(ANN, &["Go to the game"]);
    net.tap(BOB, "d4");
    net.tap(ANN, "d5");
    assert!(net.apps.iter().all(|app| app.get::<Lobby>().seeks.is_empty()));

    net.until_posted("playing");
    net.press(CAT, &["Find an opponent", "Browse"]);
    net.press_card(CAT, &format!(" v {ann} · 7×7 · 5 min + 5 s · Watch"));
    net.all_have("d4 d5");
    net.reload(CAT);
    net.press(CAT, &["Home"]);
    assert_eq!(games(&net.apps[CAT]), 0);

    net.press(ANN, &["Resign", "Resign"]);
    assert_eq!(past(&net.apps[BOB]), [format!("You beat {ann}")]);
}

#[test]
fn a_slow_challenge_survives_a_reload_and_is_taken_from_the_list_while_its_owner_is_away() {
    let mut net = Net::of(2);
    net.find(BOB, &[SLOW]);
    net.until_shown(BOB, "Come back within 3 days");
    net.reload(BOB);
    net.until_shown(BOB, "Your challenge · 9×9 · 3 days a move · Waiting");
    let away = net.apps.remove(BOB);

    net.press(ANN, &["Find an opponent", "Browse"]);
    net.press_card(ANN, "9×9 · 3 days a move · Play");
    net.tap(ANN, "e5");
    net.until_posted("taken");
    net.apps.push(away);
    net.reload(BOB);
    net.press_card(BOB, "Your move");
    net.all_have("e5");
}

#[test]
fn a_challenge_travels_in_a_backup_and_one_that_was_withdrawn_stays_so() {
    let mut net = Net::of(3);
    net.find(ANN, &[SLOW]);
    net.until_posted("open");
    let backup = back_up(&mut net.apps[ANN]);
    net.apps[BOB].paste(&backup);
    net.until_shown(BOB, "Your challenge · 9×9 · 3 days a move · Waiting");

    net.press(ANN, &["Withdraw your challenge", "Withdraw your challenge"]);
    net.until(|net| net.apps.iter().all(|app| games(app) == 0));
    net.apps[CAT].paste(&backup);
    assert_eq!(games(&net.apps[CAT]), 1);
    net.until(|net| games(&net.apps[CAT]) == 0 && net.relay.subscriptions.is_empty());
    assert_eq!(Vec::from_iter(net.relay.notices.values().map(|notice| &notice.tags[1][1])), ["closed"]);
}

#[test]
fn two_tabs_and_asking_twice_make_one_challenge() {
    let memory = SharedMemory::new(usize::MAX);
    let mut net = Net { apps: vec![TestApp::tab(&memory)], ..default() };
    net.find(ANN, &[]);
    net.until_posted("open");
    net.apps.push(TestApp::tab(&memory));
    net.find(BOB, &[]);
    net.until_shown(BOB, "Your challenge is waiting");
    assert_eq!((net.alias(ANN), net.relay.notices.len()), (net.alias(BOB), 1));

    net.press(BOB, &["Close", "Find an opponent", "Board: 7×7"]);
    net.apps[BOB].shows("This replaces your waiting challenge: 9×9 · 5 min + 5 s.");
    net.press(BOB, &["Find a game"]);
    net.until_posted("closed");
    assert_eq!(net.apps[BOB].get::<Lobby>().seeks.iter().count(), 1);
}

#[test]
fn taking_a_challenge_asks_before_it_withdraws_the_players_own() {
    let mut net = Net::of(2);
    net.find(ANN, &[SLOW, "Board: 7×7"]);
    net.find(BOB, &[SLOW]);
    net.press_card(BOB, "7×7 · 3 days a move · Play");
    net.apps[BOB].shows("This replaces your waiting challenge: 9×9 · 3 days a move.");
    assert_eq!(games(&net.apps[BOB]), 1);
}

#[test]
fn a_live_games_card_calls_for_no_move_until_the_seat_is_given() {
    let mut net = Net::of(2);
    net.find(BOB, &[]);
    net.until_posted("open");
    let away = net.apps.remove(BOB);
    net.relay.subscriptions.clear();
    net.find(ANN, &[]);
    net.until_shown(ANN, "Joining");
    net.press(ANN, &["Close"]);
    net.apps[ANN].shows("9×9 · online · Waiting");
    net.apps.push(away);
    net.reload(BOB);
    net.until_shown(ANN, "Go to the game");
    net.press(ANN, &["Close"]);
    net.apps[ANN].shows("9×9 · online · Your move");
}

#[test]
fn when_the_taker_vanishes_the_player_is_back_in_the_lobby() {
    let mut net = Net::of(2);
    net.find(ANN, &[]);
    net.until_posted("open");
    net.find(BOB, &[]);
    net.until(|net| net.apps[ANN].screen() == Screen::Online);
    net.apps.pop();
    (0..7).for_each(|_| net.wait(9));
    net.until_shown(ANN, "Your challenge is waiting");
    net.apps[ANN].says("The last game fell through.");
    assert!(past(&net.apps[ANN]).is_empty());
}

#[test]
fn a_rematch_that_a_stranger_walks_away_from_is_called_off() {
    let mut net = Net::of(2);
    net.find(BOB, &[]);
    net.until_posted("open");
    net.find(ANN, &[]);
    net.until(|net| net.apps.iter().all(|app| app.screen() == Screen::Online));
    net.tap(ANN, "e5");
    net.tap(BOB, "e6");
    net.press(ANN, &["Resign", "Resign", "Offer a rematch"]);
    net.press(BOB, &["Accept the rematch"]);
    net.apps[BOB].says("Make your first move within a minute");
    net.apps.pop();
    (0..7).for_each(|_| net.wait(9));
    net.apps[ANN].says("The game was called off Nobody wins.");
    assert!(net.apps[ANN].offers("Find an opponent"));
}

#[test]
fn with_no_relay_in_reach_the_lobby_says_so_and_recovers() {
    let mut net = Net::of(1);
    net.relay.is_down = true;
    net.find(ANN, &[]);
    net.apps[ANN].says("No relay can be reached.");
    net.relay.is_down = false;
    net.wait(5);
    net.until_shown(ANN, "Your challenge is waiting");
}
