//! Random players on a bad network, with real keys and ciphers. They must end with the same game, and lose no move.

mod world;

use std::{collections::BTreeMap, thread, time::Duration};

use qbf::{
    online::{Act, Delivery, Greeting, Name, OnlineGame, Role, Terms, wire::Step},
    rules::{Move, Size, clock::TimeControl},
};
use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, IteratorRandom},
};
use world::{Weather, World};

/// Unoptimised, the signatures are too slow for all of them.
const SEEDS: u64 = if cfg!(debug_assertions) { 4 } else { 1000 };
const STORMY_TURNS: usize = 40;
const WATCHER: usize = 3;

/// A round and its first steps.
type Steps = (u32, Vec<Step>);

struct Trial {
    world: World,
    seed: u64,
    /// The steps up to each one that was shown as sent or seen.
    promised: Vec<Steps>,
    /// Every history that any tab has had.
    known: Vec<Steps>,
    /// How often each thing happened, to show that it did.
    counts: BTreeMap<String, u64>,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let clock = rng.random_bool(0.3).then_some(TimeControl { base_seconds: 20, increment_seconds: 1 });
        let terms = Terms { size: Size::Seven, host_starts: rng.random(), clock };
        let relays = rng.random_range(1..=3);
        let urls: String = (1..=relays).map(|port| format!("ws://127.0.0.1:{port} ")).collect();
        let host = OnlineGame::host(terms, urls.parse().unwrap(), Name::new("Ann"), rng.random());
        let [guest, rival] = [0; 2].map(|_| OnlineGame::join(host.invitation().clone(), Name::default(), rng.random()));
        let watcher = OnlineGame::watch(host.invitation().clone());

        // Half of the networks lose and reorder single texts. The rest do so only as TCP does, by breaking sockets.
        let is_lossy = seed.is_multiple_of(2);
        let weather = Weather {
            loss: if is_lossy { 0.08 } else { 0.0 },
            repeats: if is_lossy { 0.05 } else { 0.0 },
            reorders: is_lossy,
            longest_delay: *[50, 500, 3000].choose(&mut rng).unwrap(),
            storage_lag: if seed % 8 < 2 { 0.9 } else { 0.0 },
        };
        let mut world = World::new(rng, host.id(), relays, weather);
        for (owner, game, chances) in
            [(0, host, [1.0, 0.4]), (1, guest, [1.0, 0.4]), (2, rival, [0.15, 0.0]), (WATCHER, watcher, [0.15, 0.0])]
        {
            let clock_error = Duration::from_secs(world.rng.random_range(0..300));
            for chance in chances {
                if world.rng.random_bool(chance) {
                    world.open(owner, &game, clock_error);
                }
            }
        }
        Self { world, seed, promised: Vec::new(), known: Vec::new(), counts: BTreeMap::new() }
    }

    fn count(&mut self, what: impl ToString) {
        *self.counts.entry(what.to_string()).or_default() += 1;
    }

    fn pass(&mut self, millis: u64) {
        let until = self.world.now + Duration::from_millis(millis);
        for _ in 0..20_000 {
            if !self.world.advance(until) {
                return;
            }
            self.observe();
        }
        panic!("seed {}: the tabs never fall quiet", self.seed);
    }

    fn observe(&mut self) {
        for (index, tab) in self.world.tabs.iter().enumerate() {
            let game = self.world.game(index);
            let steps = (game.round(), game.steps().to_vec());
            if game.role() == Role::Watching {
                continue;
            }
            // A delivery is that of the player's last step, and all before it goes with it.
            let is_promised = matches!(tab.client.delivery(self.world.id), Some(Delivery::Sent | Delivery::Seen));
            let is_last_mine =
                !game.is_my_turn() && !game.game().is_over() && matches!(steps.1.last(), Some(Step::Play { .. }));
            if is_promised && is_last_mine && !self.promised.contains(&steps) {
                self.promised.push(steps.clone());
            }
            if !self.known.contains(&steps) {
                self.known.push(steps);
            }
        }
    }

    fn try_act(&mut self, index: usize, act: Act) {
        let (id, mut is_done) = (self.world.id, false);
        self.world.with_tab(index, |client, now| is_done = client.act(id, act, now).is_ok());
        if is_done {
            self.count(format!("{act:?}").split('(').next().unwrap());
        }
        self.observe();
    }

    /// Each open tab may act, before any hears of another's act.
    fn act_at_once(&mut self) {
        for index in 0..self.world.tabs.len() {
            if self.world.tabs[index].is_closed || self.world.rng.random_bool(0.4) {
                continue;
            }
            let (game, rng) = (self.world.game(index).game(), &mut self.world.rng);
            let open = game.position().open_squares().iter().choose(rng);
            let square = open.or_else(|| game.size().squares().choose(rng)).unwrap();
            let played = if game.can_swap() && rng.random() { Move::Swap } else { Move::Place(square) };
            let acts = [
                (Act::ClaimTime, 0.8),
                (Act::Resign, 0.015),
                (Act::GrantBack, 0.5),
                (Act::RefuseBack, 0.3),
                (Act::AskBack, 0.08),
                (Act::Greet(Greeting::Hello), 0.02),
                (Act::Play(played), 0.7),
                (Act::Rematch, 0.5),
            ];
            for (act, chance) in acts {
                if self.world.rng.random_bool(chance) {
                    self.try_act(index, act);
                }
            }
        }
    }

    fn mishap(&mut self) {
        let world = &mut self.world;
        let (tab, relay) = (world.rng.random_range(0..world.tabs.len()), world.rng.random_range(0..world.relays.len()));
        match world.rng.random_range(0..40) {
            0 | 1 => {
                world.relays[relay].events.clear();
                world.break_sockets(|_, other| other == relay);
                self.count("a relay restarts empty");
            }
            2 if world.weather.reorders => world.relays[relay].events.clear(),
            3 => {
                world.relays[relay].is_down = true;
                world.break_sockets(|_, other| other == relay);
            }
            4 => world.relays[relay].refusal = Some("rate-limited: slow down"),
            5..=11 => (world.relays[relay].is_down, world.relays[relay].refusal) = (false, None),
            12 => world.close(tab),
            13 | 14 => {
                world.restart(tab);
                self.count("a tab restarts");
            }
            15..=20 if world.tabs[tab].is_closed => world.restart(tab),
            21 => self.pass(45_000),
            _ => {}
        }
    }

    /// The network mends and everyone comes back. Only a text lost on a working socket calls for asking again.
    fn calm(&mut self) {
        let was_lossy = self.world.weather.reorders;
        self.world.weather = Weather { longest_delay: 50, ..Weather::default() };
        self.world.relays.iter_mut().for_each(|relay| (relay.is_down, relay.refusal) = (false, None));
        self.pass(30_000);
        for index in 0..self.world.tabs.len() {
            if self.world.tabs[index].is_closed {
                self.world.restart(index);
            }
            if was_lossy {
                self.world.with_tab(index, |client, _| client.refresh());
            }
        }
        self.pass(700_000);
    }

    /// Whoever is to move resigns, so that every trial has an end.
    fn finish(&mut self) {
        if let Some(index) = (0..self.world.tabs.len()).find(|&index| self.world.game(index).is_my_turn()) {
            self.try_act(index, Act::Resign);
        }
        self.pass(60_000);
    }

    fn assert_agreement(&self) {
        let (seed, host) = (self.seed, self.world.game(0));
        assert!(self.world.is_quiet(), "seed {seed}: a tab is still busy");
        for index in 1..self.world.tabs.len() {
            let other = self.world.game(index);
            assert_eq!((other.round(), other.steps()), (host.round(), host.steps()), "seed {seed}, tab {index}");
            assert_eq!(other.game(), host.game(), "seed {seed}, tab {index}");
            let delivery = self.world.tabs[index].client.delivery(self.world.id);
            assert!(matches!(delivery, None | Some(Delivery::Seen)), "seed {seed}, tab {index}: {delivery:?}");
        }
    }

    /// Two tabs that have not read each other's writes can both move on one turn, and then only one move can stand.
    fn assert_nothing_lost(&mut self, may_fork: bool) {
        let host = self.world.game(0);
        let last = (host.round(), host.steps().to_vec());
        for (round, steps) in self.promised.clone() {
            let of_round = || self.known.iter().filter(|known| known.0 == round).map(|known| &known.1);
            let outcome = if round == last.0 { &last.1 } else { of_round().max_by_key(|steps| steps.len()).unwrap() };
            if !outcome.starts_with(&steps) {
                let is_forked = outcome.iter().zip(&steps).any(|(kept, lost)| kept != lost);
                assert!(may_fork && is_forked, "seed {}: {steps:?} was sent, but the game is {outcome:?}", self.seed);
                self.count("a move gives way to another tab's");
            }
        }
    }

    fn run(mut self) -> BTreeMap<String, u64> {
        let may_fork = self.world.weather.storage_lag > 0.0;
        for _ in 0..STORMY_TURNS {
            self.act_at_once();
            self.mishap();
            let millis = self.world.rng.random_range(0..4000);
            self.pass(millis);
        }
        self.calm();
        self.assert_agreement();
        self.finish();
        self.assert_agreement();
        assert!(self.world.game(0).game().is_over(), "seed {}", self.seed);
        self.assert_nothing_lost(may_fork);
        self.counts.insert("moves shown as sent".into(), self.promised.len() as u64);
        self.counts.insert("games".into(), u64::from(self.world.game(0).round()) + 1);
        self.counts
    }
}

#[test]
fn both_sides_end_with_the_same_game_and_no_sent_move_is_lost() {
    let halves = [0..SEEDS / 2, SEEDS / 2..SEEDS];
    let threads =
        halves.map(|seeds| thread::spawn(|| seeds.flat_map(|seed| Trial::new(seed).run()).collect::<Vec<_>>()));
    let mut totals = BTreeMap::<String, u64>::new();
    for (what, count) in threads.into_iter().flat_map(|thread| thread.join().unwrap()) {
        *totals.entry(what).or_default() += count;
    }
    println!("{totals:#?}");
    assert!(totals["moves shown as sent"] > SEEDS);
    let rare = ["ClaimTime", "GrantBack", "RefuseBack", "Rematch", "a move gives way to another tab's"];
    for what in rare.into_iter().chain(["a relay restarts empty", "a tab restarts"]) {
        assert!(totals.contains_key(what) || cfg!(debug_assertions), "never happened: {what}");
    }
}
