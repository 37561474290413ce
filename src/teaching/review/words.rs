//! A review's verdicts, put into words.

use super::{Judgement, Mark, Standing, Verdict};
use crate::rules::Move;
use crate::words::{Message, say};

/// A chance in percent. A guess is never shown as a certainty.
pub fn percent(chance: f32) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

impl Verdict {
    /// As in chess.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Good => "",
            Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

impl Mark {
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Fault(verdict) => verdict.sign(),
            Self::MadeItEasy => "↓",
            Self::OnlyWin => "!",
        }
    }
}

impl Standing {
    /// Who is winning, and how surely.
    pub fn message(self) -> Message {
        let leader = self.leader();
        match self.proven {
            Some(winner) => say!("review-forced-win", winner = winner),
            None => say!("review-chance", leader = leader, percent = percent(self.chance(leader).wins)),
        }
    }
}

impl Judgement {
    /// How bad a marked move was. It is empty for a good one.
    pub fn headline(&self, is_yours: bool) -> Message {
        match self.verdict {
            Verdict::Good => Message::default(),
            Verdict::Inaccuracy => say!("review-inaccuracy", you = is_yours, colour = self.colour),
            Verdict::Mistake => say!("review-mistake", you = is_yours, colour = self.colour),
            Verdict::Blunder => say!("review-blunder", you = is_yours, colour = self.colour),
        }
    }

    /// What a marked move cost. It promises a win only where that is proven, and compares only a guess with a guess.
    pub fn cost(&self, is_yours: bool) -> Message {
        let Self { best, colour, before, after, .. } = *self;
        let is_switch = best == Move::Swap;
        if self.lost_the_game {
            say!("review-could-have-won", you = is_yours, colour = colour, better = best, switch = is_switch)
        } else if after.is_lost() {
            say!("review-proven-loss", better = best, switch = is_switch)
        } else if before.proven || after.proven {
            say!("review-prefers", better = best, switch = is_switch)
        } else {
            say!(
                "review-chance-fell",
                you = is_yours,
                colour = colour,
                before = percent(before.wins),
                after = percent(after.wins)
            )
        }
    }
}
