//! Turning the board so that mirror images of a game become one game, which the book and the tables know.

use rand::seq::SliceRandom;

use crate::engine::state::Symmetry;
use crate::engine::{Answer, Candidate, Random};
use crate::rules::{Game, Move, Size, Square};

pub struct Orientation {
    size: Size,
    /// The symmetries that turn the real game into the standard one, in random order for variety.
    symmetries: Vec<Symmetry>,
}

impl Orientation {
    /// Also returns the standard game, whose moves come first in the alphabet. It has no switch.
    pub fn of(game: &Game, random: &mut Random) -> (Self, Game) {
        let size = game.size();
        let image =
            |symmetry: Symmetry| game.placements().map(|square| symmetry.apply(size, square)).collect::<Vec<_>>();
        let standard = Symmetry::all().map(image).min().unwrap_or_default();
        let mut symmetries: Vec<Symmetry> = Symmetry::all().filter(|&symmetry| image(symmetry) == standard).collect();
        symmetries.shuffle(random);
        let standard = Game::from_moves(size, standard.into_iter().map(Move::Place));
        (Self { size, symmetries }, standard.expect("the image of a game is a game"))
    }

    /// Where a real square lies in the standard game, if it is on the board.
    pub fn standard(&self, square: Square) -> Option<Square> {
        self.size.contains(square).then(|| self.symmetries[0].apply(self.size, square))
    }

    /// Turns an answer about the standard game into one about the real game.
    pub fn restore(&self, mut answer: Answer) -> Answer {
        answer.candidates = self.real_candidates(&answer.candidates);
        answer.best = answer.candidates.first().map_or(answer.best, |best| Move::Place(best.square));
        if let Some(findings) = &mut answer.findings {
            let solved = findings.solutions.iter_mut().map(|solution| &mut solution.square);
            for square in findings.line.iter_mut().chain(solved) {
                *square = self.symmetries[0].undo(self.size, *square);
            }
        }
        answer
    }

    /// The real moves that the standard game's candidates stand for, in the same order.
    fn real_candidates(&self, candidates: &[Candidate]) -> Vec<Candidate> {
        let mut restored: Vec<Candidate> = Vec::new();
        for candidate in candidates {
            for symmetry in &self.symmetries {
                let square = symmetry.undo(self.size, candidate.square);
                if restored.iter().all(|earlier| earlier.square != square) {
                    restored.push(Candidate { square, ..*candidate });
                }
            }
        }
        restored
    }
}
