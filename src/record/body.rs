//! Splits what follows the `Notation` header into moves, marks and notes. Remarks and a signature are left out.

use super::{
    draft::{Action, Draft},
    error::{Cause, Fault},
    line::{self, Place, Role},
    token::{Kind, TIMEOUT, Token, starts_moves, tokens},
    unescape::tidy,
};
use crate::rules::Move;

pub(super) enum Item {
    /// A round's number.
    Number(usize),
    /// What stands where a move should.
    Word(String),
    /// `*`: the game stops here, so a variation after it carries on from its last move.
    Unfinished,
    Note(String),
    Open,
    Close,
}

/// The items of the body. Those of the main line also go into the draft.
pub(super) fn split(body: &str, draft: &mut Draft) -> Result<Vec<Item>, Fault> {
    let mut splitter = Splitter { draft, items: Vec::new(), depth: 0, is_in_remark: false };
    splitter.read(body)?;
    if splitter.depth > 0 { Err(Fault::Unpaired('(')) } else { Ok(splitter.items) }
}

/// The note that opens the text, in which `}}` stands for `}`, and what follows its closing brace.
pub(super) fn split_note(mut text: &str) -> Result<(String, &str), Fault> {
    let mut note = String::new();
    loop {
        let (part, rest) = text.split_once('}').ok_or(Fault::Unpaired('{'))?;
        note.push_str(part);
        let Some(rest) = rest.strip_prefix('}') else { return Ok((note, rest)) };
        note.push('}');
        text = rest;
    }
}

struct Splitter<'a> {
    draft: &'a mut Draft,
    items: Vec<Item>,
    /// How many parentheses are open.
    depth: usize,
    /// Whether the line last read ended in a remark, where a brace opens no note.
    is_in_remark: bool,
}

impl Splitter<'_> {
    /// Notes are kept as typed, so only the parts between them are cleaned.
    fn read(&mut self, mut body: &str) -> Result<(), Fault> {
        while !body.is_empty() {
            let part;
            (part, body) = body.split_at(body.find('{').map_or(body.len(), |brace| brace + 1));
            let clean = tidy(part);
            let lines: Vec<_> = clean.lines().collect();
            for (at, line) in lines.iter().enumerate() {
                // The first carries on the line of the header or of a note.
                let role = if at == 0 { Role::Moves(0) } else { role(line, Place::AfterGap) };
                match role {
                    Role::Comment => self.skip_remark(line),
                    _ if self.depth == 0 && (matches!(role, Role::Prose) || *line == "--") => {
                        return self.read_signature(&(lines[at..].join("\n") + &tidy(body)));
                    }
                    _ if at == 0 => self.read_moves(&format!(" {line}"))?,
                    _ => self.read_moves(line)?,
                }
            }
            if part.ends_with('{') && self.is_in_remark {
                let remark;
                (remark, body) = body.split_at(body.find(['\n', '\r']).unwrap_or(body.len()));
                self.skip_remark(remark);
            } else if part.ends_with('{') {
                let note;
                (note, body) = split_note(body)?;
                self.items.push(Item::Note(note));
            }
        }
        Ok(())
    }

    fn read_moves(&mut self, line: &str) -> Result<(), Fault> {
        let remark = line::REMARK_MARKS.iter().filter_map(|mark| line.find(mark)).min();
        let (moves, remark) = line.split_at(remark.unwrap_or(line.len()));
        self.skip_remark(remark);
        for piece in moves.split_inclusive(['(', ')', '*', '}']) {
            self.read_words(&tokens(piece));
            match piece.chars().next_back() {
                Some('(') => {
                    self.depth += 1;
                    self.items.push(Item::Open);
                }
                Some(')') => {
                    self.depth = self.depth.checked_sub(1).ok_or(Fault::Unpaired(')'))?;
                    self.items.push(Item::Close);
                }
                Some('*') => self.items.push(Item::Unfinished),
                Some('}') => return Err(Fault::Unpaired('}')),
                _ => {}
            }
        }
        Ok(())
    }

    fn read_words(&mut self, tokens: &[Token]) {
        // Nothing here checks who gives up, so a colour before that must not pass unread.
        let gives_up = |token: &Token| token.kind == Kind::Move(Move::Resign) || token.is(TIMEOUT);
        for (at, token) in tokens.iter().enumerate() {
            match (round_number(token), token.kind) {
                (Some(round), _) => self.items.push(Item::Number(round)),
                (_, Kind::Filler) => {}
                (_, Kind::Colour(_)) if !tokens.get(at + 1).is_some_and(gives_up) => {}
                _ => {
                    self.items.push(Item::Word(token.text.into()));
                    if self.depth == 0 {
                        self.draft.push(token.text, Action::parse(token.text));
                    }
                }
            }
        }
    }

    fn skip_remark(&mut self, remark: &str) {
        self.is_in_remark = !remark.is_empty();
        if let Some(square) = tokens(remark).iter().find(|token| token.is_move()) {
            self.draft.skip(&remark[square.start..]);
        }
    }

    /// As in a plain record, prose is a signature only if no moves follow it.
    fn read_signature(&mut self, signature: &str) -> Result<(), Fault> {
        for line in signature.lines() {
            match role(line, Place::InSignature) {
                Role::Moves(_) if starts_moves(&tokens(line)) && !self.draft.entries.is_empty() => {
                    return Err(Fault::SeveralGames);
                }
                Role::Moves(_) => {
                    self.draft.push(signature.lines().next().unwrap_or_default(), Err(Cause::Interruption));
                    break;
                }
                Role::Prose => self.draft.skip(line),
                Role::Comment => self.skip_remark(line),
                Role::Blank => {}
            }
        }
        Ok(())
    }
}

fn round_number(token: &Token) -> Option<usize> {
    match token.kind {
        Kind::Number(number) if token.gap.starts_with(['.', '…']) => Some(number),
        _ => None,
    }
}

/// What a plain record would make of the line. Variations go back and forth, so any round's number is due.
fn role(line: &str, place: Place) -> Role {
    let tokens = tokens(line);
    let is_timeout = |token: &Token| token.is(TIMEOUT);
    if tokens.iter().any(is_timeout) && tokens.iter().all(|word| is_timeout(word) || word.is_move() || word.is_number())
    {
        return Role::Moves(0);
    }
    let due = tokens.first().and_then(round_number).unwrap_or_default();
    line::role(line, &tokens, place, due, false)
}
