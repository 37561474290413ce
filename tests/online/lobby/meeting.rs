//! Honest players who meet, miss each other, vanish and change their minds.

use std::time::Duration;

use qbf::{
    online::{
        Act, OnlineGame, Reason, Role,
        lobby::{SeekNews, Wish},
    },
    rules::Size,
};

use super::town::*;
use crate::table::{play, stored};

impl Town {
    /// A new device that has been looking for five seconds.
    pub fn seeker(&mut self, wish: Wish) -> usize {
        let who = self.arrive();
        self.find(who, wish);
        self.wait(5);
        who
    }

    /// How many challenges and how many games a newcomer sees.
    pub fn lists(&mut self) -> (usize, usize) {
        let who = self.arrive();
        self.with(who, |device, _| device.is_browsing = true);
        self.wait(5);
        self.close(who);
        let client = &self.devices[who].client;
        (client.challenges(self.now).count(), client.games_to_watch(self.now).count())
    }

    pub fn sought(&self, who: usize) -> &OnlineGame {
        let device = &self.devices[who];
        device.seeks.iter().next().unwrap().1.game(&device.client).unwrap()
    }

    pub fn act(&mut self, who: usize, act: Act) {
        let (id, _) = self.devices[who].client.games().find(|(_, game)| game.removed_at().is_none()).unwrap();
        self.with(who, |device, now| device.client.act(id, act, now).unwrap());
        self.wait(2);
    }

    fn listing(&self, who: usize) -> Result<(), Reason> {
        self.devices[who].client.listing(self.sought(who).id(), self.now + self.devices[who].clock_error)
    }

    #[track_caller]
    pub fn have_met(&self, one: usize, other: usize) {
        let [ones, others] = [one, other].map(|who| Vec::from_iter(self.playing(who).iter().map(|game| game.id())));
        assert!(ones.len() == 1 && ones == others, "{ones:?} and {others:?}");
    }
}

#[test]
fn a_live_challenge_becomes_a_game_that_others_can_watch() {
    let mut town = Town::new(1);
    let ann = town.seeker(LIVE);
    assert_eq!((town.listing(ann), town.lists()), (Ok(()), (1, 0)));
    let bob = town.seeker(LIVE);
    town.have_met(ann, bob);
    town.act(bob, play("d4"));
    town.act(ann, play("d5"));
    assert!(town.devices[ann].seeks.is_empty() && town.devices[bob].seeks.is_empty());
    assert_eq!(town.lists(), (0, 1));

    let listed = town.devices.last().unwrap().client.games_to_watch(town.now).next().unwrap().clone();
    let watcher = town.arrive();
    town.with(watcher, |device, now| _ = device.client.add(OnlineGame::watch(listed.invitation), now));
    town.wait(2);
    assert_eq!(town.devices[watcher].client.game(listed.game).unwrap().game().moves().len(), 2);
    assert_eq!(town.devices[watcher].events, 0);
    town.act(bob, Act::Resign);
    assert_eq!(town.lists(), (0, 0));
}

#[test]
fn two_players_who_are_never_there_together_get_a_slow_game() {
    let mut town = Town::new(2);
    let ann = town.seeker(SLOW);
    town.close(ann);
    town.wait(2 * DAY);
    let bob = town.seeker(SLOW);
    town.act(bob, play("d4"));
    town.close(bob);
    assert_eq!(town.lists(), (0, 0), "it is taken, though its owner has yet to hear of that");
    town.wait(2 * DAY);
    town.reopen(ann);
    town.wait(5);
    town.act(ann, play("d5"));
    town.close(ann);
    town.wait(2 * DAY);
    town.reopen(bob);
    town.wait(5);
    town.have_met(ann, bob);
    assert!(town.playing(bob)[0].is_my_turn() && town.devices[bob].seeks.is_empty());
}

#[test]
fn other_terms_do_not_fit() {
    let mut town = Town::new(3);
    for wish in [LIVE, SLOW, Wish { size: Size::Nine, ..LIVE }] {
        town.seeker(wish);
    }
    assert_eq!(town.lists(), (3, 0));
}

#[test]
fn of_two_takers_at_once_one_plays_and_the_other_waits_for_the_next() {
    let mut town = Town::new(4);
    let ann = town.seeker(LIVE);
    let takers = [town.arrive(), town.arrive()];
    takers.iter().for_each(|&who| town.with(who, |device, _| device.is_browsing = true));
    town.wait(5);
    takers.iter().for_each(|&who| town.find(who, LIVE));
    assert!(takers.iter().all(|&who| town.sought(who).id() == town.sought(ann).id()));
    town.wait(10);
    let [winner, loser] = if town.playing(takers[0]).is_empty() { [takers[1], takers[0]] } else { takers };
    town.have_met(ann, winner);
    assert_eq!((town.listing(loser), town.devices[loser].client.games().count()), (Ok(()), 1));
}

#[test]
fn two_who_leave_the_same_challenge_at_once_meet() {
    for seed in 0..4 {
        let mut town = Town::new(seed);
        let pair = [town.arrive(), town.arrive()];
        pair.iter().for_each(|&who| town.with(who, |device, _| device.is_browsing = true));
        town.wait(5);
        pair.iter().for_each(|&who| town.find(who, SLOW));
        assert!(pair.iter().all(|&who| town.sought(who).role() == Role::Inviting));
        town.wait(10);
        town.have_met(pair[0], pair[1]);
    }
}

#[test]
fn when_a_taker_vanishes_the_challenge_goes_back_up() {
    for (wish, patience) in [(LIVE, 60), (SLOW, 3 * DAY)] {
        let mut town = Town::new(5);
        let ann = town.seeker(wish);
        let bob = town.seeker(wish);
        town.close(bob);
        town.wait(patience - 10);
        assert_eq!(town.playing(ann).len(), 1);
        town.wait(20);
        assert_eq!((town.playing(ann).len(), town.lists()), (0, (1, 0)));

        town.reopen(bob);
        town.wait(5);
        assert!(town.playing(bob)[0].is_called_off());
        assert!(town.devices[bob].seeks.is_empty(), "someone who let their move go by keeps nobody else waiting");
    }
}

#[test]
fn a_first_move_has_the_same_limit_in_a_rematch_and_after_a_move_back() {
    for (wish, patience) in [(LIVE, 60), (SLOW, 3 * DAY)] {
        for is_rematch in [true, false] {
            let mut town = Town::new(17);
            let ann = town.seeker(wish);
            let bob = town.seeker(wish);
            let rematch = [(bob, Act::Resign), (ann, Act::Rematch), (bob, Act::Rematch)];
            let move_back = [(ann, Act::AskBack), (bob, Act::GrantBack)];
            town.act(bob, play("d4"));
            town.act(ann, play("d5"));
            let acts = if is_rematch { &rematch[..] } else { &move_back };
            acts.iter().for_each(|&(who, act)| town.act(who, act));
            assert!(town.playing(ann)[0].is_my_turn());

            town.close(ann);
            town.wait(patience - 10);
            assert!(!town.playing(bob)[0].is_over());
            town.wait(10);
            assert!(town.playing(bob)[0].is_called_off());
            town.reopen(ann);
            town.wait(5);
            assert!(town.playing(ann)[0].is_called_off());
        }
    }
}

#[test]
fn a_taker_gives_up_on_a_host_who_has_vanished() {
    for (wish, patience) in [(LIVE, 20), (SLOW, 3 * DAY)] {
        let mut town = Town::new(6);
        let ann = town.seeker(wish);
        town.close(ann);
        let bob = town.seeker(wish);
        town.wait(patience - 10);
        assert_eq!(town.sought(bob).role(), Role::Joining);
        town.wait(15);
        assert_eq!(town.listing(bob), Ok(()));
    }
}

#[test]
fn withdrawing_takes_a_challenge_down_and_frees_one_that_was_taken() {
    let mut town = Town::new(7);
    let ann = town.seeker(SLOW);
    town.close(ann);
    let bob = town.seeker(SLOW);
    town.withdraw(bob);
    assert_eq!(town.lists(), (1, 0));
    town.reopen(ann);
    town.wait(5);
    assert_eq!(town.sought(ann).role(), Role::Inviting);
    town.withdraw(ann);
    assert_eq!(town.lists(), (0, 0));
    assert!(town.devices[ann].client.games().chain(town.devices[bob].client.games()).next().is_none());
    assert!(town.relays.iter().all(|relay| relay.subscriptions.is_empty()));
}

#[test]
fn a_live_challenge_is_renewed_only_in_view_and_for_half_an_hour() {
    let mut town = Town::new(8);
    let ann = town.seeker(LIVE);
    town.wait(590);
    assert_eq!(town.devices[ann].events, 2 * (1 + 5), "to each relay, the game and a notice every two minutes");
    town.with(ann, |device, _| device.client.set_in_view(false));
    town.wait(180);
    assert_eq!(town.lists(), (0, 0));
    town.with(ann, |device, _| device.client.set_in_view(true));
    assert_eq!(town.lists(), (1, 0));
    town.wait(1200);
    assert_eq!((town.devices[ann].news.last().copied(), town.lists()), (Some(SeekNews::Lapsed), (0, 0)));
}

#[test]
fn a_slow_challenge_lasts_three_days_from_the_last_visit() {
    let mut town = Town::new(9);
    let ann = town.seeker(SLOW);
    town.close(ann);
    town.wait(2 * DAY);
    town.reopen(ann);
    town.wait(5);
    town.close(ann);
    town.wait(3 * DAY - HOUR);
    assert_eq!(town.lists(), (1, 0));
    town.wait(HOUR);
    assert_eq!(town.lists(), (0, 0));
}

#[test]
fn a_taker_connects_only_to_their_own_relays() {
    let mut town = Town::new(10);
    let ann = town.seeker(LIVE);
    let bob = town.arrive();
    town.devices[bob].relays = "ws://127.0.0.1:2".parse().unwrap();
    town.find(bob, LIVE);
    town.wait(5);
    town.have_met(ann, bob);
    assert_eq!(town.devices[bob].contacted, [1].into());
}

#[test]
fn two_tabs_that_choose_differently_keep_one_game() {
    let mut town = Town::new(11);
    let ann = town.arrive();
    town.devices[ann].relays = "ws://127.0.0.1:1".parse().unwrap();
    town.find(ann, SLOW);
    town.wait(5);
    town.close(ann);
    // One tab sees Ann's challenge and takes it, while the other does not and leaves its own.
    let [one, other] = [town.arrive(), town.arrive()];
    town.devices[one].relays = "ws://127.0.0.1:1".parse().unwrap();
    town.devices[other].relays = "ws://127.0.0.1:2".parse().unwrap();
    town.find(one, SLOW);
    let seeks = town.devices[one].seeks.clone();
    town.with(other, |device, _| device.seeks = seeks);
    town.wait(5);
    let games = [one, other].map(|tab| stored(town.sought(tab)));
    assert_eq!(games.each_ref().map(OnlineGame::role), [Role::Joining, Role::Inviting]);

    for (tab, game) in [other, one].into_iter().zip(games) {
        town.with(tab, |device, now| _ = device.client.add(game, now));
    }
    town.wait(5);
    assert_eq!(town.sought(one).id(), town.sought(other).id());
    assert!([one, other].iter().all(|&tab| town.devices[tab].client.games().count() == 1));
}

#[test]
fn a_seek_that_is_on_two_devices_does_not_take_its_own_challenge() {
    let mut town = Town::new(16);
    let [one, other] = [town.arrive(), town.arrive()];
    town.find(one, SLOW);
    let seeks = town.devices[one].seeks.clone();
    town.wait(5);
    town.with(other, |device, _| device.seeks = seeks);
    town.wait(5);
    assert_eq!((town.sought(other).role(), town.lists()), (Role::Inviting, (1, 0)));
}

#[test]
fn a_challenge_whose_seek_is_lost_is_withdrawn() {
    let mut town = Town::new(12);
    let ann = town.seeker(SLOW);
    town.devices[ann].seeks = Default::default();
    town.reopen(ann);
    town.wait(5);
    assert_eq!(town.lists(), (0, 0));
}

#[test]
fn a_refused_notice_is_explained_and_is_tried_no_sooner_than_the_relay_asks() {
    for (words, rest) in [("rate-limited: slow down", 60), ("blocked: no such kind", HOUR)] {
        let mut town = Town::new(13);
        town.relays.iter_mut().for_each(|relay| relay.notice_refusal = Some(words));
        let ann = town.seeker(SLOW);
        assert_eq!(town.listing(ann), Err(Reason::Refused(words.into())));
        town.relays.iter_mut().for_each(|relay| relay.notice_refusal = None);
        town.wait(rest - 10);
        assert_eq!(town.devices[ann].events, 2 * 2);
        town.wait(15);
        assert_eq!(town.listing(ann), Ok(()));
    }
}

#[test]
fn a_relay_that_bars_notices_still_carries_the_moves() {
    let mut town = Town::new(14);
    let ann = town.seeker(LIVE);
    town.relays.iter_mut().for_each(|relay| relay.notice_refusal = Some("blocked: no such kind"));
    let bob = town.seeker(LIVE);
    town.act(bob, play("d4"));
    town.act(ann, play("d5"));
    assert_eq!(town.playing(bob)[0].game().moves().len(), 2);
}

#[test]
fn with_no_relay_in_reach_or_a_wrong_date_the_player_is_told() {
    let mut town = Town::new(15);
    (0..2).for_each(|relay| town.set_down(relay, true));
    let ann = town.arrive();
    town.devices[ann].clock_error = Duration::from_hours(1);
    town.find(ann, LIVE);
    town.wait(5);
    assert_eq!(town.devices[ann].client.lobby_trouble(), Some(Reason::Unreachable));
    town.set_down(1, false);
    town.wait(40);
    assert_eq!((town.devices[ann].client.lobby_trouble(), town.listing(ann)), (None, Err(Reason::DeviceClock)));
}
