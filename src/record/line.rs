//! Tells a line of moves from a line of prose.

use super::token::{Kind, Token};

const MAIL_HEADERS: [&str; 8] = ["from", "to", "cc", "subject", "re", "fwd", "date", "title"];

/// How many tokens of each kind a line has, leaving out those that go with moves and prose alike.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    pub moves: usize,
    pub typos: usize,
    pub words: usize,
    opens_with_move: bool,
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

    /// Whether the line is moves and nothing else.
    pub fn is_pure(self) -> bool {
        self.moves > 0 && self.moves == self.total()
    }

    /// Whether the line is likelier to be moves with a mistake among them than prose.
    pub fn is_mostly_moves(self) -> bool {
        let is_all_typos = self.typos > 0 && self.words == 0;
        self.opens_with_move || is_all_typos || self.moves > 0 && self.moves + self.typos >= self.words + self.typos / 2
    }
}

/// Where the moves start in `My game: e5 d5`, in `[12:30] Master: e5` or in `Look at this 1. e5 d5`.
pub(super) fn after_label(tokens: &[Token]) -> Option<usize> {
    let first = tokens.iter().position(Token::is_move)?;
    let is_numbered = |at: usize| tokens[at].kind == Kind::Number(1) && tokens[at].has_dot();
    let start =
        (1..=first).rev().find(|&at| tokens[at - 1].has_colon() && !tokens[at - 1].is_number() || is_numbered(at))?;
    let (label, rest) = (Mix::of(&tokens[..start]), Mix::of(&tokens[start..]));
    let is_mail_header = tokens[0].has_colon() && MAIL_HEADERS.iter().any(|name| tokens[0].is(name));
    let is_label = label.words > 0 || label.typos > 0 && tokens[start - 1].has_colon();
    (is_label && !is_mail_header && 2 * rest.moves >= rest.total()).then_some(start)
}

/// Whether the line is a remark, or the top of a code fence with its language's name.
pub(super) fn is_comment(line: &str, mix: Mix) -> bool {
    ["#", "//", "```"].iter().any(|mark| line.starts_with(mark)) && mix.words > mix.moves.saturating_sub(1)
}
