//! How a move that changed no result compares with the others: what is left to say where a verdict says only "good".

use super::Judgement;
use crate::engine::Solution;
use crate::rules::{Game, Move, Square};
use crate::teaching::{reason, tactics::winning_squares};
use crate::words::{Message, say};

/// A defence makes it easy if another needs a proof this many times as large.
const FAR_TOUGHER: f32 = 10.0;
/// A win that takes fewer positions than this to prove is easy, whatever the defence.
const EASY_ANYWAY: f32 = 20.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub merit: Option<Merit>,
    /// In a lost position, the defence after which the win has the largest proof.
    pub toughest: Option<Square>,
    /// Why the move has its merit. It is empty if it has none.
    pub sentence: Message,
    /// Ranks moves of one merit: for a win, how much instinct favours the losing moves, and for a defence, the size
    /// of the toughest one's proof.
    pub(super) weight: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// The game was lost, and another defence was far tougher.
    MadeItEasy,
    /// The game was lost, and it was the toughest of defences that differed.
    Toughest,
    /// It won, and some other moves are proven to lose.
    KeptTheWin,
    /// It won, and every other move is proven to lose.
    OnlyWin,
}

impl Comparison {
    /// Whether there is anything to learn from solving the other placements.
    pub(super) fn is_wanted(game: &Game, judged: &Judgement) -> bool {
        let has_choice = game.position().root().is_some() && judged.had_choice;
        let is_known = judged.after.is_won() || judged.before.is_lost();
        has_choice && is_known && judged.played.square().is_some()
    }

    /// Only one colour wins, so a switch that wins is the only move that does.
    pub(super) fn of_switch(judged: &Judgement) -> Option<Self> {
        (judged.played == Move::Swap && judged.after.is_won()).then(|| Self {
            merit: Some(Merit::OnlyWin),
            toughest: None,
            sentence: Message::sentences([say!("review-only-switch"), judged.sentence.clone()]),
            weight: 0.0,
        })
    }

    pub(super) fn of(game: &Game, judged: &Judgement, solutions: &[Solution]) -> Option<Self> {
        let own = solutions.iter().find(|solution| Move::Place(solution.square) == judged.played)?;
        if judged.after.is_won() {
            Self::of_win(judged, solutions)
        } else {
            Self::of_defence(game, judged, own, solutions)
        }
    }

    fn of_win(judged: &Judgement, solutions: &[Solution]) -> Option<Self> {
        let opponent = !judged.colour;
        let losing: Vec<_> = solutions.iter().filter(|solution| solution.winner == Some(opponent)).collect();
        let (merit, praise) = match losing.len() {
            0 => return None,
            lost if lost + 1 == solutions.len() => (Merit::OnlyWin, say!("review-only-win", others = lost)),
            lost => (Merit::KeptTheWin, say!("review-kept-the-win", lost = lost, buds = solutions.len())),
        };
        Some(Self {
            merit: Some(merit),
            toughest: None,
            sentence: Message::sentences([praise, judged.sentence.clone()]),
            weight: losing.iter().map(|solution| solution.instinct).sum(),
        })
    }

    fn of_defence(game: &Game, judged: &Judgement, own: &Solution, solutions: &[Solution]) -> Option<Self> {
        let holds_on = |solution: &Solution| holding_out(game, solution);
        // The move that was played wins a tie.
        let toughest = solutions.iter().chain([own]).max_by(|a, b| holds_on(a).total_cmp(&holds_on(b)))?;
        let is_easy = |solution: &Solution| {
            let least = EASY_ANYWAY.max(FAR_TOUGHER * solution.proof_size);
            solution.winner.is_some() && toughest.proof_size >= least
        };
        let (merit, sentence) = if is_easy(own) {
            let fault = reason::why_not(game, judged.played, Move::Place(toughest.square), judged.reply);
            let easier = say!("review-far-tougher", toughest = toughest.square, opponent = !judged.colour);
            (Some(Merit::MadeItEasy), Message::sentences([easier, fault]))
        } else if toughest.square == own.square && solutions.iter().any(|other| holds_on(other) < holds_on(own)) {
            let praise = say!("review-toughest", opponent = !judged.colour);
            (Some(Merit::Toughest), Message::sentences([praise, judged.sentence.clone()]))
        } else {
            (None, Message::default())
        };
        Some(Self { merit, toughest: Some(toughest.square), sentence, weight: toughest.proof_size })
    }
}

/// How long a defence holds out. The solver calls a plain loss a proof of one position, whether the game ends with
/// the move, with the reply or later, so those are told apart here.
fn holding_out(game: &Game, solution: &Solution) -> f32 {
    let position = game.position();
    let Ok(after) = position.after(solution.square) else { return 0.0 };
    if after.winner().is_some() {
        0.0
    } else if winning_squares(&after, after.turn()).is_empty() {
        solution.proof_size + 1.0
    } else {
        0.5
    }
}
