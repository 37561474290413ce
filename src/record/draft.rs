//! What a reader found in any of the formats, before the rules have seen it.

use super::{
    contents::Record,
    error::{Cause, Fault},
    name::safe_name,
    note::Note,
    plain::excerpt,
    token::{TIMEOUT, parse_move},
};
use crate::rules::{Colour, Game, IllegalMove, Move, Seat, Size};

#[derive(Default)]
pub(super) struct Draft {
    /// Whether the input is plainly a record, by a header or by move numbers.
    pub is_formal: bool,
    pub size: Option<Size>,
    pub entries: Vec<Entry>,
    /// Whether the players switched, though no entry says so.
    pub has_unwritten_swap: bool,
    pub players: Vec<(Player, String)>,
    pub winner: Option<Colour>,
    pub notes: Vec<Note>,
}

/// Something that stands where a move should.
pub(super) struct Entry {
    pub text: String,
    pub action: Result<Action, Cause>,
}

/// What a player did on a turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Play(Move),
    LoseOnTime,
}

impl Action {
    pub fn parse(text: &str) -> Result<Self, Cause> {
        if text.eq_ignore_ascii_case(TIMEOUT) { Ok(Self::LoseOnTime) } else { Ok(Self::Play(parse_move(text)?)) }
    }

    fn apply(self, game: &mut Game) -> Result<(), IllegalMove> {
        match self {
            Self::Play(played) => game.play(played),
            Self::LoseOnTime => game.lose_on_time(),
        }
    }
}

/// Whom a name belongs to. A colour is the one held after any switch.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Player {
    In(Seat),
    Of(Colour),
}

/// Reads `9` or `9x9`.
pub(super) fn parse_size(text: &str) -> Result<Size, Fault> {
    let sides = text.split_once(['x', 'X']).unwrap_or((text, text));
    let size = sides.0.trim().parse().ok().filter(|_| sides.0.trim() == sides.1.trim());
    size.ok_or_else(|| Fault::BadSize(text.into()))
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        !self.is_formal && self.size.is_none() && self.entries.is_empty()
    }

    pub fn push(&mut self, text: &str, action: Result<Action, Cause>) {
        self.entries.push(Entry { text: text.into(), action });
    }

    pub fn set_size(&mut self, size: Size) -> Result<(), Fault> {
        match self.size.replace(size) {
            Some(earlier) if earlier != size => Err(Fault::TwoSizes(earlier, size)),
            _ => Ok(()),
        }
    }

    /// Says that a line was left out. All such lines share one note.
    pub fn skip(&mut self, line: &str) {
        match self.notes.iter_mut().find(|note| matches!(note, Note::Skipped { .. })) {
            Some(Note::Skipped { lines, .. }) => *lines += 1,
            _ => self.notes.push(Note::Skipped { text: excerpt(line), lines: 1 }),
        }
    }

    /// Whether two drafts could be the same game, written twice.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let sizes_agree = self.size.zip(other.size).is_none_or(|(own, others)| own == others);
        sizes_agree && self.moves().eq(other.moves())
    }

    /// The moves in order of play, with a switch that the input leaves unwritten.
    fn moves(&self) -> impl Iterator<Item = Result<Action, Cause>> {
        let written = self.entries.iter().map(|entry| entry.action);
        written
            .clone()
            .take(1)
            .chain(self.has_unwritten_swap.then_some(Ok(Action::Play(Move::Swap))))
            .chain(written.skip(1))
    }

    /// Plays the moves on the input's own board, or else on the one asked for.
    pub fn replay(mut self, asked: Option<Size>) -> Result<Record, Fault> {
        let size = match (self.size, asked) {
            (Some(own), Some(asked)) if own != asked => return Err(Fault::OtherSize { own, asked }),
            (own, asked) => own.or(asked),
        };
        let mut game = Game::new(size.unwrap_or_default());
        for (Entry { text, action }, number) in self.entries.into_iter().zip(1..) {
            let mut result = action.and_then(|action| match action.apply(&mut game) {
                Err(IllegalMove::OffBoard(_)) if size.is_none() => Err(Cause::OffAssumedBoard),
                result => Ok(result?),
            });
            if self.has_unwritten_swap && number == 1 {
                result = result.and_then(|()| Ok(game.play(Move::Swap)?));
            }
            result.map_err(|cause| Fault::Move { number, text, cause, in_variation: false })?;
        }

        if size.is_none() {
            self.notes.insert(0, Note::SizeAssumed);
        }
        let winner = game.outcome().map(|outcome| outcome.winner);
        self.notes.extend(self.winner.filter(|&named| Some(named) != winner).map(Note::ResultDiffers));
        let players = [Seat::First, Seat::Second].map(|seat| {
            let labels = [Player::In(seat), Player::Of(game.colour_of(seat))];
            self.players.iter().find(|(player, _)| labels.contains(player)).and_then(|(_, name)| safe_name(name))
        });
        Ok(Record { game, players, notes: self.notes, variations: None })
    }
}
