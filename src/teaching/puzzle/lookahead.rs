//! Reading a few moves ahead by the rules alone, as a person does. Moves are counted for both sides.

use crate::rules::{Colour, Position, Square, SquareSet};

/// Every wrong defence in a puzzle loses within this many further moves.
pub const QUICK_LOSS: u8 = 3;
/// The right one holds for at least this many more than any other.
const LONGER_BY: u8 = 4;

/// The fewest moves in which `colour` can force a win, if that is at most `most`.
pub fn moves_to_win(position: &Position, colour: Colour, most: u8) -> Option<u8> {
    (0..=most).find(|&moves| wins_within(position, colour, moves))
}

/// The move that starts the mover's quickest win, if that takes at most `most` moves.
pub fn quickest_win(position: &Position, most: u8) -> Option<Square> {
    let mover = position.turn();
    let rest = moves_to_win(position, mover, most)?.checked_sub(1)?;
    continuations(position).find(|(_, next)| wins_within(next, mover, rest)).map(|(square, _)| square)
}

/// Three buds to choose between, the answer among them, if that narrows the choice. The others look as good as any.
pub fn shortlist(position: &Position, answer: Square) -> Option<SquareSet> {
    let mover = position.turn();
    let mut others: Vec<_> = continuations(position).filter(|&(square, _)| square != answer).collect();
    others.sort_by_key(|(_, next)| (wins_within(next, !mover, 1), next.root_owner() != Some(mover)));
    (others.len() > 2).then(|| others.iter().take(2).map(|&(square, _)| square).chain([answer]).collect())
}

/// The defence that holds out far longer than all the others, which lose quickly.
pub fn longest_defence(position: &Position) -> Option<Square> {
    let opponent = !position.turn();
    let mut defence = None;
    let mut runner_up = 0;
    for (square, next) in continuations(position) {
        match moves_to_win(&next, opponent, QUICK_LOSS) {
            Some(moves) => runner_up = runner_up.max(moves),
            None if defence.is_none() => defence = Some((square, next)),
            None => return None,
        }
    }
    let (square, next) = defence?;
    (!wins_within(&next, opponent, runner_up + LONGER_BY - 1)).then_some(square)
}

fn wins_within(position: &Position, colour: Colour, moves: u8) -> bool {
    if let Some(winner) = position.winner() {
        return winner == colour;
    }
    let Some(rest) = moves.checked_sub(1) else { return false };
    let mut wins = continuations(position).map(|(_, next)| wins_within(&next, colour, rest));
    if position.turn() == colour { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
}

fn continuations(position: &Position) -> impl Iterator<Item = (Square, Position)> {
    position.legal_squares().iter().filter_map(|square| Some((square, position.after(square).ok()?)))
}
