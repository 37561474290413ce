//! The verdict on one move, from what is known of the positions before and after it.

use super::{Chance, Judgement, Standing, Verdict, opening};
use crate::engine::{Answer, Candidate, chance_of};
use crate::rules::{Colour, Game, Move, Square};
use crate::teaching::reason;
use crate::words::{Message, say};

/// What is known of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Appraisal {
    /// With all that the later positions have shown.
    pub standing: Standing,
    /// Red's chance as the search alone guessed it.
    guess: f32,
    /// The best placement and what follows it.
    pub line: Vec<Square>,
}

impl Appraisal {
    pub fn of(answer: &Answer) -> Self {
        let standing = Standing::of(answer);
        match answer.findings.clone() {
            Some(findings) => Self { standing, guess: findings.guess, line: findings.line },
            None => Self { standing, guess: answer.red_wins, line: answer.best.square().into_iter().collect() },
        }
    }

    pub fn won_by(winner: Colour) -> Self {
        Self { standing: Standing::won_by(winner), guess: chance_of(winner, 1.0), line: Vec::new() }
    }

    pub const fn even() -> Self {
        Self { standing: Standing { red_wins: 0.5, proven: None }, guess: 0.5, line: Vec::new() }
    }

    fn choice(&self, played: Move, colour: Colour) -> Choice {
        let chance = self.standing.chance(colour);
        let guess = chance_of(colour, self.guess);
        Choice { played, chance, guess, line: self.line.clone() }
    }
}

/// A move, and what it is worth to the player who makes it.
#[derive(Clone)]
struct Choice {
    played: Move,
    chance: Chance,
    guess: f32,
    line: Vec<Square>,
}

/// Judges a placement after the root, or a resignation, and tells how the game stood before it. What the answer
/// proves about the `next` position is added to that.
pub fn by_answer(game: &Game, played: Move, answer: &Answer, next: &mut Appraisal) -> (Judgement, Appraisal) {
    let colour = game.position().turn();
    let mut appraisal = Appraisal::of(answer);
    let own = answer.candidates.iter().find(|own| Move::Place(own.square) == played);
    let proof = own.and_then(|own| own.proven).or(answer.proven.filter(|&winner| winner != colour));
    next.standing = next.standing.proven.or(proof).map_or(next.standing, Standing::won_by);
    let mut made = next.choice(played, colour);
    made.line =
        played.square().map_or_else(Vec::new, |square| [square].iter().chain(&next.line).take(5).copied().collect());
    if played == Move::Resign {
        made.guess = chance_of(colour, appraisal.guess);
    }

    // The search's own choice stands unless it is refuted: a mere change of estimate is noise.
    let is_favourite = own.is_some_and(|own| own.red_wins == answer.red_wins) && !made.chance.is_lost();
    let rival = answer.candidates.iter().find(|rival| !is_favourite && Move::Place(rival.square) != played);
    let mut best = made.clone();
    match rival.map(|rival| rival_appraisal(rival, &appraisal)) {
        Some(rival) if rival.standing.chance(colour).is_above(made.chance) => {
            best = rival.choice(Move::Place(rival.line[0]), colour);
            appraisal = rival;
        }
        _ => {
            appraisal.standing = next.standing;
            appraisal.line.clone_from(&made.line);
        }
    }
    // One refuted move does not prove that the position was lost.
    best.chance.proven &= best.chance.is_won() || answer.proven.is_some();
    appraisal.standing.proven = appraisal.standing.proven.filter(|_| best.chance.proven);

    let switch = game.position().root().filter(|_| game.can_swap()).map(|root| as_red(game, root, &appraisal));
    let best = switch.filter(|switch| switch.chance.is_above(best.chance)).unwrap_or(best);
    (compare(game, made, best, next.line.first().copied()), appraisal)
}

fn rival_appraisal(&Candidate { square, red_wins, proven }: &Candidate, position: &Appraisal) -> Appraisal {
    let line = if position.line.first() == Some(&square) { position.line.clone() } else { vec![square] };
    Appraisal {
        standing: Standing { red_wins, proven },
        guess: if proven.is_some() { position.guess } else { red_wins },
        line,
    }
}

/// Judges the switch. `next` is the position after it, which has the same checker.
pub fn switch(game: &Game, next: &Appraisal) -> Judgement {
    let root = game.position().root().expect("a switch follows the root");
    let made = as_red(game, root, next);
    let chance = Chance { wins: 1.0 - made.chance.wins, ..made.chance };
    let stay = next.line.first().map(|&first| Choice {
        chance,
        guess: chance.wins,
        ..next.choice(Move::Place(first), Colour::Blue)
    });
    let best = stay.filter(|stay| stay.chance.is_above(made.chance)).unwrap_or_else(|| made.clone());
    compare(game, made, best, None)
}

/// The switch, as a choice.
fn as_red(game: &Game, root: Square, appraisal: &Appraisal) -> Choice {
    let listed = opening::red_chance(game.size(), root);
    let chance = if appraisal.standing.proven.is_some() { appraisal.standing.chance(Colour::Red) } else { listed };
    Choice { played: Move::Swap, chance, guess: listed.wins, line: Vec::new() }
}

/// Judges the first move. Whoever places the root gets its weaker colour, so a root whose winner is proven is a proven
/// loss. The guesses about the others are too rough to fault one.
pub fn root(game: &Game, played: Move) -> Judgement {
    let choice = |root: Square| {
        let chance = opening::placers_chance(game.size(), root);
        Choice { played: Move::Place(root), chance, guess: chance.wins, line: vec![root] }
    };
    let made = played.square().map_or_else(|| Appraisal::won_by(Colour::Blue).choice(played, Colour::Red), choice);
    match opening::open_root(game.size()).filter(|_| made.chance.is_lost()) {
        // No root throws a game away, since none is better than even.
        Some(open) => judgement(game, made, choice(open), Verdict::Inaccuracy, None),
        None => judgement(game, made.clone(), made, Verdict::Good, None),
    }
}

fn compare(game: &Game, made: Choice, best: Choice, reply: Option<Square>) -> Judgement {
    // A guess marks a move only if it looked worse at the time and still does with hindsight.
    let guessed = Verdict::of_loss(best.guess - made.guess.max(made.chance.wins));
    let verdict = match (best.chance.proven, made.chance.proven) {
        _ if best.played == made.played => Verdict::Good,
        (true, true) => Verdict::Blunder,
        // A proven loss is never good while another move may win.
        _ if made.chance.is_lost() => guessed.max(Verdict::Inaccuracy),
        _ => guessed,
    };
    judgement(game, made, best, verdict, reply)
}

fn judgement(game: &Game, made: Choice, best: Choice, verdict: Verdict, reply: Option<Square>) -> Judgement {
    let sentence = sentence(game, made.played, (verdict != Verdict::Good).then_some(best.played), reply);
    Judgement {
        played: made.played,
        best: best.played,
        colour: game.position().turn(),
        seat: game.seat_to_move(),
        verdict,
        lost_the_game: best.chance.is_won() && made.chance.is_lost(),
        before: best.chance,
        after: made.chance,
        line: best.line,
        reply,
        had_choice: game.position().legal_squares().len() > 1,
        sentence,
    }
}

/// What a move did, or how it fell short of a `better` one. For the root and the switch, it adds what the root is worth.
fn sentence(game: &Game, played: Move, better: Option<Move>, reply: Option<Square>) -> Message {
    let reason = match better {
        Some(better) => reason::why_not(game, played, better, reply),
        None => reason::what_it_did(game, played),
    };
    let worth = |root| opening::worth(game.size(), root);
    match (game.position().root(), played, better) {
        (None, Move::Place(root), Some(_)) => Message::sentences([reason, worth(root), say!("review-root-is-picked")]),
        (None, Move::Place(root), None)
        | (Some(root), Move::Swap, _)
        | (Some(root), Move::Place(_), Some(Move::Swap)) => Message::sentences([reason, worth(root)]),
        _ => reason,
    }
}
