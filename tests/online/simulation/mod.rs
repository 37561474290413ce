//! Random players on a bad network, with real keys and ciphers. They must end with the same game, and lose no move.

mod mishaps;
mod world;

use std::{collections::BTreeMap, thread, time::Duration};

use qbf::{
    online::{Act, Delivery, Greeting, Name, OnlineGame, Opening, Pace, Role, Terms, Time, wire::Step},
    rules::{Move, Size, clock::TimeControl},
    teaching::starts,
};
use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, IteratorRandom},
};
use world::{Weather, World};

use crate::format::mangled;

/// Unoptimised, the signatures are too slow for all of them.
const SEEDS: u64 = if cfg!(debug_assertions) { 4 } else { 1000 };
const STORMY_TURNS: usize = 40;
const DAY: Duration = Duration::from_hours(24);
const LARGEST_CLOCK_ERROR: Duration = Duration::from_mins(5);
const WATCHER: usize = 3;

/// A round and its first steps.
type Steps = (u32, Vec<Step>);

struct Trial {
    world: World,
    seed: u64,
    /// The steps up to each one that was shown as sent or seen.
    promised: Vec<Steps>,
    /// Every history that any tab has had, and when it was first had.
    known: Vec<(Steps, Time)>,
    is_slow: bool,
    /// Whether a player may go on from an old backup or another device, which cannot know what was sent.
    has_strays: bool,
    has_quiet_sockets: bool,
    /// Whether the host has taken the seat back, and a guest's moves with it.
    has_freed_seat: bool,
    backup: Option<(usize, OnlineGame)>,
    /// How often each thing happened, to show that it did.
    counts: BTreeMap<String, u64>,
}

fn own_clock(game: &OnlineGame, now: Time) -> Option<Duration> {
    game.time_left(game.seat()?, now)
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut rng = SmallRng::seed_from_u64(seed);
        let clock = rng.random_bool(0.3).then_some(TimeControl { base_seconds: 20, increment_seconds: 1 });
        let pace = if seed % 7 == 1 { Pace::Days(1) } else { clock.into() };
        let opening =
            if seed % 3 == 2 { Opening::of(&starts::deal(Size::Seven, seed)).unwrap() } else { Opening::NONE };
        let terms = Terms { size: Size::Seven, host_starts: rng.random(), pace, opening, ..Terms::default() };
        let relays = rng.random_range(1..=3);
        let urls: String = (1..=relays).map(|port| format!("ws://127.0.0.1:{port} ")).collect();
        let host = OnlineGame::host(terms, urls.parse().unwrap(), Name::new("Ann"), rng.random());
        let pasted = mangled(&host.invitation().to_string()).choose(&mut rng).unwrap().clone();
        let [guest, rival] = [0; 2].map(|_| OnlineGame::join(pasted.parse().unwrap(), Name::default(), rng.random()));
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
            let clock_error = Duration::from_secs(world.rng.random_range(0..LARGEST_CLOCK_ERROR.as_secs()));
            for chance in chances {
                if world.rng.random_bool(chance) {
                    world.open(owner, &game, clock_error);
                }
            }
        }
        Self {
            world,
            seed,
            promised: Vec::new(),
            known: Vec::new(),
            is_slow: pace.days().is_some(),
            has_strays: seed % 5 == 4,
            has_quiet_sockets: false,
            has_freed_seat: false,
            backup: None,
            counts: BTreeMap::new(),
        }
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
                !game.is_my_turn() && !game.is_over() && matches!(steps.1.last(), Some(Step::Play { .. }));
            if is_promised && is_last_mine && !self.promised.contains(&steps) {
                self.promised.push(steps.clone());
            }
            if self.known.iter().all(|(known, _)| *known != steps) {
                self.known.push((steps, self.world.now));
            }
        }
    }

    /// Whatever one device's time says, nobody concedes a slow game before their day is up.
    fn assert_no_day_cut_short(&mut self) {
        for ((round, steps), conceded_at) in self.known.clone() {
            let [earlier @ .., Step::OutOfTime] = &steps[..] else { continue };
            let (_, began) = self.known.iter().find(|(known, _)| known.0 == round && known.1 == earlier).unwrap();
            let allowed = conceded_at.since(*began);
            assert!(allowed + LARGEST_CLOCK_ERROR >= DAY, "seed {}: lost after {allowed:?}", self.seed);
            self.count("a slow game is lost on time");
        }
    }

    fn try_act(&mut self, index: usize, act: Act) {
        let id = self.world.id;
        let mut clocks = None;
        self.world.with_tab(index, |client, now| {
            let before = own_clock(client.game(id).unwrap(), now);
            clocks = client.act(id, act, now).ok().map(|()| [before, own_clock(client.game(id).unwrap(), now)]);
        });
        if let Some([before, after]) = clocks {
            let silence = self.world.now.since(self.world.tabs[index].heard_at);
            let holds = match act {
                Act::Resign | Act::CallOff => self.world.game(index).is_over() && after <= before,
                Act::GrantBack => after <= before,
                Act::ClaimTime => silence <= Duration::from_secs(20),
                _ => true,
            };
            assert!(holds, "seed {}: {act:?}, with {before:?} and then {after:?} on the clock", self.seed);
            self.has_freed_seat |= act == Act::FreeSeat;
            self.count(format!("{act:?}").split('(').next().unwrap());
        }
        self.observe();
    }

    fn own_clock(&self, index: usize) -> Option<Duration> {
        own_clock(self.world.game(index), self.world.now + self.world.tabs[index].clock_error)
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
                (Act::CallOff, 0.005),
                (Act::FreeSeat, 0.015),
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

    /// The network mends and everyone comes back. Only a lost text or a quiet socket calls for asking again.
    fn calm(&mut self) {
        let was_lossy = self.world.weather.reorders || self.has_quiet_sockets;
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

    /// Either player leaves, in turn or not, and that must be enough to end the game for both.
    fn finish(&mut self) {
        let id = self.world.id;
        let players: Vec<_> =
            (0..self.world.tabs.len()).filter(|&index| self.world.game(index).seat().is_some()).collect();
        let leaver = *players.choose(&mut self.world.rng).unwrap();
        self.world.with_tab(leaver, |client, now| client.put_away(id, now));
        self.observe();
        self.pass(60_000);
    }

    fn assert_agreement(&self, has_ended_early: bool) {
        let (seed, host) = (self.seed, self.world.game(0));
        let is_waiting = |game: &OnlineGame| game.is_about_to_go_live() || game.move_due().is_some();
        let is_probing = (0..self.world.tabs.len()).any(|index| is_waiting(self.world.game(index)));
        assert!(self.world.is_quiet() || is_probing, "seed {seed}: a tab is still busy");
        for index in 1..self.world.tabs.len() {
            let other = self.world.game(index);
            // The players do not keep a finished game on the relays for the sake of others.
            if other.role() != Role::Playing && (has_ended_early || other.is_called_off()) {
                continue;
            }
            assert_eq!(other.is_called_off(), host.is_called_off(), "seed {seed}, tab {index}");
            assert_eq!((other.round(), other.steps()), (host.round(), host.steps()), "seed {seed}, tab {index}");
            assert_eq!(other.game(), host.game(), "seed {seed}, tab {index}");
            let delivery = self.world.tabs[index].client.delivery(self.world.id);
            let has_arrived = matches!(delivery, None | Some(Delivery::Seen));
            let needs_no_answer = other.is_over() || other.role() == Role::Inviting;
            assert!(
                has_arrived || needs_no_answer && delivery == Some(Delivery::Sent),
                "seed {seed}, tab {index}: {delivery:?}"
            );
        }
    }

    /// Two tabs that have not read each other's writes can both move on one turn, and then only one move can stand.
    fn assert_nothing_lost(&mut self, may_fork: bool) {
        let host = self.world.game(0);
        let last = (host.round(), host.steps().to_vec());
        for (round, steps) in self.promised.clone() {
            let of_round = || self.known.iter().filter(|(known, _)| known.0 == round).map(|(known, _)| &known.1);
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
        if self.is_slow {
            // A claim that came early is agreed to only once the day has really passed.
            self.leave_for(2 * DAY);
            self.pass(60_000);
            self.assert_no_day_cut_short();
        }
        let has_ended_early = self.world.game(0).is_over();
        self.assert_agreement(has_ended_early);
        self.finish();
        self.assert_agreement(has_ended_early);
        assert!(self.world.game(0).is_over(), "seed {}", self.seed);
        if !self.has_strays && !self.has_freed_seat {
            self.assert_nothing_lost(may_fork);
        }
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
    let faults = ["a relay restarts empty", "a tab restarts", "a socket goes quiet", "a device's time is set"];
    let moves = ["CallOff", "FreeSeat", "an old backup is loaded", "a player takes another device"];
    let slow = ["everyone is away for hours", "the host's date is wrong", "a slow game is lost on time"];
    for what in rare.into_iter().chain(faults).chain(moves).chain(slow) {
        assert!(totals.contains_key(what) || cfg!(debug_assertions), "never happened: {what}");
    }
}
