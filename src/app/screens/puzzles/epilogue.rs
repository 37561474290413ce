//! What can be looked at once a puzzle is over: why the answer is right, and how the game would go.

use super::attempt::{Epilogue, PuzzleAttempt};
use crate::{
    engine::Answer,
    rules::{Game, Move, Square},
    teaching::puzzle::{Task, lookahead},
};

impl PuzzleAttempt {
    pub fn on_board(&self) -> &Game {
        match &self.epilogue {
            Epilogue::Verdict => &self.game,
            Epilogue::Why(_) => &self.puzzle.game,
            Epilogue::BeforeSlip(game, _) | Epilogue::Playout(game) => game,
        }
    }

    pub fn is_playing_out(&self) -> bool {
        matches!(&self.epilogue, Epilogue::Playout(game) if !game.is_over())
    }

    /// A side to pick holds no moves, so the computer has to find them: first the winner's, if the winner is to move,
    /// and then the one that the loser missed, if there was a slip.
    pub fn next_to_prove(&self) -> Option<Game> {
        if !self.is_over() || self.puzzle.task != Task::Choose(self.colour()) {
            return None;
        }
        [self.puzzle.game.clone()].into_iter().chain(self.before_slip()).nth(self.proven_moves.len())
    }

    pub fn winning_move(&self) -> Option<Square> {
        *self.proven_moves.first()?
    }

    pub fn missed_move(&self) -> Option<Square> {
        *self.proven_moves.get(1)?
    }

    /// It begins with the move that the words have named, since the computer might find another.
    pub fn start_of_playout(&self) -> Game {
        let mut game = self.puzzle.game.clone();
        if let Some(square) = self.winning_move() {
            _ = game.play(Move::Place(square));
        }
        game
    }

    pub fn before_slip(&self) -> Option<Game> {
        let game = &self.puzzle.game;
        self.puzzle.task.slip(game).map(|_| game.truncated(game.moves().len() - 1))
    }

    pub fn hear_afterwards(&mut self, answer: &Answer) {
        if let Epilogue::Playout(game) = &mut self.epilogue
            && !game.is_over()
        {
            _ = game.play(answer.best);
        } else if let Some(game) = self.next_to_prove() {
            let is_proven = answer.proven == Some(game.position().turn());
            // A move that wins at once is the easiest to see.
            let at_once = lookahead::quickest_win(game.position(), 1);
            self.proven_moves.push(at_once.or(answer.best.square().filter(|_| is_proven)));
        }
    }
}
