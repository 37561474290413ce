//! What is drawn on a puzzle's board, to help or to explain.

use super::attempt::{Epilogue, Help, PuzzleAttempt, Stage};
use crate::{
    rules::Square,
    teaching::{
        Idea,
        puzzle::{Figure, Task},
    },
};

impl PuzzleAttempt {
    /// The right move, if the board shows it.
    pub fn shown_move(&self) -> Option<Square> {
        match (&self.epilogue, self.help) {
            (&Epilogue::Why(square) | &Epilogue::BeforeSlip(_, square), _) => Some(square),
            (Epilogue::Playout(_), _) => None,
            (Epilogue::Verdict, Some((Help::Answer, square))) => Some(square),
            (Epilogue::Verdict, _) => self.winning_move(),
        }
    }

    /// Nothing is drawn until the player has asked for help or found the move.
    pub fn figure(&self) -> Option<Figure> {
        let position = self.on_board().position();
        match (self.puzzle.task, self.shown_move(), self.help) {
            (Task::Hold(_), ..) => None,
            (Task::Choose(_), ..) => self.diagonals(),
            (Task::Win(first), Some(square), _) => Figure::of_move(position, square)
                .or_else(|| Figure::of_stairs_climbed(self.puzzle.game.position(), first, position)),
            (_, _, Some((_, square))) => {
                Figure::of_mirror(&position.after(square).ok()?).or_else(|| Figure::of_stairs_below(position, square))
            }
            _ if self.puzzle.idea != Some(Idea::Mirror) || self.is_at_start() => None,
            _ if self.stage == Stage::Solved => {
                Figure::of_mirror(&self.puzzle.game.position().after(self.puzzle.square()?).ok()?)
            }
            _ => Figure::of_mirror(self.after_try().position()),
        }
    }

    /// They are drawn while the words speak of them.
    fn diagonals(&self) -> Option<Figure> {
        let game = &self.puzzle.game;
        if self.epilogue != Epilogue::Verdict {
            None
        } else if self.is_over() && self.puzzle.task.slip(game).is_some() {
            Some(Figure::of_root(game.position()))
        } else {
            (self.is_over() || self.most_help.is_some()).then(|| Figure::of_roots(game.size()))
        }
    }
}
