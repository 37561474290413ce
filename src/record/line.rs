//! Tells a line of moves from a line of prose.

use super::token::{CHAT_WORDS, Kind, Token, starts_moves};
use crate::rules::Colour;

const MAIL_HEADERS: [&str; 8] = ["from", "to", "cc", "subject", "re", "fwd", "date", "title"];
/// A remark, a heading, or a code fence with its language's name.
const COMMENT_MARKS: [&str; 3] = ["#", "//", "```"];

/// After a move, the rest of the line is a remark.
pub(super) const REMARK_MARKS: [&str; 2] = [" # ", " // "];

/// What a line is for.
pub(super) enum Role {
    /// Moves, mistakes and all, from this token on. Anything before it is a label.
    Moves(usize),
    /// Prose that may stand anywhere.
    Comment,
    /// A title above the moves, or a signature below.
    Prose,
    Blank,
}

/// Where a line stands, which decides the doubtful cases.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// Above a plain start, such as `1. e5`.
    AboveStart,
    /// Where the first move may come.
    BeforeMoves,
    /// Straight below a line of moves.
    BelowMoves,
    /// Below moves and a blank line.
    AfterGap,
    /// Below moves and then prose.
    InSignature,
}

/// How many tokens of each kind a line has, leaving out those that go with moves and prose alike.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    pub moves: usize,
    typos: usize,
    words: usize,
    pub opens_with_move: bool,
}

impl Mix {
    pub fn of(tokens: &[Token]) -> Self {
        let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
        let first = tokens.iter().find(|token| matches!(token.kind, Kind::Move(_) | Kind::Typo | Kind::Word));
        Self {
            moves: tokens.iter().filter(|token| token.is_move()).count(),
            typos: count(Kind::Typo),
            words: count(Kind::Word),
            opens_with_move: first.is_some_and(Token::is_move),
        }
    }

    pub fn total(self) -> usize {
        self.moves + self.typos + self.words
    }

    /// Whether the line is likelier to be moves with a mistake among them than prose.
    pub fn is_mostly_moves(self) -> bool {
        let is_all_typos = self.typos > 0 && self.words == 0;
        self.opens_with_move || is_all_typos || self.moves > 0 && self.moves + self.typos / 2 >= self.words
    }
}

/// `next_number` is the move number that is due. A label is taken on the first moves, and all down a chat log.
pub(super) fn role(line: &str, tokens: &[Token], place: Place, next_number: usize, is_chat_log: bool) -> Role {
    let mix = Mix::of(tokens);
    let is_numbered = matches!(tokens, [number, next, ..] if number.kind == Kind::Number(next_number)
        && !next.is_number() && mix.total() > 0 && (number.has_dot() || mix.total() <= 2));
    let is_mail_header =
        tokens.first().is_some_and(|key| key.has_colon() && MAIL_HEADERS.iter().any(|name| key.is(name)));
    let key = tokens.first().filter(|key| key.has_colon()).map(|key| key.kind);
    let is_moves = match (place, after_label(tokens)) {
        // `Blue: B2` names a player where it cannot be the first move.
        (Place::AboveStart, _) if matches!(key, Some(Kind::Colour(_))) => false,
        (Place::BeforeMoves, _) if key == Some(Kind::Colour(Colour::Blue)) => false,
        _ if mix.moves > 0 && mix.moves == mix.total() => true,
        _ if COMMENT_MARKS.iter().any(|mark| line.starts_with(mark)) && mix.words >= mix.moves.max(1) => {
            return Role::Comment;
        }
        _ if is_mail_header => false,
        (Place::AboveStart, _) => false,
        (Place::InSignature, _) => 2 * mix.moves > mix.total() || is_numbered && mix.moves > 0,
        _ if is_numbered && starts_moves(tokens) => true,
        (_, Some(start)) if place == Place::BeforeMoves || is_chat_log => return Role::Moves(start),
        (_, Some(_)) => is_numbered || 2 * mix.moves > mix.total(),
        (Place::BelowMoves, None) if is_lone_word(tokens) => true,
        (_, None) => {
            mix.is_mostly_moves() || is_numbered || matches!(tokens, [only] if matches!(only.kind, Kind::Number(..100)))
        }
    };
    match is_moves {
        true => Role::Moves(0),
        false if mix.total() > 0 || tokens.iter().any(Token::is_number) => Role::Prose,
        false => Role::Blank,
    }
}

/// One bare word may be a title or a sign-off, but may as well be a move in a list.
pub(super) fn is_lone_word(tokens: &[Token]) -> bool {
    let [only] = tokens else { return false };
    only.kind == Kind::Word && !only.gap.contains([':', ',', '!']) && !CHAT_WORDS.iter().any(|word| only.is(word))
}

/// The tokens outside and inside the remarks that follow a move: `e5 {bold}`, `e5 # bold` or `e5 // bold`.
pub(super) fn split_remarks<'a>(tokens: &[Token<'a>]) -> (Vec<Token<'a>>, Vec<Token<'a>>) {
    let (mut has_move, mut is_in_braces, mut is_to_line_end) = (false, false, false);
    tokens.iter().partition(|token| {
        let is_outside = !is_in_braces && !is_to_line_end;
        has_move |= token.is_move();
        is_in_braces = has_move && token.gap.contains('{') || is_in_braces && !token.gap.contains('}');
        is_to_line_end |= has_move && REMARK_MARKS.iter().any(|mark| token.gap.contains(mark));
        is_outside
    })
}

/// Where the moves start in `My game: e5 d5`, in `[12:30] Master: e5` or in `Look at this 1. e5 d5`.
fn after_label(tokens: &[Token]) -> Option<usize> {
    let first = tokens.iter().position(Token::is_move)?;
    let follows_colon = |at: usize| tokens[at - 1].has_colon();
    let start = (1..=first).rev().find(|&at| follows_colon(at) || starts_moves(&tokens[at..]))?;
    let (label, rest) = (Mix::of(&tokens[..start]), Mix::of(&tokens[start..]));
    let is_label = label.words > 0 || label.typos > 0 && follows_colon(start);
    (is_label && 2 * rest.moves >= rest.total()).then_some(start)
}
