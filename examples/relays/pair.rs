//! Two devices that play a whole 3+2 game.

use std::time::{Duration, Instant};

use qbf::{
    online::{Act, Name, OnlineGame, OnlineId, Relays, Role, Terms},
    rules::{Game, Move, Size, clock::TimeControl},
};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IteratorRandom};

use super::device::{Clock, Device, run};

/// Only a failure waits this long.
const LIMIT: Duration = Duration::from_secs(90);
const LEAST_MOVES: usize = 36;

pub struct Pair {
    pub devices: [Device; 2],
    /// The longest that a move took to reach the other device, in real time.
    pub slowest: Duration,
}

impl Pair {
    pub fn new(clocks: [Clock; 2]) -> Self {
        let mut devices = [Device::default(), Device::default()];
        devices.iter_mut().zip(clocks).for_each(|(device, clock)| device.clock = clock);
        Self { devices, slowest: Duration::ZERO }
    }

    /// The first device invites, and the second joins.
    pub fn begin(&mut self, relays: &Relays, clock: Option<TimeControl>) -> Result<OnlineId, String> {
        let terms = Terms { size: Size::Nine, pace: clock.into(), ..Terms::default() };
        let host = OnlineGame::host(terms, relays.clone(), Name::new("Host"), rand::random());
        let guest = OnlineGame::join(host.invitation().clone(), Name::new("Guest"), rand::random());
        let id = host.id();
        for (index, game) in [host, guest].into_iter().enumerate() {
            let now = self.devices[index].now();
            self.devices[index].client.add(game, now);
            self.expect(id, "no event was taken", |devices| devices[index].client.is_published(id))?;
        }
        let is_seated = |device: &Device| game_of(device, id).role() == Role::Playing;
        self.expect(id, "no one else's events were shown", |devices| devices.iter().all(is_seated))?;
        self.pass(Duration::ZERO)?;
        Ok(id)
    }

    /// Plays a seeded game to its end, with 1 to 8 seconds for each move. Returns it, and how long it lasted.
    pub fn play(&mut self, id: OnlineId, seed: u64) -> Result<(Game, Duration), String> {
        let mut rng = SmallRng::seed_from_u64(seed);
        let game = long_game(&mut rng);
        let start = self.devices[0].now();
        for (number, &played) in game.moves().iter().enumerate() {
            self.pass(Duration::from_secs(rng.random_range(1..=8)))?;
            let mover = &mut self.devices[number % 2];
            mover.client.act(id, Act::Play(played), mover.now()).map_err(|refusal| refusal.to_string())?;
            let made_at = Instant::now();
            let has_it = |device: &Device| game_of(device, id).steps().len() > number;
            self.expect(id, &format!("move {} did not arrive", number + 1), |devices| devices.iter().all(has_it))?;
            self.slowest = self.slowest.max(made_at.elapsed());
        }
        self.expect(id, "the end was not taken", |devices| devices.iter().all(|one| one.client.is_published(id)))?;
        self.pass(Duration::ZERO)?;
        Ok((game, self.devices[0].now().since(start)))
    }

    /// Stopped clocks go on a second at a time, once nothing is on its way. So a busy machine changes nothing, and
    /// a move that waited for any timer would never arrive.
    fn pass(&mut self, span: Duration) -> Result<(), String> {
        if matches!(self.devices[0].clock, Clock::Fast(_)) {
            run(&mut self.devices, span, |_| false);
            return Ok(());
        }
        for second in 0..=span.as_secs() {
            for device in self.devices.iter_mut().filter(|_| second > 0) {
                device.clock = Clock::Stopped(device.now() + Duration::from_secs(1));
            }
            let is_still = |one: &Device, other: &Device| one.is_answered() && one.has_heard(other);
            if !run(&mut self.devices, LIMIT, |both| is_still(&both[0], &both[1]) && is_still(&both[1], &both[0])) {
                return Err("a relay did not answer".into());
            }
        }
        Ok(())
    }

    fn expect(&mut self, id: OnlineId, fault: &str, holds: impl Fn(&[Device]) -> bool) -> Result<(), String> {
        let trouble = |devices: &[Device]| devices.iter().find_map(|device| device.client.trouble(id));
        run(&mut self.devices, LIMIT, |devices| holds(devices) || trouble(devices).is_some());
        let reason = trouble(&self.devices).map_or(String::new(), |reason| format!(". {reason}"));
        holds(&self.devices).then_some(()).ok_or(format!("{fault}{reason}"))
    }
}

pub fn game_of(device: &Device, id: OnlineId) -> &OnlineGame {
    device.client.game(id).expect("no game is removed")
}

/// A random game can end in four moves, and would try nothing.
fn long_game(rng: &mut SmallRng) -> Game {
    loop {
        let mut game = Game::new(Size::Nine);
        while !game.is_over() {
            let open = Size::Nine.squares().filter(|&square| game.position().check(square).is_ok());
            let square = open.choose(rng).expect("a game that is not over has a move");
            game.play(Move::Place(square)).expect("it was checked");
        }
        if game.moves().len() >= LEAST_MOVES {
            return game;
        }
    }
}
