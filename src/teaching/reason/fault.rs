//! What was wrong with a legal placement after the root, beside a better one.

use super::effect::{self, Voice};
use crate::rules::{Colour, Position, Square};
use crate::teaching::tactics::{closed_by, root_takers, waiting_squares, winning_squares};
use crate::words::{Message, say};

pub fn of(position: &Position, square: Square, better: Square, reply: Option<Square>) -> Message {
    let Ok(after) = position.after(square) else { return Message::default() };
    let opponent = after.turn();
    if let Some(win) = winning_squares(&after, opponent).iter().next() {
        return say!("reason-allowed-win", square = square, opponent = opponent, win = win);
    }
    if after.winner().is_some() {
        return effect::briefly(position, square, Voice::Past);
    }
    if winning_squares(position, position.turn()).contains(better) {
        return say!("reason-missed-win", square = square);
    }
    if closed_by(position, square).contains(better) {
        return say!("reason-closed-better", square = square, better = better);
    }
    // A reason must tell the moves apart, so a reply that the better move allows just as well is none.
    let allowed = reply.and_then(|reply| {
        let kind = Reply::of(position, square, reply)?;
        (Reply::of(position, better, reply) != Some(kind)).then(|| kind.message(square, opponent, reply))
    });
    allowed.unwrap_or_else(|| effect::briefly(position, square, Voice::Past))
}

/// What a move left for the other side.
#[derive(Clone, Copy, PartialEq)]
enum Reply {
    Waits,
    ClaimsRoot,
    OnOldBud,
    OnNewBud,
}

impl Reply {
    fn of(position: &Position, square: Square, reply: Square) -> Option<Self> {
        let after = position.after(square).ok()?;
        after.check(reply).ok()?;
        Some(if waiting_squares(&after).contains(reply) {
            Self::Waits
        } else if root_takers(&after).contains(reply) {
            Self::ClaimsRoot
        } else if position.open_squares().contains(reply) {
            Self::OnOldBud
        } else {
            Self::OnNewBud
        })
    }

    fn message(self, square: Square, opponent: Colour, reply: Square) -> Message {
        match self {
            Self::Waits => say!("reason-allowed-wait", square = square, opponent = opponent, reply = reply),
            Self::ClaimsRoot => say!("reason-allowed-root", square = square, opponent = opponent, reply = reply),
            Self::OnOldBud => say!("reason-left-open", square = square, opponent = opponent, reply = reply),
            Self::OnNewBud => say!("reason-opened", square = square, opponent = opponent, reply = reply),
        }
    }
}
