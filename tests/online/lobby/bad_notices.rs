//! The notice's form, and those that must not count: forged, expired, wordy, or too many.

use std::time::Duration;

use qbf::{
    online::{
        Name, OnlineGame, Opening, Pace, Terms, Time,
        lobby::{Alias, MAX_NOTICES, Miner, Notice, Seeks, Stage, Wish},
        wire::{Event, Hex, PlayerKey},
    },
    rules::clock::TimeControl,
    teaching::starts,
};

use super::town::*;
use crate::table::START;

const SAMPLE: &str = include_str!("../../data/online/lobby-1.json");

fn random(seed: u16) -> [u8; 32] {
    std::array::from_fn(|index| seed.to_be_bytes()[index % 2])
}

fn notice(wish: Wish, seed: u16, now: Time) -> Notice {
    let game = OnlineGame::host(wish.terms(), both_relays(), Name::default(), random(seed));
    Notice::new(&game, Stage::Open, now.unix_seconds(), now).unwrap()
}

fn mined(notice: Notice, seed: u16) -> Event {
    let key = PlayerKey::from_random(random(seed));
    let mut miner = Miner::new(Notice { author: key.public(), ..notice });
    std::iter::repeat_with(|| miner.work(&key)).flatten().next().unwrap()
}

/// Changes a good event, and then does the work again and signs it, so that only the change can be at fault.
fn altered(change: impl FnOnce(&mut Event)) -> Event {
    let mut event = mined(notice(SLOW, 1, START), 1);
    change(&mut event);
    while event.hash().0[0] != 0 || event.hash().0[1] > 3 {
        event.tags[4][1] = (event.tags[4][1].parse::<u64>().unwrap() + 1).to_string();
    }
    event.signed_by(&PlayerKey::from_random(random(1)))
}

fn challenges_after(events: &[Event]) -> usize {
    let mut town = Town::new(1);
    town.relays.iter_mut().for_each(|relay| relay.ignores_expiry = true);
    events.iter().for_each(|event| town.publish(event));
    town.lists().0
}

#[test]
fn the_first_form_of_a_notice_and_of_a_seek_is_kept() {
    let (event, seeks): (Event, Seeks) = serde_json::from_str(SAMPLE).unwrap();
    assert_eq!(event, mined(notice(SLOW, 1, START), 1));
    assert_eq!(Notice::read(&event, &both_relays()), Some(notice(SLOW, 1, START)));
    assert_eq!(Alias::of(event.pubkey).to_string(), "Bear 49");
    assert_eq!(Vec::from_iter(seeks.iter().map(|(_, seek)| seek.wish())), [LIVE]);
}

#[test]
fn a_forged_expired_or_wordy_notice_is_not_listed() {
    let good = mined(notice(SLOW, 1, START), 1);
    assert_eq!(challenges_after(&[altered(|event| event.created_at += 1)]), 1);
    let mut idle = good.clone();
    idle.tags[4][1] = "0".into();
    let years = Duration::from_hours(1000 * 24);
    for (fault, event) in [
        ("a false signature", Event { sig: Hex([1; 64]), ..good.clone() }),
        ("another's challenge", mined(notice(SLOW, 1, START), 2)),
        ("no work", idle.signed_by(&PlayerKey::from_random(random(1)))),
        ("a lower target", altered(|event| event.tags[4][2] = "1".into())),
        ("expired", mined(notice(LIVE, 1, START - Duration::from_mins(3)), 1)),
        ("never expires", mined(Notice { expires_at: START + years, ..notice(SLOW, 1, START) }, 1)),
        ("another game's id", altered(|event| event.tags[0][1] = notice(SLOW, 2, START).game.to_string())),
        ("words", altered(|event| event.content = "Hello".into())),
        ("words for a guest", altered(|event| event.tags[3][4] = "Hello".into())),
        ("a relay", altered(|event| event.tags.push(vec!["relay".into(), "ws://127.0.0.1:3".into()]))),
    ] {
        assert_eq!(challenges_after(&[event]), 0, "{fault}");
    }
}

#[test]
fn a_forgery_of_the_players_own_notice_does_not_keep_the_true_one_back() {
    let mut town = Town::new(1);
    let ann = town.seeker(SLOW);
    let game = town.sought(ann).clone();
    let mut miner = Miner::new(Notice::new(&game, Stage::Closed, u64::MAX, town.now).unwrap());
    let forged = std::iter::repeat_with(|| miner.work(&PlayerKey::from_random(random(1)))).flatten().next().unwrap();
    town.relays[0].notices.values_mut().for_each(|held| *held = forged.clone());
    let sent = town.devices[ann].events;
    town.reopen(ann);
    town.wait(2);
    assert_eq!(town.devices[ann].events, sent + 1);
}

#[test]
fn only_its_owner_can_close_a_challenge() {
    let open = mined(notice(SLOW, 1, START), 1);
    let closed = |seed| {
        let later = START + Duration::from_secs(1);
        mined(
            Notice { stage: Stage::Closed, expires_at: later + Duration::from_mins(15), ..notice(SLOW, 1, later) },
            seed,
        )
    };
    assert_eq!([1, 2].map(|seed| challenges_after(&[open.clone(), closed(seed)])), [0, 1]);
}

#[test]
fn the_lobby_has_no_picked_opening_and_no_trick_clock() {
    let opening = Opening::of(&starts::deal(LIVE.size, 1)).unwrap();
    let clock = |base_seconds| Pace::Clock(TimeControl { base_seconds, increment_seconds: 0 });
    let paces = [clock(59), clock(10_801), Pace::Unlimited, Pace::Days(0)].map(|pace| Terms { pace, ..LIVE.terms() });
    let others = [Terms { opening, ..LIVE.terms() }, Terms { host_starts: true, ..LIVE.terms() }];
    assert!(paces.into_iter().chain(others).all(|terms| Wish::of(terms).is_none()));
    assert!([clock(60), clock(10_800)].into_iter().all(|pace| Wish::of(Terms { pace, ..LIVE.terms() }).is_some()));
}

#[test]
fn every_alias_is_said_as_a_record_writes_it() {
    for byte in 0..=255 {
        let alias = Alias::of(Hex([byte; 32]));
        assert_eq!(alias.message().to_string(), alias.to_string());
        assert_eq!(Alias::read(&alias.to_string()), Some(alias));
    }
    assert_eq!(["Otter", "Otter 5", "Otter 042", "Ann 42"].map(Alias::read), [None; 4]);
}

#[test]
fn a_flood_of_dead_challenges_is_bounded_and_delays_a_seek_by_about_a_minute() {
    let mut town = Town::new(1);
    let reader = town.arrive();
    town.with(reader, |device, _| device.is_browsing = true);
    town.wait(5);
    for seed in 0..MAX_NOTICES as u16 + 50 {
        town.publish(&mined(notice(LIVE, seed, town.now), seed));
    }
    town.wait(5);
    assert_eq!(town.devices[reader].client.challenges(town.now).count(), MAX_NOTICES);
    town.close(reader);

    let ann = town.seeker(LIVE);
    town.wait(65);
    assert_eq!(town.devices[ann].client.listing(town.sought(ann).id(), town.now), Ok(()));
    let bob = town.seeker(LIVE);
    town.have_met(ann, bob);
}
