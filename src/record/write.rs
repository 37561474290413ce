//! The text record.

use std::fmt;

use super::{Record, header::starts_moves, plain::plain_char, token::tokens};
use crate::rules::{Ending, Move, Outcome, Seat};

const MAX_NAME_CHARS: usize = 60;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "Game: QBF\nSize: {}", game.size())?;
        for (key, name) in ["First", "Second"].iter().zip(&self.players) {
            if let Some(name) = name.as_deref().and_then(safe_name) {
                writeln!(f, "{key}: {name}")?;
            }
        }
        if let Some(Outcome { winner, ending }) = game.outcome() {
            let seat = if game.seat_of(winner) == Seat::First { "first" } else { "second" };
            let how = if ending == Ending::Resignation { " by resignation" } else { "" };
            writeln!(f, "Result: {winner} ({seat} seat) wins{how}")?;
        }

        // A round is Red's turn and then Blue's. The switch comes between them.
        let mut turns = 0;
        for &played in game.moves() {
            if played != Move::Swap {
                if turns % 2 == 0 {
                    write!(f, "\n{}.", turns / 2 + 1)?;
                }
                turns += 1;
            }
            write!(f, " {played}")?;
        }
        if turns > 0 { writeln!(f) } else { Ok(()) }
    }
}

/// The name on one short line, without anything that reads as an escape, a header, a link or move 1.
pub(super) fn safe_name(name: &str) -> Option<String> {
    let is_safe = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "-_.,'()!?@+/&".contains(c);
    let safe = name.chars().filter_map(plain_char).map(|c| if is_safe(c) { c } else { ' ' });
    let mut name: String = safe.skip_while(|&c| c == ' ').take(MAX_NAME_CHARS).collect();
    let words = tokens(&name);
    if (0..words.len()).any(|at| starts_moves(&words[at..])) {
        name = name.replace('.', " ");
    }
    Some(name.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|name| !name.is_empty())
}
