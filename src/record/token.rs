//! The words of a line, and what each looks like.

use crate::rules::{Colour, Move, ParseMoveError};

/// Stands after the last move for a loss on time.
pub(super) const TIMEOUT: &str = "timeout";
/// Words that stand among moves and say nothing that the moves do not.
const FILLERS: [&str; 11] = ["qbf", "move", "moves", "round", "turn", "root", "plays", "wins", "won", "then", "null"];
/// Words that no one means as a move, however short they are and wherever they stand.
pub(super) const CHAT_WORDS: [&str; 9] = ["hi", "yo", "ok", "gg", "vs", "thanks", "cheers", "regards", "best"];

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The spaces and punctuation up to the next token.
    pub gap: &'a str,
    /// Where the token starts in its line.
    pub start: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Move(Move),
    /// Not a move, but too like one to pass for a word: `e55`, `5e`, `swpa`.
    Typo,
    Number(usize),
    /// A board such as `9x9`.
    Dimensions,
    Colour(Colour),
    Filler,
    Word,
}

impl Token<'_> {
    pub fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    pub fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// Whether one full stop follows, as after a move number. Three mark the second half of a round.
    pub fn has_dot(&self) -> bool {
        self.gap.starts_with('.') && !self.gap.starts_with("..")
    }

    pub fn has_colon(&self) -> bool {
        self.gap.contains(':')
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Whether the tokens open with `1.` and then something other than the rest of a date or a version.
pub(super) fn starts_moves(tokens: &[Token]) -> bool {
    matches!(tokens, [number, next, ..] if number.kind == Kind::Number(1) && number.has_dot() && !next.is_number())
}

/// Reads a move by any of its usual names.
pub(super) fn parse_move(text: &str) -> Result<Move, ParseMoveError> {
    match text.to_ascii_lowercase().as_str() {
        "switch" | "switches" | "swaps" => Ok(Move::Swap),
        "resigns" | "resigned" => Ok(Move::Resign),
        other => other.parse(),
    }
}

/// Splits a line at everything but letters and digits.
pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = next_start(line, 0);
    while start < line.len() {
        let (length, kind) = measure(&line[start..]);
        let next = next_start(line, start + length);
        tokens.push(Token { kind, text: &line[start..start + length], gap: &line[start + length..next], start });
        start = next;
    }
    tokens
}

/// A damaged character belongs to its word, so that it cannot pass for a separator.
pub(super) fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER
}

fn next_start(line: &str, from: usize) -> usize {
    // A question mark on a move is a comment. On its own it stands for a move that someone forgot.
    let stands_alone = |at: usize| at == 0 || line[..at].ends_with([' ', '\t', ',', ';']);
    let is_start = |&(at, c): &(usize, char)| is_word_char(c) || c == '?' && stands_alone(from + at);
    line[from..].char_indices().find(is_start).map_or(line.len(), |(at, _)| from + at)
}

/// The length and kind of the token at the start of the text.
fn measure(text: &str) -> (usize, Kind) {
    let length = text.find(|c| !is_word_char(c)).unwrap_or(text.len());
    let is_whole = |length: usize| !text[length..].starts_with(is_word_char);
    if length == 0 {
        (text.len() - text.trim_start_matches('?').len(), Kind::Typo)
    } else if let Some(length) = dimensions(text).filter(|&length| is_whole(length)) {
        (length, Kind::Dimensions)
    } else if (text.starts_with("1-0") || text.starts_with("0-1")) && is_whole(3) {
        (3, Kind::Filler)
    } else {
        (length, kind_of(&text[..length]))
    }
}

/// The length of a leading `9x9` or `9 x 9`.
fn dimensions(text: &str) -> Option<usize> {
    fn after_digits(text: &str) -> Option<&str> {
        Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest.len() < text.len())
    }
    let second = after_digits(text)?.trim_start().strip_prefix(['x', 'X'])?.trim_start();
    Some(text.len() - after_digits(second)?.len())
}

fn kind_of(word: &str) -> Kind {
    let lower = word.to_ascii_lowercase();
    match lower.as_str() {
        "red" => Kind::Colour(Colour::Red),
        "blue" => Kind::Colour(Colour::Blue),
        lower if FILLERS.contains(&lower) => Kind::Filler,
        lower if CHAT_WORDS.contains(&lower) => Kind::Word,
        lower => match (parse_move(lower), lower.parse()) {
            (Ok(played), _) => Kind::Move(played),
            (_, Ok(number)) => Kind::Number(number),
            _ if is_like_square(word) || ["swap", "switch", "resign"].iter().any(|name| is_near(lower, name)) => {
                Kind::Typo
            }
            _ => Kind::Word,
        },
    }
}

fn is_like_square(word: &str) -> bool {
    let is_short_name = matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z']);
    match word.chars().count() {
        ..=2 if word.is_ascii() => !is_short_name,
        ..=4 => word.contains(|c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER),
        _ => false,
    }
}

/// Whether one slip of the fingers turns one word into the other.
fn is_near(word: &str, name: &str) -> bool {
    let same = word.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
    match (&word.as_bytes()[same..], &name.as_bytes()[same..]) {
        ([a, b, word @ ..], [c, d, name @ ..]) if (a, b) == (d, c) && word == name => true,
        (word, name) => word.get(1..) == name.get(1..) || word.get(1..) == Some(name) || name.get(1..) == Some(word),
    }
}
