//! Old backups, changes of mind, relays that only one player has, and strangers who write junk to a game.

use qbf::online::{
    Act, Delivery, Name, OnlineGame, Refusal, Role,
    wire::{Event, PlayerKey},
};

use super::town::*;
use crate::table::{play, stored};

impl Town {
    fn claim(&self, who: usize) -> Result<(), Refusal> {
        self.devices[who].client.check(self.playing(who)[0].id(), Act::ClaimTime, self.now)
    }
}

#[test]
fn a_backup_of_a_lapsed_seek_does_not_resign_its_game() {
    let mut town = Town::new(1);
    let ann = town.seeker(LIVE);
    let game = stored(town.sought(ann));
    let seeks = town.devices[ann].seeks.clone();
    town.wait(29 * 60);
    let bob = town.seeker(LIVE);
    [(bob, "d4"), (ann, "d5"), (bob, "c4")].into_iter().for_each(|(who, square)| town.act(who, play(square)));
    town.wait(60);
    let restored = town.arrive();
    town.with(restored, |device, now| {
        device.client.add(game, now);
        device.seeks = seeks;
    });
    town.wait(5);
    town.have_met(restored, bob);
    assert!(!town.playing(bob)[0].is_over());
}

#[test]
fn a_private_link_does_not_call_off_a_game_that_the_relays_have_lost() {
    let mut town = Town::new(6);
    let ann = town.seeker(SLOW);
    let bob = town.seeker(SLOW);
    [(bob, "d4"), (ann, "d5"), (bob, "c4")].into_iter().for_each(|(who, square)| town.act(who, play(square)));
    let resumed = OnlineGame::resume(town.playing(ann)[0].private_invitation().unwrap()).unwrap();
    [ann, bob].into_iter().for_each(|who| town.close(who));
    town.relays.iter_mut().for_each(|relay| relay.events.clear());
    let other = town.arrive();
    town.with(other, |device, now| _ = device.client.add(resumed, now));
    town.wait(4 * DAY);
    assert!(!town.playing(other)[0].is_over());
}

#[test]
fn a_takers_quick_call_off_puts_the_challenge_back_up() {
    let mut town = Town::new(2);
    let ann = town.seeker(SLOW);
    let bob = town.seeker(SLOW);
    town.act(bob, play("d4"));
    town.act(bob, Act::CallOff);
    town.wait(5);
    assert_eq!((town.sought(ann).role(), town.lists()), (Role::Inviting, (1, 0)));
}

#[test]
fn a_seek_that_falls_through_gives_way_to_a_later_one() {
    for (wish, patience) in [(LIVE, 60), (SLOW, 3 * DAY)] {
        let mut town = Town::new(3);
        let ann = town.seeker(wish);
        let bob = town.seeker(wish);
        town.close(bob);
        town.find(ann, wish);
        town.wait(patience + 10);
        assert_eq!((town.devices[ann].seeks.iter().count(), town.lists()), (1, (1, 0)));
    }
}

#[test]
fn a_relay_that_the_opponent_lacks_neither_sends_a_move_nor_bears_out_a_claim() {
    let mut town = Town::new(4);
    let ann = town.seeker(LIVE);
    let bob = town.arrive();
    town.devices[bob].relays = "ws://127.0.0.1:2".parse().unwrap();
    town.find(bob, LIVE);
    town.wait(5);
    [(bob, "d4"), (ann, "d5"), (bob, "c4")].into_iter().for_each(|(who, square)| town.act(who, play(square)));
    town.set_down(1, true);
    town.act(ann, play("e4"));
    town.wait(400);
    assert!(matches!(town.devices[ann].client.delivery(town.playing(ann)[0].id()), Some(Delivery::Waiting(_))));
    assert_eq!(town.claim(ann), Err(Refusal::TimeLeft));

    town.set_down(1, false);
    town.wait(620);
    assert_eq!(town.playing(bob)[0].game().moves().len(), 4);
}

#[test]
fn junk_neither_hides_a_move_nor_holds_off_a_claim() {
    let mut town = Town::new(5);
    town.relays.iter_mut().for_each(|relay| relay.most_returned = Some(10));
    let ann = town.seeker(SLOW);
    let invitation = town.sought(ann).invitation().clone();
    let bob = town.arrive();
    town.with(bob, |device, now| {
        _ = device.client.add(OnlineGame::join(invitation.clone(), Name::default(), [0; 32]), now)
    });
    town.act(bob, play("d4"));
    town.act(ann, play("d5"));
    town.close(ann);
    town.act(bob, play("c4"));
    town.close(bob);
    let junk = |seed, town: &mut Town| {
        let key = PlayerKey::from_random([seed; 32]);
        town.publish(&Event::new(&invitation, &key, br#"{"version":2}"#, town.now.unix_seconds() + 60));
    };
    (1..=20).for_each(|seed| junk(seed, &mut town));
    town.reopen(ann);
    town.wait(5);
    town.act(ann, play("e4"));
    junk(0, &mut town);
    town.wait(3 * DAY + 400);
    assert_eq!(town.claim(ann), Ok(()));
}
