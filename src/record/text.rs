//! Reads text from top to bottom: titles and headers, then moves, then perhaps a signature.

use super::{
    Note,
    draft::{Draft, parse_move, parse_size},
    error::{Cause, Fault},
    header,
    line::{self, Mix},
    numbering::Numbering,
    plain::excerpt,
    token::{Kind, Token, tokens},
};
use crate::rules::Move;

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let lines: Vec<_> = text.lines().map(|line| (line, tokens(line))).collect();
    let is_move_one =
        |tokens: &[Token]| matches!(tokens, [number, next, ..] if number.kind == Kind::Number(1) && next.is_move());
    let start = lines.iter().position(|(_, tokens)| is_move_one(tokens));
    let start = start.or_else(|| lines.iter().position(|(_, tokens)| header::starts_record(tokens)));

    let mut reader = Reader::default();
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
        Ok(other) if other.is_formal && other.entries.iter().any(|entry| entry.played.is_ok()) => {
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
    is_labelled: bool,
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

    /// Reads a line, or the part of one that lies outside its headers.
    fn read_part(&mut self, line: &'a str, tokens: &[Token<'a>]) -> Result<(), Fault> {
        let is_below_moves = std::mem::take(&mut self.is_below_moves);
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return Ok(()) };
        let (text, mix) = (&line[first.start..last.end()], Mix::of(tokens));
        if !self.has_moves() {
            self.dimensions
                .extend(tokens.iter().filter(|token| token.kind == Kind::Dimensions).map(|token| token.text));
        }

        let is_lone_word = tokens.len() == 1 && mix.words == 1 && !last.gap.contains([':', ',', '!']);
        let is_numbered = first.kind == Kind::Number(self.numbering.next())
            && (first.has_dot() && mix.total() > 0 || (1..=2).contains(&mix.total()))
            && !tokens.get(1).is_some_and(Token::is_number);
        let is_in_list = tokens.len() == 1 && first.is_number() || is_lone_word && is_below_moves;
        let is_doubtful = self.is_above_start || self.trailer.is_some();
        let label = line::after_label(tokens).filter(|_| !is_doubtful && (self.is_labelled || !self.has_moves()));

        if line::is_comment(line, mix) {
            if mix.moves > 0 {
                self.draft.skip(text);
            }
        } else if let Some(start) = label {
            if !std::mem::replace(&mut self.is_labelled, true) && !tokens[start].is_number() {
                self.draft.notes.push(Note::Labelled(excerpt(&line[first.start..tokens[start].start])));
            }
            self.read_moves(&tokens[start..])?;
        } else if let Some(trailer) = self.trailer.filter(|_| mix.is_pure()) {
            if header::starts_moves(tokens) {
                return Err(Fault::SeveralGames);
            }
            self.draft.push(trailer, Err(Cause::Interruption));
        } else if mix.is_pure() || !is_doubtful && (mix.is_mostly_moves() || is_numbered || is_in_list) {
            self.read_moves(tokens)?;
        } else if self.has_moves() && tokens.iter().any(|token| token.is_number() || mix.total() > 0) {
            self.trailer.get_or_insert(text);
            self.draft.skip(text);
        } else if mix.moves > 0 || is_lone_word && !self.is_above_start {
            self.draft.skip(text);
        }
        Ok(())
    }

    fn read_moves(&mut self, tokens: &[Token]) -> Result<(), Fault> {
        self.is_below_moves = true;
        for (at, token) in tokens.iter().enumerate() {
            let played = match (token.kind, at.checked_sub(1).map(|before| tokens[before].kind)) {
                (Kind::Number(number), _) => {
                    self.read_number(number, token, at == 0, tokens.get(at + 1))?;
                    continue;
                }
                (Kind::Dimensions, _) if !self.has_moves() => continue,
                (Kind::Colour(_) | Kind::Filler, _) => continue,
                (Kind::Move(Move::Resign), Some(Kind::Colour(loser))) if loser != self.numbering.turn() => {
                    Err(Cause::ResignsOutOfTurn(!loser))
                }
                _ => parse_move(token.text).and_then(|played| self.numbering.count(played)),
            };
            self.draft.push(token.text, played);
        }
        Ok(())
    }

    /// A number is a move's, or the board's before any move, or a square that has lost its letter.
    fn read_number(
        &mut self,
        number: usize,
        token: &Token,
        opens_line: bool,
        next: Option<&Token>,
    ) -> Result<(), Fault> {
        let is_first = !self.has_moves() && !self.numbering.is_used();
        let leads_on = next.is_some_and(|next| !next.is_number());
        let is_expected = if is_first { number <= 1 && leads_on } else { self.numbering.is_used() && leads_on };
        match parse_size(token.text) {
            Ok(size) if is_first && !token.has_dot() && self.draft.size.is_none() => {
                self.draft.size = Some(size);
                self.draft.notes.extend((!token.has_colon()).then_some(Note::SizeGuessed(size)));
            }
            _ if number == 1 && token.has_dot() && self.has_moves() => return Err(Fault::SeveralGames),
            _ if token.has_dot() && leads_on || is_expected => self.numbering.number(number),
            _ if (opens_line || token.has_dot()) && number == self.numbering.next() => self.numbering.number(number),
            _ => self.draft.push(token.text, Err(Cause::StrayNumber)),
        }
        Ok(())
    }
}
