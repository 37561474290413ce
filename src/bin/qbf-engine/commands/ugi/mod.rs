//! `ugi`: the Universal Game Interface. A command that cannot be obeyed gets an `info string` and changes nothing.

mod inbox;
mod limits;

use std::time::{Duration, Instant};

use qbf::engine::{Answer, Engine, Goal, Job, Knowledge, Level, Options, chance_of, traps::Traps};
use qbf::rules::{Colour, Game, Move, Seat, Size};

use self::{inbox::Inbox, limits::Limits};
use super::{CommandResult, say};

const MOST_THREADS: usize = 256;
const REPORT_EVERY: Duration = Duration::from_millis(500);

struct Session {
    engine: Engine,
    game: Game,
    /// The board of `startpos`.
    size: Size,
    level: Level,
    pie: bool,
    traps: bool,
}

pub fn run() -> CommandResult {
    let engine = Engine::new(Some(Knowledge::embedded()), 1);
    let size = Size::default();
    let mut session = Session { engine, game: Game::new(size), size, level: Level::MASTER, pie: true, traps: false };
    let mut inbox = Inbox::open();
    while let Some(line) = inbox.next() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit", ..] => break,
            ["go", ref words @ ..] => session.go(words, &mut inbox)?,
            ref words => match session.obey(words) {
                Ok(reply) => reply.map_or(Ok(()), say)?,
                Err(fault) => complain(&fault)?,
            },
        }
    }
    Ok(())
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> Result<Option<String>, String> {
        match *words {
            [] | ["stop", ..] => {}
            ["ugi", ..] => return Ok(Some(introduction())),
            ["isready", ..] => return Ok(Some("readyok".into())),
            ["query", question] => return Ok(Some(format!("response {}", self.query(question)?))),
            ["uginewgame", ..] => {
                self.game = Game::new(self.size);
                self.engine.forget();
            }
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["position", fen @ "startpos"] | ["position", "fen", fen] => self.game = self.replay(fen, &[])?,
            ["position", fen @ "startpos", "moves", ref moves @ ..]
            | ["position", "fen", fen, "moves", ref moves @ ..] => {
                self.game = self.replay(fen, moves)?;
            }
            _ => return Err(format!("not a command: {}", words.join(" "))),
        }
        Ok(None)
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        match name.to_ascii_lowercase().as_str() {
            "size" => {
                self.size = value.parse::<Size>().map_err(|error| error.to_string())?;
                self.game = Game::new(self.size);
            }
            "level" => self.level = value.parse::<Level>().map_err(|error| error.to_string())?,
            "pie" => self.pie = value.to_ascii_lowercase().parse().map_err(|_| "Pie must be true or false")?,
            "traps" => self.traps = value.to_ascii_lowercase().parse().map_err(|_| "Traps must be true or false")?,
            "threads" => {
                let threads = value.parse().ok().filter(|threads| (1..=MOST_THREADS).contains(threads));
                let threads = threads.ok_or_else(|| format!("Threads must be from 1 to {MOST_THREADS}"))?;
                self.engine = Engine::new(Some(Knowledge::embedded()), threads);
            }
            _ => return Err(format!("not an option: {name}")),
        }
        Ok(())
    }

    /// A FEN is `startpos`, or the fragment of a link.
    fn replay(&self, fen: &str, moves: &[&str]) -> Result<Game, String> {
        let (size, opening) = match fen.trim_start_matches('#').split_once(':') {
            Some((size, opening)) => (size.parse::<Size>().map_err(|error| error.to_string())?, opening),
            None if fen == "startpos" => (self.size, ""),
            None => return Err(format!("a FEN is startpos or a board and its moves, as in 7:d4,d5, not {fen}")),
        };
        let mut game = Game::new(size);
        for (text, number) in opening.split_terminator(',').chain(moves.iter().copied()).zip(1..) {
            let played = match text.parse::<Move>() {
                Ok(Move::Swap) if !self.pie => Err("there is no switch while Pie is false".into()),
                Ok(played) => game.play(played).map_err(|error| error.to_string()),
                Err(_) if text.eq_ignore_ascii_case("timeout") => {
                    game.lose_on_time().map_err(|error| error.to_string())
                }
                Err(error) => Err(error.to_string()),
            };
            played.map_err(|cause| format!("move {number}, {text}: {cause}"))?;
        }
        Ok(game)
    }

    fn query(&self, question: &str) -> Result<String, String> {
        match question {
            "p1turn" => Ok((self.game.seat_to_move() == Seat::First).to_string()),
            "gameover" => Ok(self.game.is_over().to_string()),
            "result" => Ok(match self.game.outcome().map(|outcome| self.game.seat_of(outcome.winner)) {
                Some(Seat::First) => "p1win".into(),
                Some(Seat::Second) => "p2win".into(),
                None => "none".into(),
            }),
            _ => Err(format!("the queries are p1turn, gameover and result, not {question}")),
        }
    }

    fn go(&mut self, words: &[&str], inbox: &mut Inbox) -> CommandResult {
        let start = Instant::now();
        let (Limits { millis, nodes, is_endless }, ignored) = Limits::read(words, &self.game);
        if !ignored.is_empty() {
            complain(&format!("ignored in go: {}", ignored.join(" ")))?;
        }
        if self.game.is_over() {
            return complain("the game is already over").and_then(|()| say("bestmove none"));
        }
        let job = Job { game: self.game.clone(), goal: Goal::Play(self.level), millis, seed: rand::random() };
        self.engine.set_traps(self.traps.then(Traps::embedded));
        self.engine.begin_with(&job, Options { pie: self.pie, most_work: nodes });
        let mut is_done = false;
        let mut reported = start;
        loop {
            if !is_done {
                is_done = self.engine.step(&|| start.elapsed()).is_some();
                if is_done && is_endless || reported.elapsed() >= REPORT_EVERY {
                    self.report(start)?;
                    reported = Instant::now();
                }
            }
            if is_done && !is_endless {
                break;
            }
            (0..inbox.collect(if is_done { REPORT_EVERY } else { Duration::ZERO })).try_for_each(|_| say("readyok"))?;
            if inbox.interrupts(is_endless) {
                break;
            }
        }
        self.report(start)?;
        say(format_args!("bestmove {}", self.engine.answer().map_or(Move::Resign, |answer| answer.best)))
    }

    fn report(&self, start: Instant) -> CommandResult {
        let Some(Answer { best, red_wins, proven, work, .. }) = self.engine.answer() else { return Ok(()) };
        let colour = match best {
            Move::Swap => Colour::Red,
            // The switch leaves whoever places the root with its weaker colour.
            _ if self.pie && self.game.moves().is_empty() && red_wins > 0.5 => Colour::Blue,
            _ => self.game.position().turn(),
        };
        let chance = chance_of(colour, red_wins).clamp(0.001, 0.999);
        let score = (100.0 * (chance / (1.0 - chance)).ln()).round() as i32;
        let millis = start.elapsed().as_millis();
        let speed = (work as f64 / start.elapsed().as_secs_f64()) as u64;
        say(format_args!("info nodes {work} time {millis} nps {speed} score cp {score} pv {best}"))?;
        proven.map_or(Ok(()), |winner| {
            say(format_args!("info string proven {}", if winner == colour { "win" } else { "loss" }))
        })
    }
}

fn introduction() -> String {
    format!(
        "id name QBF {}\n\
         id author the QBF contributors\n\
         option name Size type combo default {}{}\n\
         option name Level type combo default {}{}\n\
         option name Threads type spin default 1 min 1 max {MOST_THREADS}\n\
         option name Pie type check default true\n\
         option name Traps type check default false\n\
         ugiok",
        env!("CARGO_PKG_VERSION"),
        Size::default(),
        Size::ALL.map(|size| format!(" var {size}")).concat(),
        Level::MASTER,
        Level::all().map(|level| format!(" var {level}")).collect::<String>(),
    )
}

/// The fault may quote the input, so it is cut to one short, printable line.
fn complain(fault: &str) -> CommandResult {
    let printable: String = fault.chars().filter(|letter| !letter.is_control()).take(200).collect();
    say(format_args!("info string error: {printable}"))
}
