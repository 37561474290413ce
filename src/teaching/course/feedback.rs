//! The judging of a try at an exercise.

use super::exercise::{Aim, Exercise, Input, Text};
use crate::engine::roots;
use crate::rules::{Colour, Game, Move, Position, Square};
use crate::teaching::{reason, tactics};
use crate::words::{Message, say};

/// What came of a try.
#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub is_right: bool,
    /// The game after the try, without the reply.
    pub game: Game,
    /// The opponent's answer that shows a wrong move up.
    pub reply: Option<Square>,
    /// The praise, or what went wrong. The nudge is not part of it.
    pub text: Text,
}

impl Exercise {
    /// Judges a tap on a square. Where the question is whether to switch, a tap on an open square means to stay.
    pub fn attempt(&self, square: Square) -> Feedback {
        let mut game = self.game.clone();
        if self.input() == Input::Point || game.play(Move::Place(square)).is_err() {
            let is_right = matches!(&self.aim, Aim::Point(squares) if squares.contains(&square));
            return self.without_checker(is_right, game, self.wrong_square(square));
        }
        if self.input() == Input::Switch {
            return self.attempt_stay();
        }
        let reply = self.refutation(square, game.position());
        let is_right = reply.is_none() && self.is_met_by(square, game.position());
        let text = if is_right { self.praise_for(square) } else { self.fault(square, &game, reply).into() };
        Feedback { is_right, game, reply, text }
    }

    /// Judges any move, the switch included.
    pub fn attempt_move(&self, played: Move) -> Feedback {
        let mut game = self.game.clone();
        match played {
            Move::Place(square) => self.attempt(square),
            Move::Swap if self.input() == Input::Switch && game.play(played).is_ok() => {
                self.without_checker(self.aim == Aim::Switch, game, say!("exercise-switched"))
            }
            _ => self.without_checker(false, game, say!("reason-illegal", played = played)),
        }
    }

    /// Judges the choice to stay Blue.
    pub fn attempt_stay(&self) -> Feedback {
        self.without_checker(matches!(self.aim, Aim::Stay(_)), self.game.clone(), say!("exercise-stayed"))
    }

    fn without_checker(&self, is_right: bool, game: Game, if_wrong: Message) -> Feedback {
        let text = if is_right { self.praise.clone() } else { if_wrong.into() };
        Feedback { is_right, game, reply: None, text }
    }

    /// What is on the square, unless the same could be said of the answer.
    fn wrong_square(&self, square: Square) -> Message {
        let position = self.game.position();
        let is_apart = |&square: &Square| tactics::is_untouched(position, square);
        match &self.aim {
            Aim::Point(answers) if is_apart(&square) && answers.iter().any(is_apart) => {
                say!("exercise-other-square", square = square)
            }
            _ => reason::what_is_on(position, square),
        }
    }

    fn refutation(&self, square: Square, after: &Position) -> Option<Square> {
        match &self.aim {
            Aim::GuardRoot => tactics::root_takers(after).iter().next(),
            Aim::WinInTwo => tactics::defences(after).iter().next(),
            Aim::Win { replies, .. } => replies.get(&square).copied(),
            _ => None,
        }
    }

    /// Whether a placement that has no refutation does what was asked.
    fn is_met_by(&self, square: Square, after: &Position) -> bool {
        let mover = self.game.position().turn();
        match &self.aim {
            Aim::AnyMove => true,
            Aim::Place(meant) => square == *meant,
            Aim::ChildOf(parent) => after.parent(square) == Some(*parent),
            Aim::TakeRoot | Aim::GuardRoot => after.root_owner() == Some(mover),
            Aim::WinNow => after.winner() == Some(mover),
            Aim::WinInTwo => after.winner() != Some(!mover),
            Aim::Win { answers, .. } => answers.contains(&square),
            Aim::Root { winner } => self.winner_from(square) == *winner,
            Aim::Point(_) | Aim::Switch | Aim::Stay(_) => false,
        }
    }

    /// The side that is proven to win from a root on this exercise's board.
    fn winner_from(&self, root: Square) -> Option<Colour> {
        roots::score(self.game.size(), root).winner(Colour::Red)
    }

    fn praise_for(&self, square: Square) -> Text {
        match &self.aim {
            Aim::Win { answers, .. } if answers.first() != Some(&square) => {
                let did = reason::what_it_did(&self.game, Move::Place(square));
                Message::sentences([say!("exercise-wins-too"), did]).into()
            }
            _ => self.praise.clone(),
        }
    }

    /// The aims that the tutorial sets get plain words, since its player has not met the others yet.
    fn fault(&self, square: Square, game: &Game, reply: Option<Square>) -> Message {
        let after = game.position();
        let opponent = !self.game.position().turn();
        match (&self.aim, reply) {
            (Aim::GuardRoot, Some(reply)) => say!("exercise-root-claimed-back", opponent = opponent, reply = reply),
            (_, Some(reply)) => {
                let goes_on = after.after(reply).is_ok_and(|next| next.winner().is_none());
                let is_forced = goes_on && matches!(self.aim, Aim::Win { .. });
                Message::sentences([
                    say!("exercise-answered", opponent = opponent, forced = is_forced),
                    reason::what_it_did(game, Move::Place(reply)),
                ])
            }
            (Aim::Place(_), None) => say!("exercise-other-square", square = square),
            (Aim::Root { .. }, None) => match self.winner_from(square) {
                Some(winner) => say!("exercise-root-solved", root = square, winner = winner),
                None => say!("exercise-root-unsolved", root = square),
            },
            (Aim::ChildOf(_), None) if let Some(parent) = after.parent(square) => {
                say!("exercise-other-parent", parent = parent)
            }
            (Aim::TakeRoot | Aim::GuardRoot, None) => say!("exercise-root-not-claimed", opponent = opponent),
            (Aim::WinNow, None) if !game.is_over() => say!("exercise-not-settled"),
            _ => reason::what_it_did(&self.game, Move::Place(square)),
        }
    }
}
