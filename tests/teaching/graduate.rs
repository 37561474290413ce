//! A player who knows the course and nothing else, against the computer's levels.

use std::cmp::Reverse;

use qbf::engine::tools::matches::{Contestant, Greedy};
use qbf::engine::{Goal, Job, Level, Options, Random};
use qbf::rules::{Game, Move, Position, Seat, Size, Square, SquareSet};
use qbf::teaching::tactics::{closed_by, defences, is_on_long_diagonal, root_takers, waiting_squares, winning_squares};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};

use crate::engine;

/// The graduate counts a game out once no more squares than this can be filled, as in the course's last exercises.
const COUNTABLE: usize = 8;

fn graduate(game: &Game, random: &mut Random) -> Move {
    let position = game.position();
    match position.root() {
        None => return newcomer(game, random),
        Some(root) if game.can_swap() && is_on_long_diagonal(game.size(), root) => return Move::Swap,
        Some(_) => {}
    }
    let (mover, is_countable) = (position.turn(), fillable(position).len() <= COUNTABLE);
    let (safe, takers, waiting) = (defences(position), root_takers(position), waiting_squares(position));
    // The checklist of docs/strategy.md, the most important first.
    let merit = |square: Square| {
        let after = position.after(square).unwrap();
        let checklist = [
            after.winner() == Some(mover),
            is_countable && !wins(&after),
            safe.contains(square),
            defences(&after).is_empty(),
            after.root_owner() == Some(mover) && root_takers(&after).is_empty(),
            takers.contains(square) && !closed_by(position, square).is_empty(),
            takers.contains(square),
            !winning_squares(&after, mover).is_empty(),
            waiting.contains(square),
        ];
        (checklist, Reverse(after.open_squares().iter().filter(|&open| after.parent(open) == Some(square)).count()))
    };
    let merits: Vec<_> = position.legal_squares().iter().map(|square| (merit(square), square)).collect();
    let best = merits.iter().max().unwrap().0;
    let equals: Vec<_> = merits.into_iter().filter(|&(merit, _)| merit == best).collect();
    Move::Place(equals.choose(random).unwrap().1)
}

/// Takes the root when it can, and never switches.
fn newcomer(game: &Game, random: &mut Random) -> Move {
    match game.position().root() {
        Some(_) => Greedy.choose(game, random),
        None => Move::Place(game.size().squares().choose(random).unwrap()),
    }
}

fn wins(position: &Position) -> bool {
    let has_win = || position.legal_squares().iter().any(|square| !wins(&position.after(square).unwrap()));
    position.winner().map_or_else(has_win, |winner| winner == position.turn())
}

/// The open squares, and the untouched ones that the tree can still reach.
pub fn fillable(position: &Position) -> SquareSet {
    let size = position.size();
    let is_untouched = |square: Square| square.neighbours(size).chain([square]).all(|at| position.colour(at).is_none());
    let mut reached = SquareSet::default();
    let mut waiting: Vec<Square> = position.open_squares().iter().collect();
    while let Some(square) = waiting.pop() {
        if !reached.contains(square) {
            reached.insert(square);
            waiting.extend(square.neighbours(size).filter(|&next| is_untouched(next)));
        }
    }
    reached
}

/// The wins in 200 games on 7×7, from each seat in turn.
fn score(player: fn(&Game, &mut Random) -> Move, level: u8) -> usize {
    let (mut engine, mut random) = (engine(), Random::seed_from_u64(1));
    let goal = Goal::Play(Level::try_from(level).unwrap());
    let is_won = |&seat: &Seat| {
        let mut game = Game::new(Size::Seven);
        while !game.is_over() {
            let job = Job { game: game.clone(), goal, millis: u32::MAX, seed: random.next_u64() };
            let is_own_turn = game.seat_to_move() == seat;
            game.play(if is_own_turn {
                player(&game, &mut random)
            } else {
                engine.think(&job, Options::default()).best
            })
            .unwrap();
        }
        game.seat_of(game.outcome().unwrap().winner) == seat
    };
    [Seat::First, Seat::Second].into_iter().cycle().take(200).filter(is_won).count()
}

#[test]
fn the_courses_checklist_beats_level_three_which_beats_a_newcomer() {
    let scores = [3, 4, 5].map(|level| (level, score(newcomer, level), score(graduate, level)));
    println!("level, a newcomer's wins, a graduate's wins: {scores:?}");
    assert!(scores[0].1 < 80 && scores[0].2 > 110, "{scores:?}");
}
