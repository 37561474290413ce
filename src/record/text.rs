//! Reads text from top to bottom: titles and headers, then moves, then perhaps a signature.

use super::{
    draft::{Action, Draft, parse_size},
    error::{Cause, Fault},
    header,
    line::{self, Mix, Place, Role},
    note::Note,
    numbering::Numbering,
    plain::excerpt,
    table,
    token::{Kind, TIMEOUT, Token, starts_moves, tokens},
};
use crate::rules::Move;

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let mut draft = Draft::default();
    let text = table::flatten(text, &mut draft);
    let lines: Vec<_> = text.lines().map(|line| (line, tokens(line))).collect();
    let is_move_one =
        |tokens: &[Token]| matches!(tokens, [number, next, ..] if number.kind == Kind::Number(1) && next.is_move());
    let start = lines.iter().position(|(_, tokens)| is_move_one(tokens));
    let start = start.or_else(|| lines.iter().position(|(_, tokens)| header::starts_record(tokens)));

    let mut reader = Reader { draft, ..Reader::default() };
    for (at, (line, tokens)) in lines.iter().enumerate() {
        reader.is_above_start = start.is_some_and(|start| at < start);
        reader.read_line(line, tokens)?;
    }
    // A title's `7x7` counts only where no header says better.
    if reader.draft.size.is_none() {
        reader.dimensions.iter().try_for_each(|text| reader.draft.set_size(parse_size(text)?))?;
    }
    reader.draft.is_formal |= reader.numbering.is_used();
    Ok(reader.draft)
}

/// Checks the text around a link or JSON for a second game, or for moves that deserve a note.
pub(super) fn read_around(mut found: Draft, around: &str) -> Result<Draft, Fault> {
    match read(around) {
        Err(Fault::SeveralGames) => return Err(Fault::SeveralGames),
        Ok(other) if other.agrees_with(&found) => found.players.extend(other.players),
        Ok(other)
            if other.is_formal && other.entries.iter().any(|entry| matches!(entry.action, Ok(Action::Play(_)))) =>
        {
            return Err(Fault::SeveralGames);
        }
        _ => around.lines().filter(|line| Mix::of(&tokens(line)).moves > 0).for_each(|line| found.skip(line)),
    }
    Ok(found)
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft,
    numbering: Numbering,
    dimensions: Vec<&'a str>,
    /// Whether a plain start of a record is still to come, so that doubtful lines are titles.
    is_above_start: bool,
    is_below_moves: bool,
    /// Whether the first moves had a label, as every line of a chat log has.
    is_chat_log: bool,
    /// The first prose after the moves: a signature, unless more moves follow.
    trailer: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str, mut tokens: &[Token<'a>]) -> Result<(), Fault> {
        if line == "--" && self.has_moves() {
            self.trailer.get_or_insert(line);
        }
        while let Some(at) = header::find(tokens) {
            self.read_part(line, &tokens[..at])?;
            tokens = header::read(line, &tokens[at..], &mut self.draft)?;
        }
        self.read_part(line, tokens)
    }

    fn has_moves(&self) -> bool {
        !self.draft.entries.is_empty()
    }

    fn place(&self) -> Place {
        match self.trailer {
            _ if self.is_above_start => Place::AboveStart,
            _ if !self.has_moves() => Place::BeforeMoves,
            Some(_) => Place::InSignature,
            None if self.is_below_moves => Place::BelowMoves,
            None => Place::AfterGap,
        }
    }

    /// Reads a line, or the part of one that lies outside its headers.
    fn read_part(&mut self, line: &'a str, tokens: &[Token<'a>]) -> Result<(), Fault> {
        let place = self.place();
        self.is_below_moves = false;
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return Ok(()) };
        let text = &line[first.start..last.end()];
        if !self.has_moves() {
            self.dimensions
                .extend(tokens.iter().filter(|token| token.kind == Kind::Dimensions).map(|token| token.text));
        }

        match (line::role(line, tokens, place, self.numbering.next(), self.is_chat_log), self.trailer) {
            (Role::Moves(_), Some(_)) if starts_moves(tokens) => return Err(Fault::SeveralGames),
            (Role::Moves(_), Some(trailer)) => self.draft.push(trailer, Err(Cause::Interruption)),
            (Role::Moves(start), None) => {
                if start > 0 && !self.is_chat_log && !starts_moves(&tokens[start..]) {
                    self.is_chat_log = true;
                    self.draft.notes.push(Note::Labelled(excerpt(&line[first.start..tokens[start].start])));
                }
                let (moves, remarks) = line::split_remarks(&tokens[start..]);
                if let Some(square) = remarks.iter().find(|token| token.is_move()) {
                    self.draft.skip(&line[square.start..]);
                }
                self.read_moves(&moves)?;
            }
            (Role::Prose, _) if self.has_moves() => {
                self.trailer.get_or_insert(text);
                self.draft.skip(text);
            }
            (Role::Prose, _) if place == Place::BeforeMoves && line::is_lone_word(tokens) => self.draft.skip(text),
            _ if tokens.iter().any(Token::is_move) => self.draft.skip(text),
            _ => {}
        }
        Ok(())
    }

    fn read_moves(&mut self, tokens: &[Token]) -> Result<(), Fault> {
        self.is_below_moves = true;
        for (at, token) in tokens.iter().enumerate() {
            let action = match (token.kind, at.checked_sub(1).map(|before| tokens[before].kind)) {
                (Kind::Number(number), _) => {
                    self.read_number(number, tokens, at)?;
                    continue;
                }
                (Kind::Dimensions, _) if !self.has_moves() => continue,
                (Kind::Colour(_) | Kind::Filler, _) => continue,
                (Kind::Move(Move::Resign), Some(Kind::Colour(loser))) if loser != self.numbering.turn() => {
                    Err(Cause::ResignsOutOfTurn(!loser))
                }
                (_, Some(Kind::Colour(loser))) if token.is(TIMEOUT) && loser != self.numbering.turn() => {
                    Err(Cause::TimeoutOutOfTurn(!loser))
                }
                _ => Action::parse(token.text).and_then(|action| self.numbering.count(action)),
            };
            self.draft.push(token.text, action);
        }
        Ok(())
    }

    /// A number is a move's, or the board's before any move, or a square that has lost its letter.
    fn read_number(&mut self, number: usize, tokens: &[Token], at: usize) -> Result<(), Fault> {
        let token = &tokens[at];
        let is_first = !self.has_moves() && !self.numbering.is_used();
        match parse_size(token.text) {
            Ok(size) if is_first && !token.has_dot() && self.draft.size.is_none() => {
                self.draft.size = Some(size);
                self.draft.notes.extend((at > 0 || !token.has_colon()).then_some(Note::SizeGuessed(size)));
            }
            _ if number == 1 && token.has_dot() && self.has_moves() => return Err(Fault::SeveralGames),
            _ if self.numbering.admits(number, tokens, at) => self.numbering.number(number),
            _ => self.draft.push(token.text, Err(Cause::StrayNumber)),
        }
        Ok(())
    }
}
