//! One device, whose relay and opponents may say anything. No socket is opened.
//!
//! An input's first two bytes choose the device's role and the terms. Each line after that is one of these:
//!
//! | Line | What happens |
//! |---|---|
//! | `h STEPS PATCH`, `g …`, `x …` | The host, the guest or a stranger signs a message: the device's history with these steps added, and a JSON patch |
//! | `p STEP` | Whoever is to move takes the step |
//! | `a N` | The player does the Nth of [`ACTS`] |
//! | `n [STAGE, WISH, CREATED, EXPIRES]` | A stranger posts a notice in the lobby, with its proof of work |
//! | `s` | The player takes a challenge, or else looks for a game |
//! | `w SECONDS` | Time passes |
//! | `c`, `q` | The socket closes; the relay stops or starts answering by itself |
//! | Anything else | A frame, in which `$event` and `$request` name the last that the device sent |

use std::{collections::HashSet, sync::LazyLock, time::Duration};

use qbf::{
    online::{
        Act, Client, Command, Greeting, MAX_FRAME_BYTES, Name, OnlineGame, OnlineId, Opening, Pace, Relays, SocketId,
        Terms, Time,
        lobby::{Miner, Notice, Seeks, Stage, Wish},
        wire::{Event, PlayerKey},
    },
    rules::{Move, Seat, Size, clock::TimeControl},
};
use serde_json::{Value, json};

const START: Time = Time::from_unix_millis(1_800_000_000_000);
const HOST: usize = 0;
const GUEST: usize = 1;
const STRANGER: usize = 2;
/// Not those of the samples' players, whose true seals would vouch for moves that were not made here.
const RANDOM: [[u8; 32]; 3] = [[2; 32], [3; 32], [4; 32]];
const ACTS: [Act; 9] = [
    Act::AskBack,
    Act::GrantBack,
    Act::RefuseBack,
    Act::Resign,
    Act::Rematch,
    Act::CallOff,
    Act::FreeSeat,
    Act::ClaimTime,
    Act::Greet(Greeting::Hello),
];

static KEYS: LazyLock<[PlayerKey; 3]> = LazyLock::new(|| RANDOM.map(PlayerKey::from_random));

/// For each kind of terms, the game as its host, its guest and a watcher begin it.
static GAMES: LazyLock<[[OnlineGame; 3]; 6]> = LazyLock::new(|| {
    let size = Size::Seven;
    let clock = Pace::Clock(TimeControl { base_seconds: 60, increment_seconds: 2 });
    let friendly = |pace| Terms { size, pace, ..Terms::default() };
    let opening = Opening::of(&qbf::record::read(b"#7:f6,e6", None).unwrap().game).unwrap();
    let terms = [
        friendly(clock),
        friendly(Pace::Unlimited),
        friendly(Pace::Days(3)),
        Terms { opening, ..friendly(clock) },
        Wish { size, pace: clock }.terms(),
        Wish { size, pace: Pace::Days(3) }.terms(),
    ];
    terms.map(|terms| {
        let host = OnlineGame::host(terms, relays(), Name::new("Ann"), RANDOM[HOST]);
        let guest = OnlineGame::join(host.invitation().clone(), Name::new("Bob"), RANDOM[GUEST]);
        let watcher = OnlineGame::watch(host.invitation().clone());
        [host, guest, watcher]
    })
});

fn relays() -> Relays {
    "ws://127.0.0.1:1".parse().unwrap()
}

pub fn seeds() -> Vec<Vec<u8>> {
    // `@` stands for the opponent.
    let games = [
        "p f6\np e6\np e5\np d6\np e7\np g6\np g7\na 4\n@ {\"report\":{\"rematch\":\"0123456789abcdef\"}}\np d4",
        "p f6\np swap\np e6/900\na 0\n@ back/1/$consent\n@ {\"report\":{\"answer\":{\"granted\":\"0123456789abcdef\"}}}",
        "p f6\np e6\np e5\n@ {\"report\":{\"asks_back\":\"0123456789abcdef\",\"unpaid\":{\"2\":9}}}\na 1\nw 90\na 7",
        "p f6\np e6\n@ {\"report\":{\"thinking\":5,\"sent_at\":1800000000000}}\nw 300000\n@ time\na 3",
        "p f6\n@ {\"report\":{\"resigns\":true,\"stopped_clocks\":[1,2],\"has_left\":true,\"claims_time\":true}}",
        "@ {\"true_name\":\"B\",\"report\":{\"calls_off\":true,\"unseated\":[],\"greeting\":[1,\"hello\"]}}\na 6\nx",
    ];
    let mut seeds = Vec::new();
    for (role, seating, opponent) in [(0, "g", "g"), (1, "h", "h"), (2, "h\ng", "g")] {
        for terms in 0..GAMES.len() {
            seeds.extend(games.map(|game| format!("{role}{terms}\n{seating}\n{}", game.replace('@', opponent))));
        }
    }
    let sample = |text| serde_json::from_str::<Value>(text).unwrap();
    let mut game = sample(include_str!("../../tests/data/online/version-1.json"));
    game["event"]["tags"][0][1] = json!(GAMES[0][HOST].id());
    let lobby = sample(include_str!("../../tests/data/online/lobby-1.json"));
    let frames = [
        json!(["EVENT", "$request", game["event"]]),
        json!(["EVENT", "$request", lobby[0]]),
        json!(["OK", "$event", false, "rate-limited: slow down"]),
        json!(["OK", "$event", true, "duplicate: have it"]),
        json!(["CLOSED", "$request", "auth-required: who?"]),
        json!(["NOTICE", "invalid: created_at too late"]),
    ];
    seeds.extend(frames.map(|frame| format!("00\nq\np d4\n{frame}\n[\"EOSE\",\"$request\"]\nw 5\ns\nc\nw 60")));
    seeds.push(format!("00\ng {}", game["stored"]["heard"][GUEST]));
    seeds.push("21\nn [0,\"071803\",1800000000,1800259200000]\nw 4\ns\nw 300000".into());
    seeds.into_iter().map(Vec::from).collect()
}

pub fn check(bytes: &[u8]) {
    let [role, terms, lines @ ..] = bytes else { return };
    let role = usize::from(*role) % 3;
    let mut device = Device::new(GAMES[usize::from(*terms) % GAMES.len()][role].clone(), role);
    for line in String::from_utf8_lossy(lines).lines() {
        device.obey(line);
        device.settle();
        device.assert_no_move_was_forged();
    }
    device.look_at_everything();

    let stored = json!(device.game());
    let reopened: OnlineGame =
        serde_json::from_value(stored.clone()).unwrap_or_else(|error| panic!("{error} {stored}"));
    assert_eq!(&reopened, device.game());
    // Another tab, or a backup, may still hold the game as it began.
    let mut merged = device.first.clone();
    merged.merge(&reopened, device.now);
    device.client.add(merged, device.now);
    device.settle();
}

struct Device {
    client: Client,
    seeks: Seeks,
    first: OnlineGame,
    id: OnlineId,
    role: usize,
    now: Time,
    socket: SocketId,
    relay_answers: bool,
    last_event: String,
    last_request: String,
    messages: u64,
    /// Each move that the player has made, after how many others.
    own_moves: HashSet<(usize, Move)>,
    /// Whether the player's own key has signed a message, as on a second device. That one may move for them.
    has_twin: bool,
}

/// What is done to it.
impl Device {
    fn new(game: OnlineGame, role: usize) -> Self {
        let mut client = Client::default();
        client.read_lobby(Some(relays()));
        let mut device = Self {
            id: client.add(game.clone(), START),
            client,
            seeks: Seeks::default(),
            first: game,
            role,
            now: START,
            socket: SocketId(0),
            relay_answers: true,
            last_event: String::new(),
            last_request: String::new(),
            messages: 0,
            own_moves: HashSet::new(),
            has_twin: false,
        };
        device.settle();
        device
    }

    fn game(&self) -> &OnlineGame {
        self.client.game(self.id).unwrap()
    }

    fn obey(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("h", text) => self.hear(HOST, text)?,
            ("g", text) => self.hear(GUEST, text)?,
            ("x", text) => self.hear(STRANGER, text)?,
            ("p", step) => self.take_step(step)?,
            ("a", act) => self.client.act(self.id, *ACTS.get(act.parse::<usize>().ok()?)?, self.now).ok()?,
            ("n", notice) => self.post(notice)?,
            ("s", _) => self.seek(),
            ("w", seconds) => self.now = self.now + Duration::from_secs(seconds.parse::<u32>().ok()?.into()),
            ("c", _) => self.client.closed(self.socket, self.now),
            ("q", _) => self.relay_answers ^= true,
            _ => self.receive(&line.replace("$event", &self.last_event).replace("$request", &self.last_request)),
        }
        Some(())
    }

    fn take_step(&mut self, step: &str) -> Option<()> {
        let game = self.game().game();
        if !self.game().is_my_turn() {
            let is_hosts_turn = self.game().public_key(game.seat_to_move()) == Some(KEYS[HOST].public());
            return self.hear(if is_hosts_turn { HOST } else { GUEST }, step);
        }
        let played = step.split('/').next()?.parse().ok()?;
        self.client.act(self.id, Act::Play(played), self.now).ok()?;
        self.own_moves.insert((game.moves().len(), played));
        Some(())
    }

    fn hear(&mut self, author: usize, text: &str) -> Option<()> {
        let (steps, patch) = text.split_at(text.find('{').unwrap_or(text.len()));
        let patch = if patch.is_empty() { json!({}) } else { serde_json::from_str(patch).ok()? };
        let mut own = json!(self.game())["report"].take();
        let consent = own["asks_back"].as_str().or(own["answer"]["granted"].as_str()).unwrap_or_default();
        let steps = steps.replace("$consent", consent);
        own["history"]["steps"].as_array_mut()?.extend(steps.split_whitespace().map(Value::from));

        self.messages += 1;
        self.has_twin |= author == self.role && author != STRANGER;
        let report = json!({ "name": "", "guest": KEYS[author.max(GUEST)].public(), "history": own["history"] });
        let mut message =
            json!({ "version": 1, "dialect": 2, "revision": self.messages, "acknowledges": 0, "report": report });
        apply(patch, &mut message);
        let text = message.to_string();
        let created_at = self.now.unix_seconds() + self.messages;
        self.receive_event(Event::new(self.first.invitation(), &KEYS[author], text.as_bytes(), created_at));
        Some(())
    }

    fn post(&mut self, notice: &str) -> Option<()> {
        let (stage, wish, created_at, expires_at): (usize, Wish, _, _) = serde_json::from_str(notice).ok()?;
        let stage = *[Stage::Open, Stage::Taken, Stage::Playing, Stage::Closed].get(stage)?;
        let game = OnlineGame::host(wish.terms(), relays(), Name::default(), RANDOM[STRANGER]);
        let writer = if stage == Stage::Taken { &KEYS[GUEST] } else { &KEYS[STRANGER] };
        let honest = Notice::new(&game, stage, created_at, self.now)?;
        let mut miner = Miner::new(Notice { author: writer.public(), expires_at, ..honest });
        self.receive_event(std::iter::repeat_with(|| miner.work(writer)).flatten().next()?);
        Some(())
    }

    fn seek(&mut self) {
        let random = [self.seeks.iter().count() as u8 + 200; 32];
        let challenge = self.client.challenges(self.now).next().cloned();
        match challenge {
            Some(open) => _ = self.seeks.take(&open, random, &mut self.client, self.now),
            None => _ = self.seeks.find(Wish::default(), random, &mut self.client, self.now),
        }
    }

    fn receive_event(&mut self, event: Event) {
        self.receive(&json!(["EVENT", self.last_request, event]).to_string());
    }

    fn receive(&mut self, frame: &str) {
        self.client.received(self.socket, frame, self.now);
    }
}

/// What it does, and what must hold.
impl Device {
    fn settle(&mut self) {
        for _ in 0..100 {
            let output = self.client.poll(self.now);
            let news = self.seeks.advance(&mut self.client, self.now);
            if output.commands.is_empty() && news.is_empty() {
                return assert!(output.wake_at.is_none_or(|time| time > self.now), "it would never sleep");
            }
            for command in output.commands {
                match command {
                    Command::Open(socket, _) => {
                        self.socket = socket;
                        self.client.opened(socket);
                    }
                    Command::Send(_, frame) => self.answer(&frame),
                    Command::Close(_) => {}
                }
            }
        }
        panic!("the device never falls quiet");
    }

    fn answer(&mut self, frame: &str) {
        let parts: Vec<Value> = serde_json::from_str(frame).unwrap();
        let answer = if parts[0] == "EVENT" {
            let event: Event = serde_json::from_value(parts[1].clone()).unwrap();
            let is_readable = frame.len() < MAX_FRAME_BYTES && event.content.len() <= Event::MAX_CONTENT_BYTES;
            assert!(is_readable || self.has_twin, "an opponent has made the player's message too long");
            self.last_event = event.id.to_string();
            json!(["OK", event.id, true, ""])
        } else if parts[0] == "REQ" {
            self.last_request = parts[1].as_str().unwrap().into();
            json!(["EOSE", self.last_request])
        } else {
            return;
        };
        if self.relay_answers {
            self.receive(&answer.to_string());
        }
    }

    fn assert_no_move_was_forged(&self) {
        let Some(seat) = self.game().seat().filter(|_| !self.has_twin) else { return };
        let dealt = self.first.invitation().terms().opening.count();
        // Seats take turns, and the switch is a turn like any other.
        for (count, &played) in self.game().game().moves().iter().enumerate().skip(dealt + seat as usize).step_by(2) {
            assert!(played == Move::Resign || self.own_moves.contains(&(count, played)), "{played} was forged");
        }
    }

    /// Asks what the screens ask.
    fn look_at_everything(&self) {
        let Self { client, now, .. } = self;
        for (id, game) in client.games() {
            _ = (client.delivery(id), client.company(id, *now), client.listing(id, *now));
            _ = (game.move_back(), game.rematch(), game.move_due(), game.claimable_at());
            _ = ACTS.map(|act| client.check(id, act, *now));
            for seat in [Seat::First, Seat::Second] {
                game.time_left(seat, *now);
                assert!(game.name(seat).is_none_or(|name| Name::new(name).get() == Some(name)));
            }
            assert!(client.trouble(id).is_none_or(|reason| !reason.message().to_string().contains(char::is_control)));
        }
        for notice in client.challenges(*now).chain(client.games_to_watch(*now)) {
            assert!(notice.invitation.terms().are_valid() && notice.invitation.relays() == &relays());
            assert!((*now..*now + Duration::from_hours(15 * 24)).contains(&notice.expires_at));
        }
    }
}

/// Objects are merged, and anything else is replaced.
fn apply(patch: Value, target: &mut Value) {
    match patch {
        Value::Object(fields) if target.is_object() => {
            fields.into_iter().for_each(|(name, value)| apply(value, &mut target[name]));
        }
        value => *target = value,
    }
}
