//! Positions to convert, from games between two strong levels.

use qbf::{
    engine::{
        Knowledge, Level, Random,
        state::State,
        tools::{
            Solver,
            matches::{Computer, play_out},
        },
    },
    rules::{Game, Move, Size},
    teaching::starts,
};
use rand::Rng;

/// The solver's work on the easiest position and on the hardest.
const EASIEST: f64 = 30.0;
const HARDEST: f64 = 3000.0;
/// At most this share of the moves may win.
const MOST_WINNERS: f64 = 0.5;

/// Positions with the solver's work on each, easiest first.
pub fn find(size: Size, count: usize, random: &mut Random) -> Vec<(Game, u32)> {
    let knowledge = Knowledge::embedded();
    let maple = || Computer::new(Some(knowledge.clone()), Level::nearest(500), u32::MAX);
    let mut found = Vec::new();
    while found.len() < count {
        let budget = EASIEST * (HARDEST / EASIEST).powf(found.len() as f64 / (count as f64 - 1.0).max(1.0));
        let game = play_out(starts::deal(size, random.next_u64()), &mut maple(), &mut maple(), random);
        found.extend(earliest_win(&game, budget as u64, &knowledge));
    }
    found.sort_by_key(|&(_, work)| work);
    found
}

/// Walks back from the end for as long as the solver keeps within its budget. It must need half of that.
fn earliest_win(whole: &Game, budget: u64, knowledge: &Knowledge) -> Option<(Game, u32)> {
    let solved = (1..whole.moves().len()).rev().map_while(|count| {
        let game = whole.truncated(count);
        let (proof, work) = Solver::afresh(&knowledge.solver_weights, &State::of(&game), budget)?;
        Some((game, proof, work))
    });
    let (game, _, work) = solved.filter(|(_, proof, work)| proof.score.is_won() && 2 * work >= budget).last()?;
    can_be_spoiled(&game, 4 * budget, knowledge).then_some((game, work as u32))
}

/// Whether enough of the moves are proven to lose.
fn can_be_spoiled(game: &Game, budget: u64, knowledge: &Knowledge) -> bool {
    let squares = game.position().legal_squares();
    let loses = |&square: &_| {
        let mut next = game.clone();
        next.play(Move::Place(square)).expect("the square is legal");
        match next.outcome() {
            Some(outcome) => outcome.winner != game.position().turn(),
            None => Solver::afresh(&knowledge.solver_weights, &State::of(&next), budget)
                .is_some_and(|(proof, _)| proof.score.is_won()),
        }
    };
    squares.iter().filter(loses).count() as f64 >= (1.0 - MOST_WINNERS) * squares.len() as f64
}
