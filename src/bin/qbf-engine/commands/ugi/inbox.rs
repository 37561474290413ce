//! Commands from standard input, read on a thread of their own so that a search can be interrupted.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use qbf::record::MAX_BYTES;

/// Reading pauses when this many commands wait, so that an endless stream cannot fill the memory.
const MOST_WAITING: usize = 1000;
/// Stands for the end of the input, and for a line that is too long. Neither is a command.
const END: &str = "\n";
const TOO_LONG: &str = "(a line of over 1 MB)";

pub struct Inbox {
    lines: Receiver<String>,
    /// Commands that came during a search and must wait for its end.
    waiting: VecDeque<String>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, lines) = mpsc::sync_channel(16);
        std::thread::spawn(move || {
            let lines = std::iter::from_fn(|| read_line(&mut io::stdin().lock()));
            lines.chain([END.into()]).try_for_each(|line| sender.send(line))
        });
        Self { lines, waiting: VecDeque::new() }
    }

    /// The next command, waiting for one if need be.
    pub fn next(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| self.lines.recv().ok()).filter(|line| line != END)
    }

    /// Takes in what has come during a search, and returns how many `isready` must be answered now.
    pub fn collect(&mut self, mut patience: Duration) -> usize {
        let mut pings = 0;
        while self.waiting.len() < MOST_WAITING && pings < MOST_WAITING {
            let Ok(line) = self.lines.recv_timeout(std::mem::take(&mut patience)) else { break };
            if line == "isready" && !self.has("go") {
                pings += 1;
            } else if !line.is_empty() {
                self.waiting.push_back(line);
            }
        }
        pings
    }

    /// Whether the running search should end now. One with a limit lets a script's later commands wait their turn.
    pub fn interrupts(&self, is_endless: bool) -> bool {
        let is_stopped = self.waiting.iter().take_while(|line| verb(line) != "go").any(|line| verb(line) == "stop");
        let is_abandoned = self.has("quit") || self.has("go") || self.waiting.len() >= MOST_WAITING;
        let is_closed = self.waiting.back().is_some_and(|line| line == END);
        is_stopped
            || self.waiting.front().is_some_and(|line| verb(line) == "quit")
            || is_endless && (is_abandoned || is_closed)
    }

    fn has(&self, wanted: &str) -> bool {
        self.waiting.iter().any(|line| verb(line) == wanted)
    }
}

fn verb(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64).read_until(b'\n', &mut bytes).ok().filter(|&count| count > 0)?;
    if bytes.len() == MAX_BYTES && !bytes.ends_with(b"\n") {
        return input.skip_until(b'\n').ok().map(|_| TOO_LONG.into());
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into())
}
