//! What the computer should be thinking about. It follows from the state, so no answer can go stale.

use super::{Activity, Dialog, Hint, MasterTime, Player, View};
use crate::{
    engine::{Goal, Level},
    rules::Game,
};

/// Long enough to see your own move land before the reply does.
const REPLY_PAUSE_MILLIS: u32 = 600;
const REVIEW_MILLIS: u32 = 200;
/// A puzzle's proof ends the search long before this, even on a slow phone.
const PROOF_MILLIS: u32 = 8000;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub game: Game,
    pub goal: Goal,
    pub most_millis: u32,
    /// The answer is held back until this much time has passed.
    pub least_millis: u32,
}

impl View<'_> {
    pub fn question(&self) -> Option<Question> {
        match self.activity {
            Activity::Play => self.table_question(),
            Activity::Lesson(_) => None,
            Activity::Review(review) => {
                let game = review.next_to_analyse()?;
                Some(Question { game, goal: Goal::Analyse, most_millis: REVIEW_MILLIS, least_millis: 0 })
            }
            Activity::Exercise(exercise) => exercise.awaits_answer().then(|| Question {
                game: exercise.game.clone(),
                // In a lost position its best move is the one that takes the largest proof to refute.
                goal: Goal::Analyse,
                most_millis: if exercise.is_puzzle() { PROOF_MILLIS } else { 4 * REVIEW_MILLIS },
                least_millis: REPLY_PAUSE_MILLIS,
            }),
        }
    }

    fn table_question(&self) -> Option<Question> {
        let table = self.table;
        let (level, least_millis) = match table.mover()? {
            Player::Human if self.focus.hint == Hint::Wanted => (Level::MASTER, 0),
            Player::Human => return None,
            _ if matches!(self.dialog, Dialog::Replace(_)) => return None,
            Player::Computer(level) if !table.players.are_computers() => (level, REPLY_PAUSE_MILLIS),
            Player::Computer(level) if table.paused => table.stepping.then_some((level, 0))?,
            Player::Computer(level) => (level, self.settings.pace.millis()),
        };
        let time = if level == Level::MASTER { self.settings.master_time } else { MasterTime::Normal };
        // A Blue who has chosen to stay wants a square, not advice on the switch.
        let goal = if self.focus.stayed { Goal::Analyse } else { Goal::Play(level) };
        Some(Question { game: table.game.clone(), goal, most_millis: time.millis(), least_millis })
    }
}
