//! Players arrive at random over a week, on a bad network. Nobody may end in a game alone, or in two for one seek.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use qbf::{
    online::{Act, OnlineGame, OnlineId, Pace, Role, Time, lobby::Wish, wire::Hex},
    rules::{Ending, Move, Size, clock::TimeControl},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::town::*;
use crate::table::START;

/// Unoptimised, the signatures are too slow for all of them.
const PLAYERS: usize = if cfg!(debug_assertions) { 100 } else { 1000 };
const WEEK: u64 = 7 * DAY;
/// By then everyone has stopped seeking, and every game has had time to end.
const END: u64 = 40 * DAY;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Arrive,
    Return(usize),
    /// Looks at the screen, every few seconds of a visit.
    Glance(usize),
    Weather,
}

struct Player {
    /// Each seek's wish and time, and the games of it in which both players have moved.
    seeks: Vec<(Wish, Time, BTreeMap<OnlineId, Time>)>,
    leaves_at: Time,
    /// Such a player leaves at that time whatever is going on, and never returns.
    vanishes: bool,
}

struct Week {
    town: Town,
    players: Vec<Player>,
    steps: BTreeSet<(Time, Step)>,
    /// Everyone who has been seated in each game.
    seated: BTreeMap<OnlineId, BTreeSet<usize>>,
    /// Whose each key is.
    owners: BTreeMap<Hex<32>, usize>,
}

impl Week {
    fn after(&mut self, least: u64, most: u64) -> Time {
        self.town.now + Duration::from_millis(self.town.rng.random_range(least * 1000..most * 1000))
    }

    fn plan(&mut self, least: u64, most: u64, step: Step) {
        let time = self.after(least, most);
        self.steps.insert((time, step));
    }

    fn chance(&mut self, chance: f64) -> bool {
        self.town.rng.random_bool(chance)
    }

    /// Half want a live game and half a slow one. Four in five keep the usual board and pace.
    fn arrive(&mut self) {
        let who = self.town.arrive();
        let is_live = self.chance(0.5);
        let rng = &mut self.town.rng;
        let clock = Pace::Clock(*TimeControl::PRESETS.choose(rng).unwrap());
        let days = Pace::Days(*Pace::DAYS.choose(rng).unwrap());
        let unusual = Wish { size: *Size::ALL.choose(rng).unwrap(), pace: if is_live { clock } else { days } };
        let usual = if is_live { LIVE } else { SLOW };
        let wish = if self.chance(0.8) { usual } else { unusual };
        let leaves_at = if is_live { self.after(60, 20 * 60) } else { self.after(10, 60) };
        let vanishes = self.chance(0.1);
        self.players.push(Player { seeks: Vec::new(), leaves_at, vanishes });
        self.find(who, wish);
        self.plan(1, 8, Step::Glance(who));
    }

    fn find(&mut self, who: usize, wish: Wish) {
        self.players[who].seeks.push((wish, self.town.now, BTreeMap::new()));
        self.town.find(who, wish);
    }

    fn come_back(&mut self, who: usize) {
        self.town.reopen(who);
        self.players[who].leaves_at = self.after(20, 60);
        self.plan(1, 8, Step::Glance(who));
    }

    fn glance(&mut self, who: usize) {
        self.take_note(who);
        let games: Vec<_> = self.town.devices[who].client.games().map(|(_, game)| game.clone()).collect();
        games.iter().for_each(|game| self.play(who, game));
        self.take_note(who);
        match self.town.rng.random_range(0..200) {
            0 => self.town.reopen(who),
            1 => self.town.silence(who),
            _ => {}
        }
        let Player { leaves_at, vanishes, .. } = self.players[who];
        let is_live = |game: &&OnlineGame| game.invitation().terms().pace.clock().is_some() && !game.is_over();
        if self.town.now < leaves_at || !vanishes && self.town.playing(who).iter().any(is_live) {
            self.plan(1, 8, Step::Glance(who));
        } else if vanishes {
            self.town.close(who);
        } else {
            self.leave(who);
        }
    }

    /// Half of those whose live challenge nobody took leave a slow one instead. The others just close the page.
    fn leave(&mut self, who: usize) {
        let (wish, _, games) = self.players[who].seeks.last().unwrap();
        let tries_slow = wish.has_clock()
            && games.is_empty()
            && self.town.now < self.players[who].seeks[0].1 + Duration::from_hours(1);
        let has_had_enough = self.town.now > START + Duration::from_secs(WEEK + 3 * DAY);
        let tries_slow = tries_slow && self.chance(0.5);
        if tries_slow || has_had_enough && !self.town.devices[who].seeks.is_empty() {
            self.town.withdraw(who);
            if tries_slow {
                self.find(who, SLOW);
            }
            self.players[who].leaves_at = self.after(10, 60);
            return self.plan(1, 8, Step::Glance(who));
        }
        self.town.close(who);
        let device = &self.town.devices[who];
        let is_unfinished = |(id, game): (OnlineId, &OnlineGame)| !game.is_over() || !device.client.is_published(id);
        if !device.seeks.is_empty() || device.client.games().any(is_unfinished) {
            self.plan(6 * HOUR, 36 * HOUR, Step::Return(who));
        }
    }

    /// The games are short, since they are not what is being tried: the fourth move is a resignation.
    fn play(&mut self, who: usize, online: &OnlineGame) {
        let game = online.game();
        let placement = game.position().legal_squares().iter().choose(&mut self.town.rng).map(Move::Place);
        let played = placement.filter(|_| game.moves().len() < 3).unwrap_or(Move::Resign);
        let is_seated = online.role() == Role::Playing || online.invitation().terms().pace.days().is_some();
        let act = if online.is_my_turn() && is_seated { Act::Play(played) } else { Act::ClaimTime };
        if self.town.devices[who].client.check(online.id(), act, self.town.now).is_ok() {
            self.town.with(who, |device, now| device.client.act(online.id(), act, now).unwrap());
        }
    }

    fn take_note(&mut self, who: usize) {
        let keys = self.town.devices[who].client.games().filter_map(|(_, game)| game.public_key(game.seat()?));
        self.owners.extend(keys.map(|key| (key, who)));
        for online in self.town.playing(who) {
            self.seated.entry(online.id()).or_default().insert(who);
            if online.steps().len() >= 2 && !online.is_called_off() {
                let mut seeks = self.players[who].seeks.iter_mut();
                let (.., games) = seeks.find(|(wish, ..)| wish.terms() == online.invitation().terms()).unwrap();
                games.entry(online.id()).or_insert(self.town.now);
            }
        }
    }

    /// Every few hours a relay may go down or come back, or lose all that it holds.
    fn change_weather(&mut self) {
        let relay = self.town.rng.random_range(0..2);
        let is_down = self.chance(0.15);
        self.town.set_down(relay, is_down);
        if self.chance(0.05) {
            self.town.relays[relay].events.clear();
            self.town.relays[relay].notices.clear();
        }
        self.plan(HOUR, 4 * HOUR, Step::Weather);
    }

    /// A game can still be called off after two moves, if the second crossed the call.
    fn forget_called_off(&mut self) {
        for (player, device) in self.players.iter_mut().zip(&self.town.devices) {
            for (.., games) in &mut player.seeks {
                assert!(games.len() <= 1, "a player has two games for one seek");
                games.retain(|&id, _| device.client.game(id).is_some_and(|game| !game.is_called_off()));
            }
        }
    }

    fn check(&self) {
        assert!(self.seated.values().all(|players| players.len() <= 2), "a challenge has seated two takers");
        for (who, player) in self.players.iter().enumerate().filter(|(_, player)| !player.vanishes) {
            let client = &self.town.devices[who].client;
            for (id, game) in client.games() {
                assert!(game.is_over() || game.removed_at().is_some(), "player {who} is left waiting in {id}");
            }
            for &id in player.seeks.iter().flat_map(|(.., games)| games.keys()) {
                let ours = client.game(id).unwrap();
                let other = self.owners[&ours.public_key(!ours.seat().unwrap()).unwrap()];
                let is_shared = self.players[other].vanishes || self.seated[&id].contains(&other);
                assert!(other != who && is_shared, "player {who} played {id} alone");
            }
        }
    }

    /// Both players' copies of a game, the shorter first.
    fn copies(&self, id: OnlineId) -> Option<[&OnlineGame; 2]> {
        let held: Vec<_> = self.seated[&id].iter().filter_map(|&who| self.town.devices[who].client.game(id)).collect();
        let mut copies: [_; 2] = held.try_into().ok()?;
        copies.sort_by_key(|copy| copy.steps().len());
        Some(copies)
    }

    /// Results may differ only where a last move never arrived, and only until both players are back.
    fn compare_results(&mut self) {
        let results = |week: &Self, id| week.copies(id).unwrap().map(|copy| copy.game().outcome());
        let is_over = |&id: &OnlineId| self.copies(id).is_some_and(|copies| copies.iter().all(|copy| copy.is_over()));
        let over: Vec<_> = self.seated.keys().copied().filter(is_over).collect();
        let disputed: Vec<_> =
            over.iter().copied().filter(|&id| results(self, id)[0] != results(self, id)[1]).collect();
        let mut two_winners = 0;
        for &id in &disputed {
            let [short, long] = self.copies(id).unwrap().map(OnlineGame::steps);
            let [claimed, other] = results(self, id).map(Option::unwrap);
            assert!(claimed.ending == Ending::Time && long[..long.len() - 1] == *short, "{id} has two histories");
            two_winners += usize::from(claimed.winner != other.winner);
        }
        println!("{} of {} results differed, {two_winners} in the winner", disputed.len(), over.len());
        for id in disputed {
            self.reunite(id);
            let [ours, theirs] = results(self, id);
            assert!(ours.is_some() && ours == theirs, "{id} still has two results");
        }
    }

    /// Both players come back to a game for some minutes, on a good network.
    fn reunite(&mut self, id: OnlineId) {
        self.town.loss = 0.0;
        (0..2).for_each(|relay| self.town.set_down(relay, false));
        let players = self.seated[&id].clone();
        players.iter().for_each(|&who| self.town.reopen(who));
        for &who in players.iter().cycle().take(6) {
            self.town.wait(60);
            let game = self.town.devices[who].client.game(id).unwrap().clone();
            self.play(who, &game);
        }
        players.iter().for_each(|&who| self.town.close(who));
    }

    /// Prints how such seeks fared, and returns the share that got a game.
    fn report(&self, is_live: bool) -> f64 {
        let stayers = self.players.iter().filter(|player| !player.vanishes);
        let seeks: Vec<_> =
            stayers.flat_map(|player| &player.seeks).filter(|seek| seek.0.has_clock() == is_live).collect();
        let mut waits: Vec<_> =
            seeks.iter().filter_map(|(_, began, games)| Some(games.values().next()?.since(*began))).collect();
        waits.sort();
        let minutes =
            |tenths: usize| waits.get(waits.len() * tenths / 10).map_or(0.0, |wait| wait.as_secs_f64() / 60.0);
        let kind = if is_live { "live" } else { "slow" };
        let (got, all, median, most) = (waits.len(), seeks.len(), minutes(5), minutes(9));
        println!(
            "{kind}: {got} of {all} seeks got a game, half within {median:.1} min and 9 in 10 within {most:.1} min"
        );
        got as f64 / all as f64
    }
}

#[test]
fn a_week_of_players_get_one_game_each_with_someone_else() {
    let (players, steps, seated, owners) = Default::default();
    let mut week = Week { town: Town::new(1), players, steps, seated, owners };
    week.town.loss = 0.005;
    (0..PLAYERS).for_each(|_| week.plan(0, WEEK, Step::Arrive));
    week.plan(0, HOUR, Step::Weather);
    while let Some((time, step)) = week.steps.pop_first().filter(|&(time, _)| time < START + Duration::from_secs(END)) {
        week.town.run_until(time);
        match step {
            Step::Arrive => week.arrive(),
            Step::Return(who) => week.come_back(who),
            Step::Glance(who) => week.glance(who),
            Step::Weather => week.change_weather(),
        }
    }
    assert_eq!(week.players.len(), PLAYERS);
    week.forget_called_off();
    week.check();
    let has_played = |player: &&Player| player.seeks.iter().any(|(.., games)| !games.is_empty());
    let vanished = week.players.iter().filter(|player| player.vanishes).count();
    println!(
        "{} of {PLAYERS} players got a game, and {vanished} vanished",
        week.players.iter().filter(has_played).count()
    );
    let live = week.report(true);
    let slow = week.report(false);
    assert!(cfg!(debug_assertions) || slow > 0.9 && live > 0.3);
    week.compare_results();
}
