//! What a whole review comes to: the moves to look at, what decided the game, and how each side played.

use serde::Serialize;

use super::{Merit, Review, Verdict, opening};
use crate::engine::chance_of;
use crate::rules::{Colour, Move, Seat};
use crate::teaching::reason;
use crate::words::{Message, say};

/// A root decides a game if it gives one colour this chance.
const DECISIVE: f32 = 0.98;

/// Why a move stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Fault(Verdict),
    MadeItEasy,
    OnlyWin,
}

/// What decided a game, or has put one side ahead in a game that is not over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The second player took the stronger colour of a decisive root, and made no marked move.
    Root,
    /// The turning point was the choice of colour.
    Switch,
    /// The turning point was a placement or a resignation.
    Move,
    /// The side that is behind made no costly move.
    Drift,
}

/// How one side played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Performance {
    /// The percentage of its choices that were neither a fault nor made it easy. `None` if it had none.
    pub accuracy: Option<u8>,
    /// The index of its best move.
    pub best_move: Option<usize>,
}

impl Review {
    pub fn mark(&self, index: usize) -> Option<Mark> {
        match (self.judged(index)?.verdict, self.merit(index)) {
            _ if index < self.given => None,
            (Verdict::Good, Some(Merit::MadeItEasy)) => Some(Mark::MadeItEasy),
            (Verdict::Good, Some(Merit::OnlyWin)) => Some(Mark::OnlyWin),
            (Verdict::Good, _) => None,
            (verdict, _) => Some(Mark::Fault(verdict)),
        }
    }

    /// The marks that are known so far, in the order of play, each with its move's index.
    pub fn marks(&self) -> impl Iterator<Item = (usize, Mark)> {
        (0..self.game.moves().len()).filter_map(|index| Some((index, self.mark(index)?)))
    }

    /// `None` until that is known, and in a game of fewer than two moves. It never changes once it is known.
    pub fn cause(&self) -> Option<Cause> {
        let has_root = self.game.position().root().is_some() && self.game.moves().len() > 1;
        match self.turning_point() {
            _ if !has_root => None,
            Some(0) | None if !self.has_every_verdict() => None,
            Some(0) | None if self.is_decided_by_root() => Some(Cause::Root),
            None => Some(Cause::Drift),
            Some(index) => {
                let judged = self.judged(index)?;
                let is_switch = judged.played == Move::Swap || judged.best == Move::Swap;
                Some(if is_switch && judged.played != Move::Resign { Cause::Switch } else { Cause::Move })
            }
        }
    }

    /// How many moves lead to the position that shows the [`Self::cause`].
    pub fn key_position(&self) -> Option<usize> {
        match self.cause()? {
            Cause::Root => Some(0),
            Cause::Switch | Cause::Move => self.turning_point(),
            Cause::Drift => Some(self.game.moves().len()),
        }
    }

    /// The [`Self::cause`] in a few words. Only a proof decides a game, and only one that is over.
    pub fn headline(&self) -> Option<Message> {
        let is_proven = opening::red_chance(self.game.size(), self.game.position().root()?).proven;
        let leader = self.leader()?;
        Some(match self.cause()? {
            Cause::Root if is_proven && self.game.is_over() => say!("review-cause-root"),
            Cause::Root => say!("review-cause-root-favours", leader = leader),
            Cause::Switch => say!("review-cause-switch"),
            Cause::Move => say!("review-cause-move"),
            Cause::Drift => say!("review-cause-drift"),
        })
    }

    /// The [`Self::cause`] in a few sentences, for the player in the seat that is `yours`, or for an onlooker.
    pub fn story(&self, yours: Option<Seat>) -> Option<Message> {
        let story = match self.cause()? {
            Cause::Root => self.story_of_root(yours)?,
            Cause::Drift => self.story_of_drift()?,
            Cause::Switch | Cause::Move => {
                let judged = self.judged(self.turning_point()?)?;
                Message::sentences([judged.cost(yours == Some(judged.seat)), judged.sentence.clone()])
            }
        };
        let on_time = self.game.outcome().filter(|_| self.game.lost_on_time()).map(|outcome| !outcome.winner);
        let on_time = on_time.map(|loser| say!("review-story-time", loser = loser));
        Some(Message::sentences([story, on_time.unwrap_or_default()]))
    }

    /// Where the side that is behind had most to gain from defending well: the move's index.
    pub fn key_defence(&self) -> Option<usize> {
        let behind = !self.game.seat_of(self.leader()?);
        let defences = self.choices(behind).filter_map(|index| {
            let comparison = self.comparison(index).filter(|comparison| comparison.toughest.is_some())?;
            Some((index, (comparison.merit == Some(Merit::MadeItEasy), comparison.merit.is_some(), comparison.weight)))
        });
        highest(defences)
    }

    /// `None` until the review is complete.
    pub fn performance(&self, seat: Seat) -> Option<Performance> {
        let is_sound = |&index: &usize| matches!(self.mark(index), None | Some(Mark::OnlyWin));
        let sound: Vec<usize> = self.choices(seat).filter(is_sound).collect();
        let accuracy = (100 * sound.len()).checked_div(self.choices(seat).count()).map(|percent| percent as u8);
        let ranked = sound.into_iter().filter_map(|index| Some((index, self.excellence(index)?)));
        self.is_complete().then(|| Performance { accuracy, best_move: highest(ranked) })
    }

    /// Why a move that is not a fault deserves a word, or else what it did.
    pub fn comment(&self, index: usize) -> Option<Message> {
        let compared = self.comparison(index).filter(|comparison| comparison.merit.is_some());
        Some(compared.map_or(&self.judged(index)?.sentence, |comparison| &comparison.sentence).clone())
    }

    fn merit(&self, index: usize) -> Option<Merit> {
        self.comparison(index)?.merit
    }

    fn leader(&self) -> Option<Colour> {
        Some(self.standing(self.game.moves().len())?.leader())
    }

    /// The indexes of a side's moves, but for those that were forced and for resigning a lost game.
    fn choices(&self, seat: Seat) -> impl Iterator<Item = usize> {
        (self.given..self.game.moves().len()).filter(move |&index| {
            self.judged(index).is_some_and(|judged| {
                let has_given_up = judged.played == Move::Resign && judged.verdict == Verdict::Good;
                judged.seat == seat && judged.had_choice && !has_given_up
            })
        })
    }

    /// Ranks a side's sound moves: a win that instinct would have missed, then the toughest defence, and then the
    /// move that left it best placed. The root comes last.
    fn excellence(&self, index: usize) -> Option<(u8, f32)> {
        let weight = self.comparison(index).map_or(0.0, |comparison| comparison.weight);
        Some(match self.merit(index) {
            Some(Merit::OnlyWin | Merit::KeptTheWin) => (3, weight),
            Some(Merit::Toughest) => (2, weight),
            _ => (u8::from(index > 0), self.judged(index)?.after.wins),
        })
    }

    fn is_decided_by_root(&self) -> bool {
        let second = self.game.colour_of(Seat::Second);
        let has_slipped = self.faults().any(|(_, fault)| fault.seat == Seat::Second);
        let red = self.game.position().root().map(|root| opening::red_chance(self.game.size(), root));
        let is_decisive = red.is_some_and(|red| chance_of(second, red.wins) >= DECISIVE);
        self.given == 0 && is_decisive && !has_slipped && self.leader() == Some(second)
    }

    fn story_of_root(&self, yours: Option<Seat>) -> Option<Message> {
        let root = self.game.position().root()?;
        let size = self.game.size();
        let second = match yours {
            Some(Seat::First) => "opponent",
            Some(Seat::Second) => "you",
            None => "other",
        };
        let advice = match opening::open_root(size) {
            None => say!("review-story-every-root", size = size),
            Some(open) if opening::red_chance(size, root).proven => say!("review-story-open-root", open = open),
            Some(_) => Message::default(),
        };
        Some(Message::sentences([
            reason::what_it_did(&self.game.truncated(0), Move::Place(root)),
            opening::worth(size, root),
            say!("review-story-chose", second = second, switched = self.game.swapped()),
            advice,
        ]))
    }

    fn story_of_drift(&self) -> Option<Message> {
        let leader = self.leader()?;
        let leads = |&count: &usize| self.standing(count).is_some_and(|standing| standing.leader() == leader);
        let since = (1..=self.game.moves().len()).rev().take_while(leads).last()?;
        if since <= self.given {
            return Some(say!("review-story-dealt", behind = !leader, leader = leader));
        }
        let last_placed = self.game.truncated(since).placements().next_back()?;
        Some(say!("review-story-drift", behind = !leader, leader = leader, square = last_placed))
    }
}

/// The index whose rank is highest, and the first of those that tie.
fn highest<Rank: PartialOrd>(ranked: impl Iterator<Item = (usize, Rank)>) -> Option<usize> {
    ranked.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(index, _)| index)
}
