//! What can be looked at once a puzzle is over: why the answer is right, and how the game would go.

use super::attempt::{Epilogue, Help, PuzzleAttempt, Series, Stage};
use crate::{
    engine::Answer,
    rules::{Game, Square},
    teaching::{
        Idea,
        puzzle::{Figure, Task},
    },
};

impl PuzzleAttempt {
    pub fn on_board(&self) -> &Game {
        match &self.epilogue {
            Epilogue::Verdict => &self.game,
            Epilogue::Why(_) => &self.puzzle.game,
            Epilogue::Playout(game) => game,
        }
    }

    /// The right move, if the board shows it.
    pub const fn shown_move(&self) -> Option<Square> {
        match (&self.epilogue, self.help) {
            (&Epilogue::Why(square), _) => square,
            (_, Some((Help::Answer, square))) => Some(square),
            _ => None,
        }
    }

    /// A puzzle that asks for a side does not hold the winning move, so the computer has to find one.
    pub fn lacks_winning_move(&self) -> bool {
        self.is_over() && self.epilogue == Epilogue::Verdict && self.puzzle.task == Task::Choose(self.colour())
    }

    pub fn is_playing_out(&self) -> bool {
        matches!(&self.epilogue, Epilogue::Playout(game) if !game.is_over())
    }

    pub fn hear_afterwards(&mut self, answer: &Answer) {
        let is_proven = answer.proven == Some(self.colour());
        match &mut self.epilogue {
            Epilogue::Playout(game) => _ = game.play(answer.best),
            epilogue => *epilogue = Epilogue::Why(answer.best.square().filter(|_| is_proven)),
        }
    }

    /// Nothing is drawn until the player has asked for help or found the move, nor in the haste of a run.
    pub fn figure(&self) -> Option<Figure> {
        let position = self.on_board().position();
        match (self.puzzle.task, self.shown_move(), self.help) {
            _ if self.series == Series::Run => None,
            (Task::Hold(_), ..) => None,
            (Task::Choose(_), ..) => {
                (self.is_over() || self.most_help.is_some()).then(|| Figure::of_roots(position.size()))
            }
            (_, Some(square), _) => Figure::of_move(position, square),
            (_, _, Some((_, square))) => Figure::of_mirror(&position.after(square).ok()?),
            _ if self.puzzle.idea != Some(Idea::Mirror) || self.is_at_start() => None,
            _ if self.stage == Stage::Solved => {
                Figure::of_mirror(&self.puzzle.game.position().after(self.puzzle.square()?).ok()?)
            }
            _ => Figure::of_mirror(self.after_try().position()),
        }
    }
}
