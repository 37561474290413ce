//! Devices round one relay in memory, with nothing lost or late.

use std::{collections::VecDeque, time::Duration};

use qbf::{
    online::{
        Act, Client, Command, Delivery, Invitation, Name, News, OnlineGame, OnlineId, Opening, Pace, Refusal, SocketId,
        Terms, Time,
    },
    rules::{Ending, Move, Seat, Size},
};

use crate::network::Relay;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const START: Time = Time::from_unix_millis(1_800_000_000_000);
pub const SMALL: Terms = Terms {
    size: Size::Seven,
    host_starts: true,
    pace: Pace::Unlimited,
    opening: Opening::NONE,
    between_strangers: false,
};

#[derive(Default)]
pub struct Seated {
    pub client: Client,
    /// A device that is away does nothing and hears nothing.
    pub is_away: bool,
    pub clock_error: Duration,
    pub socket: Option<SocketId>,
    /// A socket that passes nothing, and has not closed.
    pub quiet_socket: Option<SocketId>,
    pub news: Vec<News>,
    pub sent: Vec<String>,
    pub wake_at: Option<Time>,
}

pub struct Table {
    pub devices: Vec<Seated>,
    pub relay: Relay,
    pub invitation: Invitation,
    pub id: OnlineId,
    pub now: Time,
}

pub fn host(terms: Terms, seed: u8) -> OnlineGame {
    OnlineGame::host(terms, "ws://127.0.0.1:1".parse().unwrap(), Name::new("Ann"), [seed; 32])
}

/// The game as it comes back from storage.
pub fn stored(game: &OnlineGame) -> OnlineGame {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

impl Table {
    pub fn inviting(terms: Terms) -> Self {
        let game = host(terms, 1);
        let (invitation, id) = (game.invitation().clone(), game.id());
        let mut table = Self { devices: Vec::new(), relay: Relay::default(), invitation, id, now: START };
        table.open(game);
        table
    }

    /// A host and a guest who have played these moves.
    pub fn after(terms: Terms, moves: &str) -> Self {
        let mut table = Self::inviting(terms);
        table.join("Bob");
        table.play(moves);
        table
    }

    pub fn open(&mut self, game: OnlineGame) -> usize {
        let mut device = Seated::default();
        device.client.add(game, self.now);
        self.devices.push(device);
        self.run();
        self.devices.len() - 1
    }

    pub fn join(&mut self, name: &str) -> usize {
        self.open(OnlineGame::join(self.invitation.clone(), Name::new(name), [100 + self.devices.len() as u8; 32]))
    }

    /// Starts a device afresh from what it stored.
    pub fn reopen(&mut self, who: usize) {
        let game = stored(self.game(who));
        self.devices[who].socket.inspect(|&socket| self.relay.hang_up((who, socket)));
        self.devices[who] = Seated::default();
        self.devices[who].client.add(game, self.now);
        self.run();
    }

    pub fn game(&self, who: usize) -> &OnlineGame {
        self.devices[who].client.game(self.id).unwrap()
    }

    pub fn moves(&self, who: usize) -> String {
        self.game(who).game().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn delivery(&self, who: usize) -> Delivery {
        self.devices[who].client.delivery(self.id).unwrap()
    }

    pub fn news(&mut self, who: usize) -> Vec<News> {
        std::mem::take(&mut self.devices[who].news)
    }

    pub fn try_act(&mut self, who: usize, act: Act) -> Result<(), Refusal> {
        let device = &mut self.devices[who];
        let result = device.client.act(self.id, act, self.now + device.clock_error);
        self.run();
        result
    }

    #[track_caller]
    pub fn act(&mut self, who: usize, act: Act) {
        self.try_act(who, act).unwrap();
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for played in moves.split_whitespace() {
            self.act(if self.game(HOST).is_my_turn() { HOST } else { GUEST }, play(played));
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now = self.now + Duration::from_secs(seconds);
        self.run();
    }

    /// Lets time pass a second at a time, as it does for devices that are awake.
    pub fn live(&mut self, seconds: u64) {
        (0..seconds).for_each(|_| self.wait(1));
    }

    pub fn silence(&mut self, who: usize) {
        self.devices[who].quiet_socket = self.devices[who].socket;
    }

    /// How many events a device has sent since this was last asked.
    pub fn events_from(&mut self, who: usize) -> usize {
        self.devices[who].sent.drain(..).filter(|text| text.starts_with(r#"["EVENT""#)).count()
    }

    pub fn outcome(&self, who: usize) -> Option<(Seat, Ending)> {
        let game = self.game(who).game();
        game.outcome().map(|outcome| (game.seat_of(outcome.winner), outcome.ending))
    }

    /// Hands a device a text as if from the relay.
    pub fn tell(&mut self, who: usize, text: &str) {
        let device = &mut self.devices[who];
        device.client.received(device.socket.unwrap(), text, self.now);
        self.run();
    }

    pub fn break_socket(&mut self, who: usize) {
        let device = &mut self.devices[who];
        device.client.closed(device.socket.unwrap(), self.now);
        self.run();
    }

    /// Passes texts until all is quiet.
    pub fn run(&mut self) {
        for _ in 0..100 {
            let mut commands = VecDeque::new();
            for (who, device) in self.devices.iter_mut().enumerate().filter(|(_, device)| !device.is_away) {
                let output = device.client.poll(self.now + device.clock_error);
                commands.extend(output.commands.into_iter().map(|command| (who, command)));
                device.news.extend(output.news.into_iter().map(|(_, news)| news));
                device.wake_at = output.wake_at;
            }
            if commands.is_empty() {
                return;
            }
            commands.into_iter().for_each(|(who, command)| self.obey(who, command));
        }
        panic!("the devices never fall quiet");
    }

    fn obey(&mut self, who: usize, command: Command) {
        let device = &mut self.devices[who];
        match command {
            Command::Open(socket, _) if self.relay.is_down => device.client.closed(socket, self.now),
            Command::Open(socket, _) => {
                device.socket = Some(socket);
                device.client.opened(socket);
            }
            Command::Close(socket) => self.relay.hang_up((who, socket)),
            Command::Send(socket, text) if self.relay.is_down || device.quiet_socket == Some(socket) => {
                device.sent.push(text)
            }
            Command::Send(socket, text) => {
                let answers = self.relay.answer((who, socket), &text, self.now.unix_seconds());
                device.sent.push(text);
                for ((to, socket), answer) in answers {
                    let device = &mut self.devices[to];
                    if !device.is_away && device.quiet_socket != Some(socket) {
                        device.client.received(socket, &answer, self.now + device.clock_error);
                    }
                }
            }
        }
    }
}

pub fn play(played: &str) -> Act {
    Act::Play(played.parse().unwrap())
}
