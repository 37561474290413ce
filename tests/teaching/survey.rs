//! The value of every square, for the analysis board.

use qbf::engine::{Answer, Goal, Job, Options, chance_of};
use qbf::rules::{Game, Size, SquareSet};

use crate::{engine, game};

fn survey(game: &Game, millis: u32) -> Answer {
    engine().think(&Job { game: game.clone(), goal: Goal::Survey, millis, seed: 0 }, Options::default())
}

#[test]
fn with_no_time_at_all_every_legal_square_still_has_a_value_and_the_best_comes_first() {
    let games = Size::ALL
        .into_iter()
        .flat_map(|size| ["", "d4", "d4 swap", "c3 c4 d4 b4", "b1 b2 b3 a1"].map(|moves| game(size, moves)));
    for game in games {
        let (Answer { candidates, .. }, position) = (survey(&game, 0), game.position());
        assert_eq!(candidates.iter().map(|own| own.square).collect::<SquareSet>(), position.legal_squares());
        assert_eq!(candidates.len(), position.legal_squares().len());
        assert!(candidates.iter().map(|own| -chance_of(position.turn(), own.red_wins)).is_sorted(), "{candidates:?}");
    }
}

#[test]
fn given_time_it_proves_every_square_as_another_solver_did() {
    for row in include_str!("../data/solved.tsv").lines().skip(1).step_by(3) {
        let row: Vec<&str> = row.split('\t').collect();
        let game = game(row[0].parse().unwrap(), row[1]);
        let mover = game.position().turn();
        for candidate in survey(&game, u32::MAX).candidates {
            let wins = row[2].split(' ').any(|square| square == candidate.square.to_string());
            assert_eq!(candidate.proven, Some(if wins { mover } else { !mover }), "{row:?}");
        }
    }
}
