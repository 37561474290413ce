//! What was wrong with a placement. A reason must tell two moves apart, so each here is false of the better one.

use super::{
    count::Count,
    effect::{self, Voice},
    placement::Placement,
};
use crate::rules::Square;
use crate::teaching::tactics::{defences, settled_by, taken_by};
use crate::words::{Message, say};

/// Two placements in one position, and the opponent's best answer to the worse.
pub struct Contrast<'a> {
    pub played: Placement<'a>,
    pub better: Placement<'a>,
    pub reply: Option<Square>,
}

enum Fault {
    Plain(Message),
    /// It is best said beside the better move's count.
    Miscounted {
        left: Count,
        wanted: Count,
    },
}

impl Contrast<'_> {
    /// The fault alone, which keeps the better move a secret. It is empty if the rules show none.
    pub fn fault(&self) -> Message {
        match self.find() {
            Some(Fault::Plain(message)) => message,
            Some(Fault::Miscounted { left, .. }) => left.message(&self.played, Voice::Past),
            None => Message::default(),
        }
    }

    /// The fault, and then what the better move does instead.
    pub fn in_full(&self) -> Message {
        let Self { played, better, .. } = self;
        let fault = match self.find() {
            Some(Fault::Miscounted { left, wanted }) => {
                return Message::sentences([left.message(played, Voice::Past), wanted.message(better, Voice::Instead)]);
            }
            Some(Fault::Plain(message)) => message,
            None if played.closed().contains(better.square) => {
                say!("reason-closed-better", square = played.square, better = better.square)
            }
            None => Message::default(),
        };
        let merits = effect::merits(better, played, if fault.is_empty() { Voice::Now } else { Voice::Instead });
        let is_better = say!("reason-is-better", square = better.square);
        match (fault.is_empty(), merits.is_empty()) {
            (_, false) => Message::sentences([fault, merits]),
            (false, true) => Message::sentences([fault, is_better]),
            (true, true) => Message::sentences([is_better, say!("reason-shows-later")]),
        }
    }

    /// The most telling.
    fn find(&self) -> Option<Fault> {
        if self.played.after.winner().is_some() || self.better.after.winner().is_some() {
            return self.at_once().map(Fault::Plain);
        }
        let both_wait = self.played.waits() && self.better.waits();
        self.at_once()
            .map(Fault::Plain)
            .or_else(|| both_wait.then(|| self.miscount()).flatten())
            .or_else(|| self.allowed_reply().map(Fault::Plain))
            .or_else(|| self.left_undone().map(Fault::Plain))
            .or_else(|| self.miscount().filter(|_| !both_wait))
    }

    /// A game that was lost, or not won, within a move.
    fn at_once(&self) -> Option<Message> {
        let Self { played, better, .. } = self;
        if played.loses() && !better.loses() {
            return Some(effect::briefly(played, Voice::Past));
        }
        if let Some(win) = played.allowed_win().filter(|_| better.allowed_win().is_none() && !better.loses()) {
            return Some(say!("reason-allowed-win", square = played.square, opponent = played.opponent(), win = win));
        }
        (better.wins() && !played.wins()).then(|| say!("reason-missed-win", square = played.square))
    }

    /// The move gave the opponent the last waiting move, and the better one does not.
    fn miscount(&self) -> Option<Fault> {
        if !self.played.waits() && !self.better.waits() {
            return None;
        }
        let left = Count::after(&self.played)?;
        let wanted = Count::after(&self.better)?;
        (left.starter_has_last && !wanted.starter_has_last).then_some(Fault::Miscounted { left, wanted })
    }

    /// What the reply could do after the move that was played, and not after the better one.
    fn allowed_reply(&self) -> Option<Message> {
        let square = self.played.square;
        let opponent = self.played.opponent();
        let reply = self.reply?;
        let answer = Placement::new(&self.played.after, reply)?;
        let otherwise = Placement::new(&self.better.after, reply);
        let is_root = |checker| answer.before.root() == Some(checker);

        let is_as_bad = |other: &Placement| other.wins() || leaves_no_defence(other);
        if leaves_no_defence(&answer) && !otherwise.as_ref().is_some_and(is_as_bad) {
            return Some(say!("reason-allowed-threat", square = square, opponent = opponent, reply = reply));
        }
        let is_spared = |&checker: &Square| match &otherwise {
            Some(other) => self.better.secures(checker) && !other.secures(checker),
            None => is_root(checker) && self.better.guards(),
        };
        if let Some(claimed) = taken_by(answer.before, reply).filter(is_spared) {
            return Some(if is_root(claimed) {
                say!("reason-allowed-root", square = square, opponent = opponent, reply = reply)
            } else {
                say!("reason-allowed-claim", square = square, opponent = opponent, claimed = claimed, reply = reply)
            });
        }
        if answer.waits() && !otherwise.as_ref().is_some_and(Placement::waits) {
            return Some(say!("reason-allowed-wait", square = square, opponent = opponent, reply = reply));
        }
        let Some(other) = otherwise else {
            return Some(if self.played.before.open_squares().contains(reply) {
                say!("reason-left-open", square = square, opponent = opponent, reply = reply)
            } else {
                say!("reason-opened", square = square, opponent = opponent, reply = reply)
            });
        };
        let settled = settled_by(answer.before, reply).filter(|&checker| !other.after.is_settled(checker))?;
        Some(say!("reason-allowed-settling", square = square, opponent = opponent, settled = settled, reply = reply))
    }

    fn left_undone(&self) -> Option<Message> {
        let Self { played, better, .. } = self;
        let root = played.before.root()?;
        let is_missed = better.secures(root) && !played.secures(root);
        is_missed.then(|| say!("reason-left-root", square = played.square, opponent = played.opponent()))
    }
}

/// Whether the game goes on, but every answer loses at once or lets the mover win at once.
fn leaves_no_defence(placement: &Placement) -> bool {
    placement.after.winner().is_none() && defences(&placement.after).is_empty()
}
