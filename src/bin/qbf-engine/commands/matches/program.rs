//! Another engine as a player, over UGI. This is how a change to the code meets the build before it.

use std::cell::OnceCell;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use qbf::engine::{Random, tools::matches::Contestant};
use qbf::rules::{Game, Move, Size};

/// How long an answer may take, beyond the time for a move.
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_LINE: u64 = 1 << 16;

pub struct Program<'a> {
    path: String,
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
    millis: u32,
    /// The first thing to go wrong. After that it resigns every game.
    fault: &'a OnceCell<String>,
}

impl<'a> Program<'a> {
    /// Runs `PATH ugi`.
    pub fn start(path: &str, size: Size, millis: u32, threads: usize, fault: &'a OnceCell<String>) -> io::Result<Self> {
        let mut process = Command::new(path).arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let mut program = Self { path: path.into(), process, input, output: lines_of(output), millis, fault };
        program.ask("ugi", "ugiok")?;
        let options = [format!("Size value {size}"), format!("Threads value {threads}"), "Pie value false".into()];
        program.ask(&(options.map(|option| format!("setoption name {option}\n")).concat() + "isready"), "readyok")?;
        Ok(program)
    }

    /// Returns the rest of the first line that starts with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> io::Result<String> {
        if let Some(fault) = self.fault.get() {
            return Err(io::Error::other(fault.as_str()));
        }
        writeln!(self.input, "{commands}")?;
        let start = Instant::now();
        let limit = PATIENCE + Duration::from_millis(self.millis.into());
        while let Some(time_left) = limit.checked_sub(start.elapsed()) {
            match self.output.recv_timeout(time_left) {
                Ok(line) if line.starts_with(answer) => return Ok(line[answer.len()..].trim().into()),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(io::Error::other(format!("it stopped before saying {answer}")));
                }
            }
        }
        Err(io::Error::other(format!("it did not say {answer} within {} s", limit.as_secs())))
    }

    fn best_move(&mut self, game: &Game) -> io::Result<Move> {
        let moves: String = game.placements().map(|square| format!(" {square}")).collect();
        let text = self.ask(&format!("position startpos moves{moves}\ngo movetime {}", self.millis), "bestmove")?;
        let square = text.parse().ok().filter(|&square| game.position().check(square).is_ok());
        square.map(Move::Place).ok_or_else(|| io::Error::other(format!("it answered {text:?} after{moves}")))
    }

    fn or_resign<T>(&self, result: io::Result<T>) -> Option<T> {
        result.inspect_err(|error| _ = self.fault.set(format!("cannot play against {}: {error}", self.path))).ok()
    }
}

/// Reads on a thread of its own, so that the wait for a line can be given up.
fn lines_of(output: ChildStdout) -> Receiver<String> {
    let mut reader = BufReader::new(output);
    let (sender, lines) = mpsc::sync_channel(16);
    let read_line = move || {
        let mut bytes = Vec::new();
        reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok().filter(|&count| count > 0)?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    };
    std::thread::spawn(move || std::iter::from_fn(read_line).try_for_each(|line| sender.send(line)));
    lines
}

impl Contestant for Program<'_> {
    fn start_game(&mut self) {
        let ready = self.ask("uginewgame\nisready", "readyok");
        self.or_resign(ready);
    }

    fn choose(&mut self, game: &Game, _: &mut Random) -> Move {
        let best = self.best_move(game);
        self.or_resign(best).unwrap_or(Move::Resign)
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
