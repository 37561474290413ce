//! Judging each move of a game from the engine's analysis of each position.

use serde::{Deserialize, Serialize};

use super::Answer;
use super::job::{certainty, chance_of};
use crate::rules::{Colour, Game, Square};

/// The least chance that a move must give up to be faulted.
pub const INACCURACY: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// One checker of a game, and how the game stands after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub square: Square,
    pub colour: Colour,
    /// The best move in its place.
    pub best: Square,
    pub red_wins: f32,
    pub proven: Option<Colour>,
    pub verdict: Verdict,
    /// It turned a proven win into a proven loss.
    pub lost_the_game: bool,
}

#[derive(Clone, Copy)]
struct Standing {
    red_wins: f32,
    proven: Option<Colour>,
}

impl Standing {
    fn won_by(winner: Colour) -> Self {
        Self { red_wins: certainty(winner), proven: Some(winner) }
    }

    fn of(answer: &Answer) -> Self {
        Self { red_wins: answer.red_wins, proven: answer.proven }
    }
}

/// Judges every checker whose positions before and after have been analysed.
///
/// `answers[i]` is the analysis of the position with `i` checkers. A position with a winner needs none.
pub fn judge(game: &Game, answers: &[Option<Answer>]) -> Vec<Option<Judgement>> {
    let squares: Vec<Square> = game.placements().collect();
    let answer = |checkers: usize| answers.get(checkers).and_then(Option::as_ref);
    let mut judgements = vec![None; squares.len()];
    let mut after = game.position().winner().map(Standing::won_by).or(answer(squares.len()).map(Standing::of));
    // Backwards, so that what a later search found out reaches the earlier positions.
    for (index, &square) in squares.iter().enumerate().rev() {
        let colour = if index % 2 == 0 { Colour::Red } else { Colour::Blue };
        let (Some(analysis), Some(played)) = (answer(index), after) else {
            after = answer(index).map(Standing::of);
            continue;
        };
        let (mut judgement, before) = judge_move(square, colour, analysis, played);
        if index == 0 {
            excuse_root(&mut judgement);
        }
        judgements[index] = Some(judgement);
        after = Some(before);
    }
    judgements
}

/// Judges a move that led to `played`, and tells how the game stood before it.
fn judge_move(square: Square, colour: Colour, analysis: &Answer, mut played: Standing) -> (Judgement, Standing) {
    let own_proof = analysis.candidates.iter().find(|candidate| candidate.square == square).and_then(|own| own.proven);
    if let Some(winner) = own_proof.or(analysis.proven.filter(|&winner| winner != colour)) {
        played = Standing::won_by(winner);
    }
    let chance = |standing: Standing| chance_of(colour, standing.red_wins);
    let favourite = analysis.best.square().unwrap_or(square);
    let is_refuted = played.proven == Some(!colour);
    // The search's own choice stands unless it has been refuted since: a mere change of estimate is noise.
    let rival = if favourite != square {
        Some((favourite, Standing::of(analysis)))
    } else {
        let other = analysis.candidates.iter().find(|other| is_refuted && other.square != square);
        other.map(|other| (other.square, Standing { red_wins: other.red_wins, proven: other.proven }))
    };
    let (best, before) = rival.filter(|&(_, rival)| chance(rival) > chance(played)).unwrap_or((square, played));
    let lost_the_game = is_refuted && before.proven == Some(colour);
    let verdict = match chance(before) - chance(played) {
        0.3.. => Verdict::Blunder,
        0.2.. => Verdict::Mistake,
        INACCURACY.. => Verdict::Inaccuracy,
        _ => Verdict::Good,
    };
    let Standing { red_wins, proven } = played;
    // One refuted move does not prove that the position before it was lost.
    let is_exhaustive = before.proven == Some(colour) || analysis.proven.is_some();
    let before = Standing { proven: before.proven.filter(|_| is_exhaustive), ..before };
    (Judgement { square, colour, best, red_wins, proven, verdict, lost_the_game }, before)
}

/// Under the pie rule a strong root is only switched, so no root counts as an error.
fn excuse_root(root: &mut Judgement) {
    *root = Judgement { best: root.square, verdict: Verdict::Good, lost_the_game: false, ..*root };
}
