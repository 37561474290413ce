//! A game under review: where the player stands in it, and what the computer has made of it so far.

use super::{Players, Step};
use crate::{
    engine::{
        Answer,
        review::{self, Judgement, Verdict},
    },
    rules::{Game, Move, Square},
};

#[derive(Clone, Debug)]
pub struct Review {
    /// The game as played.
    pub game: Game,
    pub players: Players,
    /// The position on the board: part of the game, perhaps with other moves tried.
    pub shown: Game,
    /// Per checker placed, once the positions on both sides of it are analysed.
    pub judgements: Vec<Option<Judgement>>,
    /// By the number of checkers on the board.
    answers: Vec<Option<Answer>>,
    /// The analysis of a tried position.
    aside: Option<(Game, Answer)>,
}

impl Review {
    pub fn new(game: Game, players: Players) -> Self {
        let checkers = game.placements().count();
        let answers = vec![None; checkers + usize::from(game.position().winner().is_none())];
        Self { shown: game.clone(), game, players, judgements: vec![None; checkers], answers, aside: None }
    }

    /// How many of the shown moves are the game's own.
    pub fn shared_moves(&self) -> usize {
        self.shown.moves().iter().zip(self.game.moves()).take_while(|(shown, played)| shown == played).count()
    }

    pub fn is_trying(&self) -> bool {
        self.shared_moves() < self.shown.moves().len()
    }

    /// How many moves it took to place this many checkers.
    pub fn moves_for(&self, checkers: usize) -> usize {
        checkers + usize::from(self.game.swapped() && checkers > 1)
    }

    /// The position with this many checkers on the board.
    pub fn position_with(&self, checkers: usize) -> Game {
        self.game.truncated(self.moves_for(checkers))
    }

    pub fn go(&mut self, step: Step) {
        let at = self.shown.moves().len();
        match step {
            Step::Back => _ = self.shown.undo(),
            Step::Forward if self.is_trying() => {
                if let Some(square) = self.answer().and_then(|answer| answer.best.square()) {
                    self.try_move(square);
                }
            }
            Step::Forward => self.shown = self.game.truncated(at + 1),
            Step::To(count) => self.shown = self.game.truncated(count),
        }
    }

    pub fn try_move(&mut self, square: Square) {
        // An illegal square changes nothing, and the tap has been answered already.
        _ = self.shown.play(Move::Place(square));
    }

    /// The analysis of the position on the board.
    pub fn answer(&self) -> Option<&Answer> {
        if self.is_trying() {
            return self.aside.as_ref().filter(|(game, _)| *game == self.shown).map(|(_, answer)| answer);
        }
        self.answers.get(self.shown.placements().count())?.as_ref()
    }

    pub fn answer_with(&self, checkers: usize) -> Option<&Answer> {
        self.answers.get(checkers)?.as_ref()
    }

    /// The judgement of the move that led to the position on the board.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.judgement_of(self.shown.moves().len()).filter(|_| !self.is_trying())
    }

    /// The judgement of one of the game's moves, counted from 1.
    pub fn judgement_of(&self, count: usize) -> Option<&Judgement> {
        let (played, earlier) = self.game.moves().get(..count)?.split_last()?;
        played.square()?;
        self.judgements.get(earlier.iter().filter_map(|played| played.square()).count())?.as_ref()
    }

    /// The position on the board comes first. The rest go from the end, whose proofs help the earlier ones.
    pub fn next_to_analyse(&self) -> Option<Game> {
        if self.answer().is_none() && !self.shown.is_over() {
            return Some(self.shown.clone());
        }
        self.answers.iter().rposition(Option::is_none).map(|checkers| self.position_with(checkers))
    }

    pub fn record(&mut self, game: &Game, answer: Answer) {
        match self.answers.get_mut(game.placements().count()) {
            Some(slot) if self.game.moves().starts_with(game.moves()) => *slot = Some(answer),
            _ => self.aside = Some((game.clone(), answer)),
        }
        self.judgements = review::judge(&self.game, &self.answers);
    }

    /// Positions analysed, and positions in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.answers.iter().flatten().count(), self.answers.len())
    }

    pub fn is_complete(&self) -> bool {
        self.answers.iter().all(Option::is_some)
    }

    /// The loser's last move that turned a proven win into a proven loss, with its index.
    pub fn losing_move(&self) -> Option<(usize, &Judgement)> {
        let winner = self.game.outcome()?.winner;
        self.judged().filter(|(_, judgement)| judgement.lost_the_game && judgement.colour != winner).last()
    }

    /// The moves that gave ground: the one human's, or both sides' if there is no such player.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        // The root is left out: with a switch to come, the strongest root is not the best choice.
        self.judged().filter(|&(index, judgement)| {
            let is_mine = self.players.solo().is_none_or(|(seat, _)| self.game.seat_of(judgement.colour) == seat);
            index > 0 && is_mine && judgement.verdict != Verdict::Good
        })
    }

    pub fn judged(&self) -> impl Iterator<Item = (usize, &Judgement)> {
        self.judgements.iter().enumerate().filter_map(|(index, judgement)| Some((index, judgement.as_ref()?)))
    }
}
