//! The mirror strategy. `docs/strategy.md` has the argument.

use std::collections::HashMap;

use qbf::engine::Random;
use qbf::rules::{Colour, Game, Move, Position, Size, Square, SquareSet};
use qbf::teaching::{Idea, course::chapter, puzzle};
use rand::SeedableRng;
use rand::seq::IteratorRandom;

use crate::graduate::fillable;
use crate::{after, game, proofs, with_solver};

/// The reflection in the long diagonal from a1, which is the one that the lessons use.
fn twin(square: Square) -> Square {
    Square::new(square.rank(), square.file()).unwrap()
}

fn twin_in_the_other_diagonal(size: Size, square: Square) -> Square {
    let last = size.side() - 1;
    Square::new(last - square.rank(), last - square.file()).unwrap()
}

/// The owner of a checker, supposing that these buds grow into branches with these owners, and that the rest close.
fn final_owner(position: &Position, checker: Square, branches: &HashMap<Square, Colour>) -> Colour {
    let colour = position.colour(checker).unwrap();
    let old = position.children(checker).map(|child| final_owner(position, child, branches));
    let new = checker.neighbours(position.size()).filter_map(|bud| branches.get(&bud).copied());
    if old.chain(new).all(|owner| owner == colour) { colour } else { !colour }
}

/// Whether `side` gets the root whatever becomes of each pair of buds: both close, or each side gets one.
fn always_owns_root(position: &Position, side: Colour, pairs: &[Square], branches: &HashMap<Square, Colour>) -> bool {
    let Some((&bud, rest)) = pairs.split_first() else {
        return final_owner(position, position.root().unwrap(), branches) == side;
    };
    let grown = [Colour::Red, Colour::Blue].map(|owner| {
        let mut branches = branches.clone();
        branches.extend([(bud, owner), (twin(bud), !owner)]);
        branches
    });
    grown.iter().chain([branches]).all(|branches| always_owns_root(position, side, rest, branches))
}

/// Whether the side that has just moved can copy to the end, and is sure to leave the root to `side` if it does.
pub fn copying_gives_root_to(position: &Position, side: Colour) -> bool {
    let buds = position.open_squares();
    let fillable = fillable(position);
    let buds_match = buds.iter().all(|bud| twin(bud) != bud && buds.contains(twin(bud)));
    let room_matches = fillable.iter().all(|square| fillable.contains(twin(square)));
    let pairs: Vec<Square> = buds.iter().filter(|bud| bud.file() < bud.rank()).collect();
    buds_match && room_matches && always_owns_root(position, side, &pairs, &HashMap::new())
}

/// The side that has just moved, if it is sure to win by copying.
pub fn copier(position: &Position) -> Option<Colour> {
    Some(!position.turn()).filter(|&side| copying_gives_root_to(position, side))
}

/// The same game, turned if need be so that a root on a long diagonal is on the one from a1.
pub fn on_the_lessons_diagonal(game: &Game) -> Game {
    let is_on_it = game.position().root().is_some_and(|root| twin(root) == root);
    let flip = |square: Square| Square::new(game.size().side() - 1 - square.file(), square.rank()).unwrap();
    let squares = game.placements().map(|square| if is_on_it { square } else { flip(square) });
    Game::from_moves(game.size(), squares.map(Move::Place)).unwrap()
}

/// One side moves at random and the other copies, by the real rules. It panics if a copy is illegal.
fn winner_of_copying(mut game: Game, twin: impl Fn(Square) -> Square, random: &mut Random) -> Colour {
    while let Some(square) = game.position().legal_squares().iter().choose(random) {
        game.play(Move::Place(square)).unwrap();
        if !game.is_over() {
            game.play(Move::Place(twin(square))).unwrap();
        }
    }
    game.position().winner().unwrap()
}

/// The same until no square is open, but with Red first, which the real rules cannot play.
fn winner_if_red_starts(size: Size, root: Square, twin: impl Fn(Square) -> Square, random: &mut Random) -> Colour {
    let mut tree = vec![(root, Colour::Red)];
    let mut taken = SquareSet::from_iter([root]);
    let is_open = |taken: SquareSet, square: Square| {
        !taken.contains(square) && square.neighbours(size).filter(|&next| taken.contains(next)).count() == 1
    };
    while let Some(square) = size.squares().filter(|&square| is_open(taken, square)).choose(random) {
        for (square, colour) in [(square, Colour::Red), (twin(square), Colour::Blue)] {
            assert!(is_open(taken, square), "{square} after {tree:?}");
            taken.insert(square);
            tree.push((square, colour));
        }
    }
    // From the newest back, so that a checker's only neighbours with owners are its children.
    let mut owners = HashMap::new();
    for (square, colour) in tree.into_iter().rev() {
        let is_claimed = square.neighbours(size).any(|child| owners.get(&child) == Some(&!colour));
        owners.insert(square, if is_claimed { !colour } else { colour });
    }
    owners[&root]
}

#[test]
fn from_every_root_on_a_long_diagonal_blue_wins_whichever_side_copies() {
    let mut random = Random::seed_from_u64(1);
    let mut tried = 0;
    for size in Size::ALL {
        let mirrors: [&dyn Fn(Square) -> Square; 2] = [&twin, &|square| twin_in_the_other_diagonal(size, square)];
        for mirror in mirrors {
            for root in size.squares().filter(|&root| mirror(root) == root) {
                let game = after(&Game::new(size), [Move::Place(root)]);
                for _ in 0..50 {
                    assert_eq!(winner_of_copying(game.clone(), mirror, &mut random), Colour::Blue, "{root} on {size}");
                    assert_eq!(winner_if_red_starts(size, root, mirror, &mut random), Colour::Blue, "{root} on {size}");
                }
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 2 * (7 + 9 + 11 + 13));
}

#[test]
fn where_the_lessons_have_blue_copy_it_wins_every_game_and_the_solver_agrees() {
    let exercises = &chapter("mirror").unwrap().exercises;
    let as_blue = exercises.iter().filter(|exercise| exercise.game.position().turn() == Colour::Blue);
    let games: Vec<Game> = as_blue.map(|exercise| after(&exercise.game, [exercise.answer()])).collect();
    assert!(games.len() >= 4);
    let mut random = Random::seed_from_u64(1);
    with_solver(|solver| {
        for game in games {
            assert_eq!(copier(game.position()), Some(Colour::Blue));
            assert!((0..200).all(|_| winner_of_copying(game.clone(), twin, &mut random) == Colour::Blue));
            // The larger boards have too much room left for it.
            assert!(game.size() > Size::Nine || proofs::by_solver(solver, &game) == Some(Colour::Blue));
        }
    });
}

#[test]
fn after_the_answer_to_a_mirror_puzzle_blue_wins_every_game_by_copying() {
    let mut random = Random::seed_from_u64(1);
    let set = puzzle::shipped();
    let puzzles: Vec<_> = set.all().filter(|puzzle| puzzle.idea == Some(Idea::Mirror)).collect();
    assert!(puzzles.len() >= 80);
    for puzzle in puzzles {
        let game = on_the_lessons_diagonal(&after(&puzzle.game, puzzle.square().map(Move::Place)));
        assert!(
            (0..20).all(|_| winner_of_copying(game.clone(), twin, &mut random) == Colour::Blue),
            "{}",
            puzzle.row()
        );
    }
}

#[test]
fn copying_is_no_proof_if_the_buds_do_not_match_or_the_copier_needs_both_twins() {
    let copied_by_red = game(Size::Nine, "e5 e6 f5");
    assert!(copying_gives_root_to(copied_by_red.position(), Colour::Blue));
    assert_eq!(copier(copied_by_red.position()), None);
    for moves in ["e5 e6", "e5 e6 d5", "e5 e6 f5 e7"] {
        assert!(!copying_gives_root_to(game(Size::Nine, moves).position(), Colour::Blue), "{moves}");
    }
}

#[test]
fn where_a_lesson_asks_for_a_copy_the_answer_is_the_twin_of_the_last_move() {
    let copies: Vec<_> = crate::course::exercises().filter(|exercise| exercise.ask.id() == "lesson-ask-copy").collect();
    assert!(!copies.is_empty());
    for exercise in copies {
        assert_eq!(exercise.answer().square(), exercise.game.placements().next_back().map(twin), "{}", exercise.id);
    }
}
